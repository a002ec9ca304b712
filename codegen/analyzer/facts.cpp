#include "facts.hpp"

#include "body.hpp"

#include <clang/AST/DeclFriend.h>

namespace extract {
namespace {

void discover_all(const Decl& declaration, Index& index) {
  if (!isa<TranslationUnitDecl>(declaration) && !index.is_users(declaration.getLocation())) return;
  if (const auto* function = dyn_cast<FunctionTemplateDecl>(&declaration)) {
    for (const FunctionDecl* instance : function->specializations()) index.discover(*instance);
  } else if (const auto* record = dyn_cast<ClassTemplateDecl>(&declaration)) {
    if (!record->isThisDeclarationADefinition()) return;
    for (const CXXRecordDecl* instance : record->specializations()) discover_all(*instance, index);
  } else if (const auto* befriended = dyn_cast<FriendDecl>(&declaration)) {
    if (befriended->getFriendDecl()) index.discover(*befriended->getFriendDecl());
  } else if (isa<FunctionDecl, VarDecl>(declaration)) {
    index.discover(declaration);
  } else if (const auto* scope = dyn_cast<DeclContext>(&declaration)) {
    for (const Decl* inner : scope->decls()) discover_all(*inner, index);
  }
}

}  // namespace

json::Object describe_code(Index& index) {
  discover_all(*index.context().getTranslationUnitDecl(), index);
  Unit unit{index};
  json::Array functions;
  // Describing one function discovers others, such as its lambdas.
  while (functions.size() < index.discovered().size()) {
    const Decl* next = index.discovered()[functions.size()];
    const auto* function = dyn_cast<FunctionDecl>(next);
    functions.push_back(function ? describe_function(*function, unit)
                                 : describe_static(*cast<VarDecl>(next), unit));
  }
  return json::Object{{"functions", std::move(functions)},
                      {"classes", unit.handles.take_classes()}};
}

}  // namespace extract
