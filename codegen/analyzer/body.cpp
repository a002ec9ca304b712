// The facts about the user's functions. kiln/analysis/facts.py says what each one means.
#include "facts.hpp"
#include "flow.hpp"
#include "handles.hpp"
#include "library.hpp"
#include "outline.hpp"

#include <clang/AST/DeclFriend.h>
#include <llvm/ADT/MapVector.h>
#include <llvm/Support/SaveAndRestore.h>

namespace extract {
namespace {

/// What the functions of one translation unit share.
struct Unit {
  Index& index;
  PointerTypes types{index};
  Library library{index};
  Handles handles{index};
};

enum class Role { read, overwritten };

bool is_lambda(const DeclContext* scope) {
  const auto* method = dyn_cast_or_null<CXXMethodDecl>(scope);
  return method != nullptr && method->getParent()->isLambda();
}

/// A lambda's `this` is that of the function around it.
std::string self_of(const DeclContext* scope, Index& index) {
  while (is_lambda(scope)) scope = scope->getParent()->getParent();
  const auto* function = dyn_cast<FunctionDecl>(scope);
  return function && !function->isTemplated() ? index.id(*function) + "/this" : "%none";
}

const VarDecl* variable_behind(const Expr* expression) {
  const auto* name = dyn_cast_or_null<DeclRefExpr>(expression);
  return name ? dyn_cast<VarDecl>(name->getDecl()) : nullptr;
}

class Body {
 public:
  Body(const NamedDecl& owner, const DeclContext* scope, Unit& unit)
      : unit_{unit},
        index_{unit.index},
        owner_{owner},
        flow_{index_, unit.types, self_of(scope, index_)},
        at_{owner.getLocation()} {}

  json::Object function(const FunctionDecl& function) {
    for (const ParmVarDecl* parameter : function.parameters()) track(*parameter);
    if (const auto* constructor = dyn_cast<CXXConstructorDecl>(&function)) {
      for (const CXXCtorInitializer* member : constructor->inits()) {
        const Expr& value = *member->getInit();
        walk(&value);
        const FieldDecl* field = member->getAnyMember();
        flow_.initialise({{self_of(constructor, index_), 1}}, value,
                         field ? field->getType() : value.getType(), at_);
      }
    }
    walk(function.getBody());
    json::Object facts = finish(is_lambda(&function) ? "lambda" : "function");
    if (has_results_) facts["outline"] = outline(*function.getBody(), call_numbers_, index_);
    return facts;
  }

  json::Object static_variable(const VarDecl& variable) {
    // A local one is initialised by its function.
    if (!variable.isStaticLocal()) initialise(variable);
    if (!variable.getType().isConstQualified() || !variable.hasConstantInitialization()) {
      track(variable);
    }
    return finish("static");
  }

 private:
  struct Keeper {
    json::Object facts;
    json::Array uses;
  };

  void walk(const Stmt* statement, Role role = Role::read) {
    if (!statement || isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(statement)) return;
    const auto* expression = dyn_cast<Expr>(statement);
    const SourceLocation own = expression ? expression->getExprLoc() : statement->getBeginLoc();
    // A default argument is reported at the call that it fills.
    const llvm::SaveAndRestore place{at_, !in_default_ && index_.is_users(own) ? own : at_};
    if (expression != nullptr) flow_.visit(*expression, at_);

    if (const auto call = Call::of(*statement)) {
      walk_call(*call, role);
    } else if (const auto* declarations = dyn_cast<DeclStmt>(statement)) {
      for (const Decl* declaration : declarations->decls()) declare(*declaration);
    } else if (const auto* lambda = dyn_cast<LambdaExpr>(statement)) {
      walk_lambda(*lambda);
    } else if (const auto* name = dyn_cast<DeclRefExpr>(statement)) {
      mention(*name->getDecl(), role);
    } else if (const auto* member = dyn_cast<MemberExpr>(statement)) {
      mention(*member->getMemberDecl(), role);
      walk(member->getBase(), member->isArrow() ? Role::read : role);
    } else if (const auto* binary = dyn_cast<BinaryOperator>(statement);
               binary && binary->getOpcode() == BO_Assign) {
      walk(binary->getRHS());
      walk(binary->getLHS(), Role::overwritten);
    } else if (const Expr* behind = default_behind(*statement)) {
      const llvm::SaveAndRestore inside{in_default_, true};
      walk(behind);
    } else {
      walk_other(*statement, role);
    }
  }

