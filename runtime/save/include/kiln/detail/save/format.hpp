// The numbers of docs/save-format.md. Files hold them, so none may change. The codes of types are
// those of `Shape`.
#pragma once

#include <kiln/result.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kiln::detail::save {

inline constexpr std::string_view magic = "KILNSAVE";
/// The newest. A save has the oldest version that can hold it.
inline constexpr std::uint32_t format_version = 3;
inline constexpr std::uint8_t numbered_enumeration = 17;  // the one code that is no Shape
inline constexpr std::size_t header_size = 16;
inline constexpr std::size_t checksum_size = 8;

inline constexpr std::size_t max_size = std::size_t{1} << 30;
inline constexpr std::size_t max_names = std::size_t{1} << 20;
inline constexpr std::size_t max_depth = 128;
/// What one store's unbounded containers may take. A few bytes can stand for a large item.
inline constexpr std::uint64_t max_loaded_bytes = std::uint64_t{4} << 30;

/// How a store is written. A component's holders are bits, or a list if their order matters.
enum class StoreCode : std::uint8_t {
  bits,
  by_slot,
  in_order,
  resource,
  event,
  inbox,
  list,
  group
};

inline Result<void> check_processor() {
  if (std::endian::native == std::endian::little) return {};
  return Error{"saves need a little-endian processor"};
}

}  // namespace kiln::detail::save
