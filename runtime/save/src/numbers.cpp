#include "numbers.hpp"

#include <bit>
#include <charconv>
#include <cmath>
#include <limits>

namespace kiln::detail::save {
namespace {

/// Any i64 or u64.
struct Whole {
  bool negative;
  std::uint64_t magnitude;
};

double real_of(const SavedType& type, const std::byte* value) {
  return type.size == sizeof(float) ? double{load<float>(value)} : load<double>(value);
}

Whole whole_of(const SavedType& type, const std::byte* value) {
  const std::uint64_t bits = bits_of(type, value);
  const std::uint64_t sign = std::uint64_t{1} << (8 * type.size - 1);
  if (type.shape != Shape::signed_integer || (bits & sign) == 0) return {false, bits};
  return {true, sign - (bits & ~sign)};
}

std::optional<std::uint64_t> real_as(const Type& to, double real) {
  if (to.size == sizeof(double)) return std::bit_cast<std::uint64_t>(real);
  if (std::isfinite(real) && std::abs(real) > double{std::numeric_limits<float>::max()}) return {};
  const auto narrow = static_cast<float>(real);
  if (double{narrow} != real && !std::isnan(real)) return {};
  return std::bit_cast<std::uint32_t>(narrow);
}

std::optional<std::uint64_t> whole_as(const Type& to, Whole whole) {
  const auto [negative, magnitude] = whole;
  if (to.shape == Shape::floating) {
    const int digits = 64 - std::countl_zero(magnitude) - std::countr_zero(magnitude);
    if (digits > std::numeric_limits<double>::digits) return {};
    return real_as(to, (negative ? -1.0 : 1.0) * static_cast<double>(magnitude));
  }
  std::uint64_t largest = to.shape == Shape::boolean ? 1 : ~std::uint64_t{0} >> (64 - 8 * to.size);
  if (to.shape == Shape::signed_integer) {
    largest = largest / 2 + (negative ? 1 : 0);
  } else if (negative) {
    return {};
  }
  if (magnitude > largest) return {};
  return negative ? 0 - magnitude : magnitude;
}

}  // namespace

std::uint64_t bits_of(const SavedType& type, const std::byte* value) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, value, type.size);
  return bits;
}

std::optional<std::uint64_t> exactly_as(const Type& to, const SavedType& from,
                                        const std::byte* value) {
  if (from.shape != Shape::floating) return whole_as(to, whole_of(from, value));
  const double real = real_of(from, value);
  if (to.shape == Shape::floating) return real_as(to, real);
  if (std::trunc(real) != real || std::abs(real) >= 0x1p64) return {};
  return whole_as(to, {real < 0, static_cast<std::uint64_t>(std::abs(real))});
}

std::string number_text(const SavedType& type, const std::byte* value) {
  if (type.shape != Shape::floating) {
    const auto [negative, magnitude] = whole_of(type, value);
    return std::string{Error{negative ? "-" : "", magnitude}.message()};
  }
  char text[32];
  char* const end = text + sizeof text;
  return {text, type.size == sizeof(float) ? std::to_chars(text, end, load<float>(value)).ptr
                                           : std::to_chars(text, end, load<double>(value)).ptr};
}

}  // namespace kiln::detail::save
