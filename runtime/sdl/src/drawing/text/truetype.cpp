#include <kiln/detail/drawing/typeface.hpp>
#include <kiln/detail/sdl_handles.hpp>

#include <SDL_ttf.h>

#include <algorithm>
#include <string>
#include <utility>

namespace kiln::detail {
namespace {

/// The box round the pixels that are not clear.
SDL_Rect ink_of(const Bitmap& image) {
  SDL_Rect ink{};
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const SDL_Rect pixel{x, y, 1, 1};
      if (image.row(y)[x][alpha_channel] != 0) SDL_UnionRect(&ink, &pixel, &ink);
    }
  }
  return ink;
}

class TrueType final : public Typeface {
 public:
  /// Takes over the font, and one call of `TTF_Init`.
  TrueType(TTF_Font& font, std::string_view file) : font_{&font}, file_{file} {}
  TrueType(const TrueType&) = delete;
  TrueType& operator=(const TrueType&) = delete;

  ~TrueType() override {
    TTF_CloseFont(font_);
    TTF_Quit();
  }

  [[nodiscard]] bool has(char32_t code) const override {
    return TTF_GlyphIsProvided32(font_, code) != 0;
  }

  [[nodiscard]] Result<Letter> letter(char32_t code) const override {
    Letter letter;
    int left = 0;
    int right = 0;
    int top = 0;
    if (TTF_GlyphMetrics32(font_, code, &left, &right, nullptr, &top, &letter.advance) != 0) {
      return sdl_error("draw a letter of " + std::string{file_});
    }
    if (left == right || code == 0) return letter;

    const Owned<SDL_Surface> surface{TTF_RenderGlyph32_Blended(font_, code, {255, 255, 255, 255})};
    // SDL2_ttf refuses to draw a letter that takes no room, such as a soft hyphen.
    if (!surface) return letter;
    auto image = bitmap_of(*surface);
    if (!image) return image.error();
    letter.image = std::move(*image);
    letter.ink = ink_of(letter.image);
    // The surface has grown to take in whatever reaches left of the pen or above the line.
    letter.corner = {letter.ink.x + std::min(left, 0),
                     letter.ink.y + std::min(TTF_FontAscent(font_) - top, 0)};
    return letter;
  }

  [[nodiscard]] int line_height() const override { return TTF_FontLineSkip(font_); }

  [[nodiscard]] int kerning(char32_t first, char32_t second) const override {
    return TTF_GetFontKerningSizeGlyphs32(font_, first, second);
  }

 private:
  TTF_Font* font_;
  std::string_view file_;
};

}  // namespace

Result<std::unique_ptr<Typeface>> open_truetype(const Asset& font, int size) {
  if (TTF_Init() != 0) return sdl_error("start SDL2_ttf");
  if (TTF_Font* opened = TTF_OpenFontRW(stream_of(font.bytes), 1, size)) {
    return std::unique_ptr<Typeface>{std::make_unique<TrueType>(*opened, font.file)};
  }
  const Error error = sdl_error("open the font " + std::string{font.file});
  TTF_Quit();
  return error;
}

}  // namespace kiln::detail
