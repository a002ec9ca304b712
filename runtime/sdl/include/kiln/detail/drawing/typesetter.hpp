#pragma once

#include <kiln/detail/drawing/brush.hpp>
#include <kiln/detail/drawing/fonts.hpp>
#include <kiln/sdl/canvas.hpp>

#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// Breaks UTF-8 into lines, and puts its letters along them.
class Typesetter {
 public:
  Typesetter(Font& font, const sdl::TextStyle& style) : font_{&font}, style_{style} {}

  [[nodiscard]] Vec2 measure(std::string_view text) const;

  /// Stops at the first line that starts below `bottom`.
  void draw(Brush& brush, std::string_view text, SDL_Point at, int bottom) const;

 private:
  struct Line {
    std::string_view text;
    std::int64_t width = 0;
  };

  /// Takes as much as fits off the front of `text`.
  Line take_line(std::string_view& text) const;
  [[nodiscard]] int line_height() const { return font_->face().line_height() * style_.scale; }

  Font* font_;
  sdl::TextStyle style_;
};

}  // namespace kiln::detail
