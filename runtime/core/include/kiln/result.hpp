#pragma once

#include <kiln/detail/support.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <new>
#include <string_view>
#include <type_traits>
#include <utility>

namespace kiln {

/// Why something failed. It holds its own text, so it never allocates and outlives any world.
class Error {
 public:
  static constexpr std::size_t max_length = 246;

  /// Joins texts and integers: `Error{"room ", 3, " has no door"}`. Too long a text ends in "...".
  template <class... Parts>
  explicit Error(std::string_view text, const Parts&... more) {
    append(text);
    (append(more), ...);
  }

  [[nodiscard]] std::string_view message() const { return {text_, length_}; }

  friend bool operator==(const Error& a, const Error& b) { return a.message() == b.message(); }

 private:
  void append(std::string_view text);
  void append_number(std::uint64_t magnitude, bool negative);

  template <std::integral Number>
  void append(Number number) {
    if constexpr (std::is_same_v<Number, char>) {
      append(std::string_view{&number, 1});
    } else if constexpr (std::is_same_v<Number, bool>) {
      append(number ? "true" : "false");
    } else {
      const bool negative = std::cmp_less(number, 0);
      const auto bits = static_cast<std::uint64_t>(number);
      append_number(negative ? 0 - bits : bits, negative);
    }
  }

  std::uint8_t length_ = 0;
  char text_[max_length];
};

std::ostream& operator<<(std::ostream& out, const Error& error);

/// A value or an Error, in the manner of `std::expected`. Reading the wrong one ends the program.
template <class T>
class [[nodiscard]] Result {
  static constexpr bool trivial = std::is_trivially_copyable_v<T>;

 public:
  using value_type = T;
  using error_type = Error;

  Result() : value_{}, has_value_{true} {}
  Result(const Error& error) : error_{error}, has_value_{false} {}

  template <class From = T>
    requires(!std::same_as<std::remove_cvref_t<From>, Result> && std::convertible_to<From, T>)
  Result(From&& value) : value_(std::forward<From>(value)), has_value_{true} {}

  Result(const Result&) = default;
  Result(const Result& other)
    requires(!trivial && std::copy_constructible<T>)
  {
    construct(other);
  }

  Result(Result&&) = default;
  Result(Result&& other) noexcept
    requires(!trivial)
  {
    construct(std::move(other));
  }

  Result& operator=(const Result&)
    requires trivial
  = default;
  Result& operator=(Result other) noexcept
    requires(!trivial)
  {
    if (has_value_) value_.~T();
    construct(std::move(other));
    return *this;
  }

  ~Result() = default;
  ~Result()
    requires(!trivial)
  {
    if (has_value_) value_.~T();
  }

  [[nodiscard]] bool has_value() const { return has_value_; }
  explicit operator bool() const { return has_value_; }

  T& value() & { return expect_value(), value_; }
  const T& value() const& { return expect_value(), value_; }
  T&& value() && { return std::move(value()); }
  T& operator*() & { return value(); }
  const T& operator*() const& { return value(); }
  T&& operator*() && { return std::move(value()); }
  T* operator->() { return &value(); }
  const T* operator->() const { return &value(); }

  [[nodiscard]] T value_or(T fallback) const { return has_value_ ? value_ : std::move(fallback); }

  [[nodiscard]] const Error& error() const {
    if (has_value_) detail::panic("error() of a Result that succeeded");
    return error_;
  }

  template <class Next>
  auto and_then(Next next) const -> decltype(next(value())) {
    if (has_value_) return next(value_);
    return error_;
  }

  template <class Recover>
  Result or_else(Recover recover) const {
    if (has_value_) return *this;
    return recover(error_);
  }

  template <class Convert>
  auto transform(Convert convert) const -> Result<decltype(convert(value()))> {
    if (!has_value_) return error_;
    if constexpr (std::is_void_v<decltype(convert(value_))>) {
      convert(value_);
      return {};
    } else {
      return convert(value_);
    }
  }

 private:
  void expect_value() const {
    if (!has_value_) detail::panic("value() of a Result that failed", error_.message());
  }

  template <class Other>
  void construct(Other&& other) {
    has_value_ = other.has_value_;
    if (has_value_) {
      new (&value_) T(std::forward<Other>(other).value_);
    } else {
      new (&error_) Error(other.error_);
    }
  }

  union {
    T value_;
    Error error_;
  };
  bool has_value_;
};

template <>
class [[nodiscard]] Result<void> {
 public:
  using value_type = void;
  using error_type = Error;

  // Not defaulted: `return {};` would then zero the room for the error.
  Result() : has_value_{true} {}
  Result(const Error& error) : error_{error}, has_value_{false} {}

  [[nodiscard]] bool has_value() const { return has_value_; }
  explicit operator bool() const { return has_value_; }

  void value() const {
    if (!has_value_) detail::panic("value() of a Result that failed", error_.message());
  }
  void operator*() const { value(); }

  [[nodiscard]] const Error& error() const {
    if (has_value_) detail::panic("error() of a Result that succeeded");
    return error_;
  }

  template <class Next>
  auto and_then(Next next) const -> decltype(next()) {
    if (has_value_) return next();
    return error_;
  }

  template <class Recover>
  Result or_else(Recover recover) const {
    if (has_value_) return {};
    return recover(error_);
  }

  template <class Convert>
  auto transform(Convert convert) const -> Result<decltype(convert())> {
    if (!has_value_) return error_;
    if constexpr (std::is_void_v<decltype(convert())>) {
      convert();
      return {};
    } else {
      return convert();
    }
  }

 private:
  union {
    Error error_;
  };
  bool has_value_;
};

}  // namespace kiln
