#include <string>

#include "game.hpp"
#include "rules/common.hpp"

namespace arena {
namespace {

using kiln::sdl::Align, kiln::sdl::Canvas, kiln::sdl::Color;

constexpr Color seat_colors[] = {{0x4de3e8}, {0xff9a3c}};
constexpr Color pale{0x9aa8cf};
constexpr Color gold{0xffe066};

Vec2 point(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

void draw_sky(Canvas& canvas) {
  canvas.clear({0x100e24});
  Dice dice;
  for (int star = 0; star < 110; ++star) {
    const int x = roll(dice, 384);
    canvas.rectangle(point(x, roll(dice, 216)), {1, 1}, {star % 5 == 0 ? 0x7d86b8U : 0x34345eU});
  }
  canvas.disc({250, 330}, 226, {0x6d3fb5, 28});
  canvas.disc({250, 330}, 220, {0x322a63});
  canvas.disc({256, 335}, 220, {0x241f4c});
  canvas.disc({272, 350}, 222, {0x1b183a});
}

void draw_layer(const World& world, Canvas& canvas, int layer) {
  world.each([&](const Position& position, const Sprite& sprite, const Hero* hero,
                 const Health* health, const Gift* gift, const Lifetime* life) {
    if (sprite.layer != layer || (hero != nullptr && health->flash / 16 % 2 == 1)) return;
    if (gift != nullptr && life->ticks < 2 * second && life->ticks / 24 % 2 == 1) return;
    canvas.sprite(sprite.name, position.at, sprite.frame / sprite.frame_ticks, sprite.row);
    if (hero != nullptr && (hero->shield > second || hero->shield / 16 % 2 == 1)) {
      canvas.ring(position.at, 12, 1, {seat_colors[hero->seat].rgb, 190});
    }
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
  if (!seat.joined) {
    canvas.text("Player 2: press [.]", point(left, 1), {pale});
    return;
  }
  const Health* health = world.get<Health>(seat.hero);
  for (int heart = 0; heart < max_hp; ++heart) {
    const bool is_full = health != nullptr && heart < health->hp;
    canvas.sprite("heart", point(left + heart * 9, 3), is_full ? 0 : 1);
  }
  canvas.text(std::to_string(seat.score), point(left + 50, 1), {seat_colors[index]});
  if (const Hero* hero = world.get<Hero>(seat.hero)) {
    if (hero->rapid > 0) canvas.sprite("gift", point(left + 96, 6), 0, 1);
    if (hero->spread > 0) canvas.sprite("gift", point(left + 109, 6), 0, 2);
  }
}

void draw_banner(Canvas& canvas, const std::string& title, const std::string& note) {
  canvas.rectangle({12, 74}, {screen.x - 24, note.empty() ? 26.0f : 50.0f}, {0x0d0b1a, 200});
  canvas.text(title, {middle, 78}, {gold, Align::center, 2});
  canvas.text(note, {middle, 100}, {pale, Align::center});
}

}  // namespace

void Game::draw(Canvas& canvas) {
  const auto& match = world.resource<Match>();
  const auto& waves = world.resource<Waves>();
  draw_sky(canvas);
  canvas.room_under(stage(), {}, waves.age);
  draw_layer(world, canvas, 0);
  canvas.room_over(stage(), {}, waves.age);
  world.each([&](const Position& position, const Beam& beam) {
    draw_beam(world.resource<Spots>().machine, position, beam, canvas);
  });
  draw_layer(world, canvas, 1);
  draw_layer(world, canvas, 2);

  const std::string wave = "WAVE " + std::to_string(waves.number);
  canvas.rectangle({}, {screen.x, 11}, {0x0d0b1a});
  canvas.text(wave, {middle, 1}, {gold, Align::center});
  draw_seat(world, canvas, 0);
  draw_seat(world, canvas, 1);

  if (match.over) {
    const int total = match.seats[0].score + match.seats[1].score;
    const std::string best = std::to_string(std::max(total, match.best));
    draw_banner(canvas, "GAME OVER",
                "Score " + std::to_string(total) + "   Best " + best + "\nEnter plays again");
  } else if (waves.number == 1 && waves.age < 4 * second) {
    draw_banner(canvas, "ARENA",
                "A D run   W jump   S drop   Space fire\nPlayer 2: arrows, and [.] to fire");
  } else if (waves.age < second * 3 / 2) {
    draw_banner(canvas, wave, "");
  }
}

}  // namespace arena
