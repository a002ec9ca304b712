#include <kiln/detail/drawing/stamps.hpp>

#include <kiln/detail/drawing/pixels.hpp>
#include <kiln/rooms/detail/cells.hpp>

#include <numbers>

namespace kiln::detail {
namespace {

using rooms::Layer, rooms::Rect, rooms::Room, rooms::Tile;

Vec2 size_of(const Tile& tile) { return to_vec2(tile.source.width, tile.source.height); }

Vec2 size_in_layer(const Room& room, const Tile& tile) {
  return tile.tileset->fits_grid ? to_vec2(room.cell_width, room.cell_height) : size_of(tile);
}

/// Where Tiled draws a tile that is to fill `box`.
Rect place(const Tile& frame, rooms::Flips flips, const Rect& box) {
  Vec2 scale{box.size.x / size_of(frame).x, box.size.y / size_of(frame).y};
  if (frame.tileset->keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
  const Vec2 offset = frame.tileset->offset;
  Vec2 centre = box.size / 2 + Vec2{offset.x * scale.x, offset.y * scale.y};
  Vec2 size{size_of(frame).x * scale.x, size_of(frame).y * scale.y};
  if (flips.diagonal) {  // on its side, it still stands on the bottom left corner
    centre += Vec2{1, 1} * ((box.size.y - box.size.x) / 2);
    size = {size.y, size.x};
  }
  return {box.corner + (centre - size / 2), size};
}

/// The indexes of equal steps that touch a stretch, as far as they are in a range.
struct Span {
  Span(std::int64_t from, std::int64_t to, std::int64_t step, std::int64_t start,
       std::int64_t length)
      : first{std::max(divide_down(from, step), start)},
        count{std::min(divide_down(to - 1, step) + 1, start + length) - first} {}

  [[nodiscard]] int nth(std::int64_t n, bool backwards = false) const {
    return static_cast<int>(backwards ? first + count - 1 - n : first + n);
  }

  std::int64_t first;
  std::int64_t count;
};

/// Makes the stamps of one layer.
class Stamper {
 public:
  Stamper(Gallery& gallery, const RoomView& view, Vec2 offset, Vec2 shift, float opacity,
          StampVisitor visit)
      : gallery_{&gallery},
        view_{&view},
        offset_{offset},
        corner_{to_pixel(view.area.corner.x) - to_pixel(shift.x),
                to_pixel(view.area.corner.y) - to_pixel(shift.y)},
        screen_{0, 0, to_pixel(std::ceil(view.area.size.x)), to_pixel(std::ceil(view.area.size.y))},
        opacity_{opacity},
        visit_{visit} {}

  void tiles(const Room& room, const Layer& layer) const {
    const int reach = gallery_->overhang(room) + 1;
    const SDL_Point origin = on_screen({});
    const rooms::Area area =
        view_->cells != nullptr ? rooms::detail::reach_of(room, layer) : layer.area;
    const Span columns{-origin.x - reach, screen_.w - origin.x + reach, room.cell_width, area.x,
                       area.width};
    const Span rows{-origin.y - reach, screen_.h - origin.y + reach, room.cell_height, area.y,
                    area.height};
    using enum rooms::RenderOrder;
    const bool leftwards = room.order == left_down || room.order == left_up;
    const bool upwards = room.order == right_up || room.order == left_up;
    for (std::int64_t down = 0; down < rows.count; ++down) {
      for (std::int64_t across = 0; across < columns.count; ++across) {
        cell(room, layer, columns.nth(across, leftwards), rows.nth(down, upwards));
      }
    }
  }

  void object(const rooms::Object& object) const {
    if (object.tile == nullptr || !object.visible) return;
    if (object.spawns && !view_->spawning_objects) return;
    const Tile& frame = object.tile->at(view_->time_ms);
    const Rect box = place(frame, object.flips, object.box);
    Stamp stamp = stamp_of(frame, object.flips, box);
    stamp.opacity *= object.opacity;
    stamp.rotation = std::fmod(object.rotation, 360.0F);
    stamp.pivot = object.pivot - box.corner;
    emit(stamp);
  }

  void image(const Layer& layer) const {
    Picture& picture = gallery_->picture(layer.image);
    const int width = picture.area().width;
    const int height = picture.area().height;
    const auto copies = [](int origin, int length, int step, bool repeats) {
      return Span{-origin, length - origin, step, repeats ? INT32_MIN : 0, repeats ? INT64_MAX : 1};
    };
    const SDL_Point origin = on_screen({});
    const Span columns = copies(origin.x, screen_.w, width, layer.repeats_x);
    const Span rows = copies(origin.y, screen_.h, height, layer.repeats_y);
    for (std::int64_t down = 0; down < rows.count; ++down) {
      for (std::int64_t across = 0; across < columns.count; ++across) {
        const SDL_Rect to{origin.x + columns.nth(across) * width,
                          origin.y + rows.nth(down) * height, width, height};
        emit({.picture = &picture, .from = {0, 0, width, height}, .to = to, .opacity = opacity_});
      }
    }
  }

  void decoration(const rooms::Decoration& decoration) const {
    const Tile& frame = decoration.tile->at(view_->time_ms);
    const Vec2 size = size_of(frame);
    const Rect box{decoration.corner, decoration.flips.diagonal ? Vec2{size.y, size.x} : size};
    emit(stamp_of(frame, decoration.flips, box));
  }

 private:
  void cell(const Room& room, const Layer& layer, int column, int row) const {
    const rooms::Cell cell =
        view_->cells != nullptr ? (*view_->cells)(layer, column, row) : layer.cell(column, row);
    const Tile* tile = cell.gid() != 0 ? room.tile(cell) : nullptr;
    if (tile == nullptr) return;
    const Vec2 size = size_in_layer(room, *tile);
    const Vec2 foot{static_cast<float>(column) * static_cast<float>(room.cell_width),
                    static_cast<float>(row + 1) * static_cast<float>(room.cell_height)};
    const Tile& frame = tile->at(view_->time_ms);
    emit(stamp_of(frame, cell.flips(), place(frame, cell.flips(), {foot - Vec2{0, size.y}, size})));
  }

  [[nodiscard]] SDL_Point on_screen(Vec2 point) const {
    return {to_pixel(double{point.x} + offset_.x) - corner_.x,
            to_pixel(double{point.y} + offset_.y) - corner_.y};
  }

  [[nodiscard]] Stamp stamp_of(const Tile& frame, rooms::Flips flips, const Rect& box) const {
    const auto [x, y] = on_screen(box.corner);
    return {.picture = &gallery_->picture(frame.image),
            .from = {frame.source.x, frame.source.y, frame.source.width, frame.source.height},
            .to = {x, y, to_pixel(box.size.x), to_pixel(box.size.y)},
            .flips = flips,
            .opacity = opacity_,
            .fraction = box.corner - to_vec2(x + corner_.x, y + corner_.y) + offset_};
  }

  void emit(const Stamp& stamp) const {
    // An image that was kept through a reload may be smaller than its tileset now says.
    const rooms::Area image = stamp.picture->area();
    const auto [x, y, width, height] = stamp.from;
    if (x < 0 || y < 0 || x + width > image.width || y + height > image.height) return;
    if (SDL_RectEmpty(&stamp.from) == SDL_TRUE || SDL_RectEmpty(&stamp.to) == SDL_TRUE) return;
    const SDL_Rect bounds = stamp.bounds();
    if (SDL_HasIntersection(&bounds, &screen_) == SDL_TRUE) visit_(stamp);
  }

  Gallery* gallery_;
  const RoomView* view_;
  Vec2 offset_;
  SDL_Point corner_;
  SDL_Rect screen_;
  float opacity_;
  StampVisitor visit_;
};

}  // namespace

Vec2 Stamp::turned(Vec2 point, float degrees) const {
  if (degrees == 0) return point;
  const double angle = degrees * std::numbers::pi / 180;
  const Vec2 along{static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))};
  const Vec2 arm = point - pivot;
  return pivot + along * arm.x + Vec2{-along.y, along.x} * arm.y;
}

