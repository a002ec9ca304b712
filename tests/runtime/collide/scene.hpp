#pragma once

#include <kiln/collide.hpp>
#include <kiln/testing/catch.hpp>
#include <scene/world.hpp>

#include <vector>

namespace scene {

using collide::Body;
using collide::Mover;
using collide::Side;
using kiln::Entity;
using kiln::Vec2;

/// A world that keeps the events of its last tick.
struct Scene {
  World world;
  std::vector<collide::Touch> touches{};
  std::vector<collide::Squeezed> squeezes{};

  template <class Prefab>
  Entity make(const Prefab& prefab) {
    return world.create(prefab).value();
  }

  Entity make_tiles(Vec2 corner, const collide::Tiles& tiles) {
    const Entity entity = world.create().value();
    world.add(entity, collide::Position{corner});
    world.add(entity, tiles).value();
    return entity;
  }

  void outline(Entity entity, const kiln::Vector<Vec2, 32>& points) {
    world.add(entity, collide::Hitmap{.outline = points}).value();
  }

  Vec2& at(Entity entity) { return world.get<collide::Position>(entity)->at; }
  Body& body(Entity entity) { return *world.get<Body>(entity); }
  Mover& mover(Entity entity) { return *world.get<Mover>(entity); }
  collide::Box box(Entity entity) { return box_of({at(entity)}, body(entity)); }
  const collide::Trouble& trouble() { return world.resource<collide::Trouble>(); }

  void tick(int times = 1) {
    for (int i = 0; i < times; ++i) {
      world.run<collide::schedule::Step>();
      take_events();
    }
  }

  void take_events() {
    const auto touched = world.events<collide::Touch>();
    const auto squeezed = world.events<collide::Squeezed>();
    touches.assign(touched.begin(), touched.end());
    squeezes.assign(squeezed.begin(), squeezed.end());
    world.clear_events<collide::Touch>();
    world.clear_events<collide::Squeezed>();
  }
};

}  // namespace scene
