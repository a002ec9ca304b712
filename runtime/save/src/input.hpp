#pragma once

#include <kiln/detail/values/values.hpp>
#include <kiln/result.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "names.hpp"

namespace kiln::detail::save {

/// Reads bytes that cannot be trusted. After the first fault it has nothing left, and gives zeros.
class Input {
 public:
  explicit Input(std::span<const std::byte> bytes) : left_{bytes} {}

  explicit operator bool() const { return fault_.empty(); }
  [[nodiscard]] std::string_view fault() const { return fault_; }
  [[nodiscard]] std::span<const std::byte> left() const { return left_; }

  /// Notes the fault unless `sound`.
  void expect(bool sound, std::string_view fault) {
    if (sound) return;
    if (fault_.empty()) fault_ = fault;
    left_ = {};
  }

  /// All of them, or none.
  std::span<const std::byte> take(std::uint64_t size) {
    expect(size <= left_.size(), "it ends too soon");
    if (!*this) return {};
    const std::span<const std::byte> taken = left_.first(static_cast<std::size_t>(size));
    left_ = left_.subspan(taken.size());
    return taken;
  }

  template <class Number>
  Number get() {
    const std::span<const std::byte> bytes = take(sizeof(Number));
    return bytes.empty() ? Number{} : load<Number>(bytes.data());
  }

  std::string_view get_text();
  Name get_name();

  /// Counts one against the limit on names, which bounds the memory that a description takes.
  void count_name();

 private:
  std::span<const std::byte> left_;
  std::string_view fault_;
  std::size_t names_ = 0;
};

}  // namespace kiln::detail::save
