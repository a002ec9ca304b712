#include "outline.hpp"

#include "api.hpp"
#include "types.hpp"

namespace extract {
namespace {

class Outliner {
 public:
  Outliner(const CallNumbers& calls, Index& index) : calls_{calls}, index_{index} {}

  json::Array steps(const Stmt* statement) {
    json::Array all;
    add(statement, all);
    return all;
  }

 private:
  void add(const Stmt* statement, json::Array& out) {
    if (statement == nullptr || isa<LambdaExpr>(statement)) return;
    if (const auto* branch = dyn_cast<IfStmt>(statement)) {
      add(branch->getInit(), out);
      add(branch->getConditionVariableDeclStmt(), out);
      out.push_back(json::Array{"if", test(branch->getCond()), steps(branch->getThen()),
                                steps(branch->getElse())});
    } else if (const auto* choice = dyn_cast<SwitchStmt>(statement)) {
      add(choice->getCond(), out);
      out.push_back(json::Array{"switch", cases(*choice->getBody())});
    } else if (isa<ForStmt, CXXForRangeStmt, WhileStmt, DoStmt>(statement)) {
      json::Array body;
      for (const Stmt* child : statement->children()) add(child, body);
      out.push_back(json::Array{"loop", std::move(body)});
    } else if (const auto* attempt = dyn_cast<CXXTryStmt>(statement)) {
      add(attempt->getTryBlock(), out);
    } else {
      for (const Stmt* child : statement->children()) add(child, out);
      add_own(*statement, out);
    }
  }

  void add_own(const Stmt& statement, json::Array& out) {
    if (const auto call = calls_.find(&statement); call != calls_.end()) {
      out.push_back(json::Array{"call", call->second, keys(&statement)});
    }
    if (const auto* declarations = dyn_cast<DeclStmt>(&statement)) {
      for (const Decl* declaration : declarations->decls()) {
        if (const auto* variable = dyn_cast<VarDecl>(declaration)) {
          out.push_back(json::Array{"bind", index_.local_id(variable), keys(variable->getInit())});
        }
      }
    } else if (const auto* call = dyn_cast<CXXOperatorCallExpr>(&statement)) {
      if (call->getOperator() != OO_Equal) return;
      if (const auto* target = dyn_cast<DeclRefExpr>(call->getArg(0))) {
        out.push_back(
            json::Array{"bind", index_.local_id(target->getDecl()), keys(call->getArg(1))});
      }
    } else if (isa<ReturnStmt, BreakStmt, ContinueStmt, CXXThrowExpr>(statement)) {
      out.push_back(json::Array{"exit", way_out(statement),
                                index_.location(statement.getBeginLoc()), keys(&statement)});
    }
  }

  /// "fail" is a way out that tells the caller so.
  static const char* way_out(const Stmt& statement) {
    if (isa<BreakStmt>(statement)) return "break";
    if (isa<ContinueStmt>(statement)) return "continue";
    const auto* exit = dyn_cast<ReturnStmt>(&statement);
    if (exit == nullptr) return "fail";
    if (exit->getRetValue() == nullptr) return "return";
    const Expr* value = exit->getRetValue()->IgnoreUnlessSpelledInSource();
    const auto* truth = dyn_cast<CXXBoolLiteralExpr>(value);
    const std::string type = class_name(value->getType());
    if (type == "kiln::Error" || type == "std::nullopt_t" || (truth && !truth->getValue())) {
      return "fail";
    }
    return type == "kiln::Result" && isa<CallExpr, DeclRefExpr>(value) ? "forward" : "return";
  }

  json::Array cases(const Stmt& body) {
    json::Array all;
    for (const Stmt* child : body.children()) {
      if (all.empty() || isa_and_nonnull<SwitchCase>(child)) all.push_back(json::Array{});
      add(child, *all.back().getAsArray());
    }
    return all;
  }

  json::Value test(const Expr* condition) {
    if (condition == nullptr) return json::Array{"holds", json::Array{}, json::Array{}};
    const Expr* bare = condition->IgnoreImplicit()->IgnoreParenCasts();
    if (const auto* unary = dyn_cast<UnaryOperator>(bare); unary && unary->getOpcode() == UO_LNot) {
      return json::Array{"not", test(unary->getSubExpr())};
    }
    if (const auto* binary = dyn_cast<BinaryOperator>(bare); binary && binary->isLogicalOp()) {
      return json::Array{binary->getOpcode() == BO_LAnd ? "and" : "or", test(binary->getLHS()),
                         test(binary->getRHS())};
    }
    if (const auto* binary = dyn_cast<BinaryOperator>(bare); binary && binary->isEqualityOp()) {
      if (const auto* truth = dyn_cast<CXXBoolLiteralExpr>(binary->getRHS()->IgnoreParenCasts())) {
        json::Value inner = test(binary->getLHS());
        if (truth->getValue() == (binary->getOpcode() == BO_EQ)) return inner;
        return json::Array{"not", std::move(inner)};
      }
    }
    return json::Array{"holds", steps(bare), keys(outcome_in(*bare))};
  }

  /// The result whose success the expression stands for, or a bool that holds that; or null.
  static const Expr* outcome_in(const Expr& expression) {
    const Expr* bare = expression.IgnoreImplicit()->IgnoreParenCasts();
    if (const auto* name = dyn_cast<DeclRefExpr>(bare)) {
      const auto* variable = dyn_cast<VarDecl>(name->getDecl());
      const Expr* value = variable ? variable->getInit() : nullptr;
      const bool is_call = value && isa<CallExpr>(value->IgnoreImplicit()->IgnoreParenCasts());
      return is_call && outcome_in(*value) ? name : nullptr;
    }
    const auto call = Call::of(*bare);
    const std::string name = call && call->callee ? qualified_name(*call->callee) : "";
    const bool is_test = name == "kiln::Result::operator bool" ||
                         name == "kiln::Result::has_value" || name == "kiln::Entity::operator bool";
    return is_test ? call->object : nullptr;
  }

  json::Array keys(const Stmt* statement) {
    json::Array all;
    add_keys(statement, all);
    return all;
  }

  void add_keys(const Stmt* statement, json::Array& out) {
    if (statement == nullptr || isa<LambdaExpr>(statement)) return;
    if (const auto call = calls_.find(statement); call != calls_.end()) out.push_back(call->second);
    if (const auto* name = dyn_cast<DeclRefExpr>(statement);
        name && isa<VarDecl>(name->getDecl())) {
      out.push_back(index_.local_id(name->getDecl()));
    }
    for (const Stmt* child : statement->children()) add_keys(child, out);
  }

  const CallNumbers& calls_;
  Index& index_;
};

}  // namespace

json::Array outline(const Stmt& body, const CallNumbers& calls, Index& index) {
  return Outliner{calls, index}.steps(&body);
}

}  // namespace extract
