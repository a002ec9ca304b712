// Structs and enums with their layout, defaults and comments. tools/importer/header.py reads them.
#include "defaults.hpp"
#include "facts.hpp"
#include "types.hpp"

#include <clang/AST/QualTypeNames.h>
#include <clang/AST/RawCommentList.h>
#include <clang/AST/RecordLayout.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>
#include <clang/Sema/Sema.h>
#include <llvm/ADT/StringExtras.h>

namespace extract {
namespace {

/// A template can name ever new instances of itself, so the search through fields ends here.
constexpr int deepest_instance = 40;

/// Template arguments that say how a container works, and not what it holds.
bool is_policy(QualType type) {
  static const Names policies{"std::allocator", "std::char_traits", "std::default_delete",
                              "std::equal_to",  "std::hash",        "std::less"};
  return type->isRecordType() && policies.contains(class_name(type));
}

/// The names that stand between the type as it is written and the type itself.
json::Array aliases_of(QualType type) {
  json::Array names;
  while (const auto* alias = type->getAs<TypedefType>()) {
    names.push_back(qualified_name(*alias->getDecl()));
    type = alias->desugar();
  }
  return names;
}

/// An instance knows only canonical arguments, in which an alias such as `ecs_entity_t` is lost.
QualType argument_as_written(QualType instance, QualType argument, std::size_t position) {
  const auto* written = instance->getAs<TemplateSpecializationType>();
  while (written != nullptr && written->isTypeAlias()) {
    written = written->getAliasedType()->getAs<TemplateSpecializationType>();
  }
  if (written == nullptr || position >= written->template_arguments().size()) return argument;
  const TemplateArgument& given = written->template_arguments()[position];
  const bool is_same = given.getKind() == TemplateArgument::Type &&
                       given.getAsType().getCanonicalType() == argument.getCanonicalType();
  return is_same ? given.getAsType() : argument;
}

/// Whether an `operator|` beside the enum combines its values.
bool has_or_operator(const EnumDecl& enumeration) {
  const DeclarationName name =
      enumeration.getASTContext().DeclarationNames.getCXXOperatorName(OO_Pipe);
  const DeclContext* scope = enumeration.getDeclContext()->getEnclosingNamespaceContext();
  return llvm::any_of(scope->lookup(name), [&](const NamedDecl* found) {
    const auto* function = dyn_cast<FunctionDecl>(found);
    if (function == nullptr || function->getNumParams() == 0) return false;
    return function->getParamDecl(0)->getType().getNonReferenceType()->getAsTagDecl() ==
           &enumeration;
  });
}

class Declarations {
 public:
  Declarations(Index& index, Sema& sema)
      : index_{index}, context_{index.context()}, sema_{sema}, defaults_{index, sema} {}

  json::Object describe() {
    find(*context_.getTranslationUnitDecl());
    const std::size_t found = tags_.size();
    json::Array all;
    // Describing a struct finds the types of its fields.
    while (all.size() < tags_.size()) {
      const TagDecl* next = tags_[all.size()];
      depth_ = depths_.lookup(next);
      json::Object facts = describe_tag(*next);
      facts["is_listed"] = all.size() < found;
      all.push_back(std::move(facts));
    }
    return json::Object{{"declarations", std::move(all)}, {"templates", std::move(templates_)}};
  }

 private:
  void find(const DeclContext& scope) {
    for (const Decl* declaration : scope.decls()) {
      if (declaration->isImplicit() || !index_.is_users(*declaration)) continue;
      if (declaration->getAccess() == AS_private || declaration->getAccess() == AS_protected) {
        continue;
      }
      if (const auto* generic = dyn_cast<ClassTemplateDecl>(declaration)) {
        if (!generic->isThisDeclarationADefinition()) continue;
        templates_.push_back(
            json::Object{{"name", qualified_name(*generic)}, {"file", file_of(*generic)}});
      } else if (isa<NamespaceDecl, LinkageSpecDecl>(declaration)) {
        find(*cast<DeclContext>(declaration));
      } else if (const auto* tag = dyn_cast<TagDecl>(declaration)) {
        if (!tag->isThisDeclarationADefinition() || isa<ClassTemplateSpecializationDecl>(tag) ||
            tag->isDependentContext()) {
          continue;
        }
        find(*tag);
        if (tag->hasNameForLinkage()) tags_.insert(tag);
      }
    }
  }

  /// A place in the index's files.
  json::Value file_of(const Decl& declaration) {
    return index_.location(declaration.getLocation()).getAsArray()->front();
  }

