// Structs and enums with their layout, defaults and comments. kiln/importer/header.py reads them.
#include "facts.hpp"
#include "types.hpp"

#include <clang/AST/QualTypeNames.h>
#include <clang/AST/RawCommentList.h>
#include <clang/AST/RecordLayout.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>
#include <llvm/ADT/StringExtras.h>

namespace extract {
namespace {

/// For an instance that nothing has needed yet, that of its template.
const CXXRecordDecl* definition_of(QualType type) {
  const CXXRecordDecl* record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  const auto* instance = dyn_cast_or_null<ClassTemplateSpecializationDecl>(record);
  if (instance && !instance->hasDefinition()) {
    record = instance->getSpecializedTemplate()->getTemplatedDecl();
  }
  return record ? record->getDefinition() : nullptr;
}

/// A container claims to be copyable whatever it holds, so this looks inside. The depth ends the
/// search in a type that holds itself.
bool is_copyable(QualType type, int depth = 16) {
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

class Declarations {
 public:
  explicit Declarations(Index& index) : index_{index}, context_{index.context()} {}

  json::Object describe() {
    find(*context_.getTranslationUnitDecl());
    json::Array all;
    // Describing a struct finds the types of its fields.
    while (all.size() < tags_.size()) {
      const TagDecl* next = tags_[all.size()];
      all.push_back(describe_tag(*next));
    }
    return json::Object{{"declarations", std::move(all)}, {"templates", std::move(templates_)}};
  }

 private:
  bool is_in_header(const Decl& declaration) const {
    const SourceManager& sources = context_.getSourceManager();
    return sources.isInMainFile(sources.getFileLoc(declaration.getLocation()));
  }

  void find(const DeclContext& scope) {
    for (const Decl* declaration : scope.decls()) {
      if (!is_in_header(*declaration)) continue;
      if (const auto* generic = dyn_cast<ClassTemplateDecl>(declaration)) {
        if (generic->isThisDeclarationADefinition()) templates_.push_back(qualified_name(*generic));
      } else if (isa<NamespaceDecl, LinkageSpecDecl>(declaration)) {
        find(*cast<DeclContext>(declaration));
      } else if (const auto* tag = dyn_cast<TagDecl>(declaration)) {
        if (!tag->isThisDeclarationADefinition() || isa<ClassTemplateSpecializationDecl>(tag)) {
          continue;
        }
        find(*tag);
        if (tag->hasNameForLinkage()) tags_.insert(tag);
      }
    }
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
    const QualType type = context_.getTagDeclType(&tag);
    facts["id"] = index_.local_id(&tag);
    facts["cpp"] = spelling(type);
    facts["in_header"] = is_in_header(tag);
    facts["is_library"] = !index_.is_users(tag) || isa<ClassTemplateSpecializationDecl>(tag);
    facts["size"] = context_.getTypeSizeInChars(type).getQuantity();
    facts["alignment"] = context_.getTypeAlignInChars(type).getQuantity();
    if (const auto* enumeration = dyn_cast<EnumDecl>(&tag)) {
      json::Array values;
      for (const EnumConstantDecl* value : enumeration->enumerators()) {
        json::Object entry = describe_named(*value, value->getNameAsString());
        entry["value"] = llvm::toString(value->getInitVal(), 10);
        values.push_back(std::move(entry));
      }
      facts["values"] = std::move(values);
      facts["underlying"] = describe_type(enumeration->getIntegerType());
    } else {
      describe_record(cast<CXXRecordDecl>(tag), facts);
    }
    return facts;
  }

  void describe_record(const CXXRecordDecl& record, json::Object& facts) {
    const QualType type = context_.getRecordType(&record);
    facts["is_union"] = record.isUnion();
    facts["is_virtual"] = record.isDynamicClass();
    facts["is_trivial"] = type.isTriviallyCopyableType(context_);
    facts["is_copyable"] = is_copyable(type);
    facts["has_default"] = record.hasDefaultConstructor();
    facts["has_methods"] = llvm::any_of(
        record.methods(), [](const CXXMethodDecl* method) { return method->isUserProvided(); });
    json::Array fields;
    if (index_.is_users(record) || type.isTriviallyCopyableType(context_)) {
      add_fields(record, 0, fields);
    }
    facts["fields"] = std::move(fields);
  }

  /// Those of its bases first.
  void add_fields(const CXXRecordDecl& record, std::int64_t start, json::Array& fields) {
    const ASTRecordLayout& layout = context_.getASTRecordLayout(&record);
    for (const CXXBaseSpecifier& base : record.bases()) {
      const CXXRecordDecl* parent = base.getType()->getAsCXXRecordDecl();
      if (base.isVirtual()) continue;
      add_fields(*parent, start + layout.getBaseClassOffset(parent).getQuantity(), fields);
    }
    for (const FieldDecl* field : record.fields()) {
      const auto offset = start + static_cast<std::int64_t>(context_.getFieldOffset(field) / 8);
      if (field->isAnonymousStructOrUnion()) {
        add_fields(*field->getType()->getAsCXXRecordDecl(), offset, fields);
        continue;
      }
      json::Object entry = describe_named(*field, field->getNameAsString());
      entry["type"] = describe_type(field->getType());
      entry["offset"] = offset;
      entry["is_public"] = field->getAccess() == AS_public;
      entry["is_bit_field"] = field->isBitField();
      entry["is_const"] = field->getType().isConstQualified();
      if (const Expr* initialiser = default_of(*field, record)) add_default(*initialiser, entry);
      fields.push_back(std::move(entry));
    }
  }

  static const Expr* default_of(const FieldDecl& field, const CXXRecordDecl& record) {
    for (const CXXConstructorDecl* constructor : record.ctors()) {
      if (!constructor->isDefaultConstructor()) continue;
      for (const CXXCtorInitializer* member : constructor->inits()) {
        if (member->isWritten() && member->getMember() == &field) return member->getInit();
      }
    }
    return field.getInClassInitializer();
  }

  void add_default(const Expr& initialiser, json::Object& field) {
    const Expr* value = &initialiser;
    const auto* braces = dyn_cast<InitListExpr>(value);
    if (braces && braces->getNumInits() == 1 && value->getType()->isScalarType()) {
      value = braces->getInit(0);
    }
    // `Stats(int hp = 3) : hp(hp) {}`
    if (const auto* name = dyn_cast<DeclRefExpr>(value->IgnoreParenImpCasts())) {
      const auto* parameter = dyn_cast<ParmVarDecl>(name->getDecl());
      if (parameter && parameter->getInit()) value = parameter->getInit();
    }
    const CharSourceRange range =
        context_.getSourceManager().getExpansionRange(value->getSourceRange());
    field["default_text"] =
        as_utf8(Lexer::getSourceText(range, context_.getSourceManager(), context_.getLangOpts()));
    Expr::EvalResult result;
    if (!value->isValueDependent() && value->EvaluateAsRValue(result, context_)) {
      field["default"] = constant(result.Val);
    }
  }

  /// Numbers are text, which loses no digit. A struct is a list of its fields, bases first.
  static json::Value constant(const APValue& value) {
    if (value.isInt()) return llvm::toString(value.getInt(), 10);
    if (value.isFloat()) {
      llvm::SmallString<32> text;
      value.getFloat().toString(text);
      return text.str().str();
    }
    if (value.isLValue() && value.isNullPointer()) return "0";
    json::Array parts;
    if (value.isArray()) {
      for (unsigned i = 0; i < value.getArrayInitializedElts(); ++i) {
        parts.push_back(constant(value.getArrayInitializedElt(i)));
      }
    } else if (value.isStruct()) {
      for (unsigned i = 0; i < value.getStructNumBases(); ++i) {
        json::Value base = constant(value.getStructBase(i));
        if (const json::Array* inherited = base.getAsArray())
          llvm::copy(*inherited, std::back_inserter(parts));
      }
      for (unsigned i = 0; i < value.getStructNumFields(); ++i) {
        parts.push_back(constant(value.getStructField(i)));
      }
    } else {
      return nullptr;
    }
    return parts;
  }

  std::string spelling(QualType type) const {
    PrintingPolicy policy = context_.getPrintingPolicy();
    policy.SuppressUnwrittenScope = true;
    policy.SuppressTagKeyword = true;
    return TypeName::getFullyQualifiedName(type.getUnqualifiedType(), context_, policy, true);
  }

  json::Object describe_type(QualType written) {
    const QualType type = written.getCanonicalType();
    json::Object facts{{"kind", "other"}, {"cpp", spelling(written)}};
    if (type->isIncompleteType() || type->isReferenceType()) {
      facts["kind"] = "unsized";
      return facts;
    }
    facts["size"] = context_.getTypeSizeInChars(type).getQuantity();
    facts["alignment"] = context_.getTypeAlignInChars(type).getQuantity();
    const auto* instance = dyn_cast_or_null<ClassTemplateSpecializationDecl>(type->getAsTagDecl());
    if (const ConstantArrayType* array = context_.getAsConstantArrayType(written)) {
      facts["kind"] = "array";
      facts["element"] = describe_type(array->getElementType());
      facts["length"] = array->getZExtSize();
    } else if (instance && class_name(type) == "std::array") {
      facts["kind"] = "std::array";
      facts["element"] = describe_type(instance->getTemplateArgs()[0].getAsType());
      facts["length"] = instance->getTemplateArgs()[1].getAsIntegral().getZExtValue();
    } else if (const TagDecl* tag = type->getAsTagDecl()) {
      if (tag->getDefinition() != nullptr) tag = tag->getDefinition();
      tags_.insert(tag);
      facts["kind"] = "declared";
      facts["id"] = index_.local_id(tag);
    } else if (type->isBooleanType()) {
      facts["kind"] = "bool";
    } else if (type->isIntegerType()) {
      facts["kind"] = type->isSignedIntegerType() ? "signed" : "unsigned";
    } else if (type->isRealFloatingType()) {
      facts["kind"] = "float";
    }
    return facts;
  }

  Index& index_;
  ASTContext& context_;
  llvm::SetVector<const TagDecl*> tags_;
  json::Array templates_;
};

}  // namespace

json::Object describe_declarations(Index& index) { return Declarations{index}.describe(); }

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
