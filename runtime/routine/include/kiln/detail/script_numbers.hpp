// The arithmetic of routines. It follows Python's rounding, and every input has a result.
#pragma once

#include <cmath>
#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace kiln::detail::script {

template <class T>
concept Arithmetic = std::is_arithmetic_v<T>;

/// A whole number wraps. A real one, which scripts only turn into an i64, loses its fraction and
/// stops at the ends of the range; NaN gives 0.
template <Arithmetic To, Arithmetic From>
constexpr To to(From value) {
  if constexpr (std::integral<To> && std::floating_point<From>) {
    static_assert(std::same_as<To, std::int64_t>);
    constexpr From limit = 0x1p63;
    if (value >= limit) return INT64_MAX;
    if (value < -limit) return INT64_MIN;
    return value >= -limit ? static_cast<To>(value) : 0;
  } else {
    return static_cast<To>(value);
  }
}

template <class T>
struct Number {
  T value;

  template <Arithmetic From>
  constexpr Number(From from) : value{to<T>(from)} {}  // NOLINT(google-explicit-constructor)
  template <class From>
  constexpr explicit Number(Number<From> from) : value{to<T>(from.value)} {}

  friend constexpr Number operator+(Number a, Number b) { return a.ring() + b.ring(); }
  friend constexpr Number operator-(Number a, Number b) { return a.ring() - b.ring(); }
  friend constexpr Number operator*(Number a, Number b) { return a.ring() * b.ring(); }
  friend constexpr Number operator-(Number a) { return -a.ring(); }

  friend constexpr Number operator/(Number a, Number b)
    requires std::floating_point<T>
  {
    return b == 0 ? T{0} : a.value / b.value;
  }

  /// Has the sign of `b`.
  friend constexpr Number operator%(Number a, Number b) {
    if (b == 0) return 0;
    const Number rest = a.truncated_rest(b);
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
  }

  friend constexpr bool operator==(Number a, Number b) { return a.value == b.value; }
  friend constexpr bool operator<(Number a, Number b) { return a.value < b.value; }
  friend constexpr bool operator<=(Number a, Number b) { return a.value <= b.value; }
  friend constexpr bool operator>(Number a, Number b) { return a.value > b.value; }
  friend constexpr bool operator>=(Number a, Number b) { return a.value >= b.value; }

 private:
  // In a type whose overflow is defined.
  [[nodiscard]] constexpr auto ring() const {
    return static_cast<std::conditional_t<std::integral<T>, std::uint64_t, T>>(value);
  }

  [[nodiscard]] constexpr T truncated_rest(Number divisor) const {
    if constexpr (std::floating_point<T>) {
      return std::fmod(value, divisor.value);
    } else {
      return std::cmp_equal(divisor.value, -1) ? 0 : value % divisor.value;
    }
  }
};

using Int = Number<std::int64_t>;
using Uint = Number<std::uint64_t>;
using Real = Number<double>;

template <Arithmetic To, class From>
constexpr To to(Number<From> number) {
  return to<To>(number.value);
}

template <class T>
constexpr Number<T> floor_divide(Number<T> a, Number<T> b) {
  if (b == 0) return 0;
  if constexpr (std::floating_point<T>) {
    return std::round(((a - a % b) / b).value);  // so that it agrees with `%`
  } else {
    if (std::cmp_equal(b.value, -1)) return -a;
    const Number<T> quotient = a.value / b.value;
    return a.value % b.value != 0 && (a < 0) != (b < 0) ? quotient - 1 : quotient;
  }
}

template <class T>
constexpr Number<T> magnitude(Number<T> a) {
  return a <= 0 ? 0 - a : a;
}

template <class T>
constexpr Number<T> least(Number<T> a, Number<T> b) {
  return b < a ? b : a;
}

template <class T>
constexpr Number<T> greatest(Number<T> a, Number<T> b) {
  return b > a ? b : a;
}

/// Compares a signed number with an unsigned one by value: -1, 0 or 1.
template <class A, class B>
constexpr Int order(Number<A> a, Number<B> b) {
  return Int{std::cmp_greater(a.value, b.value)} - Int{std::cmp_less(a.value, b.value)};
}

}  // namespace kiln::detail::script
