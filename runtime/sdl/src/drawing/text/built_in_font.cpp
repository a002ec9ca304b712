#include <kiln/detail/drawing/sheet.hpp>
#include <kiln/detail/drawing/typeface.hpp>
#include <kiln/detail/font_art.hpp>

#include <utility>

namespace kiln::detail {
namespace {

class BuiltInFont final : public Typeface {
 public:
  explicit BuiltInFont(SpriteSheet sheet) : sheet_{std::move(sheet)} {}

  [[nodiscard]] bool has(char32_t code) const override {
    return (code >= ' ' && code <= '~') || (code >= first_accented && code <= 0xff);
  }

  [[nodiscard]] Result<Letter> letter(char32_t code) const override {
    if (!has(code)) code = '?';
    const std::size_t index =
        code < first_accented ? code - ' ' : code - first_accented + ascii_cells;
    return Letter{.image = sheet_.image, .ink = sheet_.frames[index].source, .advance = 6};
  }

  [[nodiscard]] int line_height() const override { return 10; }
  [[nodiscard]] int last_gap() const override { return 1; }

 private:
  static constexpr char32_t first_accented = 0xc0;
  static constexpr char32_t ascii_cells = 96;

  SpriteSheet sheet_;
};

}  // namespace

Result<std::unique_ptr<Typeface>> open_built_in_font() {
  const auto art = read_art(font_art);
  if (!art) return art.error();
  return std::unique_ptr<Typeface>{std::make_unique<BuiltInFont>(sheet_of(art->front()))};
}

}  // namespace kiln::detail
