#include "index.hpp"

#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

#include <utility>

namespace extract {
namespace {

bool is_kilns(const Decl& declaration) {
  const NamespaceDecl* outermost = nullptr;
  for (const DeclContext* scope = declaration.getDeclContext(); scope; scope = scope->getParent()) {
    if (const auto* space = dyn_cast<NamespaceDecl>(scope)) outermost = space;
  }
  return outermost != nullptr && outermost->getName() == "kiln";
}

std::string plain_name(const NamedDecl& declaration) {
  if (const auto* constructor = dyn_cast<CXXConstructorDecl>(&declaration)) {
    return plain_name(*constructor->getParent());
  }
  if (const auto* tag = dyn_cast<TagDecl>(&declaration); tag && tag->getTypedefNameForAnonDecl()) {
    return tag->getTypedefNameForAnonDecl()->getNameAsString();
  }
  return declaration.getNameAsString();
}

}  // namespace

std::string qualified_name(const NamedDecl& declaration) {
  std::string name = plain_name(declaration);
  for (const DeclContext* scope = declaration.getDeclContext(); scope; scope = scope->getParent()) {
    if (scope->isFunctionOrMethod()) break;
    const auto* named = dyn_cast<NamedDecl>(scope);
    if (named == nullptr || scope->isInlineNamespace()) continue;
    if (const std::string outer = plain_name(*named); !outer.empty()) name.insert(0, outer + "::");
  }
  return name;
}

std::string as_utf8(llvm::StringRef text) {
  return json::isUTF8(text) ? text.str() : json::fixUTF8(text);
}

Index::Index(ASTContext& context, std::vector<std::string> library_folders)
    : context_{context}, mangler_{context}, library_folders_{std::move(library_folders)} {}

bool Index::is_users(SourceLocation location) {
  if (location.isInvalid()) return false;
  const SourceManager& sources = context_.getSourceManager();
  location = sources.getFileLoc(location);
  const auto [known, is_new] = users_files_.try_emplace(sources.getFileID(location), false);
  if (is_new && !sources.isInSystemHeader(location)) {
    const std::string path = path_of(known->first);
    known->second = !path.empty() && llvm::none_of(library_folders_, [&](const auto& folder) {
      return path.starts_with(folder + "/");
    });
  }
  return known->second;
}

bool Index::is_users(const Decl& declaration) {
  if (const auto* function = dyn_cast<FunctionDecl>(&declaration)) {
    if (function->isDefaulted() || function->isImplicit()) return false;
    // Generated code declares each system's run(), which the user defines.
    if (const FunctionDecl* definition = function->getDefinition()) {
      return is_users(definition->getLocation()) && !is_kilns(*definition);
    }
  }
  return is_users(declaration.getLocation()) && !is_kilns(declaration);
}

std::string Index::id(const NamedDecl& declaration) {
  const auto* first = cast<NamedDecl>(declaration.getCanonicalDecl());
  std::string& id = ids_[first];
  if (id.empty()) {
    const auto* function = dyn_cast<FunctionDecl>(first);
    const bool shared = first->isExternallyVisible() && !(function && function->isMain());
    id = shared ? llvm::utohexstr(llvm::xxHash64(mangler_.getName(first))) : local_id(first);
  }
  return id;
}

std::string Index::local_id(const void* thing) {
  return "%" + std::to_string(local_ids_.try_emplace(thing, local_ids_.size()).first->second);
}

json::Value Index::location(SourceLocation location) {
  const SourceManager& sources = context_.getSourceManager();
  const auto [file, offset] = sources.getDecomposedLoc(sources.getFileLoc(location));
  const auto [number, is_new] = file_numbers_.try_emplace(file, files_.size());
  if (is_new) files_.push_back(as_utf8(path_of(file)));
  return json::Array{number->second, sources.getLineNumber(file, offset),
                     sources.getColumnNumber(file, offset)};
}

void Index::discover(const Decl& declaration) {
  const Decl* definition = nullptr;
  if (const auto* function = dyn_cast<FunctionDecl>(&declaration)) {
    if (function->hasBody()) definition = function->getDefinition();
  } else if (const auto* variable = dyn_cast<VarDecl>(&declaration)) {
    if (variable->hasGlobalStorage()) definition = variable->getDefinition();
  }
  if (definition && !definition->isTemplated() && is_users(*definition)) {
    discovered_.insert(definition);
  }
}

std::string Index::path_of(FileID file) const {
  const SourceManager& sources = context_.getSourceManager();
  const OptionalFileEntryRef entry = sources.getFileEntryRefForID(file);
  return entry ? sources.getFileManager().getCanonicalName(*entry).str() : std::string{};
}

}  // namespace extract