  json::Object describe_named(const NamedDecl& declaration, const std::string& name) {
    const auto* tag = dyn_cast<TagDecl>(&declaration);
    const RawComment* comment = context_.getRawCommentForDeclNoCache(&declaration);
    if (comment == nullptr && tag && tag->getTypedefNameForAnonDecl()) {
      comment = context_.getRawCommentForDeclNoCache(tag->getTypedefNameForAnonDecl());
    }
    const SourceManager& sources = context_.getSourceManager();
    // A comment that a blank line sets apart is a heading, or the file's licence.
    const bool is_adjacent =
        comment && sources.getExpansionLineNumber(comment->getEndLoc()) + 1 >=
                       sources.getExpansionLineNumber(declaration.getBeginLoc());
    const std::string doc =
        is_adjacent ? comment->getFormattedText(sources, context_.getDiagnostics()) : "";
    return json::Object{{"name", name}, {"doc", as_utf8(doc)}};
  }

  json::Object describe_tag(const TagDecl& tag) {
    json::Object facts = describe_named(tag, qualified_name(tag));
    const QualType type = context_.getTypeDeclType(static_cast<const TypeDecl*>(&tag));
    facts["id"] = index_.local_id(&tag);
    facts["type"] = describe_type(type);
    facts["file"] = file_of(tag);
    facts["is_library"] = !index_.is_users(tag);
    facts["is_instance"] = isa<ClassTemplateSpecializationDecl>(tag);
    if (const auto* enumeration = dyn_cast<EnumDecl>(&tag)) {
      describe_enum(*enumeration, facts);
    } else if (const auto& record = cast<CXXRecordDecl>(tag); !is_known_by_name(record)) {
      describe_record(record, facts);
    }
    return facts;
  }

  void describe_enum(const EnumDecl& enumeration, json::Object& facts) {
    json::Array values;
    for (const EnumConstantDecl* value : enumeration.enumerators()) {
      json::Object entry = describe_named(*value, value->getNameAsString());
      entry["value"] = llvm::toString(value->getInitVal(), 10);
      values.push_back(std::move(entry));
    }
    facts["values"] = std::move(values);
    facts["underlying"] = describe_type(enumeration.getIntegerType());
    facts["is_scoped"] = enumeration.isScoped();
    facts["has_or_operator"] = has_or_operator(enumeration);
  }

  void describe_record(const CXXRecordDecl& record, json::Object& facts) {
    facts["is_union"] = record.isUnion();
    facts["is_virtual"] = record.isDynamicClass();
    facts["has_virtual_bases"] = record.getNumVBases() != 0;
    facts["has_bases"] = record.getNumBases() != 0;
    facts["has_methods"] = llvm::any_of(record.methods(), [](const CXXMethodDecl* method) {
      return method->isUserProvided() && !isa<CXXConstructorDecl>(method);
    });
    facts["has_constructor"] = record.hasUserProvidedDefaultConstructor();
    facts["default"] = defaults_.of(record);
    json::Array fields;
    add_fields(record, {.offset = 0, .is_public = true}, fields);
    facts["fields"] = std::move(fields);
  }

  /// Where a base or an anonymous member lies in the whole.
  struct Part {
    std::int64_t offset;
    bool is_public;
  };

  /// Those of its bases first.
  void add_fields(const CXXRecordDecl& record, Part part, json::Array& fields) {
    const ASTRecordLayout& layout = context_.getASTRecordLayout(&record);
    for (const CXXBaseSpecifier& base : record.bases()) {
      const CXXRecordDecl* parent = base.getType()->getAsCXXRecordDecl();
      const CharUnits offset =
          base.isVirtual() ? layout.getVBaseClassOffset(parent) : layout.getBaseClassOffset(parent);
      const bool is_public = part.is_public && base.getAccessSpecifier() == AS_public;
      if (!is_known_by_name(*parent)) {
        add_fields(*parent, {part.offset + offset.getQuantity(), is_public}, fields);
      } else if (!parent->isEmpty()) {
        // `struct Path : std::vector<Point> {}` has the vector as a field.
        fields.push_back(json::Object{{"id", index_.local_id(parent)},
                                      {"name", ""},
                                      {"type", describe_type(base.getType())},
                                      {"offset", part.offset + offset.getQuantity()},
                                      {"is_public", is_public}});
      }
    }
    for (const FieldDecl* field : record.fields()) {
      const Part place{part.offset + static_cast<std::int64_t>(context_.getFieldOffset(field) / 8),
                       part.is_public && field->getAccess() == AS_public};
      if (field->isAnonymousStructOrUnion()) {
        add_fields(*field->getType()->getAsCXXRecordDecl(), place, fields);
      } else if (!field->getName().empty()) {
        fields.push_back(describe_field(*field, place));
      }
    }
  }

  json::Object describe_field(const FieldDecl& field, Part place) {
    json::Object entry = describe_named(field, field.getNameAsString());
    entry["id"] = index_.local_id(&field);
    entry["type"] = describe_type(field.getType());
    entry["offset"] = place.offset;
    entry["is_public"] = place.is_public;
    entry["is_bit_field"] = field.isBitField();
    entry["is_const"] = context_.getBaseElementType(field.getType()).isConstQualified();
    entry["is_volatile"] = context_.getBaseElementType(field.getType()).isVolatileQualified();
    if (const Expr* initialiser = defaults_.written_for(field)) {
      const SourceManager& sources = context_.getSourceManager();
      const CharSourceRange range = sources.getExpansionRange(initialiser->getSourceRange());
      entry["default_text"] = as_utf8(Lexer::getSourceText(range, sources, context_.getLangOpts()));
    }
    return entry;
  }

