#include "map.hpp"

#include <emberkeep/type/Hero.hpp>
#include <emberkeep/type/Memory.hpp>
#include <emberkeep/type/Story.hpp>
#include <emberkeep/type/Whereabouts.hpp>

#include "lettering.hpp"
#include "simulation/common.hpp"
#include "simulation/progress.hpp"

#include <algorithm>
#include <charconv>

namespace emberkeep {
namespace {

using kiln::rooms::Room, kiln::sdl::Align, kiln::sdl::Canvas, kiln::sdl::Color;

constexpr float shrinkage = 12;
constexpr Vec2 page_corner{0, 20};
constexpr Color flame{0xf5862f};

bool is_charted(const Room& room) { return !room.property("chart_x").empty(); }

/// Where a room lies on the page.
Box place_of(const Room& room) {
  const auto number = [&](std::string_view property) {
    const std::string_view text = room.property(property, "0");
    int value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return static_cast<float>(value);
  };
  const Vec2 corner = page_corner + Vec2{number("chart_x"), number("chart_y")};
  return {corner, corner + on_pixel(room.bounds.size / shrinkage)};
}

Vec2 nearest_in(const Box& box, Vec2 point) {
  return {std::clamp(point.x, box.low.x, box.high.x), std::clamp(point.y, box.low.y, box.high.y)};
}

void draw_link(Canvas& canvas, const Box& from, const Box& to) {
  const Vec2 end = nearest_in(to, from.centre());
  canvas.line(nearest_in(from, end), end, slate);
}

/// Each pixel shows the cell of the layer `walls` that lies under it.
void draw_plan(Canvas& canvas, const Room& room) {
  const bool is_outdoors = room.property("music") == "field";
  const Box place = place_of(room);
  canvas.rectangle(place.low, place.size(), Color{is_outdoors ? 0x6ea85cU : 0xaab3c6U});
  const auto walls = std::ranges::find(room.layers, "walls", &kiln::rooms::Layer::name);
  if (walls == room.layers.end()) return;

  const auto cell_at = [](int pixel, int cell_size) {
    return static_cast<int>((static_cast<float>(pixel) + 0.5F) * shrinkage) / cell_size;
  };
  const auto width = static_cast<int>(place.size().x);
  for (int y = 0; y < static_cast<int>(place.size().y); ++y) {
    const auto is_wall = [&](int x) {
      return walls->cell(cell_at(x, room.cell_width), cell_at(y, room.cell_height)).gid() != 0;
    };
    for (int x = 0; x < width; ++x) {
      const int first = x;
      while (x < width && is_wall(x)) ++x;
      if (x == first) continue;
      canvas.rectangle(place.low + Vec2{static_cast<float>(first), static_cast<float>(y)},
                       {static_cast<float>(x - first), 1},
                       Color{is_outdoors ? 0x214e44U : 0x585a78U});
    }
  }
}

void draw_unknown(Canvas& canvas, const Box& place) {
  canvas.rectangle(place.low, place.size(), {0x272238});
  canvas.outline(place.low, place.size(), dusk);
}

void mark_hero(Canvas& canvas, Vec2 at, int age) {
  canvas.disc(on_pixel(at), 3, ink);
  canvas.disc(on_pixel(at), 2, age / 20 % 2 == 0 ? flame : Color{0xf7f5ee});
}

}  // namespace

void draw_map(Canvas& canvas, const Situation& game) {
  const ScreenAccess& world = game.world;
  const auto& loaded = *world.get<rooms::Room>(world.resource<Whereabouts>().room);
  const Room& here = *game.atlas.room(loaded.name);
  const auto is_known = [&](const Room& room) {
    return &room == &here || has_been_in(world, room.name);
  };
  label(canvas, "The valley", {82, 6}, steel);
  label(canvas, "The keep", {232, 6}, steel);
  for (const Room& room : game.atlas.pack().rooms()) {
    const Room* other = game.atlas.room(room.property("chart_link"));
    if (other != nullptr) draw_link(canvas, place_of(room), place_of(*other));
  }
  for (const Room& room : game.atlas.pack().rooms()) {
    if (!is_charted(room)) continue;
    if (is_known(room)) {
      draw_plan(canvas, room);
    } else {
      draw_unknown(canvas, place_of(room));
    }
  }

  const int age = world.resource<Story>().age;
  const Goal goal = next_goal(world, game.atlas);
  if (const Room* room = game.atlas.room(goal.room)) {
    canvas.outline(place_of(*room).low, place_of(*room).size(), gold);
  }
  const Vec2 hero = (world.get<Position>(world.first<Hero>())->at - loaded.origin) / shrinkage;
  if (is_charted(here))
    mark_hero(canvas, nearest_in(place_of(here), place_of(here).low + hero), age);

  mark_hero(canvas, {19, 163}, age);
  canvas.text(here.property("title"), {28, 158}, {parchment});
  canvas.outline({15, 173}, {8, 7}, gold);
  canvas.text(goal.words, {28, 172}, {gold});
  canvas.text(with_controls("{map}: close", game.host.bindings()), {view_size.x - 10, 158},
              {slate, Align::right});
}

}  // namespace emberkeep