  void walk_other(const Stmt& statement, Role role) {
    const int start = ++order_;
    for (const Stmt* child : statement.children()) {
      walk(child, isa<ParenExpr>(statement) ? role : Role::read);
    }
    if (isa<ForStmt, CXXForRangeStmt, WhileStmt, DoStmt>(statement)) {
      loops_.push_back(json::Array{start, ++order_});
    } else if (const auto* exit = dyn_cast<ReturnStmt>(&statement); exit && exit->getRetValue()) {
      const QualType type = cast<FunctionDecl>(owner_).getReturnType();
      flow_.initialise({{index_.id(owner_) + "/result", 0}}, *exit->getRetValue(), type, at_);
    } else if (const auto* made = dyn_cast<CXXNewExpr>(&statement); made && allocates(*made)) {
      calls_.push_back(new_call("new", "call"));
      (*calls_.back().getAsObject())["leaves"] = json::Array{"operator new"};
    } else if (const auto* temporary = dyn_cast<CXXBindTemporaryExpr>(&statement)) {
      destroy(temporary->getType());
    } else if (const auto* cast = dyn_cast<CastExpr>(&statement)) {
      if (cast->getCastKind() == CK_BitCast || isa<BuiltinBitCastExpr>(cast)) {
        read_whole(*cast->getSubExpr());
      }
    }
  }

  void walk_lambda(const LambdaExpr& lambda) {
    for (const LambdaCapture& capture : lambda.captures()) {
      if (lambda.isInitCapture(&capture)) declare(*capture.getCapturedVar());
    }
    for (const auto [capture, value] : llvm::zip(lambda.captures(), lambda.capture_inits())) {
      if (!lambda.isInitCapture(&capture)) walk(value);
    }
    if (const FunctionTemplateDecl* generic = lambda.getDependentCallOperator()) {
      for (const FunctionDecl* instance : generic->specializations()) refer_to(*instance);
    } else {
      refer_to(*lambda.getCallOperator());
    }
  }

  void declare(const Decl& declaration) {
    if (const auto* record = dyn_cast<CXXRecordDecl>(&declaration)) {
      for (const CXXMethodDecl* method : record->methods()) index_.discover(*method);
    }
    const auto* variable = dyn_cast<VarDecl>(&declaration);
    if (variable == nullptr) return;
    const SourceLocation own = variable->getLocation();
    const llvm::SaveAndRestore place{at_, index_.is_users(own) ? own : at_};
    initialise(*variable);
    if (variable->hasGlobalStorage()) {
      mention(*variable, Role::read);
    } else {
      destroy(variable->getType());
      if (!variable->getType()->isReferenceType()) track(*variable);
    }
    if (const auto* parts = dyn_cast<DecompositionDecl>(variable)) {
      for (const BindingDecl* part : parts->bindings()) {
        if (const VarDecl* holder = part->getHoldingVar()) initialise(*holder);
      }
    }
  }

  void initialise(const VarDecl& variable) {
    const Expr* value = variable.getInit();
    if (value == nullptr) return;
    const llvm::SaveAndRestore constant{at_compile_time_, variable.isConstexpr()};
    walk(value);
    flow_.initialise({{flow_.node_of(variable), 0}}, *value, variable.getType(), at_);
  }

  void track(const VarDecl& variable) {
    Holding holding = unit_.handles.holding(variable.getType().getNonReferenceType());
    if (variable.getType()->isReferenceType()) holding.directly = false;  // they are the caller's
    if (!holding || variable.getIdentifier() == nullptr) return;
    json::Object facts = unit_.handles.describe(variable, holding);
    facts["node"] = flow_.node_of(variable);
    facts["order"] = ++order_;
    keepers_[&variable].facts = std::move(facts);
  }

