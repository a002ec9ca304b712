#pragma once

#include <kiln/result.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::detail {

/// The most pixels that a picture or a sprite's grid of frames has on a side.
inline constexpr int max_image_side = 4096;

/// Columns of one sprite, each shown for its own time.
struct Animation {
  struct Frame {
    int column = 0;
    std::int64_t end_ms = 0;  ///< From the start of the animation.
  };

  std::string name;
  bool loops = false;
  std::vector<Frame> frames{};

  /// One that does not loop rests on its first frame before its start, and its last after its end.
  [[nodiscard]] int column_at(std::int64_t age_ms) const;
};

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
  std::vector<Animation> animations{};
};

/// Reads the text of an art file, as docs/drawing.md describes it. An error names its line.
Result<std::vector<Sheet>> read_art(std::string_view text);

}  // namespace kiln::detail
