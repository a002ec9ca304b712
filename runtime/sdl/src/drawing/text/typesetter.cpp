#include <kiln/detail/drawing/typesetter.hpp>

#include <kiln/detail/drawing/pixels.hpp>

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

namespace kiln::detail {
namespace {

constexpr char32_t replacement_letter = 0xfffd;

/// Takes the first letter off UTF-8 that is not empty.
char32_t take_letter(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const int length = std::countl_one(lead);
  text.remove_prefix(1);
  if (length == 0) return lead;

  char32_t code = lead & (0x7fU >> static_cast<unsigned>(length));
  int taken = 1;
  for (; taken < length && !text.empty(); ++taken, text.remove_prefix(1)) {
    const auto next = static_cast<unsigned char>(text.front());
    if (std::countl_one(next) != 1) break;
    code = (code << 6U) | (next & 0x3fU);
  }
  const bool is_sound = taken == length && length > 1 && code >= 0x80 && code <= 0x10ffff;
  return is_sound ? code : replacement_letter;
}

/// Moves along a line, in the font's own pixels.
struct Pen {
  Font* font;
  std::int64_t start = 0;  ///< Of the last letter.
  std::int64_t end = 0;
  char32_t last = 0;

  const Glyph& write(char32_t code) {
    const Glyph& glyph = font->glyph(code);
    start = end + (last != 0 ? font->kerning(last, code) : 0);
    end = start + glyph.advance;
    last = code;
    return glyph;
  }
};

}  // namespace

Typesetter::Line Typesetter::take_line(std::string_view& text) const {
  const int gap = font_->face().last_gap();
  Pen pen{font_};
  Line line{text.substr(0, 0)};
  std::optional<Line> whole_words;  // The line up to its last run of spaces.

  for (std::string_view rest = text; !rest.empty();) {
    if (rest.starts_with('\n') || rest.starts_with("\r\n") || rest == "\r") {
      text = rest.substr(rest.starts_with("\r\n") ? 2 : 1);
      return line;
    }
    const char32_t code = take_letter(rest);
    if (code == ' ' && pen.last != ' ' && !line.text.empty()) whole_words = line;
    pen.write(code);
    const std::int64_t width = (pen.end - gap) * style_.scale;
    const bool overflows = style_.width > 0 && static_cast<float>(width) > style_.width;
    if (overflows && !line.text.empty()) {
      line = whole_words.value_or(line);
      text.remove_prefix(std::min(text.find_first_not_of(' ', line.text.size()), text.size()));
      // Spaces that ran past the edge before a line's own end do not make an empty line.
      if (text.starts_with("\r\n")) text.remove_prefix(1);
      if (text.starts_with('\n')) text.remove_prefix(1);
      return line;
    }
    line = {text.substr(0, text.size() - rest.size()), width};
  }
  text = {};
  return line;
}

Vec2 Typesetter::measure(std::string_view text) const {
  Vec2 size;
  while (!text.empty()) {
    size.x = std::max(size.x, static_cast<float>(take_line(text).width));
    size.y += static_cast<float>(line_height());
  }
  return size;
}

void Typesetter::draw(Brush& brush, std::string_view text, SDL_Point at, int bottom) const {
  const int scale = style_.scale;
  // An accent may reach above its line.
  for (; !text.empty() && at.y - line_height() < bottom; at.y += line_height()) {
    auto [letters, width] = take_line(text);
    std::int64_t left = at.x;
    if (style_.align == sdl::Align::center) left -= width / 2;
    if (style_.align == sdl::Align::right) left -= width;

    for (Pen pen{font_}; !letters.empty();) {
      const auto& [patch, corner, advance] = pen.write(take_letter(letters));
      const int x = to_pixel(static_cast<double>(left + (pen.start + corner.x) * scale));
      const Stroke stroke{{x, at.y + corner.y * scale, patch.area.w * scale, patch.area.h * scale}};
      if (brush.shows(stroke)) brush.copy(patch, stroke, style_.color);
    }
  }
}

}  // namespace kiln::detail
