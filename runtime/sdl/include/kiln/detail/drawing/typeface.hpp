#pragma once

#include <kiln/detail/asset_pack.hpp>
#include <kiln/detail/drawing/bitmap.hpp>

#include <SDL_rect.h>

#include <memory>

namespace kiln::detail {

/// A font at one size.
class Typeface {
 public:
  struct Letter {
    Bitmap image{};      ///< Only its alpha counts.
    SDL_Rect ink{};      ///< The part of the image to draw.
    SDL_Point corner{};  ///< Where that part goes, from the pen on the line's top edge.
    int advance = 0;
  };

  virtual ~Typeface() = default;

  [[nodiscard]] virtual bool has(char32_t code) const = 0;

  /// One that the font lacks is drawn as the font's mark for that.
  [[nodiscard]] virtual Result<Letter> letter(char32_t code) const = 0;

  [[nodiscard]] virtual int line_height() const = 0;
  [[nodiscard]] virtual int kerning(char32_t /*first*/, char32_t /*second*/) const { return 0; }

  /// How much of the last letter's advance is left out of a line's width.
  [[nodiscard]] virtual int last_gap() const { return 0; }
};

Result<std::unique_ptr<Typeface>> open_built_in_font();

/// Null if Kiln was built without SDL2_ttf. The asset's bytes must outlive it.
Result<std::unique_ptr<Typeface>> open_truetype(const Asset& font, int size);

}  // namespace kiln::detail
