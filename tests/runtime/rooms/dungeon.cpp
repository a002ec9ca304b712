#include <kiln/rooms.hpp>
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

void system::Heal::run() {
  each([](Health& health) { ++health.hp; });
}

kiln::Result<void> on_added(const World& /*world*/, kiln::Entity /*entity*/, Flame& /*flame*/) {
  return {};
}

void on_removed(const World& /*world*/, kiln::Entity /*entity*/, Flame& /*flame*/) {}

}  // namespace tests::dungeon
