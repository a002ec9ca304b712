#pragma once

#include <kiln/vec2.hpp>

#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace kiln::rooms::detail {

/// Reads a pack's values in order. After the first problem every read gives zero, so a caller
/// need only check before it uses an index, and at the end.
class Cursor {
 public:
  explicit Cursor(std::string_view bytes) : rest_{bytes} {}

  [[nodiscard]] bool good() const { return problem_.empty(); }
  [[nodiscard]] std::string_view problem() const { return problem_; }
  [[nodiscard]] std::size_t left() const { return rest_.size(); }

  /// `problem` is a literal. The result is whether all is still well.
  bool expect(bool condition, std::string_view problem) {
    if (!condition && good()) {
      problem_ = problem;
      rest_ = {};
    }
    return good();
  }

  std::string_view take(std::uint64_t size) {
    if (!expect(size <= rest_.size(), "it ends too soon")) return {};
    const std::string_view taken = rest_.substr(0, static_cast<std::size_t>(size));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::uint64_t number(std::size_t size) {
    std::uint64_t value = 0;
    unsigned shift = 0;
    for (const char byte : take(size)) {
      value |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
      shift += 8;
    }
    return value;
  }

  std::uint8_t u8() { return static_cast<std::uint8_t>(number(1)); }
  std::uint32_t u32() { return static_cast<std::uint32_t>(number(4)); }
  std::string_view text() { return take(u32()); }
  bool boolean() { return choice(true); }
  Vec2 vec2() { return {f32(), f32()}; }

  float f32() {
    const auto value = std::bit_cast<float>(u32());
    return expect(std::isfinite(value), "a number is not finite") ? value : 0;
  }

  std::int32_t i32(std::int32_t least, std::int32_t most) {
    const auto value = static_cast<std::int32_t>(u32());
    return expect(least <= value && value <= most, "a number is out of range") ? value : 0;
  }

  template <class Enum>
  Enum choice(Enum last) {
    const std::uint8_t value = u8();
    const bool known = expect(value <= static_cast<std::uint8_t>(last), "a choice is unknown");
    return known ? static_cast<Enum>(value) : Enum{};
  }

  std::uint32_t index(std::size_t count) {
    const std::uint32_t value = u32();
    return expect(value < count, "an index is out of range") ? value : 0;
  }

  /// The list grows only as items are read, so a false count cannot claim much memory.
  template <class Read>
  auto list(Read read) {
    std::vector<decltype(read())> items;
    for (std::uint32_t count = u32(); count > 0 && good(); --count) items.push_back(read());
    return items;
  }

 private:
  std::string_view rest_;
  std::string_view problem_;
};

}  // namespace kiln::rooms::detail
