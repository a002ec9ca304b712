#include "handles.hpp"

#include "types.hpp"

namespace extract {

Holding Handles::holding(QualType type) {
  const CXXRecordDecl* record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (record == nullptr || record->isLambda()) return {};
  if (const auto [known, is_new] = known_.try_emplace(record); !is_new) return known->second;
  const bool is_users = record->hasDefinition() && index_.is_users(*record);
  const Holding found = is_users ? of_users_class(*record) : of_library_class(*record);
  return known_[record] = found;
}

json::Object Handles::describe(const NamedDecl& declaration, const Holding& holding) {
  return json::Object{{"name", qualified_name(declaration)},
                      {"at", index_.location(declaration.getLocation())},
                      {"directly", holding.directly},
                      {"classes", json::Array(holding.classes)}};
}

Holding Handles::of_users_class(const CXXRecordDecl& record) {
  json::Array members;
  for (const CXXBaseSpecifier& base : record.bases()) {
    if (const Holding kept = holding(base.getType())) members.push_back(describe(record, kept));
  }
  for (const FieldDecl* field : record.fields()) {
    if (const Holding kept = holding(field->getType())) members.push_back(describe(*field, kept));
  }
  if (members.empty()) return {};
  const std::string name = qualified_name(record);
  classes_[name] = std::move(members);
  return {false, {name}};
}

Holding Handles::of_library_class(const CXXRecordDecl& record) {
  const std::string name = qualified_name(record);
  if (name == "kiln::Entity") return {true, {}};
  const TypeDecl& declaration = record;  // Clang 22 refuses a record's own kind of declaration.
  const QualType type = index_.context().getTypeDeclType(&declaration);
  const bool is_container = name == "kiln::Result" || name == "kiln::Vector" ||
                            (!name.starts_with("kiln::") && !is_view(type));
  // A prefab kept outside the world is a spawn point, and its handles are null.
  if (!is_container || StringRef{name}.contains("::prefab::")) return {};

  std::vector<QualType> parts = type_arguments(type);
  if (parts.empty() && record.hasDefinition()) {
    for (const FieldDecl* field : record.fields()) parts.push_back(field->getType());
  }
  Holding found;
  for (const QualType part : parts) {
    const Holding kept = holding(part);
    found.directly = found.directly || kept.directly;
    found.classes.insert(kept.classes.begin(), kept.classes.end());
  }
  return found;
}

}  // namespace extract
