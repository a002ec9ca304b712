#include "library.hpp"

#include "api.hpp"

namespace extract {

bool allocates(const CXXNewExpr& expression) {
  const FunctionDecl* function = expression.getOperatorNew();
  return function != nullptr && function->isReplaceableGlobalAllocationFunction();
}

const Expr* default_behind(const Stmt& statement) {
  if (const auto* argument = dyn_cast<CXXDefaultArgExpr>(&statement)) return argument->getExpr();
  if (const auto* member = dyn_cast<CXXDefaultInitExpr>(&statement)) return member->getExpr();
  return nullptr;
}

const Reach& Library::reach(const FunctionDecl& function) {
  const auto [known, is_new] = reaches_.try_emplace(&function);
  Reach& all = known->second;
  if (!is_new) return all;
  llvm::SetVector<const FunctionDecl*> found;
  found.insert(&function);
  for (std::size_t i = 0; i < found.size(); ++i) {
    const Step& next = step(*found[i]);
    all.leaves.insert(next.own.leaves.begin(), next.own.leaves.end());
    all.callbacks.insert(next.own.callbacks.begin(), next.own.callbacks.end());
    all.uses.insert(all.uses.end(), next.own.uses.begin(), next.own.uses.end());
    found.insert(next.callees.begin(), next.callees.end());
  }
  return all;
}

const Library::Step& Library::step(const FunctionDecl& function) {
  const auto [known, is_new] = steps_.try_emplace(&function);
  Step& step = known->second;
  if (!is_new) return step;
  const auto* method = dyn_cast<CXXMethodDecl>(&function);
  const bool is_users = index_.is_users(function);
  if (is_users || (method && method->isVirtual())) {
    index_.discover(function);
    step.own.callbacks.insert(index_.id(function));
  }
  // What is allocated on the way to an exception or an abort is no part of a tick.
  if (is_users || function.isNoReturn() || function.isTrivial()) return step;

  const FunctionDecl* definition = nullptr;
  const Stmt* body = function.getBody(definition);
  const bool walks_unordered = method && method->getIdentifier() &&
                               method->getName().ends_with("begin") &&
                               method->getParent()->getName().starts_with("unordered_");
  if (body == nullptr || walks_unordered) {
    if (!function.isReservedGlobalPlacementOperator()) {
      step.own.leaves.insert(qualified_name(function));
    }
    return step;
  }
  if (const auto* constructor = dyn_cast<CXXConstructorDecl>(definition)) {
    for (const CXXCtorInitializer* member : constructor->inits()) scan(member->getInit(), step);
  }
  scan(body, step);
  return step;
}

void Library::scan(const Stmt* statement, Step& step) {
  if (!statement || isa<CXXThrowExpr, UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(statement)) return;
  if (const auto* branch = dyn_cast<IfStmt>(statement); branch && branch->getCond()) {
    // Libraries allocate in branches that are for constant evaluation, or for other allocators.
    bool taken = false;
    if (!branch->getCond()->isValueDependent() &&
        branch->getCond()->EvaluateAsBooleanCondition(taken, index_.context())) {
      scan(branch->getInit(), step);
      scan(taken ? branch->getThen() : branch->getElse(), step);
      return;
    }
  }
  const ValueDecl* named = nullptr;
  if (const auto* name = dyn_cast<DeclRefExpr>(statement)) named = name->getDecl();
  if (const auto* member = dyn_cast<MemberExpr>(statement)) named = member->getMemberDecl();
  if (const auto call = Call::of(*statement); call && call->callee) {
    named = call->callee;
    if (auto use = describe_api_use(*call, index_)) step.own.uses.push_back(std::move(*use));
  }
  if (const auto* function = dyn_cast_or_null<FunctionDecl>(named)) {
    if (!function->isTemplated()) step.callees.push_back(function);
  }
  if (const auto* made = dyn_cast<CXXNewExpr>(statement); made && allocates(*made)) {
    step.own.leaves.insert("operator new");
  }
  // A generic lambda's body is a template. Its instances are reached through their calls.
  if (const auto* lambda = dyn_cast<LambdaExpr>(statement); lambda && lambda->isGenericLambda()) {
    return;
  }
  scan(default_behind(*statement), step);
  for (const Stmt* child : statement->children()) scan(child, step);
}

}  // namespace extract