  void mention(const ValueDecl& declaration, Role role) {
    if (const auto* function = dyn_cast<FunctionDecl>(&declaration)) {
      refer_to(*function);
    } else if (const auto* binding = dyn_cast<BindingDecl>(&declaration)) {
      walk(binding->getBinding(), role);
    } else if (isa<FieldDecl>(declaration)) {
      (role == Role::read ? fields_read_ : fields_overwritten_).insert(qualified_name(declaration));
    } else if (const auto* variable = dyn_cast<VarDecl>(&declaration)) {
      if (auto* keeper = keepers_.find(variable); keeper != keepers_.end()) {
        keeper->second.uses.push_back(json::Array{++order_, role == Role::overwritten});
      }
      if (variable->hasGlobalStorage() && index_.is_users(*variable)) mention_static(*variable);
    }
  }

  void mention_static(const VarDecl& variable) {
    if (!statics_seen_.insert(variable.getCanonicalDecl()).second) return;
    index_.discover(variable);
    const QualType type =
        index_.context().getBaseElementType(variable.getType().getNonReferenceType());
    const CXXRecordDecl* record = type->getAsCXXRecordDecl();
    const bool has_state = !record || !record->hasDefinition() || !record->isEmpty();
    const bool is_text = type->isPointerType() && !refers_to_mutable(type) &&
                         type->getPointeeType()->isAnyCharacterType();
    statics_.push_back(json::Object{{"id", index_.id(variable)},
                                    {"name", qualified_name(variable)},
                                    {"type", is_text ? "text" : class_name(type)},
                                    {"mutable", !type.isConstQualified() && has_state},
                                    {"at", index_.location(at_)},
                                    {"declared", index_.location(variable.getLocation())}});
  }

  void read_whole(const Expr& operand) {
    const std::string name = class_name(operand.getType());
    if (!name.empty() && !name.starts_with("std::")) fields_read_.insert(name + "::*");
  }

  void destroy(QualType type) {
    const CXXRecordDecl* record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
    if (record && record->hasDefinition() && record->getDestructor() &&
        index_.is_users(*record->getDestructor())) {
      calls_.push_back(new_call(*record->getDestructor(), "destructor"));
    }
  }

  void refer_to(const FunctionDecl& function) {
    if (!function.isTemplated()) calls_.push_back(new_call(function, "reference"));
  }

  json::Object new_call(const std::string& name, const char* kind) {
    return json::Object{
        {"name", name}, {"kind", kind}, {"at", index_.location(at_)}, {"order", ++order_}};
  }

  json::Object new_call(const FunctionDecl& callee, const char* kind) {
    json::Object facts = new_call(qualified_name(callee), kind);
    if (index_.is_users(callee)) {
      index_.discover(callee);
      facts["callee"] = index_.id(callee);
      return facts;
    }
    const Reach& reach = unit_.library.reach(callee);
    if (!reach.leaves.empty()) facts["leaves"] = json::Array(reach.leaves);
    if (!reach.callbacks.empty()) facts["callbacks"] = json::Array(reach.callbacks);
    json::Array uses;
    for (json::Object use : reach.uses) uses.push_back(std::move(use));
    if (!uses.empty()) facts["inner_uses"] = std::move(uses);
    return facts;
  }

  void walk_operands(const Call& call, Role role) {
    if (const auto* plain = dyn_cast<CallExpr>(call.expression); plain && !call.callee) {
      walk(plain->getCallee());
    }
    for (const Expr* argument : call.arguments) walk(argument);
    const std::string name = call.callee ? call.callee->getNameAsString() : "";
    const bool overwrites =
        name == "operator=" || name == "clear" || (name == "operator[]" && role != Role::read);
    walk(call.object, overwrites ? Role::overwritten : Role::read);
  }

