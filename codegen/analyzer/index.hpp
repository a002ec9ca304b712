// Whose a declaration is, and the names by which the facts refer to things.
#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclCXX.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/Mangle.h>
#include <clang/AST/StmtCXX.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/Support/JSON.h>

#include <set>
#include <string>
#include <vector>

namespace extract {

using namespace clang;
namespace json = llvm::json;
using Names = std::set<std::string>;

/// With its scopes, but without template arguments and inline or unnamed namespaces.
std::string qualified_name(const NamedDecl& declaration);

/// JSON holds only UTF-8, and a source file need not.
std::string as_utf8(llvm::StringRef text);

class Index {
 public:
  Index(ASTContext& context, std::vector<std::string> library_folders);

  ASTContext& context() const { return context_; }

  /// Not in a system header or a library folder, as generated code is.
  bool is_users(SourceLocation location);

  /// Also neither Kiln's own nor written by the compiler.
  bool is_users(const Decl& declaration);

  /// The same in every translation unit that can name the function or the static variable.
  std::string id(const NamedDecl& declaration);

  /// A name that holds in this translation unit only.
  std::string local_id(const void* thing);

  /// The place of its file in `files()`, its line and its column.
  json::Value location(SourceLocation location);
  const std::vector<std::string>& files() const { return files_; }

  /// Queues a function or a static variable, if the user defines it here.
  void discover(const Decl& declaration);
  const llvm::SetVector<const Decl*>& discovered() const { return discovered_; }

 private:
  std::string path_of(FileID file) const;

  ASTContext& context_;
  ASTNameGenerator mangler_;
  std::vector<std::string> library_folders_;
  llvm::DenseMap<FileID, bool> users_files_;
  llvm::DenseMap<FileID, std::size_t> file_numbers_;
  std::vector<std::string> files_;
  llvm::DenseMap<const Decl*, std::string> ids_;
  llvm::DenseMap<const void*, unsigned> local_ids_;
  llvm::SetVector<const Decl*> discovered_;
};

}  // namespace extract
