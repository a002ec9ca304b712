#pragma once

#include <kiln/detail/values/type.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

namespace kiln {

/// The schema's `rng`: PCG32 (XSH-RR). One seed gives the same numbers on every platform, whatever
/// integer types they are asked for in.
class Random {
 public:
  constexpr Random() : Random{0} {}

  template <std::integral Seed>
  constexpr explicit Random(Seed seed) : state_{static_cast<std::uint64_t>(seed) + increment} {
    next();
  }

  /// Any 32 bits.
  constexpr std::uint32_t next() {
    const auto mixed = static_cast<std::uint32_t>(((state_ >> 18U) ^ state_) >> 27U);
    const auto turn = static_cast<unsigned>(state_ >> 59U);
    state_ = state_ * multiplier + increment;
    return (mixed >> turn) | (mixed << ((32U - turn) & 31U));
  }

  /// From 0 to `count - 1`. If there is no such number it gives 0, and draws nothing.
  template <std::integral Integer>
  constexpr Integer below(Integer count) {
    return count > 0 ? static_cast<Integer>(up_to(static_cast<std::uint64_t>(count) - 1)) : 0;
  }

  /// From `low` to `high`, with both ends. If `high` is less it gives `low`, and draws nothing.
  template <std::integral Low, std::integral High, class Integer = std::common_type_t<Low, High>>
  constexpr Integer between(Low low, High high) {
    if (static_cast<Integer>(high) < static_cast<Integer>(low)) return static_cast<Integer>(low);
    const auto least = static_cast<std::uint64_t>(static_cast<Integer>(low));
    const auto most = static_cast<std::uint64_t>(static_cast<Integer>(high));
    return static_cast<Integer>(least + up_to(most - least));
  }

  /// At least 0 and less than 1.
  constexpr float fraction() { return static_cast<float>(next() >> 8U) * 0x1p-24F; }

  bool operator==(const Random&) const = default;

 private:
  static constexpr std::uint64_t multiplier = 6364136223846793005U;
  static constexpr std::uint64_t increment = 1442695040888963407U;

  constexpr std::uint64_t up_to(std::uint64_t most) {
    return most >> 32U == 0 ? sample(static_cast<std::uint32_t>(most)) : sample(most);
  }

  /// Rejects the lowest draws, which would make some results likelier than others.
  template <class Bits>
  constexpr Bits sample(Bits most) {
    const Bits count = most + 1;
    for (;;) {
      Bits bits = next();
      if constexpr (sizeof(Bits) == sizeof(std::uint64_t)) bits = bits << 32U | next();
      if (count == 0) return bits;
      if (bits >= (0 - count) % count) return bits % count;
    }
  }

  std::uint64_t state_;
};

namespace detail {

inline constexpr Field rng_fields[] = {{"state", 0, u64_type}};
inline constexpr Type rng_type = record_type<Random>("rng", rng_fields);

inline bool is_rng(const Type& type) { return type.identity == rng_type.identity; }

template <>
struct Describe<Random> {
  template <class = Random>
  static constexpr Type type = rng_type;
};

}  // namespace detail

inline std::ostream& operator<<(std::ostream& out, const Random& random) {
  return detail::print(out, detail::rng_type, &random);
}

}  // namespace kiln
