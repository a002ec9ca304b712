// Values in the notation that defaults.hpp describes, and arithmetic on them.
#pragma once

#include "index.hpp"

#include <optional>

namespace extract {

/// The type's own default.
json::Value blank();
bool is_blank(const json::Value& value);

/// Whether every part of it is known.
bool is_known(const json::Value& value);

std::optional<double> number_in(const json::Value& value);
json::Value digits(const llvm::APFloat& number);

/// The number as C++ would store it in the type.
json::Value stored(double number, QualType type, const ASTContext& context);

json::Value calculate(const BinaryOperator& operation, double left, double right,
                      const ASTContext& context);

}  // namespace extract
