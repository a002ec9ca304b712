#include "painter.hpp"

#include <kiln/detail/font.hpp>

#include <utility>

namespace kiln::detail {
namespace {

SDL_Color channels(sdl::Color color) {
  return {static_cast<Uint8>(color.rgb >> 16U), static_cast<Uint8>(color.rgb >> 8U),
          static_cast<Uint8>(color.rgb), color.alpha};
}

int wrap(int index, int count) { return (index % count + count) % count; }

void clear_to_black(SDL_Renderer* renderer, SDL_Texture* target) {
  SDL_SetRenderTarget(renderer, target);
  SDL_SetRenderDrawColor(renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer);
}

}  // namespace

Result<Painter> Painter::create(SDL_Renderer& renderer, const sdl::Settings& settings) {
  Painter painter{renderer, {0, 0, settings.width, settings.height}};
  painter.picture_.reset(SDL_CreateTexture(&renderer, SDL_PIXELFORMAT_RGB888,
                                           SDL_TEXTUREACCESS_TARGET, settings.width,
                                           settings.height));
  if (!painter.picture_) return sdl_error("make the picture");
  SDL_SetTextureScaleMode(painter.picture_.get(), SDL_ScaleModeNearest);
  SDL_SetRenderDrawBlendMode(&renderer, SDL_BLENDMODE_BLEND);

  if (const auto done = painter.upload(font, painter.fonts_); !done) return done.error();
  if (const auto done = painter.upload(settings.art, painter.sprites_); !done) return done.error();
  return painter;
}

Result<void> Painter::upload(std::string_view art, Sprites& sprites) {
  auto sheets = read_art(art);
  if (!sheets) return sheets.error();
  for (Sheet& sheet : *sheets) {
    const int width = sheet.columns * sheet.frame_width;
    Owned<SDL_Texture> texture{SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA8888,
                                                 SDL_TEXTUREACCESS_STATIC, width,
                                                 sheet.rows * sheet.frame_height)};
    if (!texture) return sdl_error("make a sprite's texture");
    SDL_UpdateTexture(texture.get(), nullptr, sheet.pixels.data(), width * 4);
    SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeNearest);
    Sprite& sprite = sprites[sheet.name];
    sprite = {std::move(sheet), std::move(texture)};
  }
  return {};
}

Result<void> Painter::paint(sdl::Game& game, const SDL_Rect& place) {
  clear_to_black(renderer_, picture_.get());
  sdl::Canvas canvas{*this};
  game.draw(canvas);
  clear_to_black(renderer_, nullptr);
  if (SDL_RenderCopy(renderer_, picture_.get(), nullptr, &place) != 0) fail(sdl_error("draw"));
  return outcome_;
}

void Painter::fill(const SDL_Rect& area, sdl::Color color) {
  SDL_Rect visible;
  if (SDL_IntersectRect(&area, &bounds_, &visible) == SDL_FALSE) return;
  const auto [red, green, blue, alpha] = channels(color);
  SDL_SetRenderDrawColor(renderer_, red, green, blue, alpha);
  SDL_RenderFillRect(renderer_, &visible);
}

void Painter::sprite(std::string_view name, int column, int row, SDL_Point at) {
  if (const auto found = sprites_.find(name); found != sprites_.end()) {
    copy(found->second, column, row, at, 1);
  } else {
    fail(Error{"the art has no sprite named \"", name, "\""});
  }
}

void Painter::glyph(int column, int row, SDL_Point at, int scale, sdl::Color color) {
  const Sprite& glyphs = fonts_.begin()->second;
  const auto [red, green, blue, alpha] = channels(color);
  SDL_SetTextureColorMod(glyphs.texture.get(), red, green, blue);
  SDL_SetTextureAlphaMod(glyphs.texture.get(), alpha);
  copy(glyphs, column, row, at, scale);
}

void Painter::fail(const Error& error) {
  if (outcome_) outcome_ = error;
}

void Painter::copy(const Sprite& sprite, int column, int row, SDL_Point at, int scale) {
  const Sheet& sheet = sprite.sheet;
  const SDL_Rect from{wrap(column, sheet.columns) * sheet.frame_width,
                      wrap(row, sheet.rows) * sheet.frame_height, sheet.frame_width,
                      sheet.frame_height};
  const SDL_Rect to{at.x - sheet.anchor_x * scale, at.y - sheet.anchor_y * scale, from.w * scale,
                    from.h * scale};
  if (SDL_HasIntersection(&to, &bounds_) == SDL_FALSE) return;
  SDL_RenderCopy(renderer_, sprite.texture.get(), &from, &to);
}

}  // namespace kiln::detail
