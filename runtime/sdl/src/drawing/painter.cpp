#include <kiln/detail/drawing/painter.hpp>

#include <kiln/detail/drawing/pixels.hpp>
#include <kiln/detail/font.hpp>

#include <utility>

namespace kiln::detail {
namespace {

constexpr int max_sprite_scale = 256;

SDL_Color channels(sdl::Color color) {
  return {static_cast<Uint8>(color.rgb >> 16U), static_cast<Uint8>(color.rgb >> 8U),
          static_cast<Uint8>(color.rgb), color.alpha};
}

void clear_to_black(SDL_Renderer* renderer, SDL_Texture* target) {
  SDL_SetRenderTarget(renderer, target);
  SDL_SetRenderDrawColor(renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer);
}

}  // namespace

Painter::Painter(SDL_Renderer& renderer, SDL_Point size, int ticks_per_second)
    : renderer_{&renderer},
      bounds_{0, 0, size.x, size.y},
      ticks_per_second_{ticks_per_second},
      scenery_{renderer} {}

Result<Painter> Painter::create(SDL_Renderer& renderer, const Setup& setup,
                                Warnings& /*warnings*/) {
  const auto [size, art, assets, ticks_per_second] = setup;
  Painter painter{renderer, size, ticks_per_second};
  painter.picture_.reset(SDL_CreateTexture(&renderer, SDL_PIXELFORMAT_RGB888,
                                           SDL_TEXTUREACCESS_TARGET, size.x, size.y));
  if (!painter.picture_) return sdl_error("make the picture");
  SDL_SetTextureScaleMode(painter.picture_.get(), SDL_ScaleModeNearest);
  SDL_SetRenderDrawBlendMode(&renderer, SDL_BLENDMODE_BLEND);

  auto glyphs = Sprites::create(renderer, font);
  if (!glyphs) return glyphs.error();
  painter.font_ = std::move(*glyphs);
  auto sprites = Sprites::create(renderer, art);
  if (!sprites) return sprites.error();
  painter.sprites_ = std::move(*sprites);
  return painter;
}

Result<void> Painter::paint(FunctionRef<void(sdl::Canvas&)> draw, const SDL_Rect& place,
                            float tick_fraction) {
  tick_fraction_ = tick_fraction;
  clear_to_black(renderer_, picture_.get());
  view_ = {};
  first_view_.reset();
  sdl::Canvas canvas{*this};
  draw(canvas);
  clear_to_black(renderer_, nullptr);
  if (SDL_RenderCopy(renderer_, picture_.get(), nullptr, &place) != 0) fail(sdl_error("draw"));
  return outcome_;
}

void Painter::set_view(Vec2 corner) {
  view_ = {to_pixel(corner.x), to_pixel(corner.y)};
  if (!first_view_) first_view_ = to_vec2(view_.x, view_.y);
}

SDL_Point Painter::on_screen(Vec2 position) const {
  return {to_pixel(position.x) - view_.x, to_pixel(position.y) - view_.y};
}

SDL_Rect Painter::on_screen(Vec2 corner, Vec2 size) const {
  const auto [x, y] = on_screen(corner);
  return {x, y, to_pixel(size.x), to_pixel(size.y)};
}

SDL_Rect Painter::on_screen(const rooms::Room& room, Vec2 origin) const {
  const auto [x, y] = on_screen(origin);
  const auto [corner, size] = room.bounds;
  return {x + to_pixel(corner.x), y + to_pixel(corner.y), to_pixel(size.x), to_pixel(size.y)};
}

void Painter::fill(const SDL_Rect& area, sdl::Color color) {
  SDL_Rect visible;
  if (SDL_IntersectRect(&area, &bounds_, &visible) == SDL_FALSE) return;
  const auto [red, green, blue, alpha] = channels(color);
  SDL_SetRenderDrawColor(renderer_, red, green, blue, alpha);
  SDL_RenderFillRect(renderer_, &visible);
}

void Painter::glyph(int column, int row, SDL_Point at, int scale, sdl::Color color) {
  const Sprites::Entry& glyphs = font_.first();
  const Sheet& sheet = *glyphs.sheet;
  const SDL_Rect to{at.x - sheet.anchor_x * scale, at.y - sheet.anchor_y * scale,
                    sheet.frame_width * scale, sheet.frame_height * scale};
  if (shows(to)) font_.draw(glyphs, {.column = column, .row = row, .tint = color}, 0, to);
}

void Painter::sprite(const sdl::Sprite& sprite) {
  const Sprites::Entry* entry = look_up(sprite);
  if (entry == nullptr) return;
  SDL_Rect to = Sprites::box_of(*entry->sheet, sprite);
  to.x -= view_.x;
  to.y -= view_.y;
  if (shows(to)) sprites_.draw(*entry, sprite, milliseconds(sprite.age), to);
}

SDL_Rect Painter::box_of(const sdl::Sprite& sprite) {
  const Sprites::Entry* entry = look_up(sprite);
  return entry != nullptr ? Sprites::box_of(*entry->sheet, sprite) : SDL_Rect{};
}

void Painter::layers(const rooms::Room& room, Vec2 origin, std::int64_t ticks, bool front) {
  if (const auto loaded = scenery_.load(room); !loaded) {
    fail(loaded.error());
    return;
  }
  const SDL_Rect area = on_screen(room, origin);
  SDL_Rect clip{};
  if (SDL_IntersectRect(&area, &bounds_, &clip) == SDL_FALSE) return;

  const auto [x, y] = on_screen(origin);
  const RoomView view{{to_vec2(-x, -y), to_vec2(bounds_.w, bounds_.h)},
                      static_cast<std::uint64_t>(milliseconds(std::max<std::int64_t>(ticks, 0)))};
  SDL_RenderSetClipRect(renderer_, &clip);
  for (const rooms::Layer& layer : room.layers) {
    if (layer.front != front) continue;
    if (const auto done = scenery_.draw(room, layer, view); !done) fail(done.error());
  }
  SDL_RenderSetClipRect(renderer_, nullptr);
}

void Painter::fail(const Error& error) {
  if (outcome_) outcome_ = error;
}

const Sprites::Entry* Painter::look_up(const sdl::Sprite& sprite) {
  const Sprites::Entry* entry = sprites_.find(sprite.name);
  if (entry == nullptr) {
    fail(Error{"the art has no sprite named \"", sprite.name, "\""});
  } else if (sprite.scale > max_sprite_scale) {
    fail(Error{"the sprite \"", sprite.name, "\" has a scale above ", max_sprite_scale});
    return nullptr;
  }
  return entry;
}

bool Painter::shows(const SDL_Rect& area) const {
  return SDL_HasIntersection(&area, &bounds_) == SDL_TRUE;
}

std::int64_t Painter::milliseconds(std::int64_t ticks) const {
  constexpr std::int64_t most = INT64_MAX / 1000;
  return divide_down<std::int64_t>(std::clamp(ticks, -most, most) * 1000, ticks_per_second_);
}

}  // namespace kiln::detail