  /// As the source writes it, and with no aliases.
  void add_spellings(QualType written, json::Object& facts) const {
    PrintingPolicy policy = context_.getPrintingPolicy();
    policy.SuppressUnwrittenScope = true;
    policy.SuppressTagKeyword = true;
    const QualType type = written.getUnqualifiedType();
    facts["cpp"] = as_utf8(TypeName::getFullyQualifiedName(type, context_, policy, true));
    facts["canonical"] = as_utf8(type.getCanonicalType().getAsString(policy));
    facts["aliases"] = aliases_of(written);
  }

  /// Instantiates a template that nothing has needed yet, such as the items of a vector.
  bool complete(QualType type) {
    const TagDecl* tag = type->getBaseElementTypeUnsafe()->getAsTagDecl();
    if (tag == nullptr) return !type->isIncompleteType() && !type->isFunctionType();
    if (depth_ == deepest_instance || !sema_.isCompleteType(tag->getLocation(), type)) return false;
    return !type->getBaseElementTypeUnsafe()->getAsTagDecl()->isInvalidDecl();
  }

  json::Object describe_type(QualType written) {
    if (written->isReferenceType()) {
      json::Object facts = describe_type(context_.getPointerType(written.getNonReferenceType()));
      facts["kind"] = "reference";
      return facts;
    }
    const QualType type = written.getCanonicalType();
    json::Object facts{{"kind", "other"}};
    add_spellings(written, facts);
    if (!complete(type)) {
      facts["kind"] = "unsized";
      return facts;
    }
    facts["size"] = context_.getTypeSizeInChars(type).getQuantity();
    facts["alignment"] = context_.getTypeAlignInChars(type).getQuantity();
    facts["is_trivial"] = type.isTriviallyCopyableType(context_);
    if (const ConstantArrayType* array = context_.getAsConstantArrayType(written)) {
      facts["kind"] = "array";
      facts["arguments"] =
          json::Array{describe_type(array->getElementType()), array->getSize().getZExtValue()};
    } else if (const TagDecl* tag = type->getAsTagDecl()) {
      if (tags_.insert(tag)) depths_[tag] = depth_ + 1;
      facts["kind"] = "declared";
      facts["id"] = index_.local_id(tag);
      const auto* instance = dyn_cast<ClassTemplateSpecializationDecl>(tag);
      if (instance && is_known_by_name(*instance)) {
        facts["arguments"] = describe_arguments(*instance, written);
      }
    } else if (type->isBooleanType()) {
      facts["kind"] = "bool";
    } else if (type->isIntegerType()) {
      facts["kind"] = type->isSignedIntegerType() ? "signed" : "unsigned";
    } else if (type->isRealFloatingType()) {
      facts["kind"] = "float";
    }
    return facts;
  }

  /// Types and sizes, with packs written out.
  json::Array describe_arguments(const ClassTemplateSpecializationDecl& instance,
                                 QualType written) {
    json::Array all;
    std::size_t position = 0;
    for (const TemplateArgument& argument : instance.getTemplateArgs().asArray()) {
      const bool is_pack = argument.getKind() == TemplateArgument::Pack;
      for (const TemplateArgument& part : is_pack ? argument.pack_elements() : argument) {
        if (part.getKind() == TemplateArgument::Integral) {
          all.push_back(part.getAsIntegral().getLimitedValue());
        } else if (part.getKind() == TemplateArgument::Type && !is_policy(part.getAsType())) {
          all.push_back(describe_type(argument_as_written(written, part.getAsType(), position)));
        }
        ++position;
      }
    }
    return all;
  }

  Index& index_;
  ASTContext& context_;
  Sema& sema_;
  Defaults defaults_;
  llvm::SetVector<const TagDecl*> tags_;
  llvm::DenseMap<const TagDecl*, int> depths_;  // how many fields lead to it from a listed struct
  int depth_ = 0;
  json::Array templates_;
};

}  // namespace

json::Object describe_declarations(Index& index, Sema& sema) {
  // The source is sound. A template that fails when it is instantiated here is just not described.
  sema.getDiagnostics().setSuppressAllDiagnostics(true);
  return Declarations{index, sema}.describe();
}

void add_uncopyable_aliases(const DeclContext& scope, json::Array& names) {
  for (const Decl* declaration : scope.decls()) {
    if (const auto* inner = dyn_cast<NamespaceDecl>(declaration)) {
      if (!inner->isStdNamespace()) add_uncopyable_aliases(*inner, names);
    } else if (const auto* alias = dyn_cast<TypeAliasDecl>(declaration)) {
      if (!is_copyable(alias->getUnderlyingType())) names.push_back(qualified_name(*alias));
    }
  }
}

}  // namespace extract
