#include <kiln/tiles.hpp>
#include <tests/dungeon/world.hpp>

namespace tests::dungeon {

void system::Stream::run() {
  auto& stage = resource<Stage>();
  if (alive(stage.room)) {
    stage.atlas->resume(*this, stage.room, {.budget = 1}).value();
  } else {
    stage.room = stage.atlas->spawn(*this, "cellar", {.budget = 1}).value();
  }
}

void system::Dim::run() { rooms::switch_off(*this, resource<Stage>().room); }

/// Empties the top row of the layer "rock".
void system::Dig::run() {
  const Stage& stage = resource<Stage>();
  const tiles::View view{*this, *stage.atlas, stage.room};
  for (kiln::Vec2 point{8, 8}; point.x < 96; point.x += 16) {
    if (view.at(point, "rock") == nullptr) continue;
    tiles::set(*this, *stage.atlas, stage.room, point, "rock", nullptr).value();
  }
}

void system::Heal::run() {
  each([](Health& health) { ++health.hp; });
}

kiln::Result<void> on_added(const World& /*world*/, kiln::Entity /*entity*/, Flame& /*flame*/) {
  return {};
}

void on_removed(const World& /*world*/, kiln::Entity /*entity*/, Flame& /*flame*/) {}

}  // namespace tests::dungeon
