#include "debug_layers.hpp"

#include <collide/type/Member.hpp>
#include <collide/type/Seeker.hpp>
#include <emberkeep/type/Knight.hpp>

#include "colors.hpp"
#include "simulation/common.hpp"

namespace emberkeep {
namespace {

using kiln::sdl::Canvas, kiln::sdl::Color, kiln::sdl::Host;

/// By function key.
enum ShapeKey { sprite_boxes = 1, hitmaps, vision, leader_links };

constexpr Color solid_color{0x7cc0e0};
constexpr Color harm_color{0xff4040};

void draw_walls(Canvas& canvas, Vec2 corner, const collide::Tiles& tiles) {
  if (tiles.columns == 0) return;
  for (std::size_t index = 0; index < tiles.cells.size(); ++index) {
    const std::size_t row = index / tiles.columns;
    const Vec2 offset{static_cast<float>(index % tiles.columns) * tiles.tile.x,
                      static_cast<float>(row) * tiles.tile.y};
    if (tiles.cells[index] % 16 != 0) canvas.rectangle(corner + offset, tiles.tile, {0x7cc0e0, 70});
  }
}

void draw_hitmaps(Canvas& canvas, DebugAccess world) {
  world.each([&](const Position& position, const collide::Tiles& tiles) {
    draw_walls(canvas, position.at, tiles);
  });
  world.each([&](const Position& position, const Body& body, const collide::Hitmap* hitmap) {
    if (collide::has(body.accepts, Category::hero)) return;  // Vision has a layer of its own.
    const bool harms = collide::has(body.advertises, Category::blade, Category::menace);
    const Color harmless = body.solid != 0 ? solid_color : gold;
    const Color color = harms ? harm_color : harmless;
    const Box box = collide::box_of(position, body);
    if (hitmap != nullptr) {
      canvas.outline(position.at + body.offset, hitmap->outline, color);
    } else if (body.advertises != 0 || body.accepts != 0 || body.solid != 0) {
      canvas.outline(box.low, box.size(), color);
    }
  });
}

void draw_vision(Canvas& canvas, DebugAccess world) {
  world.each([&](const Knight& knight, const Position& position) {
    const auto* field = world.get<collide::Hitmap>(knight.vision);
    if (field == nullptr) return;
    const Color color = knight.seeing ? harm_color : gold;
    canvas.polygon(position.at, field->outline, {color.rgb, 50});
    canvas.outline(position.at, field->outline, color);
    canvas.line(position.at, knight.post, steel);
  });
}

void draw_leader_links(Canvas& canvas, DebugAccess world) {
  const auto link = [&](Vec2 from, Entity to, Color color) {
    if (const Position* end = world.get<Position>(to)) canvas.line(from, end->at, color);
  };
  world.each(
      [&](const Position& position, const collide::Member& member, const collide::Seeker& seeker) {
        link(position.at, seeker.target, {harm_color.rgb, 150});
        link(position.at, member.leader, gold);
      });
}

}  // namespace

void draw_debug_shapes(Canvas& canvas, const Host& host, DebugAccess world, Sprites& sprites) {
  if (host.debug(sprite_boxes)) {
    sprites.each([&](const kiln::sdl::Sprite& sprite) {
      const auto [corner, size] = canvas.box_of(sprite);
      canvas.outline(corner, size, {0xdca4f0, 170});
    });
  }
  if (host.debug(hitmaps)) draw_hitmaps(canvas, world);
  if (host.debug(vision)) draw_vision(canvas, world);
  if (host.debug(leader_links)) draw_leader_links(canvas, world);
}

}  // namespace emberkeep
