// What has just happened is read from the world, so the rules know nothing of sound.
#include <string_view>
#include <utility>

#include "game.hpp"
#include "rules/common.hpp"

namespace arena {
namespace {

/// Sprites, and the sounds with which they appear.
constexpr std::pair<std::string_view, std::string_view> entrances[] = {
    {"shot", "shot"}, {"bolt", "bolt"},   {"blast", "blast"},
    {"dust", "jump"}, {"portal", "beam"}, {"sparkle", "gift"}};

kiln::sdl::SoundStyle heard_from(const Position& position) {
  return {.pan = 0.6f * (position.at.x / middle - 1)};
}

}  // namespace

void Game::sound(kiln::sdl::Speaker& speaker) {
  const bool is_over = world.resource<Match>().over;
  speaker.music("theme", is_over ? 0.25f : 0.8f);
  if (world.resource<Waves>().age == 1 && !is_over) speaker.play("wave");

  // Animate ends each tick, so what began in this one is already a tick old.
  std::string_view last;  // the shots of a spread are heard as one
  world.each([&](const Sprite& sprite, const Position& position) {
    if (sprite.age != 1) return;
    for (const auto& [name, effect] : entrances) {
      if (name == sprite.name.view() && std::exchange(last, name) != name)
        speaker.play(effect, heard_from(position));
    }
  });
  world.each([&](const Health& health, const Position& position, const Hero* hero) {
    const bool is_hurt = health.flash + 1 == (hero != nullptr ? hero_flash : foe_flash);
    if (is_hurt) speaker.play(hero != nullptr ? "hurt" : "hit", heard_from(position));
  });
}

}  // namespace arena
