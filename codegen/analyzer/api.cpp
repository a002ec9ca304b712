#include "api.hpp"

#include "types.hpp"

namespace extract {
namespace {

/// The class through which the API is called, or nothing. A transaction stands for its owner.
std::string receiver_of(const Expr& object) {
  const QualType type = object.IgnoreParenImpCasts()->getType();
  std::string name = class_name(type);
  if (name == "kiln::Transaction") return class_name(type_arguments(type).front());
  const bool has_api =
      name == "kiln::Access" || name.ends_with("::World") || StringRef{name}.contains("::system::");
  return has_api ? name : std::string{};
}

json::Object describe_item(QualType type, bool is_mutable) {
  return json::Object{{"type", class_name(type)}, {"mutable", is_mutable}};
}

const FunctionDecl* function_behind(const Expr& body) {
  const Expr* bare = body.IgnoreParenImpCasts();
  if (const auto* address = dyn_cast<UnaryOperator>(bare)) bare = address->getSubExpr();
  if (const auto* name = dyn_cast<DeclRefExpr>(bare)) {
    if (const auto* function = dyn_cast<FunctionDecl>(name->getDecl())) return function;
  }
  const CXXRecordDecl* record = body.getType()->getAsCXXRecordDecl();
  while (record != nullptr) {
    for (const CXXMethodDecl* method : record->methods()) {
      if (method->getOverloadedOperator() == OO_Call) return method;
    }
    record =
        record->bases().empty() ? nullptr : record->bases_begin()->getType()->getAsCXXRecordDecl();
  }
  return nullptr;
}

const FunctionProtoType* signature_of(const Expr& body) {
  const FunctionDecl* function = function_behind(body);
  QualType type = function ? function->getType() : body.getType();
  if (type->isPointerType()) type = type->getPointeeType();
  return type->getAs<FunctionProtoType>();
}

bool returns_bool(const Expr& body) {
  const FunctionProtoType* signature = signature_of(body);
  return signature != nullptr && signature->getReturnType()->isBooleanType();
}

/// The parameters of a loop's body, and of its key if it has one, are its query.
void describe_query(const Expr& body, Index& index, json::Array& items) {
  const FunctionDecl* function = function_behind(body);
  const FunctionProtoType* signature = signature_of(body);
  for (unsigned i = 0; signature && i < signature->getNumParams(); ++i) {
    const QualType parameter = signature->getParamType(i);
    json::Object item = describe_item(parameter, refers_to_mutable(parameter));
    if (function && (parameter->isPointerType() || parameter->isReferenceType())) {
      item["function"] = index.id(*function);
      item["node"] = index.id(*function) + "/" + std::to_string(i);
    }
    items.push_back(std::move(item));
  }
}

/// The classes that a loop's filters ask about changes to.
Names watched_by_filters(const FunctionDecl& loop) {
  Names names;
  if (const TemplateArgumentList* arguments = loop.getTemplateSpecializationArgs()) {
    for (const QualType filter : types_among(*arguments)) {
      const std::string name = class_name(filter);
      if (name != "kiln::Changed" && name != "kiln::Added") continue;
      for (const QualType watched : type_arguments(filter)) names.insert(class_name(watched));
    }
  }
  return names;
}

/// The member that `find` or `find_all` looks up by.
const FieldDecl* field_argument(const FunctionDecl& function) {
  const TemplateArgumentList* arguments = function.getTemplateSpecializationArgs();
  if (arguments == nullptr || arguments->size() == 0) return nullptr;
  const TemplateArgument& first = arguments->get(0);
  if (first.getKind() != TemplateArgument::Declaration) return nullptr;
  return dyn_cast<FieldDecl>(first.getAsDecl());
}

Names template_argument_names(const FunctionDecl& function) {
  Names names;
  if (const TemplateArgumentList* arguments = function.getTemplateSpecializationArgs()) {
    for (const QualType type : types_among(*arguments)) collect_class_names(type, names);
  }
  return names;
}

std::optional<json::Object> describe_construction(const Call& call) {
  const QualType type = call.expression->getType();
  const std::string name = class_name(type);
  if (call.arguments.size() != 1 || (name != "kiln::Access" && name != "kiln::Transaction")) {
    return std::nullopt;
  }
  json::Array items;
  if (name == "kiln::Access") {
    for (const QualType lent : type_arguments(type)) {
      items.push_back(describe_item(lent, !lent.isConstQualified()));
    }
  }
  return json::Object{{"method", name},
                      {"receiver", receiver_of(*call.arguments.front())},
                      {"items", std::move(items)}};
}

}  // namespace

std::optional<Call> Call::of(const Stmt& statement) {
  if (const auto* made = dyn_cast<CXXConstructExpr>(&statement)) {
    return Call{made, made->getConstructor(), nullptr, {made->arg_begin(), made->arg_end()}};
  }
  if (const auto* inherited = dyn_cast<CXXInheritedCtorInitExpr>(&statement)) {
    return Call{inherited, inherited->getConstructor(), nullptr, {}};
  }
  const auto* called = dyn_cast<CallExpr>(&statement);
  if (called == nullptr) return std::nullopt;
  Call call{called, called->getDirectCallee(), nullptr, {called->arg_begin(), called->arg_end()}};
  if (const auto* member = dyn_cast<CXXMemberCallExpr>(called)) {
    call.object = member->getImplicitObjectArgument();
  } else if (isa<CXXOperatorCallExpr>(called) && isa_and_nonnull<CXXMethodDecl>(call.callee)) {
    call.object = call.arguments.front();
    call.arguments.erase(call.arguments.begin());
  }
  return call;
}

std::optional<json::Object> describe_api_use(const Call& call, Index& index) {
  if (isa<CXXConstructExpr>(call.expression)) return describe_construction(call);
  if (!call.object || !call.callee || !call.callee->getIdentifier()) return std::nullopt;
  const std::string receiver = receiver_of(*call.object);
  if (receiver.empty() || !qualified_name(*call.callee).starts_with("kiln::")) return std::nullopt;

  const StringRef method = call.callee->getName();
  json::Array items;
  Names named = template_argument_names(*call.callee);
  Names watched;
  bool ignores_bool = false;
  if (method == "get" || method == "resource" || method == "input") {
    const QualType result = call.callee->getReturnType();
    json::Object item = describe_item(result, refers_to_mutable(result));
    item["node"] = index.local_id(call.expression);
    items.push_back(std::move(item));
    named.clear();
  } else if (method.starts_with("each") && !call.arguments.empty()) {
    for (const Expr* function : call.arguments) describe_query(*function, index, items);
    watched = watched_by_filters(*call.callee);
    ignores_bool = returns_bool(*call.arguments.back());
  } else if (method == "removed" || method == "changed") {
    watched = named;
  } else if (const FieldDecl* field = field_argument(*call.callee)) {
    named.insert(qualified_name(*field->getParent()));
  }
  const bool in_transaction = class_name(call.object->getType()) == "kiln::Transaction";
  return json::Object{{"method", method.str()},           {"receiver", receiver},
                      {"in_transaction", in_transaction}, {"named", json::Array(named)},
                      {"watched", json::Array(watched)},  {"ignores_bool", ignores_bool},
                      {"items", std::move(items)}};
}

}  // namespace extract
