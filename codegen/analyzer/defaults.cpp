#include "defaults.hpp"

#include "types.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/SaveAndRestore.h>

#include <cmath>
#include <optional>
#include <utility>

namespace extract {
namespace {

// Past these, a value counts as not known.
constexpr int deepest_call = 64;
constexpr int most_steps = 100'000;
constexpr unsigned most_items = 4096;
constexpr double largest_exact_integer = 0x1p53;

json::Value blank() { return json::Object{}; }

bool is_blank(const json::Value& value) {
  return value.getAsObject() != nullptr && value.getAsObject()->empty();
}

bool is_known(const json::Value& value) {
  if (const json::Array* items = value.getAsArray()) return llvm::all_of(*items, is_known);
  if (const json::Object* parts = value.getAsObject()) {
    return llvm::all_of(*parts, [](const auto& part) { return is_known(part.second); });
  }
  return value.kind() != json::Value::Null;
}

std::optional<double> number_in(const json::Value& value) {
  double number = 0;
  const std::optional<StringRef> text = value.getAsString();
  return text && llvm::to_float(*text, number) ? std::optional{number} : std::nullopt;
}

json::Value digits(const llvm::APFloat& number) {
  llvm::SmallString<32> text;
  number.toString(text);
  return text.str().str();
}

/// The number as C++ would store it in the type.
json::Value stored(double number, QualType type, const ASTContext& context) {
  if (type->isBooleanType()) return number == 0 ? "0" : "1";
  if (type->isSpecificBuiltinType(BuiltinType::Float)) {
    return digits(llvm::APFloat{static_cast<float>(number)});
  }
  if (type->isRealFloatingType()) return digits(llvm::APFloat{number});
  const bool is_exact = std::abs(number) < largest_exact_integer;
  if (!type->isIntegralOrEnumerationType() || !is_exact) return nullptr;
  llvm::APSInt whole =
      llvm::APSInt::get(static_cast<std::int64_t>(number)).extOrTrunc(context.getIntWidth(type));
  whole.setIsSigned(type->isSignedIntegerOrEnumerationType());
  return llvm::toString(whole, 10);
}

json::Value calculate(const BinaryOperator& operation, double left, double right,
                      const ASTContext& context) {
  switch (operation.getOpcode()) {
    case BO_Add: return stored(left + right, operation.getType(), context);
    case BO_Sub: return stored(left - right, operation.getType(), context);
    case BO_Mul: return stored(left * right, operation.getType(), context);
    case BO_Div: return stored(left / right, operation.getType(), context);
    default: return nullptr;
  }
}

/// Without the nodes that only manage temporaries or stand for another expression.
const Expr* unwrapped(const Expr* expression) {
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

const CXXConstructorDecl* own_default_constructor(const CXXRecordDecl& record) {
  for (const CXXConstructorDecl* constructor : record.ctors()) {
    if (constructor->isDefaultConstructor() && constructor->isUserProvided()) return constructor;
  }
  return nullptr;
}

const Expr* listed_for(const FieldDecl& field, const CXXConstructorDecl* constructor) {
  if (constructor == nullptr) return nullptr;
  for (const CXXCtorInitializer* each : constructor->inits()) {
    if (each->isWritten() && each->getAnyMember() == &field) return each->getInit();
  }
  return nullptr;
}

bool is_text(QualType type) {
  static const Names classes{"std::basic_string", "std::basic_string_view", "std::filesystem::path",
                             "kiln::String"};
  return type->isRecordType() && classes.contains(class_name(type));
}

/// What `this` becomes when a member of a base is named.
bool is_this(const Expr& expression) { return isa<CXXThisExpr>(expression.IgnoreParenImpCasts()); }

}  // namespace

json::Value Defaults::of(const CXXRecordDecl& record) {
  if (depth_ == 0) steps_ = 0;
  const llvm::SaveAndRestore deeper{depth_, depth_ + 1};
  const CXXConstructorDecl* declared = own_default_constructor(record);
  const auto* constructor = cast_or_null<CXXConstructorDecl>(definition(declared));
  json::Value self = blank();
  Frame outside;
  Frame frame = constructor ? enter(*constructor, {}, outside) : Frame{};
  frame.self = &self;
  initialise(record, constructor, frame);
  if (declared != nullptr && constructor == nullptr) (*self.getAsObject())["more"] = true;
  return self;
}

const Expr* Defaults::written_for(const FieldDecl& field) {
  const FunctionDecl* constructor =
      definition(own_default_constructor(*cast<CXXRecordDecl>(field.getParent())));
  const Expr* listed = listed_for(field, cast_or_null<CXXConstructorDecl>(constructor));
  const Expr* written = listed != nullptr ? listed : initialiser(field);
  const bool is_number = written != nullptr && field.getType()->isArithmeticType() &&
                         !written->isInstantiationDependent() && written->isEvaluatable(context_);
  return is_number && context_.getTypeSize(field.getType()) <= 64 ? nullptr : written;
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

Defaults::Frame Defaults::enter(const FunctionDecl& function, llvm::ArrayRef<const Expr*> arguments,
                                Frame& caller) {
  Frame frame;
  for (unsigned i = 0; i < function.getNumParams(); ++i) {
    const ParmVarDecl* parameter = function.getParamDecl(i);
    const Expr* given = i < arguments.size() ? arguments[i] : nullptr;
    if (given == nullptr && parameter->hasDefaultArg()) {
      given = sema_
                  .BuildCXXDefaultArgExpr(parameter->getLocation(),
                                          const_cast<FunctionDecl*>(&function),
                                          const_cast<ParmVarDecl*>(parameter))
                  .get();
    }
    frame.variables.emplace(parameter, evaluate(given, caller));
  }
  return frame;
}

/// Does what the constructor does to `frame.self`. Without one, what the compiler's would do.
void Defaults::initialise(const CXXRecordDecl& record, const CXXConstructorDecl* constructor,
                          Frame& frame) {
  if (constructor != nullptr && constructor->isDelegatingConstructor()) {
    add_base(record, evaluate((*constructor->init_begin())->getInit(), frame), *frame.self);
    run(constructor->getBody(), frame);
    return;
  }
  for (const CXXBaseSpecifier& base : record.bases()) {
    const CXXRecordDecl& parent = *base.getType()->getAsCXXRecordDecl();
    json::Value value = blank();
    if (constructor != nullptr) {
      for (const CXXCtorInitializer* each : constructor->inits()) {
        if (each->isBaseInitializer() && each->getBaseClass()->getAsCXXRecordDecl() == &parent) {
          value = evaluate(each->getInit(), frame);
        }
      }
    }
    add_base(parent, std::move(value), *frame.self);
  }
  for (const FieldDecl* field : record.fields()) {
    if (field->isAnonymousStructOrUnion()) {
      // A constructor's list names the members of these directly.
      initialise(*field->getType()->getAsCXXRecordDecl(), constructor, frame);
      continue;
    }
    const Expr* given = listed_for(*field, constructor);
    if (given == nullptr) given = initialiser(*field);
    json::Value value = given != nullptr ? evaluate(given, frame) : blank();
    (*frame.self->getAsObject())[index_.local_id(field)] = std::move(value);
  }
  if (constructor != nullptr && constructor->getParent() == &record) {
    run(constructor->getBody(), frame);
  }
}

/// The fields of a base count as the whole's own.
void Defaults::add_base(const CXXRecordDecl& base, json::Value value, json::Value& whole) {
  json::Object& fields = *whole.getAsObject();
  if (is_known_by_name(base)) {
    if (!base.isEmpty()) fields[index_.local_id(&base)] = std::move(value);
    return;
  }
  if (is_blank(value)) value = of(base);
  if (json::Object* parts = value.getAsObject()) {
    for (auto& part : *parts) fields[part.first] = std::move(part.second);
  } else {
    fields["more"] = true;
  }
}

void Defaults::run(const Stmt* statement, Frame& frame) {
  if (statement == nullptr) return;
  if (const auto* block = dyn_cast<CompoundStmt>(statement)) {
    for (const Stmt* each : block->body()) run(each, frame);
    return;
  }
  const auto* expression = dyn_cast<Expr>(statement);
  if (frame.may_have_returned || expression == nullptr ||
      !run_expression(*unwrapped(expression), frame)) {
    forget(statement, frame);
  }
}

/// Follows an assignment, or a call of one of the object's own functions. False for anything else.
bool Defaults::run_expression(const Expr& expression, Frame& frame) {
  if (const auto* call = dyn_cast<CXXMemberCallExpr>(&expression)) {
    if (!is_this(*call->getImplicitObjectArgument()) || depth_ >= deepest_call) return false;
    const FunctionDecl* method = definition(call->getMethodDecl());
    if (method == nullptr || ++steps_ > most_steps) return false;
    const llvm::SaveAndRestore deeper{depth_, depth_ + 1};
    Frame inside = enter(*method, {call->getArgs(), call->getNumArgs()}, frame);
    inside.self = frame.self;
    run(method->getBody(), inside);
    return true;
  }

  const Expr* target = nullptr;
  const Expr* source = nullptr;
  if (const auto* plain = dyn_cast<BinaryOperator>(&expression)) {
    if (plain->getOpcode() != BO_Assign) return false;
    target = plain->getLHS();
    source = plain->getRHS();
    // `x = y = 0`
    const auto* inner = dyn_cast<BinaryOperator>(source->IgnoreParenImpCasts());
    if (inner && inner->getOpcode() == BO_Assign) {
      if (!context_.hasSameType(inner->getType(), plain->getType())) return false;
      if (!run_expression(*inner, frame)) return false;
      source = inner->getLHS();
    }
  } else if (const auto* call = dyn_cast<CXXOperatorCallExpr>(&expression)) {
    if (call->getOperator() != OO_Equal) return false;
    target = call->getArg(0);
    source = call->getArg(1);
    const bool is_copy = context_.hasSameUnqualifiedType(target->getType(), source->getType());
    if (!is_copy && !(is_text(target->getType()) && source->getType()->isPointerType())) {
      return false;
    }
  } else {
    return false;
  }
  json::Value value = evaluate(source, frame);
  json::Value* destination = place(*target, frame);
  if (destination != nullptr) *destination = std::move(value);
  return destination != nullptr;
}

/// A statement that cannot be followed may change whatever it mentions.
void Defaults::forget(const Stmt* statement, Frame& frame) {
  if (statement == nullptr) return;
  if (isa<ReturnStmt>(statement)) frame.may_have_returned = true;
  if (isa<CXXThisExpr>(statement)) (*frame.self->getAsObject())["more"] = true;
  const auto* read = dyn_cast<ImplicitCastExpr>(statement);
  const bool only_reads = read && read->getCastKind() == CK_LValueToRValue;
  if (only_reads && place(*read->getSubExpr(), frame) != nullptr) return;
  if (isa<MemberExpr, DeclRefExpr>(statement)) {
    if (json::Value* mentioned = place(*cast<Expr>(statement), frame)) {
      if (mentioned != frame.self) *mentioned = nullptr;
      return;
    }
  }
  for (const Stmt* child : statement->children()) forget(child, frame);
}

/// Where the frame keeps a parameter, a field, or a part of one. Null for anything else.
json::Value* Defaults::place(const Expr& expression, Frame& frame) {
  const Expr* bare = expression.IgnoreParenImpCasts();
  if (const auto* name = dyn_cast<DeclRefExpr>(bare)) {
    const auto found = frame.variables.find(name->getDecl());
    return found == frame.variables.end() ? nullptr : &found->second;
  }
  if (const auto* member = dyn_cast<MemberExpr>(bare)) {
    const auto* field = dyn_cast<FieldDecl>(member->getMemberDecl());
    const bool is_own = is_this(*member->getBase());
    if (field == nullptr || (member->isArrow() && !is_own)) return nullptr;
    if (is_known_by_name(*cast<CXXRecordDecl>(field->getParent()))) return nullptr;
    json::Value* whole = is_own ? frame.self : place(*member->getBase(), frame);
    if (whole == nullptr || whole->getAsObject() == nullptr) return nullptr;
    if (field->isAnonymousStructOrUnion()) return whole;
    if (const CXXRecordDecl* record = member->getBase()->getType()->getAsCXXRecordDecl()) {
      if (is_blank(*whole)) *whole = of(*record);
    }
    return &whole->getAsObject()->try_emplace(index_.local_id(field), blank()).first->second;
  }
  const auto* item = dyn_cast<ArraySubscriptExpr>(bare);
  if (item == nullptr || !item->getBase()->IgnoreParenImpCasts()->getType()->isArrayType()) {
    return nullptr;
  }
  const std::optional<double> position = number_in(evaluate(item->getIdx(), frame));
  json::Value* array = place(*item->getBase(), frame);
  if (array == nullptr || !position || *position < 0 || *position >= most_items) return nullptr;
  if (is_blank(*array)) *array = json::Array{};
  json::Array* items = array->getAsArray();
  if (items == nullptr) return nullptr;
  const auto index = static_cast<std::size_t>(*position);
  while (items->size() <= index) items->push_back(blank());
  return &(*items)[index];
}

// Nothing may have used these parts of a template yet, so Sema is asked to instantiate them.

const FunctionDecl* Defaults::definition(const FunctionDecl* function) {
  if (function == nullptr) return nullptr;
  if (!function->hasBody() && function->isImplicitlyInstantiable()) {
    sema_.InstantiateFunctionDefinition(function->getLocation(),
                                        const_cast<FunctionDecl*>(function));
  }
  const FunctionDecl* found = nullptr;
  return function->getBody(found) != nullptr && !found->isInvalidDecl() ? found : nullptr;
}

const Expr* Defaults::initialiser(const FieldDecl& field) {
  if (field.hasInClassInitializer() && field.getInClassInitializer() == nullptr) {
    sema_.BuildCXXDefaultInitExpr(field.getLocation(), const_cast<FieldDecl*>(&field));
  }
  return field.getInClassInitializer();
}

}  // namespace extract
