#include "types.hpp"

namespace extract {
namespace {

QualType innermost(QualType type) {
  type = type.getNonReferenceType();
  while (type->isPointerType() || type->isArrayType()) {
    type = QualType{type->getPointeeOrArrayElementType(), 0};
  }
  return type;
}

void merge(Pointees& into, const Pointees& more) {
  into.types.insert(more.types.begin(), more.types.end());
  into.writable = into.writable || more.writable;
}

/// For an instance that nothing has needed yet, that of its template.
const CXXRecordDecl* definition_of(QualType type) {
  const CXXRecordDecl* record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  const auto* instance = dyn_cast_or_null<ClassTemplateSpecializationDecl>(record);
  if (instance && !instance->hasDefinition()) {
    record = instance->getSpecializedTemplate()->getTemplatedDecl();
  }
  return record ? record->getDefinition() : nullptr;
}

}  // namespace

std::string class_name(QualType type) {
  const CXXRecordDecl* record = innermost(type)->getAsCXXRecordDecl();
  return record && !record->isLambda() ? qualified_name(*record) : std::string{};
}

bool is_closure(QualType type) {
  const CXXRecordDecl* record = type.getNonReferenceType()->getAsCXXRecordDecl();
  return record != nullptr && record->isLambda();
}

bool is_known_by_name(const CXXRecordDecl& record) {
  const std::string name = qualified_name(record);
  if (name == "kiln::Vec2" || name == "kiln::ButtonState") return false;
  return name.starts_with("std::") || name.starts_with("kiln::");
}

std::vector<QualType> types_among(const TemplateArgumentList& arguments) {
  std::vector<QualType> types;
  for (const TemplateArgument& argument : arguments.asArray()) {
    const bool is_pack = argument.getKind() == TemplateArgument::Pack;
    for (const TemplateArgument& part : is_pack ? argument.pack_elements() : argument) {
      if (part.getKind() == TemplateArgument::Type) types.push_back(part.getAsType());
    }
  }
  return types;
}

std::vector<QualType> type_arguments(QualType type) {
  const CXXRecordDecl* record = innermost(type)->getAsCXXRecordDecl();
  const auto* instance = dyn_cast_or_null<ClassTemplateSpecializationDecl>(record);
  return instance ? types_among(instance->getTemplateArgs()) : std::vector<QualType>{};
}

void collect_class_names(QualType type, Names& names) {
  if (const std::string name = class_name(type); !name.empty()) names.insert(name);
  for (const QualType argument : type_arguments(type)) collect_class_names(argument, names);
}

bool is_view(QualType type) {
  if (type->isPointerType()) return true;
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  if (record == nullptr) return false;
  const StringRef name = record->getName();
  return name.contains_insensitive("iterator") || name.ends_with("_view") || name == "span" ||
         name == "subrange" || name == "reference_wrapper" || name == "initializer_list" ||
         llvm::any_of(type_arguments(type), [](QualType part) { return part->isReferenceType(); });
}

bool is_copyable(QualType type, int depth) {
  const CXXRecordDecl* record = definition_of(type);
  if (record == nullptr || depth == 0) return !type->isReferenceType();
  for (const CXXConstructorDecl* constructor : record->ctors()) {
    if (constructor->isCopyConstructor() && constructor->isDeleted()) return false;
  }
  if (record->needsImplicitCopyConstructor() &&
      (!record->hasSimpleCopyConstructor() || record->hasUserDeclaredMoveOperation())) {
    return false;
  }
  std::vector<QualType> parts;
  if (record->isInStdNamespace()) {
    if (!record->getName().ends_with("_ptr") && !is_view(type)) parts = type_arguments(type);
  } else if (!record->hasUserDeclaredCopyConstructor()) {
    for (const CXXBaseSpecifier& base : record->bases()) parts.push_back(base.getType());
  }
  return llvm::all_of(parts, [&](QualType part) { return is_copyable(part, depth - 1); });
}

bool refers_to_mutable(QualType type) {
  return (type->isPointerType() || type->isReferenceType()) &&
         !type->getPointeeType().isConstQualified();
}

Pointees PointerTypes::pointees(QualType type) {
  if (type.isNull()) return {};
  const Type* key = type.getCanonicalType()->getBaseElementTypeUnsafe();
  if (const auto [known, is_new] = known_.try_emplace(key); !is_new) return known->second;
  Pointees found;
  if (key->isPointerType() || key->isReferenceType()) {
    found = of_pointer_to(key->getPointeeType());
  } else if (const CXXRecordDecl* record = key->getAsCXXRecordDecl()) {
    if (record->hasDefinition()) found = of_class(QualType{key, 0}, *record);
  }
  return known_[key] = found;
}

Pointees PointerTypes::of_pointer_to(QualType target) {
  if (target->isFunctionType()) return {};
  Pointees found = pointees(target);
  found.writable = found.writable || !target.isConstQualified();
  const Type* element = target->getBaseElementTypeUnsafe();
  if (element->isVoidType()) {
    found.types.insert("*");
  } else if (element->isRecordType()) {
    found.types.insert(class_name(target));
  } else {
    found.types.insert(element->isCharType() ? "char" : "number");
  }
  return found;
}

Pointees PointerTypes::of_class(QualType type, const CXXRecordDecl& record) {
  const std::string name = qualified_name(record);
  if (name == "std::function" || name == "std::move_only_function" || name == "std::any") {
    return {{"*"}, true};
  }
  Pointees found;
  if (isa<ClassTemplateSpecializationDecl>(record) && !index_.is_users(record) && !is_view(type)) {
    for (const QualType argument : type_arguments(type)) merge(found, pointees(argument));
    return found;
  }
  for (const CXXBaseSpecifier& base : record.bases()) merge(found, pointees(base.getType()));
  for (const FieldDecl* field : record.fields()) merge(found, pointees(field->getType()));
  return found;
}

}  // namespace extract
