#pragma once

#include <kiln/result.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::detail {

/// The most pixels that a picture or a sprite's grid of frames has on a side.
inline constexpr int max_image_side = 4096;

/// A sprite: a grid of equal frames.
struct Sheet {
  std::string name;
  int anchor_x = 0;
  int anchor_y = 0;
  int frame_width = 0;
  int frame_height = 0;
  int columns = 0;
  int rows = 0;
  std::vector<std::uint32_t> pixels{};  ///< RGBA, line by line across all columns.
};

/// Reads the text of an art file, as docs/sdl.md describes it. An error names its line.
Result<std::vector<Sheet>> read_art(std::string_view text);

}  // namespace kiln::detail
