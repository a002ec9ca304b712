#include <kiln/detail/drawing/scenery.hpp>

#include <kiln/detail/drawing/pixels.hpp>

#include "compositor.hpp"

#include <utility>

namespace kiln::detail {
namespace {

void copy(SDL_Renderer& renderer, SDL_Texture& texture, const Stamp& stamp) {
  const auto [horizontal, vertical, diagonal] = stamp.flips;
  if (!diagonal && stamp.rotation == 0) {
    SDL_RenderCopyEx(&renderer, &texture, &stamp.from, &stamp.to, 0, nullptr,
                     flip_of(horizontal, vertical));
    return;
  }
  // A diagonal flip is a mirroring and a quarter turn. Turning about a corner keeps to whole
  // pixels.
  const auto [x, y, width, height] = stamp.to;
  const Vec2 corner = stamp.turned(to_vec2(diagonal ? width : 0, 0), stamp.rotation);
  const SDL_Rect to{x + to_pixel(corner.x), y + to_pixel(corner.y), diagonal ? height : width,
                    diagonal ? width : height};
  const SDL_Point centre{0, 0};
  SDL_RenderCopyEx(&renderer, &texture, &stamp.from, &to, stamp.rotation + (diagonal ? 90.0 : 0.0),
                   &centre,
                   diagonal ? flip_of(vertical, !horizontal) : flip_of(horizontal, vertical));
}

/// Makes an upright stamp fit its picture's mirror image, and gives the mirroring.
SDL_RendererFlip take_flips(Stamp& stamp) {
  if (stamp.flips.diagonal || stamp.rotation != 0) return SDL_FLIP_NONE;
  const rooms::Flips flips = std::exchange(stamp.flips, {});
  const rooms::Area area = stamp.picture->area();
  if (flips.horizontal) stamp.from.x = area.width - stamp.from.x - stamp.from.w;
  if (flips.vertical) stamp.from.y = area.height - stamp.from.y - stamp.from.h;
  return flip_of(flips.horizontal, flips.vertical);
}

Stamp scaled(Stamp stamp, Vec2 scale) {
  const auto across = [&](int x) { return to_pixel(x * double{scale.x}); };
  const auto down = [&](int y) { return to_pixel(y * double{scale.y}); };
  const auto [x, y, width, height] = stamp.to;
  stamp.to = {across(x), down(y), across(x + width) - across(x), down(y + height) - down(y)};
  stamp.fraction = {};
  stamp.pivot = {stamp.pivot.x * scale.x, stamp.pivot.y * scale.y};
  return stamp;
}

}  // namespace

class Scenery::State {
 public:
  explicit State(SDL_Renderer& target) : renderer{&target} {}

  /// Leaves the texture as it found it, since a tool may draw with it too.
  bool draw(Stamp stamp, rooms::Color tint, SDL_BlendMode mode) const {
    const SDL_RendererFlip mirror = flips_slowly ? take_flips(stamp) : SDL_FLIP_NONE;
    SDL_Texture* texture = stamp.picture->texture(*renderer, tint, mirror);
    if (texture == nullptr) return false;
    SDL_SetTextureBlendMode(texture, mode);
    SDL_SetTextureAlphaMod(texture, static_cast<Uint8>(to_pixel(stamp.opacity * 255)));
    copy(*renderer, *texture, stamp);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureAlphaMod(texture, 255);
    return true;
  }

  /// For the blend modes that SDL lacks: reads the picture back, and draws on it in software.
  Result<void> draw_in_software(const rooms::Room& room, const rooms::Layer& layer,
                                const RoomView& view) {
    Vec2 scale;
    SDL_RenderGetScale(renderer, &scale.x, &scale.y);
    SDL_RenderSetScale(renderer, 1, 1);
    SDL_Rect viewport{};
    SDL_RenderGetViewport(renderer, &viewport);
    Bitmap picture{viewport.w, viewport.h};
    const int pitch = picture.width * 4;
    const Owned<SDL_Texture> texture{SDL_CreateTexture(
        renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, picture.width, picture.height)};
    const bool is_read = texture && SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGBA32,
                                                         picture.row(0), pitch) == 0;
    if (is_read) {
      for (Pixel& pixel : picture.pixels) pixel[alpha_channel] = 255;
      each_stamp(gallery, room, layer, view, [&](const Stamp& stamp) {
        composite(picture, scaled(stamp, scale), layer.tint, layer.blend);
      });
      SDL_UpdateTexture(texture.get(), nullptr, picture.row(0), pitch);
      SDL_RenderCopy(renderer, texture.get(), nullptr, nullptr);
    }
    SDL_RenderSetScale(renderer, scale.x, scale.y);
    return is_read ? Result<void>{} : sdl_error("blend the layer " + layer.name);
  }

  SDL_Renderer* renderer;
  bool flips_slowly = is_software(*renderer);  // A flipped copy costs it seven plain ones.
  Gallery gallery;
};

Scenery::Scenery(SDL_Renderer& renderer) : state_{std::make_unique<State>(renderer)} {}
Scenery::Scenery(Scenery&& other) noexcept = default;
Scenery& Scenery::operator=(Scenery&& other) noexcept = default;
Scenery::~Scenery() = default;

Result<void> Scenery::load(const rooms::Room& room) { return state_->gallery.load(room); }

Result<void> Scenery::draw(const rooms::Room& room, const rooms::Layer& layer,
                           const RoomView& view) {
  if (const auto loaded = load(room); !loaded || !layer.visible) return loaded;
  if (layer.blend != rooms::Blend::normal && layer.blend != rooms::Blend::add) {
    return state_->draw_in_software(room, layer, view);
  }
  const auto mode = layer.blend == rooms::Blend::add ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
  bool fine = true;
  each_stamp(state_->gallery, room, layer, view,
             [&](const Stamp& stamp) { fine = fine && state_->draw(stamp, layer.tint, mode); });
  return fine ? Result<void>{} : sdl_error("make a texture for the layer " + layer.name);
}

Result<void> Scenery::draw(const rooms::Room& room, const rooms::Decoration& decoration,
                           const RoomView& view, float opacity) {
  if (const auto loaded = load(room); !loaded) return loaded;
  bool fine = true;
  each_stamp(state_->gallery, decoration, view, opacity,
             [&](const Stamp& stamp) { fine = state_->draw(stamp, {}, SDL_BLENDMODE_BLEND); });
  return fine ? Result<void>{} : sdl_error("make a tile's texture");
}

Result<SDL_Texture*> Scenery::texture(const rooms::Room& room, const rooms::Tile& tile) {
  if (const auto loaded = load(room); !loaded) return loaded.error();
  SDL_Texture* texture = state_->gallery.picture(tile.image).texture(*state_->renderer, {});
  if (texture == nullptr) return sdl_error("make a tile's texture");
  return texture;
}

}  // namespace kiln::detail
