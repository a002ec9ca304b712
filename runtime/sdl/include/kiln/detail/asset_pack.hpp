// Reads what codegen/kiln/assets/pack.py writes.
#pragma once

#include <kiln/result.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

namespace kiln::detail {

/// One file of a pack. It views the pack's bytes.
struct Asset {
  enum class Kind : std::uint8_t { sheet, font, effect, long_sound };

  Kind kind = Kind::sheet;
  std::string_view name;
  std::string_view file;    ///< For messages.
  std::string_view bytes;   ///< The image, font or sound, as it was saved.
  std::string_view layout;  ///< A sheet's frames and animations.
};

/// An empty pack has none.
Result<std::vector<Asset>> read_assets(std::string_view pack);

}  // namespace kiln::detail
