#include <algorithm>
#include <cmath>
#include <string>

#include "game.hpp"
#include "rules/common.hpp"

namespace arena {
namespace {

using kiln::sdl::Align, kiln::sdl::Canvas, kiln::sdl::Color;

constexpr Color seat_colors[] = {{0x4de3e8}, {0xff9a3c}};
constexpr Color pale{0x9aa8cf};
constexpr Color gold{0xffe066};
constexpr Color dark{0x0d0b1a};

Vec2 point(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

float angle_of(Vec2 direction) { return std::atan2(direction.y, direction.x); }

kiln::sdl::TextStyle lettering(Color color, Align align = Align::left, int size = 10) {
  return {.color = color, .align = align, .font = "blaster", .size = size};
}

/// The sheet has a tag for each variant of each sprite.
void draw_sprite(Canvas& canvas, std::string_view name, int variant, kiln::sdl::Sprite sprite) {
  const std::string tag = "sprites/" + std::string{name} + ' ' + std::to_string(variant);
  sprite.name = tag;
  canvas.sprite(sprite);
}

void draw_glow(Canvas& canvas, Vec2 at, float scale, Color color) {
  canvas.sprite(
      {.name = "glow", .at = at, .scale = scale, .tint = color, .anchor = Vec2{0.5f, 0.5f}});
}

void draw_lights(const World& world, Canvas& canvas) {
  draw_glow(canvas, world.resource<Spots>().machine - Vec2{0, 20}, 4, {0xc07cf5, 110});
  world.each([&](const Position& position, const Sprite& sprite, const Shot* shot) {
    const std::string_view name = sprite.name.view();
    const auto fading = static_cast<std::uint8_t>(std::max(220 - 3 * sprite.age, 0));
    if (shot != nullptr)
      draw_glow(canvas, position.at, 1, {seat_colors[seat_index(shot->seat)].rgb, 130});
    if (name == "bolt") draw_glow(canvas, position.at, 1, {0xf0435f, 170});
    if (name == "gift") draw_glow(canvas, position.at, 1.5f, {gold.rgb, 130});
    if (name == "portal") draw_glow(canvas, position.at, 2, {0xc07cf5, 170});
    if (name == "blast") draw_glow(canvas, position.at, 3, {0xff9a3c, fading});
  });
}

/// A gun that points left is turned over, to keep its grip down.
void draw_gear(Canvas& canvas, const Hero& hero, const Gun& gun, Vec2 at) {
  const int since_shot = reload_ticks(hero, gun) - hero.reload;
  const bool kicks = hero.reload > 0 && since_shot < 10;
  const kiln::sdl::Sprite held{.at = at + hero.aim * (kicks ? 1.0f : 2.0f),
                               .age = since_shot,
                               .flip_y = hero.facing < 0,
                               .angle = angle_of(hero.aim)};
  draw_sprite(canvas, "gun", hero.seat, held);
  if (kicks) draw_sprite(canvas, "flare", 0, held);
  if (hero.shield > second || hero.shield / 16 % 2 == 1) {
    canvas.disc(at, 12, {seat_colors[seat_index(hero.seat)].rgb, 30});
    canvas.ring(at, 12, 1, {seat_colors[seat_index(hero.seat)].rgb, 190});
  }
}

void draw_layer(const World& world, Canvas& canvas, int layer) {
  world.each([&](Entity entity, const Position& position, const Sprite& sprite, const Hero* hero,
                 const Foe* foe, const Health* health, const Lifetime* life) {
    if (sprite.layer != layer || (hero != nullptr && health->flash / 16 % 2 == 1)) return;
    if (world.has<Gift>(entity) && life->ticks < 2 * second && life->ticks / 24 % 2 == 1) return;
    kiln::sdl::Sprite shown{.at = position.at, .age = sprite.age};
    shown.flip_x = (hero != nullptr && hero->facing < 0) || (foe != nullptr && foe->facing < 0);
    if (foe != nullptr && health->flash > 0) shown.flash = {0xffffff, 210};
    if (world.has<Shot>(entity)) shown.angle = angle_of(world.get<Mover>(entity)->velocity);
    if (hero != nullptr) draw_gear(canvas, *hero, world.row(hero->stats).gun, position.at);
    draw_sprite(canvas, sprite.name.view(), sprite.variant, shown);
  });
}

void draw_beam(Vec2 machine, const Position& position, const Beam& beam, Canvas& canvas) {
  for (int step = 0; step < 60; ++step) {
    const Vec2 at = machine + (position.at - machine) * (static_cast<float>(step) / 60);
    const bool is_bright = (step + beam.ticks / 4) % 12 < 3;
    canvas.rectangle(at - Vec2{1, 1}, {2, 2}, is_bright ? Color{0xf0f4ff} : Color{0xc07cf5, 110});
  }
}

void draw_seat(const World& world, Canvas& canvas, std::size_t index) {
  const Seat& seat = world.resource<Match>().seats[index];
  const int left = index == 0 ? 6 : 262;
  const Health* health = world.get<Health>(seat.hero);
  for (int heart = 0; heart < max_hp; ++heart) {
    const bool is_full = health != nullptr && heart < health->hp;
    draw_sprite(canvas, "heart", is_full ? 0 : 1, {.at = point(left + heart * 9, 3)});
  }
  canvas.text(std::to_string(seat.score), point(left + 50, -1), lettering(seat_colors[index]));

  const Hero* hero = world.get<Hero>(seat.hero);
  if (hero == nullptr) return;
  if (hero->rapid > 0) draw_sprite(canvas, "gift", 1, {.at = point(left + 96, 6)});
  if (hero->spread > 0) draw_sprite(canvas, "gift", 2, {.at = point(left + 109, 6)});
  if (seat.pad.aim == Vec2{}) return;
  const Vec2 ahead = world.get<Position>(seat.hero)->at + hero->aim * 44;
  draw_sprite(canvas, "sight", hero->seat, {.at = seat.pointing > 0 ? seat.pointer : ahead});
}

/// Online, it tells a player which hero is theirs.
void draw_marker(const World& world, Canvas& canvas, int player) {
  world.each([&](const Hero& hero, const Position& position) {
    if (hero.seat != player) return;
    constexpr Vec2 arrow[] = {{-3, 0}, {4, 0}, {0.5f, 4}};
    canvas.polygon(position.at - Vec2{0, 18}, arrow, seat_colors[seat_index(hero.seat)]);
  });
}

void draw_banner(Canvas& canvas, std::string_view title, std::string_view note,
                 Color backing = {dark.rgb, 215}) {
  kiln::sdl::TextStyle small = lettering(pale, Align::center);
  small.width = 300;
  // Two lines at least, so that a notice hides any other banner.
  const float lines = std::max(canvas.measure(note, small).y, canvas.measure("A\nA", small).y);
  const float height = note.empty() ? 31 : 36 + lines;
  canvas.rectangle({12, 70}, {screen.x - 24, height}, backing);
  for (const float y : {69.0f, 70 + height})
    canvas.rectangle({12, y}, {screen.x - 24, 1}, {0x6d3fb5});
  canvas.text(title, {middle, 68}, lettering({0xc8552b}, Align::center, 30));
  canvas.text(title, {middle, 66}, lettering(gold, Align::center, 30));
  canvas.text(note, {middle, 101}, small);
}

}  // namespace

void Game::draw(Canvas& canvas) {
  const auto& match = world.resource<Match>();
  const auto& waves = world.resource<Waves>();
  canvas.sprite("sky", {});
  canvas.room_under(stage(), {}, waves.age);
  draw_lights(world, canvas);
  draw_layer(world, canvas, 0);
  canvas.room_over(stage(), {}, waves.age);
  world.each([&](const Position& position, const Beam& beam) {
    draw_beam(world.resource<Spots>().machine, position, beam, canvas);
  });
  draw_layer(world, canvas, 1);
  draw_layer(world, canvas, 2);
  if (host().online()) draw_marker(world, canvas, host().player());

  const auto control = [&](std::string_view field, int player = 0) {
    return host().bindings().name(field, player);
  };
  const std::string wave = "WAVE " + std::to_string(waves.number);
  if (match.over) {
    const int total = match.seats[0].score + match.seats[1].score;
    const std::string best = std::to_string(std::max(total, match.best));
    draw_banner(canvas, "GAME OVER",
                "Score " + std::to_string(total) + " · Best " + best + '\n' + control("again") +
                    " plays again");
  } else if (waves.number == 1 && waves.age < 4 * second) {
    draw_banner(canvas, wave,
                control("move") + " to move · " + control("jump") + " to jump · " +
                    control("fire") + " to fire\nAim with the mouse or the right stick");
  } else if (waves.number > 0 && waves.age < second * 3 / 2) {
    draw_banner(canvas, wave, "");
  }

  canvas.rectangle({}, {screen.x, 11}, dark);
  if (waves.number > 0) canvas.text(wave, {middle, -1}, lettering(gold, Align::center));
  draw_seat(world, canvas, 0);
  if (match.seats[1].joined) {
    draw_seat(world, canvas, 1);
  } else {
    const std::string how = host().online() ? "not here" : "press [" + control("fire", 1) + ']';
    canvas.text("Player 2: " + how, {screen.x - 6, -1}, lettering(pale, Align::right));
  }
}

bool Game::draw_notice(Canvas& canvas, const kiln::sdl::Notice& notice) {
  canvas.rectangle({}, screen, {dark.rgb, 90});
  draw_banner(canvas, notice.heading, notice.text, dark);
  return true;
}

}  // namespace arena
