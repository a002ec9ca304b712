#pragma once

#include <planted/world.hpp>

void heal(kiln::Access<planted::Health> access, kiln::Entity patient);
float height_of(kiln::Access<const planted::Frozen, planted::Velocity> access, kiln::Entity who);
void slow_down(planted::Velocity& velocity);
float distance(const planted::Position& position);
void remember(const planted::Position* position);
kiln::Result<kiln::Entity> spawn_guard(planted::World& world);

struct Keeper {
  void keep(const planted::Position& position);
  const planted::Position* kept = nullptr;
};
