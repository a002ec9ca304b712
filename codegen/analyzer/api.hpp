// Recognises calls, and those of Kiln's public API among them.
#pragma once

#include "index.hpp"

#include <optional>

namespace extract {

/// A call of a function, a method, an operator or a constructor, in one form.
struct Call {
  const Expr* expression = nullptr;
  const FunctionDecl* callee = nullptr;  // null through a pointer
  const Expr* object = nullptr;
  std::vector<const Expr*> arguments;

  static std::optional<Call> of(const Stmt& statement);
};

/// Describes a call on a world, a system, a kiln::Access or a kiln::Transaction, or the making of
/// one of the last two. It goes by public names alone.
std::optional<json::Object> describe_api_use(const Call& call, Index& index);

}  // namespace extract
