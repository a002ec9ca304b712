// The values of the expressions that initialise fields.
#include "defaults.hpp"

#include "known_values.hpp"
#include "types.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/SaveAndRestore.h>

#include <optional>
#include <utility>

namespace extract {

const Expr* Defaults::unwrapped(const Expr* expression) {
  while (true) {
    expression = expression->IgnoreParens();
    if (const auto* full = dyn_cast<FullExpr>(expression)) {
      expression = full->getSubExpr();
    } else if (const auto* temporary = dyn_cast<MaterializeTemporaryExpr>(expression)) {
      expression = temporary->getSubExpr();
    } else if (const auto* bound = dyn_cast<CXXBindTemporaryExpr>(expression)) {
      expression = bound->getSubExpr();
    } else if (const auto* argument = dyn_cast<CXXDefaultArgExpr>(expression)) {
      expression = argument->getExpr();
    } else if (const auto* member = dyn_cast<CXXDefaultInitExpr>(expression)) {
      expression = member->getExpr();
    } else if (const auto* list = dyn_cast<CXXStdInitializerListExpr>(expression)) {
      expression = list->getSubExpr();
    } else if (const auto* literal = dyn_cast<CompoundLiteralExpr>(expression)) {
      expression = literal->getInitializer();
    } else {
      return expression;
    }
  }
}

bool Defaults::is_text(QualType type) {
  static const Names classes{"std::basic_string", "std::basic_string_view", "std::filesystem::path",
                             "kiln::String"};
  return type->isRecordType() && classes.contains(class_name(type));
}

json::Value Defaults::evaluate(const Expr* expression, Frame& frame) {
  if (expression == nullptr || depth_ >= deepest_call || ++steps_ > most_steps) return nullptr;
  if (expression->isInstantiationDependent() || expression->containsErrors()) return nullptr;
  const llvm::SaveAndRestore deeper{depth_, depth_ + 1};
  expression = unwrapped(expression);
  if (isa<ImplicitValueInitExpr>(expression) && !expression->getType()->isScalarType()) {
    return blank();
  }
  Expr::EvalResult result;
  if (!isa<StringLiteral>(expression) && expression->EvaluateAsRValue(result, context_) &&
      !result.HasSideEffects) {
    if (json::Value value = constant(result.Val, expression->getType()); is_known(value)) {
      return value;
    }
  }
  return follow(*expression, frame);
}

json::Value Defaults::follow(const Expr& expression, Frame& frame) {
  if (const auto* text = dyn_cast<StringLiteral>(&expression)) {
    if (text->getCharByteWidth() != 1 || !json::isUTF8(text->getString())) return nullptr;
    return json::Object{{"text", text->getString().str()}};
  }
  if (const auto* list = dyn_cast<InitListExpr>(&expression)) return braces(*list, frame);
  if (const auto* call = dyn_cast<CXXConstructExpr>(&expression)) return construct(*call, frame);
  if (const auto* call = dyn_cast<CallExpr>(&expression)) return returned(*call, frame);
  if (const auto* conversion = dyn_cast<CastExpr>(&expression)) {
    json::Value value = evaluate(conversion->getSubExpr(), frame);
    const std::optional<double> number = number_in(value);
    const bool is_same =
        context_.hasSameUnqualifiedType(conversion->getType(), conversion->getSubExpr()->getType());
    return number && !is_same ? stored(*number, conversion->getType(), context_) : value;
  }
  if (const auto* operation = dyn_cast<BinaryOperator>(&expression)) {
    const std::optional<double> left = number_in(evaluate(operation->getLHS(), frame));
    const std::optional<double> right = number_in(evaluate(operation->getRHS(), frame));
    return left && right ? calculate(*operation, *left, *right, context_) : nullptr;
  }
  if (const auto* operation = dyn_cast<UnaryOperator>(&expression)) {
    if (operation->getOpcode() != UO_Minus) return nullptr;
    const std::optional<double> number = number_in(evaluate(operation->getSubExpr(), frame));
    return number ? stored(-*number, operation->getType(), context_) : nullptr;
  }
  if (const json::Value* known = place(expression, frame)) return *known;

  const ValueDecl* named = nullptr;
  if (const auto* name = dyn_cast<DeclRefExpr>(&expression)) named = name->getDecl();
  if (const auto* member = dyn_cast<MemberExpr>(&expression)) {
    named = member->getMemberDecl();
    if (isa<FieldDecl>(named)) {
      const json::Value whole = evaluate(member->getBase(), frame);
      const json::Object* parts = whole.getAsObject();
      const json::Value* part = parts ? parts->get(index_.local_id(named)) : nullptr;
      return part ? *part : nullptr;
    }
  }
  const auto* variable = dyn_cast_or_null<VarDecl>(named);
  if (variable && variable->hasGlobalStorage() && variable->getType().isConstQualified()) {
    Frame outside;
    return evaluate(variable->getAnyInitializer(), outside);
  }
  return nullptr;
}

json::Value Defaults::constant(const APValue& value, QualType type) {
  if (value.isInt()) return llvm::toString(value.getInt(), 10);
  if (value.isFloat()) return digits(value.getFloat());
  if (value.isIndeterminate() || value.isAbsent()) return blank();
  if (value.isLValue() && value.isNullPointer()) return blank();
  if (value.isArray()) {
    if (value.getArrayInitializedElts() > most_items) return nullptr;
    const QualType element = context_.getAsArrayType(type)->getElementType();
    json::Array items;
    for (unsigned i = 0; i < value.getArrayInitializedElts(); ++i) {
      items.push_back(constant(value.getArrayInitializedElt(i), element));
    }
    return items;
  }
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  if (record == nullptr || !(value.isStruct() || value.isUnion())) return nullptr;
  if (is_known_by_name(*record)) {
    const std::string name = qualified_name(*record);
    if (name != "std::array" && name != "std::chrono::duration") return nullptr;
    if (!value.isStruct() || value.getStructNumFields() != 1) return nullptr;
    return constant(value.getStructField(0), record->field_begin()->getType());
  }

  json::Value whole = blank();
  const auto add = [&](const FieldDecl& field, const APValue& given) {
    json::Value part = constant(given, field.getType());
    if (field.isAnonymousStructOrUnion()) {
      add_base(*field.getType()->getAsCXXRecordDecl(), std::move(part), whole);
    } else {
      (*whole.getAsObject())[index_.local_id(&field)] = std::move(part);
    }
  };
  if (value.isUnion()) {
    if (const FieldDecl* active = value.getUnionField()) add(*active, value.getUnionValue());
    return whole;
  }
  unsigned position = 0;
  for (const CXXBaseSpecifier& base : record->bases()) {
    add_base(*base.getType()->getAsCXXRecordDecl(),
             constant(value.getStructBase(position++), base.getType()), whole);
  }
  for (const FieldDecl* field : record->fields()) {
    add(*field, value.getStructField(field->getFieldIndex()));
  }
  return whole;
}

json::Value Defaults::braces(const InitListExpr& list, Frame& frame) {
  if (list.isTransparent() || list.isStringLiteralInit()) return evaluate(list.getInit(0), frame);
  if (list.getType()->isArrayType()) {
    if (list.getNumInits() > most_items) return nullptr;
    json::Array items;
    for (const Expr* item : list.inits()) items.push_back(evaluate(item, frame));
    return items;
  }
  const CXXRecordDecl* record = list.getType()->getAsCXXRecordDecl();
  if (list.getNumInits() == 0) return blank();
  if (record == nullptr || is_known_by_name(*record)) {  // a number, or a std::array
    return list.getNumInits() == 1 ? evaluate(list.getInit(0), frame) : nullptr;
  }

  json::Value whole = blank();
  Frame inside{.self = &whole, .variables = {}};
  unsigned position = 0;
  const auto next = [&] {
    if (position == list.getNumInits()) return blank();
    const Expr* given = list.getInit(position++);
    return evaluate(given, isa_and_nonnull<CXXDefaultInitExpr>(given) ? inside : frame);
  };
  for (const CXXBaseSpecifier& base : record->bases()) {
    add_base(*base.getType()->getAsCXXRecordDecl(), next(), whole);
  }
  for (const FieldDecl* field : record->fields()) {
    if (record->isUnion() && field != list.getInitializedFieldInUnion()) continue;
    if (field->isAnonymousStructOrUnion()) {
      add_base(*field->getType()->getAsCXXRecordDecl(), next(), whole);
    } else if (!field->getName().empty()) {
      json::Value part = next();
      (*whole.getAsObject())[index_.local_id(field)] = std::move(part);
    }
  }
  return whole;
}

json::Value Defaults::construct(const CXXConstructExpr& call, Frame& frame) {
  const CXXConstructorDecl& declared = *call.getConstructor();
  if (declared.isCopyOrMoveConstructor()) return evaluate(call.getArg(0), frame);
  if (call.getNumArgs() == 0) return blank();
  if (is_known_by_name(*declared.getParent())) return library_value(call, frame);
  const auto* constructor = cast_or_null<CXXConstructorDecl>(definition(&declared));
  if (constructor == nullptr || declared.isInheritingConstructor()) return nullptr;
  if (call.getType()->isArrayType()) return blank();
  json::Value self = blank();
  Frame inside = enter(*constructor, {call.getArgs(), call.getNumArgs()}, frame);
  inside.self = &self;
  initialise(*constructor->getParent(), constructor, inside);
  return self;
}

json::Value Defaults::library_value(const CXXConstructExpr& call, Frame& frame) {
  const std::string name = qualified_name(*call.getConstructor()->getParent());
  std::vector<const Expr*> given;
  json::Array values;
  for (const Expr* argument : call.arguments()) {
    if (isa<CXXDefaultArgExpr>(argument)) continue;
    given.push_back(argument);
    values.push_back(evaluate(argument, frame));
  }
  if (given.empty()) return blank();
  if (name == "std::pair" || name == "std::tuple") {
    return values.size() == type_arguments(call.getType()).size() ? json::Value(std::move(values))
                                                                  : nullptr;
  }
  if (given.size() != 1) return nullptr;

  const QualType from = given[0]->getType();
  const std::string source = class_name(from);
  if (from->isNullPtrType() || source == "std::nullopt_t") return blank();
  if (source == "std::initializer_list") return std::move(values[0]);
  const bool wraps_a_number = name == "std::atomic" || name == "std::bitset";
  if (wraps_a_number && number_in(values[0])) return std::move(values[0]);
  const bool gives_text = values[0].getAsObject() && values[0].getAsObject()->get("text");
  if (is_text(call.getType())) return gives_text ? std::move(values[0]) : nullptr;
  if (name == "std::optional" && source != name && source != "std::in_place_t") return values;
  if (name != "std::variant") return nullptr;
  const std::vector<QualType> alternatives = type_arguments(call.getType());
  for (std::size_t i = 0; i < alternatives.size(); ++i) {
    if (context_.hasSameUnqualifiedType(alternatives[i], from) ||
        (gives_text && is_text(alternatives[i]))) {
      return json::Object{{"alternative", i}, {"value", std::move(values[0])}};
    }
  }
  return nullptr;
}

/// The result of a function whose body only returns it.
json::Value Defaults::returned(const CallExpr& call, Frame& frame) {
  if (call.isCallToStdMove()) return evaluate(call.getArg(0), frame);
  const auto* method = dyn_cast_or_null<CXXMethodDecl>(call.getDirectCallee());
  if (method && method->isInstance()) return nullptr;
  const FunctionDecl* function = definition(call.getDirectCallee());
  const auto* body = function ? dyn_cast<CompoundStmt>(function->getBody()) : nullptr;
  const auto* exit = body && body->size() == 1 ? dyn_cast<ReturnStmt>(body->body_front()) : nullptr;
  if (exit == nullptr) return nullptr;
  Frame inside = enter(*function, {call.getArgs(), call.getNumArgs()}, frame);
  return evaluate(exit->getRetValue(), inside);
}

}  // namespace extract
