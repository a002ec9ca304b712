#include "known_values.hpp"

#include <llvm/ADT/StringExtras.h>

#include <cmath>

namespace extract {

json::Value blank() { return json::Object{}; }

bool is_blank(const json::Value& value) {
  return value.getAsObject() != nullptr && value.getAsObject()->empty();
}

bool is_known(const json::Value& value) {
  if (const json::Array* items = value.getAsArray()) return llvm::all_of(*items, is_known);
  if (const json::Object* parts = value.getAsObject()) {
    return llvm::all_of(*parts, [](const auto& part) { return is_known(part.second); });
  }
  return value.kind() != json::Value::Null;
}

std::optional<double> number_in(const json::Value& value) {
  double number = 0;
  const std::optional<StringRef> text = value.getAsString();
  return text && llvm::to_float(*text, number) ? std::optional{number} : std::nullopt;
}

json::Value digits(const llvm::APFloat& number) {
  llvm::SmallString<32> text;
  number.toString(text);
  return text.str().str();
}

json::Value stored(double number, QualType type, const ASTContext& context) {
  if (type->isBooleanType()) return number == 0 ? "0" : "1";
  if (type->isSpecificBuiltinType(BuiltinType::Float)) {
    return digits(llvm::APFloat{static_cast<float>(number)});
  }
  if (type->isRealFloatingType()) return digits(llvm::APFloat{number});
  constexpr double largest_exact_integer = 0x1p53;
  const bool is_exact = std::abs(number) < largest_exact_integer;
  if (!type->isIntegralOrEnumerationType() || !is_exact) return nullptr;
  llvm::APSInt whole =
      llvm::APSInt::get(static_cast<std::int64_t>(number)).extOrTrunc(context.getIntWidth(type));
  whole.setIsSigned(type->isSignedIntegerOrEnumerationType());
  return llvm::toString(whole, 10);
}

json::Value calculate(const BinaryOperator& operation, double left, double right,
                      const ASTContext& context) {
  switch (operation.getOpcode()) {
    case BO_Add: return stored(left + right, operation.getType(), context);
    case BO_Sub: return stored(left - right, operation.getType(), context);
    case BO_Mul: return stored(left * right, operation.getType(), context);
    case BO_Div: return stored(left / right, operation.getType(), context);
    default: return nullptr;
  }
}

}  // namespace extract
