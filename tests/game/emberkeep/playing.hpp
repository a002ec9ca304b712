#pragma once

#include <emberkeep/world.hpp>
#include <kiln/testing/catch.hpp>

#include "adventure.hpp"
#include "hands.hpp"
#include "simulation/common.hpp"
#include "simulation/exits.hpp"

#include <algorithm>
#include <string>

namespace emberkeep::testing {

/// The real game, with its maps.
struct Playing : Adventure {
  /// A tick that neither saves nor loads.
  void bare_step(const Controls& controls) {
    // The game sweeps up on these occasions, which would hide a leak.
    if (screen() != Screen::playing || world.resource<Passage>().old_room) swept_ = strays();
    world.input<Controls>() = controls;
    advance();
  }

  void step(const Controls& controls = {}, int ticks = 1) {
    for (; ticks > 0; --ticks) {
      bare_step(controls);
      after_tick();
    }
  }

  void begin() {
    REQUIRE(start());
    step({.start = tap});
    REQUIRE(screen() == Screen::playing);
  }

  /// Puts the hero in a room by no exit.
  void jump_to(std::string_view name) {
    auto& whereabouts = world.resource<Whereabouts>();
    world.destroy(whereabouts.room);
    whereabouts.room = creator->create_room(world, name).value();
  }

  void finish_passage() {
    while (world.resource<Passage>().old_room) step();
  }

  [[nodiscard]] Screen screen() const { return world.resource<Story>().screen; }
  [[nodiscard]] Entity hero() const { return world.first<Hero>(); }
  [[nodiscard]] Vec2& place() { return world.get<Position>(hero())->at; }
  [[nodiscard]] Box feet() { return box_of({place()}, *world.get<Body>(hero())); }
  [[nodiscard]] Box bounds(Entity of) const { return bounds_of(world, creator->atlas, of); }
  [[nodiscard]] Box bounds() const { return bounds(world.resource<Whereabouts>().room); }

  [[nodiscard]] std::string room() const {
    return std::string{world.get<rooms::Room>(world.resource<Whereabouts>().room)->name.view()};
  }

  /// Entities that belong nowhere: all but the hero, a room in use and passing effects. Those that
  /// the game has swept up count too.
  [[nodiscard]] int strays() const {
    const Entity keepers[] = {hero(), world.resource<Whereabouts>().room,
                              world.resource<Passage>().old_room};
    auto count = static_cast<int>(world.size() - world.count<Lifetime>());
    for (const Entity keeper : keepers) count -= size_of(keeper);
    return std::max(count, swept_);
  }

 private:
  [[nodiscard]] int size_of(Entity top, int depth = 8) const {
    if (depth == 0) return 0;  // A bot can link a ring.
    int count = world.alive(top) && !world.has<Lifetime>(top) ? 1 : 0;
    for (const Entity child : world.members<kiln::Children>(top))
      count += size_of(child, depth - 1);
    for (const Entity object : world.members<rooms::list::Contents>(top))
      count += size_of(object, depth - 1);
    return count;
  }

  int swept_ = 0;
};

inline bool contains(const Box& box, Vec2 point) {
  return box.grown(0.01F).overlaps(Box::around(point, {}));
}

}  // namespace emberkeep::testing
