#include "debug_layers.hpp"

#include <collide/type/Member.hpp>
#include <collide/type/Seeker.hpp>
#include <emberkeep/type/Knight.hpp>

#include "colors.hpp"
#include "simulation/common.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace emberkeep {
namespace {

using kiln::sdl::Canvas, kiln::sdl::Color, kiln::sdl::Host;

/// By function key.
enum Layer { sprite_boxes = 1, hitmaps, vision, leader_links, system_times, allocations };

constexpr Color solid_color{0x7cc0e0};
constexpr Color harm_color{0xff4040};

void draw_walls(Canvas& canvas, Vec2 corner, const collide::Tiles& tiles) {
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

void draw_table(Canvas& canvas, Vec2 corner,
                const std::vector<std::pair<std::string, std::string>>& rows) {
  constexpr float width = 150;
  canvas.rectangle(corner, {width, 10 * static_cast<float>(rows.size()) + 3}, {ink.rgb, 210});
  for (Vec2 at = corner + Vec2{3, 2}; const auto& [name, value] : rows) {
    canvas.text(name, at, {steel});
    canvas.text(value, at + Vec2{width - 6, 0}, {gold, kiln::sdl::Align::right});
    at.y += 10;
  }
}

void draw_system_times(Canvas& canvas, std::span<const kiln::Timing> timings) {
  std::vector<kiln::Timing> slowest{timings.begin(), timings.end()};
  std::ranges::sort(slowest, std::greater{}, &kiln::Timing::total_ns);
  std::vector<std::pair<std::string, std::string>> rows{{"Slowest systems", "mean ns"}};
  for (const kiln::Timing& timing : std::span{slowest}.first(10)) {
    rows.emplace_back(timing.name,
                      std::to_string(timing.runs > 0 ? timing.total_ns / timing.runs : 0));
  }
  draw_table(canvas, {4, 16}, rows);
}

void draw_allocations(Canvas& canvas, const Host& host, std::span<const kiln::Usage> usage) {
  std::vector<std::pair<std::string, std::string>> rows{
      {"Allocations in ticks", std::to_string(host.allocations())}};
  for (const kiln::Usage& store : usage) {
    rows.emplace_back(store.name,
                      std::to_string(store.used) + "/" + std::to_string(store.capacity));
  }
  draw_table(canvas, {166, 16}, rows);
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

void draw_debug_figures(Canvas& canvas, const Host& host, std::span<const kiln::Timing> timings,
                        std::span<const kiln::Usage> usage) {
  if (host.debug(system_times)) draw_system_times(canvas, timings);
  if (host.debug(allocations)) draw_allocations(canvas, host, usage);
}

}  // namespace emberkeep
