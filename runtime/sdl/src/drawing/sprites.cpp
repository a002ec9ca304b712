#include <kiln/detail/drawing/sprites.hpp>

#include <kiln/detail/drawing/pixels.hpp>

#include <utility>

namespace kiln::detail {
namespace {

/// Nobody would draw this on purpose.
SpriteSheet chequers() {
  constexpr int side = 16;
  const Frame frame{
      .source = {0, 0, side, side}, .size = {side, side}, .anchor = {side / 2, side / 2}};
  SpriteSheet sheet{.name = {}, .image = {side, side}, .columns = 1, .frames = {frame}};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      sheet.image.row(y)[x] =
          (x / 4 + y / 4) % 2 == 0 ? Pixel{255, 0, 255, 255} : Pixel{0, 0, 0, 255};
    }
  }
  return sheet;
}

/// One axis of a sprite in its place.
struct Extent {
  int start;  ///< Of the untrimmed frame.
  int size;
  int trimmed_start;
  int trimmed_size;
  float pivot;
};

/// One axis of a frame.
struct Measures {
  int size;
  int offset;
  int trimmed_size;
  int anchor;
};

Extent extent_of(Measures frame, int at, bool flip, float scale) {
  const auto scaled = [&](int length) {
    return scale == 1 ? length : to_pixel(length * double{scale});
  };
  // An anchor in the middle stays there as it flips or turns, whether the size is odd or even.
  const int odd = frame.size % 2;
  if (flip) {
    frame.anchor = frame.size - odd - frame.anchor;
    frame.offset = frame.size - frame.trimmed_size - frame.offset;
  }
  const int start = at - scaled(frame.anchor);
  const int margin = scaled(frame.offset);
  return {start, scaled(frame.size), start + margin,
          scaled(frame.offset + frame.trimmed_size) - margin,
          static_cast<float>(at) + static_cast<float>(odd) * scale / 2};
}

std::pair<Extent, Extent> extents_of(const Frame& frame, const sdl::Sprite& sprite,
                                     SDL_Point view) {
  SDL_Point anchor = frame.anchor;
  if (const auto share = sprite.anchor) {
    // The middle of an odd size is its middle pixel.
    const auto pixel = [](int size, float part) { return -to_pixel(-size * double{part}); };
    anchor = {pixel(frame.size.x, share->x), pixel(frame.size.y, share->y)};
  }
  const SDL_Point at{to_pixel(sprite.at.x) - view.x,
                     to_pixel(sprite.at.y) - to_pixel(sprite.lift) - view.y};
  return {extent_of({frame.size.x, frame.offset.x, frame.source.w, anchor.x}, at.x, sprite.flip_x,
                    sprite.scale),
          extent_of({frame.size.y, frame.offset.y, frame.source.h, anchor.y}, at.y, sprite.flip_y,
                    sprite.scale)};
}

}  // namespace

Result<void> Sprites::load(std::string_view art, std::span<const Asset> assets) {
  placeholder_ = keep(chequers());
  for (const Asset& asset : assets) {
    if (asset.kind != Asset::Kind::sheet) continue;
    auto sheet = sheet_of(asset);
    if (!sheet) return sheet.error();
    name_all(std::move(*sheet));
  }
  const auto sheets = read_art(art);
  if (!sheets) return sheets.error();
  for (const Sheet& sheet : *sheets) name_all(sheet_of(sheet));
  return {};
}

Sprites::Entry Sprites::keep(SpriteSheet sheet) {
  std::vector<Patch> patches(2 * sheet.frames.size());
  sheets_.push_back({std::move(sheet), std::move(patches)});
  return {&sheets_.back()};
}

void Sprites::name_all(SpriteSheet sheet) {
  const Entry whole = keep(std::move(sheet));
  const SpriteSheet& kept = whole.loaded->sheet;
  for (const Animation& animation : kept.animations) {
    entries_.emplace(animation.name, Entry{whole.loaded, &animation, animation.name == kept.name});
  }
  entries_.emplace(kept.name, whole);
}

const Sprites::Entry& Sprites::find(std::string_view name) {
  if (const auto found = entries_.find(name); found != entries_.end()) return found->second;
  warnings_->once("there is no sprite named", name, "");
  return placeholder_;
}

std::size_t Sprites::Entry::frame_of(const sdl::Sprite& sprite, std::int64_t age_ms) const {
  const SpriteSheet& sheet = loaded->sheet;
  int column = animation != nullptr ? animation->column_at(age_ms) : 0;
  if (takes_column && sprite.column != 0) {
    column = (column + wrap(sprite.column, sheet.columns)) % sheet.columns;
  }
  const int row =
      sprite.row == 0 ? 0 : wrap(sprite.row, static_cast<int>(sheet.frames.size()) / sheet.columns);
  return static_cast<std::size_t>(std::ptrdiff_t{row} * sheet.columns + column);
}

SDL_Rect Sprites::box_of(const sdl::Sprite& sprite, std::int64_t age_ms) {
  const Entry& entry = find(sprite.name);
  const auto [x, y] =
      extents_of(entry.loaded->sheet.frames[entry.frame_of(sprite, age_ms)], sprite, {});
  return {x.start, y.start, x.size, y.size};
}

Result<void> Sprites::draw(Brush& brush, const sdl::Sprite& sprite, std::int64_t age_ms,
                           SDL_Point view) {
  const Entry& entry = find(sprite.name);
  const SpriteSheet& sheet = entry.loaded->sheet;
  const std::size_t index = entry.frame_of(sprite, age_ms);
  const Frame& frame = sheet.frames[index];
  const auto [x, y] = extents_of(frame, sprite, view);
  const Stroke stroke{{x.trimmed_start, y.trimmed_start, x.trimmed_size, y.trimmed_size},
                      sprite.flip_x,
                      sprite.flip_y,
                      sprite.angle,
                      {x.pivot, y.pivot}};
  if (!brush.shows(stroke)) return {};

  const sdl::Color colors{sprite.tint.rgb,
                          sprite.flash.alpha < 255 ? sprite.tint.alpha : std::uint8_t{0}};
  const sdl::Color shape{sprite.flash.rgb,
                         static_cast<std::uint8_t>(sprite.flash.alpha * sprite.tint.alpha / 255)};
  for (const bool white : {false, true}) {
    const sdl::Color color = white ? shape : colors;
    if (color.alpha == 0) continue;
    Patch& patch = entry.loaded->patches[2 * index + (white ? 1 : 0)];
    if (patch.page == nullptr) {
      const auto added = pages_.add(sheet.image, {frame.source, frame.rotated, white});
      if (!added) return Error{"the sprite \"", sprite.name, "\": ", added.error().message()};
      patch = *added;
    }
    brush.copy(patch, stroke, color);
  }
  return {};
}

}  // namespace kiln::detail
