#include "exits.hpp"

#include <emberkeep/bare_world.hpp>
#include <emberkeep/system/Leave.hpp>
#include <emberkeep/system/Travel.hpp>
#include <emberkeep/type/Caption.hpp>
#include <emberkeep/type/Health.hpp>
#include <emberkeep/type/Recoil.hpp>
#include <emberkeep/type/Whereabouts.hpp>

#include "common.hpp"
#include "effects.hpp"
#include "progress.hpp"
#include "put_in_room.hpp"

#include <algorithm>
#include <optional>

namespace emberkeep {
namespace {

struct Manner {
  int ticks;
  std::optional<Sound> sound;
  float climb;  // how far the hero rises on the way in
};

/// By Way.
constexpr std::array<Manner, 5> manners{{{56, std::nullopt, 0},
                                         {64, Sound::door, 0},
                                         {104, Sound::stairs, 8},
                                         {104, Sound::stairs, -8},
                                         {110, Sound::fall, 0}}};

constexpr Vec2 footroom{6, 5};
constexpr float steps_in = 14;  // from an exit's face to where the hero stops
constexpr float ceiling = 200;
constexpr float stair_steps = 4;

const Manner& manner_of(Way way) { return manners[static_cast<std::size_t>(way)]; }

/// Stairs turn the hero round, and a pit drops them facing the player.
Direction heading_out(Way way, Direction in) {
  return way == Way::edge || way == Way::door ? in : Direction::down;
}

/// The nearest place to `ideal` that is in the room and clear of solids, which exits are too.
std::optional<Vec2> clear_place(const World& world, const Box& room, Vec2 ideal) {
  for (int distance = 0; distance <= 32; distance += 4) {
    for (const Vec2 way :
         {Vec2{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
      const Box feet = Box::around(ideal + way * static_cast<float>(distance), footroom);
      const bool is_in_room = room.grown(-2 * footroom.x).overlaps(feet);
      if (is_in_room && !solid_in(world, feet)) return feet.centre();
    }
  }
  return std::nullopt;
}

/// Where the hero came in or, if nobody can stand there, by one of the room's named spots.
Vec2 place_to_resume(const World& world, const rooms::Atlas& atlas) {
  const auto& whereabouts = world.resource<Whereabouts>();
  const rooms::Room& room = *world.get<rooms::Room>(whereabouts.room);
  const Box bounds = bounds_of(world, atlas, whereabouts.room);
  auto place = clear_place(world, bounds, whereabouts.arrival);
  for (const kiln::rooms::Layer& layer : atlas.room(room.name)->layers) {
    for (const kiln::rooms::Object& spot : layer.objects) {
      if (place || spot.name.empty()) continue;
      place = clear_place(world, bounds, room.origin + spot.bounds.centre());
    }
  }
  return place.value_or(whereabouts.arrival);
}

/// Just past the spot. At an edge, the hero keeps their place along it.
Vec2 ideal_arrival(const Exit& exit, const Box& spot, Vec2 from) {
  if (exit.way == Way::pit) return spot.centre();
  const Vec2 out = toward(heading_out(exit.way, exit.heading));
  const Vec2 across{std::abs(out.y), std::abs(out.x)};
  const float play = exit.way == Way::edge ? std::max(dot(spot.size(), across) / 2 - 8, 0.0F) : 0;
  return spot.centre() + out * (std::abs(dot(spot.size(), out)) / 2 + steps_in) +
         across * std::clamp(dot(from - spot.centre(), across), -play, play);
}

/// Leaves the hero standing still, with nothing in progress.
void settle(World& world, Entity hero) {
  Figure& figure = *world.get<Figure>(hero);
  figure.stance = Stance::walking;
  figure.swing = 0;
  figure.rebound = 0;
  figure.height = 0;
  Hero& doings = *world.get<Hero>(hero);
  doings.hop = 0;
  doings.shove = 0;
  doings.joy = 0;
  world.get<Recoil>(hero)->ticks_left = 0;
  world.get<Health>(hero)->safe_ticks = 0;
  world.resource<Caption>() = {};
}

}  // namespace

void system::Leave::run() {
  collide::on_touch(
      *this, Category::exit, [&](Touch touch, const Position& hero, const Exit& exit) {
        const Box box = collide::box_of(*get<Position>(touch.other), *get<Body>(touch.other));
        const bool is_over_it = box.overlaps(Box::around(hero.at, {}));
        const bool walks_in = dot(input<Controls>().move, toward(exit.heading)) > 0.3F;
        const bool takes_it = exit.way == Way::pit ? is_over_it : walks_in;
        if (takes_it) resource<Passage>().exit = touch.other;
      });
}

kiln::Result<void> depart(World& world, ObjectCreator& creator, Exit exit, Vec2 middle) {
  const auto* map = creator.atlas.room(exit.to.room);
  const auto place = map != nullptr ? map->spot(exit.to.spot) : std::nullopt;
  if (!place) return kiln::Error{"this way leads nowhere"};
  const auto room = creator.create_room(world, exit.to.room);
  if (!room) return room.error();

  const Box spot = Box::around(map->position + place->centre(), place->size / 2);
  const Entity hero = world.first<Hero>();
  const Vec2 from = world.get<Position>(hero)->at;
  const auto to =
      clear_place(world, bounds_of(world, creator.atlas, *room), ideal_arrival(exit, spot, from));
  if (!to) {
    world.destroy(*room);
    return kiln::Error{"there is no room to stand at ", exit.to.room.view(), '/',
                       exit.to.spot.view()};
  }

  std::array path{from, middle, spot.centre(), *to};
  const Vec2 halfway = mix(from, *to, 0.5F);
  if (exit.way == Way::edge) path = {from, halfway, halfway, *to};
  if (exit.way == Way::pit) path = {from, from + scaled(middle - from, 9), *to, *to};
  auto& whereabouts = world.resource<Whereabouts>();
  world.resource<Passage>() = {
      .old_room = whereabouts.room, .way = exit.way, .heading = exit.heading, .path = path};
  whereabouts = {.room = *room, .arrival = *to};
  settle(world, hero);
  return {};
}

void system::Travel::run() {
  auto& passage = resource<Passage>();
  const Manner& manner = manner_of(passage.way);
  if (passage.age == 0 && manner.sound) cue(*this, *manner.sound);
  ++passage.age;
  const bool is_leaving = progress(passage) < 0.5F;
  const float part = 2 * progress(passage) - (is_leaving ? 0.0F : 1.0F);

  each<kiln::With<Hero>>([&](Position& position, Figure& figure) {
    const auto& [start, way_in, way_out, end] = passage.path;
    position.at = is_leaving ? mix(start, way_in, part) : mix(way_out, end, part);
    figure.facing = is_leaving ? passage.heading : heading_out(passage.way, passage.heading);
    figure.gaze = figure.facing;
    figure.stride = passage.age;
    const float steps_climbed = std::floor(part * stair_steps) - (is_leaving ? 0 : stair_steps);
    figure.height = manner.climb * steps_climbed / stair_steps;
    if (passage.way != Way::pit) return;

    figure.stance = is_leaving ? Stance::tumbling : Stance::reeling;
    figure.height = is_leaving ? 0 : ceiling * (1 - part * part);
    if (part < 1) return;
    figure.stance = Stance::walking;
    put_in_room(*this, prefab::Effect{.at = end, .sprite = "dust_rises", .ticks = 16});
    cue(*this, Sound::land);
  });

  if (passage.age < manner.ticks) return;
  destroy(passage.old_room);
  passage = {};
}

kiln::Result<void> come_in_again(World& world, ObjectCreator& creator) {
  const Whereabouts was = world.resource<Whereabouts>();
  const rooms::Room room = *world.get<rooms::Room>(was.room);
  const Belongings kept = belongings_of(world, creator.atlas);
  // A save may be older than the maps: the room may have moved, and something may stand there.
  if (const auto made = creator.create_scene(world, room.name, was.arrival - room.origin); !made) {
    return made;
  }
  world.get<Position>(world.first<Hero>())->at = place_to_resume(world, creator.atlas);
  hand_back(world, kept);
  return {};
}

float progress(const Passage& passage) {
  return static_cast<float>(passage.age) / static_cast<float>(manner_of(passage.way).ticks);
}

Box bounds_of(kiln::Access<const rooms::Room> world, const rooms::Atlas& atlas, Entity room) {
  const rooms::Room& loaded = *world.get<rooms::Room>(room);
  const auto [corner, size] = atlas.room(loaded.name)->bounds;
  return Box{corner, corner + size}.moved(loaded.origin);
}

}  // namespace emberkeep
