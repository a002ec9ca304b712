// What a constructor does to its fields: its initialisers, and then its statements.
#include "defaults.hpp"
#include "known_values.hpp"
#include "types.hpp"

#include <llvm/Support/SaveAndRestore.h>

#include <optional>
#include <utility>

namespace extract {
namespace {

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
