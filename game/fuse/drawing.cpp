#include <fuse/world.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <string_view>

using kiln::sdl::Align;
using kiln::sdl::Canvas;
using kiln::sdl::Color;

namespace {

/// A number between two texts, without the heap that a std::string would use.
kiln::String<48> label(std::string_view before, int number, std::string_view after = {}) {
  std::array<char, 12> digits{};
  kiln::String<48> text{before};
  text.append({digits.data(), std::to_chars(digits.data(), &digits.back(), number).ptr});
  text.append(after);
  return text;
}

}  // namespace

void fuse::system::DrawSprites::run() {
  const int frame = resource<Round>().ticks_left / 8;
  each([&](const Position& position, const Sprite& sprite) {
    resource<Device>().canvas->sprite(sprite.name, position.at, frame, sprite.row);
  });
}

constexpr Color night{0x1a1830}, shade{0x0d0c1c, 240}, white{0xfff6e0};
constexpr Color yellow{0xffd45c}, orange{0xf5862f}, red{0xd6423a}, blue{0x6fd3f2};

void fuse::system::DrawShapes::run() {
  Canvas& canvas = *resource<Device>().canvas;
  canvas.clear(night);
  for (const float radius : {40.0F, 80.0F, 120.0F, 160.0F}) {
    canvas.ring({160, 100}, radius, 1, {blue.rgb, 22});
  }
  // One pass for each color, so that blasts melt into one cloud.
  float inset = 0;
  for (const Color color : {red, orange, yellow}) {
    each([&](const Position& position, const Blast& blast) {
      canvas.disc(position.at, blast.radius - inset, color);
    });
    inset = inset * 2 + 3;
  }
  each([&](const Position& position, const Blast& blast) {
    const kiln::Vec2 above = position.at - kiln::Vec2{0, 3 + static_cast<float>(blast.age) / 4};
    if (blast.power == 0) canvas.text("Dud!", above, {white, Align::center});
    if (blast.link == 0) return;
    if (blast.age < 5) canvas.disc(position.at, 8, white);
    if (blast.radius < 12) return;
    canvas.text(label("", blast.link), position.at - kiln::Vec2{0, 3}, {night, Align::center});
  });
  each([&](const Position& position, const Bomb& bomb) {
    canvas.ring(position.at, 30, 1, {yellow.rgb, 60});
    if (bomb.shield > 30 || bomb.shield % 8 > 3) canvas.ring(position.at, 11, 1, blue);
  });
}

void fuse::system::DrawScore::run() {
  Canvas& canvas = *resource<Device>().canvas;
  const Round& round = resource<Round>();
  const int seconds = (round.ticks_left + 59) / 60;
  canvas.rectangle({0, 0}, {320, 14}, shade);
  canvas.text(label("SCORE ", round.score), {4, 4}, {white});
  canvas.text(label("TIME ", seconds), {160, 4}, {seconds > 10 ? white : red, Align::center});
  for (int life = 0; life < std::min(round.lives, 9); ++life) {
    canvas.sprite("life", {static_cast<float>(308 - 9 * life), 2});
  }
  if (round.chain > 1) {
    canvas.text(label("CHAIN ", round.chain), {160, 19}, {white, Align::center, 2});
    const int won = round.lives < 9 ? round.chain / 6 : 0;
    if (won > 0) canvas.text(label("BOMBS +", won), {316, 17}, {blue, Align::right});
  } else if (round.score == 0) {
    canvas.text("Arrows steer. Space sets off the bomb.\nEvery 6 in a chain win a bomb back.",
                {160, 156}, {blue, Align::center});
  }
  if (!round.over) return;
  canvas.rectangle({0, 58}, {320, 70}, shade);
  canvas.text(seconds == 0 ? "TIME'S UP" : "OUT OF BOMBS", {160, 68}, {yellow, Align::center, 3});
  auto result = label("", round.score, " points, ");
  result.append(round.score > round.best ? "a new best" : label("best ", round.best).view());
  canvas.text(result, {160, 98}, {white, Align::center});
  canvas.text("Enter plays again", {160, 112}, {blue, Align::center});
}
