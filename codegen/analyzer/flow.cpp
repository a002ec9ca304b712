#include "flow.hpp"

#include "library.hpp"

namespace extract {
namespace {

using llvm::append_range;

Terms load(Terms terms) {
  for (Term& term : terms) ++term.depth;
  return terms;
}

/// The operands of which the expression is merely one, in other clothes.
std::vector<const Expr*> passed_through(const Expr& expression) {
  if (const Expr* behind = default_behind(expression)) return {behind};
  if (const auto* choice = dyn_cast<AbstractConditionalOperator>(&expression)) {
    return {choice->getTrueExpr(), choice->getFalseExpr()};
  }
  if (const auto* opaque = dyn_cast<OpaqueValueExpr>(&expression)) {
    if (opaque->getSourceExpr()) return {opaque->getSourceExpr()};
  }
  if (const auto* binary = dyn_cast<BinaryOperator>(&expression)) {
    if (binary->isCommaOp()) return {binary->getRHS()};
    if (!binary->isAdditiveOp()) return {binary->getLHS()};
  }
  std::vector<const Expr*> operands;
  for (const Stmt* child : expression.children()) {
    if (const auto* operand = dyn_cast_or_null<Expr>(child)) operands.push_back(operand);
  }
  return operands;
}

/// Library functions that take something mutable only to give out a part of it.
bool is_accessor(const FunctionDecl* function) {
  if (function == nullptr) return false;
  static const Names names = {"operator[]", "operator*", "operator->", "at",      "front", "back",
                              "begin",      "end",       "rbegin",     "rend",    "data",  "get",
                              "value",      "find",      "addressof",  "as_const"};
  return names.contains(function->getNameAsString()) && function->getNumParams() <= 1;
}

}  // namespace

json::Value to_json(const Terms& terms) {
  json::Array all;
  for (const Term& term : terms) all.push_back(json::Array{term.node, term.depth});
  return all;
}

std::string Flow::node_of(const VarDecl& variable) {
  if (variable.hasGlobalStorage()) return index_.id(variable) + "/static";
  const auto* parameter = dyn_cast<ParmVarDecl>(&variable);
  const auto* function = dyn_cast<FunctionDecl>(variable.getDeclContext());
  if (!parameter || !function || function->isTemplated()) return index_.local_id(&variable);
  return index_.id(*function) + "/" + std::to_string(parameter->getFunctionScopeIndex());
}

Terms Flow::address_of(const ValueDecl& declaration) {
  if (const auto* binding = dyn_cast<BindingDecl>(&declaration)) {
    return binding->getBinding() ? address(*binding->getBinding()) : Terms{};
  }
  const auto* variable = dyn_cast<VarDecl>(&declaration);
  if (variable == nullptr) return {};
  return {{node_of(*variable), variable->getType()->isReferenceType() ? 1 : 0}};
}

Terms Flow::address(const Expr& expression) {
  if (const auto* name = dyn_cast<DeclRefExpr>(&expression)) return address_of(*name->getDecl());
  if (const auto* member = dyn_cast<MemberExpr>(&expression)) {
    const ValueDecl& declaration = *member->getMemberDecl();
    if (!isa<FieldDecl>(declaration)) return address_of(declaration);
    const Terms object = bound(*member->getBase());
    return declaration.getType()->isReferenceType() ? load(object) : object;
  }
  if (isa<MaterializeTemporaryExpr>(expression)) return {{index_.local_id(&expression), 0}};
  if (isa<CallExpr>(expression)) return {{index_.local_id(&expression), 1}};
  if (const auto* element = dyn_cast<ArraySubscriptExpr>(&expression)) {
    return bound(*element->getBase());
  }
  Terms terms;
  for (const Expr* operand : passed_through(expression)) append_range(terms, bound(*operand));
  return terms;
}

Terms Flow::value(const Expr& expression) {
  if (!types_.holds_pointer(expression.getType())) return {};
  if (expression.isGLValue()) return load(address(expression));
  if (isa<CXXThisExpr>(expression)) return {{self_, 1}};
  if (isa<CXXNewExpr>(expression)) return {{index_.local_id(&expression), 0}};
  if (isa<CallExpr, CXXConstructExpr>(expression)) return {{index_.local_id(&expression), 1}};

  Terms terms;
  if (const auto* lambda = dyn_cast<LambdaExpr>(&expression)) {
    for (const Expr* capture : lambda->capture_inits()) {
      if (capture != nullptr) append_range(terms, bound(*capture));
    }
    return terms;
  }
  const auto* unary = dyn_cast<UnaryOperator>(&expression);
  const auto* cast = dyn_cast<CastExpr>(&expression);
  const bool takes_addresses =
      (unary && unary->getOpcode() == UO_AddrOf) ||
      (cast && cast->getCastKind() == CK_ArrayToPointerDecay) ||
      isa<InitListExpr, CXXParenListInitExpr, CXXStdInitializerListExpr>(expression);
  for (const Expr* operand : passed_through(expression)) {
    append_range(terms, takes_addresses ? bound(*operand) : value(*operand));
  }
  return terms;
}

Terms Flow::bound(const Expr& expression) {
  return expression.isGLValue() ? address(expression) : value(expression);
}

void Flow::visit(const Expr& expression, SourceLocation at) {
  if (const auto* binary = dyn_cast<BinaryOperator>(&expression)) {
    if (!binary->isAssignmentOp()) return;
    const Terms target = address(*binary->getLHS());
    append_range(written_, target);
    store(target, value(*binary->getRHS()), binary->getType(), at);
  } else if (const auto* unary = dyn_cast<UnaryOperator>(&expression)) {
    if (unary->isIncrementDecrementOp()) append_range(written_, address(*unary->getSubExpr()));
  } else if (const auto* temporary = dyn_cast<MaterializeTemporaryExpr>(&expression)) {
    store(address(expression), value(*temporary->getSubExpr()), expression.getType(), at);
  } else if (const auto* made = dyn_cast<CXXNewExpr>(&expression)) {
    for (const Expr* place : made->placement_arguments()) append_range(written_, value(*place));
    if (const Expr* initialiser = made->getInitializer()) {
      initialise(value(expression), *initialiser, made->getAllocatedType(), at);
    }
  } else if (const auto* cast = dyn_cast<CastExpr>(&expression)) {
    if (cast->getCastKind() == CK_PointerToIntegral)
      append_range(handed_over_, value(*cast->getSubExpr()));
  }
}

void Flow::initialise(const Terms& target, const Expr& initialiser, QualType type,
                      SourceLocation at) {
  store(target, type->isReferenceType() ? address(initialiser) : value(initialiser), type, at);
}

void Flow::store(const Terms& target, const Terms& source, QualType type, SourceLocation at) {
  if (target.empty() || source.empty()) return;
  // `auto` follows whatever it is given, while a type that is spelled out insists.
  const bool insists = refers_to_mutable(type) && type->getContainedAutoType() == nullptr;
  stores_.push_back(json::Object{{"target", to_json(target)},
                                 {"source", to_json(source)},
                                 {"pointees", json::Array(types_.pointees(type).types)},
                                 {"needs_mutable", insists},
                                 {"at", index_.location(at)}});
}

Terms Flow::elements(const Expr& operand) {
  return is_view(operand.getType()) || !operand.isGLValue() ? value(operand) : address(operand);
}

void Flow::call_library(const Call& call, SourceLocation at) {
  std::vector<const Expr*> operands = call.arguments;
  if (call.object != nullptr) operands.insert(operands.begin(), call.object);
  const Expr& result = *call.expression;
  const ASTContext& context = index_.context();
  const QualType type = result.isGLValue()
                            ? context.getLValueReferenceType(result.getType().withConst())
                            : result.getType();
  if (types_.holds_pointer(type)) {
    store({{index_.local_id(&result), 0}}, library_result(call, operands),
          type->isPointerType() ? context.getPointerType(type->getPointeeType().withConst()) : type,
          at);
  }
  if (!is_accessor(call.callee)) library_effects(call, at);
}

Terms Flow::library_result(const Call& call, const std::vector<const Expr*>& operands) {
  const Expr& result = *call.expression;
  Terms terms;
  if (result.isGLValue()) {
    // One of the operands, as from std::max or an assignment; or else a part of the first.
    for (const Expr* operand : operands) {
      if (index_.context().hasSameUnqualifiedType(operand->getType(), result.getType())) {
        append_range(terms, bound(*operand));
        if (operand == call.object) break;
      }
    }
    return terms.empty() && !operands.empty() ? elements(*operands.front()) : terms;
  }
  const bool is_part = is_view(result.getType());
  for (const Expr* operand : operands) {
    if (is_part && !is_closure(operand->getType())) append_range(terms, elements(*operand));
    if (!is_part || result.getType()->isPointerType()) append_range(terms, value(*operand));
    if (is_part && operand == call.object) break;
  }
  return terms;
}

void Flow::library_effects(const Call& call, SourceLocation at) {
  const auto* method = dyn_cast_or_null<CXXMethodDecl>(call.callee);
  const bool changes_object = call.object != nullptr && !(method && method->isConst());
  if (changes_object) append_range(written_, bound(*call.object));
  for (const Expr* argument : call.arguments) {
    const QualType type = argument->getType();
    if (changes_object) {
      QualType kept = call.object->getType();
      if (kept->isPointerType()) kept = kept->getPointeeType();
      if (types_.holds_pointer(kept)) store(bound(*call.object), value(*argument), kept, at);
    }
    if (is_closure(type)) continue;  // its body is analysed
    if (argument->isGLValue() && !type.isConstQualified())
      append_range(written_, address(*argument));
    if (types_.pointees(type).writable) append_range(handed_over_, value(*argument));
  }
}

void Flow::write_to(json::Object& function) {
  function["stores"] = std::move(stores_);
  function["written"] = to_json(written_);
  function["handed_over"] = to_json(handed_over_);
}

}  // namespace extract
