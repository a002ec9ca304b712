#include <kiln/detail/drawing/painter.hpp>

#include <kiln/detail/drawing/pixels.hpp>
#include <kiln/detail/drawing/typesetter.hpp>

#include <utility>

namespace kiln::detail {
namespace {

constexpr int max_sprite_scale = 256;
constexpr int max_text_scale = 256;
constexpr int max_font_size = 512;

Owned<SDL_Texture> make_target(SDL_Renderer* renderer, SDL_Point size, SDL_ScaleMode mode) {
  Owned<SDL_Texture> target{SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                              SDL_TEXTUREACCESS_TARGET, size.x, size.y)};
  if (target) SDL_SetTextureScaleMode(target.get(), mode);
  return target;
}

void clear_to_black(SDL_Renderer* renderer, SDL_Texture* target) {
  SDL_SetRenderTarget(renderer, target);
  SDL_SetRenderDrawColor(renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer);
}

}  // namespace

Painter::Painter(SDL_Renderer& renderer, const Setup& setup, std::span<const Asset> assets,
                 Warnings& warnings)
    : renderer_{&renderer},
      bounds_{0, 0, setup.size.x, setup.size.y},
      ticks_per_second_{setup.ticks_per_second},
      picture_{make_target(&renderer, setup.size, SDL_ScaleModeNearest)},
      brush_{renderer, bounds_},
      sprites_{renderer, warnings},
      fonts_{renderer, assets, warnings},
      scenery_{renderer} {}

Result<Painter> Painter::create(SDL_Renderer& renderer, const Setup& setup, Warnings& warnings) {
  const auto assets = read_assets(setup.assets);
  if (!assets) return assets.error();
  Painter painter{renderer, setup, *assets, warnings};
  if (!painter.picture_) return sdl_error("make the picture");
  if (const auto loaded = painter.sprites_.load(setup.art, *assets); !loaded) return loaded.error();
  return painter;
}

Result<void> Painter::paint(FunctionRef<void(sdl::Canvas&)> draw, const SDL_Rect& place,
                            float tick_fraction) {
  tick_fraction_ = tick_fraction;
  view_ = {};
  first_view_.reset();
  is_lent_ = false;
  fonts_.tidy();
  clear_to_black(renderer_, picture_.get());
  sdl::Canvas canvas{*this};
  draw(canvas);
  brush_.flush();
  present(place);
  is_first_frame_ = false;
  return outcome_;
}

void Painter::present(const SDL_Rect& place) {
  SDL_Texture* shown = picture_.get();
  if (place.w % bounds_.w != 0 || place.h % bounds_.h != 0) {
    // Enlarged past its place and then smoothed down, each pixel stays sharp and of one size.
    const int scale = place.w / bounds_.w + 1;
    int width = 0;
    if (enlarged_) SDL_QueryTexture(enlarged_.get(), nullptr, nullptr, &width, nullptr);
    if (width != bounds_.w * scale) {
      enlarged_ =
          make_target(renderer_, {bounds_.w * scale, bounds_.h * scale}, SDL_ScaleModeLinear);
    }
    if (enlarged_) {
      SDL_SetRenderTarget(renderer_, enlarged_.get());
      SDL_RenderCopy(renderer_, std::exchange(shown, enlarged_.get()), nullptr, nullptr);
    }
  }
  clear_to_black(renderer_, nullptr);
  if (SDL_RenderCopy(renderer_, shown, nullptr, &place) != 0) fail(sdl_error("draw"));
}

SDL_Renderer& Painter::lend_renderer() {
  brush_.flush();
  is_lent_ = true;
  return *renderer_;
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
  brush_.flush();
  SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(renderer_, red, green, blue, alpha);
  SDL_RenderFillRect(renderer_, &visible);
}

void Painter::text(std::string_view text, Vec2 at, const sdl::TextStyle& style) {
  Font* font = font_for(style);
  if (font == nullptr) return;
  Typesetter{*font, style}.draw(brush_, text, on_screen(at), bounds_.h);
  if (!font->outcome()) fail(font->outcome().error());
}

Vec2 Painter::measure(std::string_view text, const sdl::TextStyle& style) {
  Font* font = font_for(style);
  return font != nullptr ? Typesetter{*font, style}.measure(text) : Vec2{};
}

void Painter::sprite(const sdl::Sprite& sprite) {
  if (!check(sprite)) return;
  const auto drawn = sprites_.draw(brush_, sprite, milliseconds(sprite.age), view_);
  if (!drawn) fail(drawn.error());
  if (is_lent_) brush_.flush();
}

SDL_Rect Painter::box_of(const sdl::Sprite& sprite) {
  return check(sprite) ? sprites_.box_of(sprite, milliseconds(sprite.age)) : SDL_Rect{};
}

void Painter::layers(const rooms::Room& room, Vec2 origin, std::int64_t ticks, bool front,
                     const rooms::CellSource* cells) {
  if (const auto loaded = scenery_.load(room); !loaded) {
    fail(loaded.error());
    return;
  }
  const SDL_Rect area = on_screen(room, origin);
  SDL_Rect clip{};
  if (SDL_IntersectRect(&area, &bounds_, &clip) == SDL_FALSE) return;
  if (const auto [red, green, blue, alpha] = room.background; !front && alpha != 0) {
    fill(clip, {(red * 256U + green) * 256U + blue, alpha});
  }

  const auto [x, y] = on_screen(origin);
  const RoomView view{
      .area = {to_vec2(-x, -y), to_vec2(bounds_.w, bounds_.h)},
      .time_ms = static_cast<std::uint64_t>(milliseconds(std::max<std::int64_t>(ticks, 0))),
      .cells = cells};
  brush_.flush();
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

bool Painter::check(const sdl::Sprite& sprite) {
  const bool is_too_large = sprite.scale > max_sprite_scale;
  if (is_too_large)
    fail(Error{"the sprite \"", sprite.name, "\" has a scale above ", max_sprite_scale});
  return !is_too_large;
}

Font* Painter::font_for(const sdl::TextStyle& style) {
  if (style.scale < 1 || style.scale > max_text_scale) {
    fail(Error{"text scale ", style.scale, " is not from 1 to ", max_text_scale});
  } else if (style.size < 1 || style.size > max_font_size) {
    fail(Error{"text size ", style.size, " is not from 1 to ", max_font_size});
  } else if (const auto font = fonts_.find(style.font, style.size)) {
    return *font;
  } else {
    fail(font.error());
  }
  return nullptr;
}

std::int64_t Painter::milliseconds(std::int64_t ticks) const {
  constexpr std::int64_t most = INT64_MAX / 1000;
  return divide_down<std::int64_t>(std::clamp(ticks, -most, most) * 1000, ticks_per_second_);
}

}  // namespace kiln::detail