SDL_Rect Stamp::bounds() const {
  if (rotation == 0) return to;
  SDL_Point corners[] = {{0, 0}, {to.w, 0}, {0, to.h}, {to.w, to.h}};
  for (SDL_Point& corner : corners) {
    const Vec2 point = turned(to_vec2(corner.x, corner.y), rotation);
    corner = {to.x + to_pixel(point.x), to.y + to_pixel(point.y)};
  }
  SDL_Rect box{};
  SDL_EnclosePoints(corners, 4, nullptr, &box);
  return box;
}

Vec2 parallax_shift(const Room& room, Vec2 factors, const RoomView& view) {
  if (!view.parallax) return {};
  // From the rounded corner, so that a layer moves only when the picture does.
  const Vec2 corner = to_vec2(to_pixel(view.area.corner.x), to_pixel(view.area.corner.y));
  const Vec2 away = corner + view.area.size / 2 - room.parallax_origin;
  return to_vec2(to_pixel((1 - factors.x) * away.x), to_pixel((1 - factors.y) * away.y));
}

void each_stamp(Gallery& gallery, const Room& room, const Layer& layer, const RoomView& view,
                StampVisitor visit) {
  if (!layer.visible || layer.opacity <= 0) return;
  const Vec2 shift = parallax_shift(room, layer.parallax, view);
  const Stamper stamper{gallery, view, layer.offset, shift, layer.opacity, visit};
  switch (layer.kind) {
    case rooms::LayerKind::tiles: stamper.tiles(room, layer); break;
    case rooms::LayerKind::image: stamper.image(layer); break;
    case rooms::LayerKind::objects:
      for (const rooms::Object& object : layer.objects) stamper.object(object);
      break;
    case rooms::LayerKind::decorations:
      for (const rooms::Decoration& decoration : layer.decorations) stamper.decoration(decoration);
      break;
  }
}

void each_stamp(Gallery& gallery, const rooms::Decoration& decoration, const RoomView& view,
                float opacity, StampVisitor visit) {
  Stamper{gallery, view, {}, {}, opacity, visit}.decoration(decoration);
}

int measure_overhang(const Room& room) {
  const Vec2 cell = to_vec2(room.cell_width, room.cell_height);
  float most = 0;
  for (const rooms::UsedTileset& used : room.tilesets) {
    for (const Tile& tile : used.tileset->tiles) {
      const Vec2 size = size_in_layer(room, tile);
      const auto measure = [&](const Tile& frame) {
        for (const bool diagonal : {false, true}) {
          const Rect box = place(frame, {.diagonal = diagonal}, {{0, cell.y - size.y}, size});
          const Vec2 beyond = box.corner + box.size - cell;
          most = std::max({most, -box.corner.x, -box.corner.y, beyond.x, beyond.y});
        }
      };
      measure(tile);
      for (const rooms::Frame& frame : tile.frames) measure(*frame.tile);
    }
  }
  return to_pixel(std::ceil(most));
}

}  // namespace kiln::detail
