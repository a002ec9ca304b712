#include "hud.hpp"

#include <emberkeep/type/Caption.hpp>
#include <emberkeep/type/Health.hpp>
#include <emberkeep/type/Hero.hpp>
#include <emberkeep/type/Passage.hpp>
#include <emberkeep/type/Warden.hpp>
#include <emberkeep/type/Whereabouts.hpp>

#include "lettering.hpp"
#include "simulation/common.hpp"

#include <algorithm>

namespace emberkeep {
namespace {

using kiln::sdl::Canvas;

constexpr int most_icons = 10;  // that fit beside the Warden's bar

void draw_hearts(Canvas& canvas, const Health& health) {
  const int hearts = std::min(health.max_hp / 2, most_icons);
  if (hearts > 0) backing(canvas, {2, 2}, {10 * static_cast<float>(hearts) + 3, 12});
  for (int heart = 0; heart < hearts; ++heart) {
    const int fullness = std::clamp(health.hp, 2 * heart, 2 * heart + 2) - 2 * heart;
    canvas.sprite("hud_heart", {4 + 10 * static_cast<float>(heart), 4}, fullness);
  }
}

void draw_keys(Canvas& canvas, const Hero& hero) {
  const int keys = std::clamp(hero.keys, 0, most_icons);
  const float width = 10 * static_cast<float>(keys) + 5;
  if (keys > 0) backing(canvas, {view_size.x - 2 - width, 2}, {width, 12});
  for (int key = 0; key < keys; ++key) {
    canvas.sprite("hud_key", {view_size.x - 15 - 10 * static_cast<float>(key), 5});
  }
}

void draw_warden_bar(Canvas& canvas, const Health& health) {
  constexpr float width = 96;
  constexpr Vec2 corner{middle - width / 2, 6};
  const float left = width * ramp(health.hp, 0, std::max(health.max_hp, 1));
  canvas.rectangle(corner - Vec2{1, 1}, {width + 2, 6}, ink);
  canvas.rectangle(corner, {left, 4}, {0x8850b8});
  canvas.rectangle(corner, {left, 1}, {0xdca4f0});
}

void draw_title(Canvas& canvas, const Situation& game, float top) {
  const auto& whereabouts = game.world.resource<Whereabouts>();
  const auto& room = *game.atlas.room(game.world.get<rooms::Room>(whereabouts.room)->name);
  const std::string_view title = room.property("title");
  const float opacity = ramp(whereabouts.age, 0, 20) - ramp(whereabouts.age, 110, 140);
  const float width = canvas.measure(title, {}).x + 10;
  backing(canvas, {middle - width / 2, top}, {width, 14}, opacity);
  label(canvas, title, {middle, top + 2}, faded(parchment, opacity));
}

}  // namespace

void draw_hud(Canvas& canvas, ScreenAccess world) {
  world.each([&](const Hero& hero, const Health& health) {
    draw_hearts(canvas, health);
    draw_keys(canvas, hero);
  });
  if (world.resource<Passage>().old_room) return;
  world.each<kiln::With<Warden>>([&](const Health& health) { draw_warden_bar(canvas, health); });
}

void draw_captions(Canvas& canvas, const Situation& game) {
  const float depth = hero_depth(game);
  const bool is_low = depth > view_size.y - 56;
  const bool is_high = depth < 64;

  const std::string words =
      with_controls(game.world.resource<Caption>().text, game.host.bindings());
  const float taken = words.empty() ? 0 : panel(canvas, words, is_low, parchment) + 2;
  const float from_top = 16 + (is_low ? taken : 0);
  draw_title(canvas, game, is_high ? view_size.y - 18 - taken : from_top);
}

float hero_depth(const Situation& game) {
  const Vec2 hero = game.world.get<Position>(game.world.first<Hero>())->at;
  return hero.y - view_corner(game.world, game.atlas).y;
}

}  // namespace emberkeep
