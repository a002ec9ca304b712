#include "hunt.hpp"

#include <tuple>

namespace hunt {

void system::Shoot::run() {
  auto& score = resource<Score>();
  for (const std::size_t player : {0U, 1U}) {
    const Controls& controls = input<Controls>(player);
    for (const char letter : std::string_view{controls.chat}) {
      score.letters += static_cast<unsigned char>(letter);
    }
    for (const kiln::ButtonState extra : controls.extras) score.letters += extra.pressed ? 1 : 0;
    const std::int32_t hp = controls.weapon == Weapon::spear ? 20 : 9;
    if (controls.fire.pressed) std::ignore = create(prefab::Arrow{.at = controls.move, .hp = hp});
  }
}

void system::Fly::run() {
  const kiln::Vec2 wind = input<Controls>().move;
  each([&](Position& position) { position.at += wind; });
}

void system::Age::run() {
  each([&](kiln::Entity entity, const Position& position, Health& health) {
    if (--health.hp > 0) return;
    std::ignore = emit(Fell{position.at});
    destroy(entity);
  });
}

void system::Count::run() {
  for ([[maybe_unused]] const Fell& fell : events<Fell>()) ++resource<Score>().shots;
}

void system::Cheat::run() {
  static std::int32_t calls = 0;
  each([&](Health& health) { health.hp += ++calls; });
}

void Game::steer() {
  const std::uint64_t beat = timeline.now() + style;
  world.input<Controls>().move = {static_cast<float>(beat / 8 % 5) * 0.1F, 1};
  Controls& controls = world.input<Controls>(beat % 2);
  if (beat % 3 == 0) controls.fire = {.held = true, .pressed = true};
  controls.weapon = beat % 7 == 0 ? Weapon::spear : Weapon::bow;
  controls.chat = kiln::String<6>{std::string_view{"hello"}.substr(0, beat % 6)};
  controls.extras = {};
  if (beat % 5 == 0) controls.extras = {{}, {.held = true, .pressed = true}};
}

void Game::play(std::uint64_t ticks) {
  hashes[timeline.now()] = world.hash();
  for (; ticks > 0; --ticks) {
    steer();
    timeline.tick().value();
    hashes[timeline.now()] = world.hash();
  }
}

kiln::Result<void> Game::play_out() {
  kiln::Result<void> outcome;
  while (outcome && timeline.playing()) outcome = timeline.tick();
  return outcome;
}

}  // namespace hunt
