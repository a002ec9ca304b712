// Questions about types. A library's class template is judged by its arguments, not its members.
#pragma once

#include "index.hpp"

namespace extract {

/// The qualified name of the class, behind any pointer or reference. Empty if it is no class.
std::string class_name(QualType type);

bool is_closure(QualType type);

/// A class of the standard library's or of Kiln's, whose name says more than its members do.
bool is_known_by_name(const CXXRecordDecl& record);

// The arguments that are types, with packs written out.
std::vector<QualType> types_among(const TemplateArgumentList& arguments);
std::vector<QualType> type_arguments(QualType type);

/// Its classes and, to any depth, their type arguments.
void collect_class_names(QualType type, Names& names);

/// A pointer, or a library's class that stands for what lies elsewhere: a span, an iterator.
bool is_view(QualType type);

/// A container claims to be copyable whatever it holds, so this looks inside. The depth ends the
/// search in a type that holds itself.
bool is_copyable(QualType type, int depth = 16);

/// Whether it is a pointer or a reference to something that is not const.
bool refers_to_mutable(QualType type);

/// What a value of some type can point at.
struct Pointees {
  Names types;  // class names, "char", "number", or "*" for anything
  bool writable = false;
};

class PointerTypes {
 public:
  explicit PointerTypes(Index& index) : index_{index} {}

  Pointees pointees(QualType type);
  bool holds_pointer(QualType type) { return !pointees(type).types.empty(); }

 private:
  Pointees of_pointer_to(QualType target);
  Pointees of_class(QualType type, const CXXRecordDecl& record);

  Index& index_;
  llvm::DenseMap<const Type*, Pointees> known_;
};

}  // namespace extract