  void walk_call(const Call& call, Role role) {
    walk_operands(call, role);
    auto use = describe_api_use(call, index_);
    const bool is_users = call.callee && index_.is_users(*call.callee);
    if (!use && !is_users) use_library(call);
    if (!call.callee || call.callee->isTrivial() || call.callee->isConsteval()) return;
    if (at_compile_time_) return;

    json::Object facts = new_call(*call.callee, "call");
    facts["arity"] = call.arguments.size();
    if (use) {
      facts.erase("inner_uses");
      describe_operands(call, *use);
      facts["use"] = std::move(*use);
    } else if (is_users) {
      describe_binding(call, facts);
    }
    if (isa<CallExpr>(call.expression) &&
        class_name(call.expression->getType()) == "kiln::Result") {
      facts["fallible"] = true;
      facts["on_local_world"] =
          is_local_world(call.object) || llvm::any_of(call.arguments, is_local_world);
      has_results_ = true;
    }
    call_numbers_[call.expression] = calls_.size();
    calls_.push_back(std::move(facts));
  }

  void use_library(const Call& call) {
    flow_.call_library(call, at_);
    const std::string name = call.callee ? call.callee->getNameAsString() : "";
    if (isa<CXXConstructExpr>(call.expression) || name == "operator=" || name == "move") return;
    for (const Expr* argument : call.arguments) read_whole(*argument);
  }

  static bool is_local_world(const Expr* operand) {
    const VarDecl* variable = variable_behind(operand ? operand->IgnoreParenImpCasts() : nullptr);
    return variable && variable->hasLocalStorage() && variable->getType()->isRecordType() &&
           class_name(variable->getType()).ends_with("::World") &&
           !cast<DeclRefExpr>(operand->IgnoreParenImpCasts())->refersToEnclosingVariableOrCapture();
  }

  /// What a call gives to the parameters of one of the user's functions.
  void describe_binding(const Call& call, json::Object& facts) {
    json::Object passed;
    json::Array mutables;
    const auto pass = [&](const std::string& slot, const Terms& terms, bool is_mutable) {
      if (terms.empty()) return;
      passed[slot] = to_json(terms);
      if (is_mutable) mutables.push_back(slot);
    };
    const std::string result = index_.local_id(call.expression);
    if (isa<CXXConstructExpr>(call.expression)) pass("this", {{result, 0}}, true);
    if (call.object != nullptr) {
      pass("this", flow_.bound(*call.object), !cast<CXXMethodDecl>(call.callee)->isConst());
    }
    for (unsigned i = 0; i < call.arguments.size() && i < call.callee->getNumParams(); ++i) {
      pass(std::to_string(i), flow_.bound(*call.arguments[i]),
           refers_to_mutable(call.callee->getParamDecl(i)->getType()));
    }
    facts["passed"] = std::move(passed);
    facts["mutable"] = std::move(mutables);
    facts["result"] = result;
  }

  /// The values that go into the world, or the holders that a compaction is given.
  void describe_operands(const Call& call, json::Object& use) {
    const bool compacts = use.getString("method")->starts_with("compact");
    Terms terms;
    Names holders;
    for (const Expr* argument : call.arguments) {
      const bool whole = compacts && !is_view(argument->getType());
      llvm::append_range(terms, whole ? flow_.bound(*argument) : flow_.value(*argument));
      if (compacts) {
        holders.insert(class_name(argument->getType()));
        add_fields(argument, holders);
      }
    }
    use["operands"] = to_json(terms);
    use["holders"] = json::Array(holders);
  }

  static void add_fields(const Stmt* statement, Names& names) {
    if (statement == nullptr) return;
    if (const auto* member = dyn_cast<MemberExpr>(statement)) {
      names.insert(qualified_name(*member->getMemberDecl()));
    }
    const VarDecl* alias = variable_behind(dyn_cast<Expr>(statement));
    if (alias && alias->isLocalVarDecl() && names.insert(alias->getNameAsString() + "&").second &&
        (alias->getType()->isReferenceType() || is_view(alias->getType()))) {
      add_fields(alias->getInit(), names);
    }
    for (const Stmt* child : statement->children()) add_fields(child, names);
  }

