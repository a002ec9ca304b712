#pragma once

#include <emberkeep/world.hpp>
#include <kiln/testing/catch.hpp>

#include "hands.hpp"
#include "simulation/common.hpp"
#include "simulation/dice.hpp"

#include <string_view>

namespace emberkeep::testing {

inline constexpr Vec2 up{0, -1};
inline constexpr Vec2 down{0, 1};
inline constexpr Vec2 left{-1, 0};
inline constexpr Vec2 right{1, 0};
inline constexpr Vec2 start{104, 104};

/// The hero alone in a room with no map, walking a pixel a tick.
struct Lawn {
  Lawn() {
    const Entity room = *world.create();
    world.add(room, rooms::Room{.name = "lawn"}).value();
    world.resource<Whereabouts>().room = room;
    of<Hero>(hero).speed = 1;
  }

  void play(int ticks, Controls controls = {}) {
    world.input<Controls>() = controls;
    for (int tick = 0; tick < ticks; ++tick) {
      shake(world.resource<Dice>());
      world.run<schedule::Tick>();
    }
    REQUIRE(world.resource<collide::Trouble>().count == 0);
    REQUIRE(world.events<collide::Squeezed>().empty());
  }

  /// False if it never came about.
  bool play_until(int most_ticks, auto condition) {
    for (; most_ticks > 0 && !condition(); --most_ticks) play(1);
    return condition();
  }

  void walk(Vec2 move, int ticks) { play(ticks, {.move = move}); }

  void swing(Vec2 towards) {
    play(1, {.move = towards, .attack = tap});
    play(13);
  }

  Entity make(const auto& prefab) { return world.create(prefab).value(); }

  template <class Component>
  Component& of(Entity entity) {
    REQUIRE(world.has<Component>(entity));
    return *world.get<Component>(entity);
  }

  Vec2& at(Entity entity) { return of<Position>(entity).at; }

  int shown(std::string_view name) {
    int count = 0;
    world.each([&](const Sprite& sprite) { count += sprite.name.view() == name ? 1 : 0; });
    return count;
  }

  /// A wall or a pond 16 pixels thick and 160 long, which runs north and south.
  void build(float x, std::uint8_t cell = 0x0F) {
    collide::Tiles tiles{.columns = 1};
    for (int row = 0; row < 10; ++row) tiles.cells.push_back(cell);
    world.add(make(prefab::Thing{{x, 32}}), tiles).value();
  }

  World world;
  Entity hero = *world.create(prefab::Hero{start});
};

inline constexpr std::uint8_t water = 0xEF;

}  // namespace emberkeep::testing
