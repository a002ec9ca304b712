#include <kiln/detail/drawing/sprites.hpp>

#include <kiln/detail/drawing/pixels.hpp>

#include <utility>

namespace kiln::detail {
namespace {

std::vector<std::uint32_t> whitened(std::vector<std::uint32_t> pixels) {
  for (std::uint32_t& rgba : pixels) rgba |= 0xffffff00U;
  return pixels;
}

/// An anchor in the middle stays there, whether the frame's size is odd or even.
int mirrored(int anchor, int size) { return size - size % 2 - anchor; }

}  // namespace

Result<Sprites> Sprites::create(SDL_Renderer& renderer, std::string_view art) {
  auto sheets = read_art(art);
  if (!sheets) return sheets.error();
  Sprites sprites;
  sprites.renderer_ = &renderer;
  sprites.sheets_ = std::move(*sheets);
  for (const Sheet& sheet : sprites.sheets_) {
    Entry entry{&sheet, nullptr, sprites.upload(sheet, sheet.pixels),
                sprites.upload(sheet, whitened(sheet.pixels))};
    if (entry.colors == nullptr || entry.shape == nullptr) {
      return sdl_error("make a sprite's texture");
    }
    sprites.entries_.emplace(sheet.name, entry);
    for (const Animation& animation : sheet.animations) {
      entry.animation = &animation;
      sprites.entries_.emplace(animation.name, entry);
    }
  }
  return sprites;
}

SDL_Texture* Sprites::upload(const Sheet& sheet, const std::vector<std::uint32_t>& pixels) {
  const int width = sheet.columns * sheet.frame_width;
  SDL_Texture* texture =
      SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA8888, SDL_TEXTUREACCESS_STATIC, width,
                        sheet.rows * sheet.frame_height);
  if (texture == nullptr) return nullptr;
  textures_.emplace_back(texture);
  SDL_UpdateTexture(texture, nullptr, pixels.data(), width * 4);
  SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
  return texture;
}

const Sprites::Entry* Sprites::find(std::string_view name) const {
  const auto found = entries_.find(name);
  return found == entries_.end() ? nullptr : &found->second;
}

SDL_Rect Sprites::box_of(const Sheet& sheet, const sdl::Sprite& sprite) {
  const auto scaled = [&](int length) { return to_pixel(length * double{sprite.scale}); };
  const int left = sprite.flip_x ? mirrored(sheet.anchor_x, sheet.frame_width) : sheet.anchor_x;
  const int top = sprite.flip_y ? mirrored(sheet.anchor_y, sheet.frame_height) : sheet.anchor_y;
  return {to_pixel(sprite.at.x) - scaled(left),
          to_pixel(sprite.at.y) - to_pixel(sprite.lift) - scaled(top), scaled(sheet.frame_width),
          scaled(sheet.frame_height)};
}

void Sprites::draw(const Entry& entry, const sdl::Sprite& sprite, std::int64_t age_ms,
                   const SDL_Rect& to) const {
  const Sheet& sheet = *entry.sheet;
  const int column = entry.animation != nullptr ? entry.animation->column_at(age_ms)
                                                : wrap(sprite.column, sheet.columns);
  const SDL_Rect from{column * sheet.frame_width, wrap(sprite.row, sheet.rows) * sheet.frame_height,
                      sheet.frame_width, sheet.frame_height};
  const auto copy = [&](SDL_Texture* texture, std::uint32_t rgb, int alpha) {
    if (alpha == 0) return;
    SDL_SetTextureColorMod(texture, static_cast<Uint8>(rgb >> 16U), static_cast<Uint8>(rgb >> 8U),
                           static_cast<Uint8>(rgb));
    SDL_SetTextureAlphaMod(texture, static_cast<Uint8>(alpha));
    SDL_RenderCopyEx(renderer_, texture, &from, &to, 0, nullptr,
                     flip_of(sprite.flip_x, sprite.flip_y));
  };
  if (sprite.flash.alpha < 255) copy(entry.colors, sprite.tint.rgb, sprite.tint.alpha);
  copy(entry.shape, sprite.flash.rgb, sprite.flash.alpha * sprite.tint.alpha / 255);
}

}  // namespace kiln::detail
