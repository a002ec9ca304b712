// The values that a struct's fields start with.
//
// Clang evaluates only what is constexpr, and few games' constructors are. So this follows a
// constructor's initialisers and assignments itself, and asks Clang about the parts.
//
//   null                 not known               {}               the type's own default
//   "1.5"                a number                {"text": "Ada"}  a string
//   [items]              an array, a container, a pair or an optional
//   {field's id: value}  a struct; it also has the key "more" if its constructor does more
//   {"alternative": position, "value": value}    a variant
#pragma once

#include "index.hpp"

#include <clang/Sema/Sema.h>

#include <map>

namespace extract {

class Defaults {
 public:
  Defaults(Index& index, Sema& sema) : index_{index}, context_{index.context()}, sema_{sema} {}

  /// What its default constructor makes. If it has none, the defaults beside its fields.
  json::Value of(const CXXRecordDecl& record);

  /// What to quote if the field's default is lost: the initialiser in the default constructor's
  /// list or beside the field. Null for a plain number, which only later code can have lost.
  const Expr* written_for(const FieldDecl& field);

 private:
  // Past these, a value counts as not known.
  static constexpr int deepest_call = 64;
  static constexpr int most_steps = 100'000;
  static constexpr unsigned most_items = 4096;

  /// A call that is being followed.
  struct Frame {
    json::Value* self = nullptr;
    std::map<const Decl*, json::Value> variables;
    bool may_have_returned = false;
  };

  /// Without the nodes that only manage temporaries or stand for another expression.
  static const Expr* unwrapped(const Expr* expression);
  static bool is_text(QualType type);

  json::Value evaluate(const Expr* expression, Frame& frame);
  json::Value follow(const Expr& expression, Frame& frame);
  json::Value constant(const APValue& value, QualType type);
  json::Value braces(const InitListExpr& list, Frame& frame);
  json::Value construct(const CXXConstructExpr& call, Frame& frame);
  json::Value library_value(const CXXConstructExpr& call, Frame& frame);
  json::Value returned(const CallExpr& call, Frame& frame);

  // These are in constructors.cpp.
  Frame enter(const FunctionDecl& function, llvm::ArrayRef<const Expr*> arguments, Frame& caller);
  void initialise(const CXXRecordDecl& record, const CXXConstructorDecl* constructor, Frame& frame);
  void add_base(const CXXRecordDecl& base, json::Value value, json::Value& whole);
  void run(const Stmt* statement, Frame& frame);
  bool run_expression(const Expr& expression, Frame& frame);
  void forget(const Stmt* statement, Frame& frame);
  json::Value* place(const Expr& expression, Frame& frame);

  const FunctionDecl* definition(const FunctionDecl* function);
  const Expr* initialiser(const FieldDecl& field);

  Index& index_;
  ASTContext& context_;
  Sema& sema_;
  int depth_ = 0;
  int steps_ = 0;
};

}  // namespace extract
