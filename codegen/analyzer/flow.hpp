// Where pointers and references go in one function, as constraints for a points-to analysis.
//
// A node is a place that holds a value: a variable, a temporary, a call's result. Members and
// elements count as their object. A reference is a node that holds an address.
#pragma once

#include "api.hpp"
#include "types.hpp"

namespace extract {

/// At depth 0 the node's own address, at 1 the addresses in it, at 2 the addresses in those.
struct Term {
  std::string node;
  int depth = 0;
};
using Terms = std::vector<Term>;

json::Value to_json(const Terms& terms);

class Flow {
 public:
  /// `self` is the node of `this`.
  Flow(Index& index, PointerTypes& types, std::string self)
      : index_{index}, types_{types}, self_{std::move(self)} {}

  std::string node_of(const VarDecl& variable);

  Terms address(const Expr& expression);
  /// The addresses that its value holds.
  Terms value(const Expr& expression);
  /// What a parameter, a variable or a member gets from it: its address if that is a reference.
  Terms bound(const Expr& expression);

  /// Records what one expression does, without its operands.
  void visit(const Expr& expression, SourceLocation at);
  void initialise(const Terms& target, const Expr& initialiser, QualType type, SourceLocation at);
  /// Guesses, from its types, what a call into a library does.
  void call_library(const Call& call, SourceLocation at);

  void write_to(json::Object& function);

 private:
  void store(const Terms& target, const Terms& source, QualType type, SourceLocation at);
  Terms address_of(const ValueDecl& declaration);
  Terms elements(const Expr& operand);
  Terms library_result(const Call& call, const std::vector<const Expr*>& operands);
  void library_effects(const Call& call, SourceLocation at);

  Index& index_;
  PointerTypes& types_;
  std::string self_;
  json::Array stores_;
  Terms written_;
  Terms handed_over_;  // to code that may write whatever it can reach from them
};

}  // namespace extract