  json::Object finish(const char* kind) {
    json::Array keepers;
    for (auto& [variable, keeper] : keepers_) {
      keeper.facts["uses"] = std::move(keeper.uses);
      keepers.push_back(std::move(keeper.facts));
    }
    json::Object facts{{"id", index_.id(owner_)},
                       {"name", qualified_name(owner_)},
                       {"kind", kind},
                       {"at", index_.location(owner_.getLocation())},
                       {"calls", std::move(calls_)},
                       {"statics", std::move(statics_)},
                       {"fields_read", json::Array(fields_read_)},
                       {"fields_overwritten", json::Array(fields_overwritten_)},
                       {"keepers", std::move(keepers)},
                       {"loops", std::move(loops_)}};
    flow_.write_to(facts);
    return facts;
  }

  Unit& unit_;
  Index& index_;
  const NamedDecl& owner_;
  Flow flow_;
  SourceLocation at_;
  int order_ = 0;
  bool in_default_ = false;
  bool at_compile_time_ = false;
  bool has_results_ = false;
  json::Array calls_;
  CallNumbers call_numbers_;
  json::Array statics_;
  llvm::DenseSet<const Decl*> statics_seen_;
  Names fields_read_;
  Names fields_overwritten_;
  llvm::MapVector<const VarDecl*, Keeper> keepers_;
  json::Array loops_;
};

void add_overridden(const CXXMethodDecl& method, Index& index, Names& ids) {
  for (const CXXMethodDecl* base : method.overridden_methods()) {
    ids.insert(index.id(*base));
    add_overridden(*base, index, ids);
  }
}

json::Object describe_function(const FunctionDecl& function, Unit& unit) {
  json::Object facts = Body{function, &function, unit}.function(function);
  Names parameters;
  for (const ParmVarDecl* parameter : function.parameters()) {
    parameters.insert(class_name(parameter->getType()));
  }
  facts["parameter_types"] = json::Array(parameters);
  if (const auto* method = dyn_cast<CXXMethodDecl>(&function); method && method->isInstance()) {
    Names overridden;
    add_overridden(*method, unit.index, overridden);
    facts["overrides"] = json::Array(overridden);
    facts["object_keeps"] =
        json::Array(unit.handles.holding(method->getThisType()->getPointeeType()).classes);
  }
  return facts;
}

/// A static variable is described as a function that runs its initialiser.
json::Object describe_static(const VarDecl& variable, Unit& unit) {
  return Body{variable, variable.getDeclContext(), unit}.static_variable(variable);
}

void discover_all(const Decl& declaration, Index& index) {
  if (!isa<TranslationUnitDecl>(declaration) && !index.is_users(declaration.getLocation())) return;
  if (const auto* function = dyn_cast<FunctionTemplateDecl>(&declaration)) {
    for (const FunctionDecl* instance : function->specializations()) index.discover(*instance);
  } else if (const auto* record = dyn_cast<ClassTemplateDecl>(&declaration)) {
    if (!record->isThisDeclarationADefinition()) return;
    for (const CXXRecordDecl* instance : record->specializations()) discover_all(*instance, index);
  } else if (const auto* befriended = dyn_cast<FriendDecl>(&declaration)) {
    if (befriended->getFriendDecl()) index.discover(*befriended->getFriendDecl());
  } else if (isa<FunctionDecl, VarDecl>(declaration)) {
    index.discover(declaration);
  } else if (const auto* scope = dyn_cast<DeclContext>(&declaration)) {
    for (const Decl* inner : scope->decls()) discover_all(*inner, index);
  }
}

}  // namespace

json::Object describe_code(Index& index) {
  discover_all(*index.context().getTranslationUnitDecl(), index);
  Unit unit{index};
  json::Array functions;
  // Describing one function discovers others, such as its lambdas.
  while (functions.size() < index.discovered().size()) {
    const Decl* next = index.discovered()[functions.size()];
    const auto* function = dyn_cast<FunctionDecl>(next);
    functions.push_back(function ? describe_function(*function, unit)
                                 : describe_static(*cast<VarDecl>(next), unit));
  }
  return json::Object{{"functions", std::move(functions)},
                      {"classes", unit.handles.take_classes()}};
}

}  // namespace extract
