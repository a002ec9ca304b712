// Which types keep entity handles.
#pragma once

#include "index.hpp"

namespace extract {

/// How a value keeps handles. What it only points at is not its own.
struct Holding {
  bool directly = false;  // as an Entity, or in a library's container
  Names classes;          // in the members of these classes of the user's

  explicit operator bool() const { return directly || !classes.empty(); }
};

class Handles {
 public:
  explicit Handles(Index& index) : index_{index} {}

  Holding holding(QualType type);

  /// The declaration's name and place, and how it keeps handles.
  json::Object describe(const NamedDecl& declaration, const Holding& holding);

  /// For each class that any `holding` has named, the members that keep handles.
  json::Object take_classes() { return std::move(classes_); }

 private:
  Holding of_users_class(const CXXRecordDecl& record);
  Holding of_library_class(const CXXRecordDecl& record);

  Index& index_;
  llvm::DenseMap<const CXXRecordDecl*, Holding> known_;
  json::Object classes_;
};

}  // namespace extract
