#include <emberkeep/system/Rebound.hpp>
#include <emberkeep/system/Swing.hpp>

#include "sword.hpp"

#include <algorithm>

namespace emberkeep {
namespace {

/// Where the blade is at each heading, clockwise from up, as are the rows of its sprite.
constexpr std::array<Vec2, 8> blade_offsets{
    {{0, -16}, {10, -10}, {13, 0}, {9, 7}, {0, 10}, {-9, 7}, {-13, 0}, {-10, -10}}};

/// The heading at which a swing starts, by Direction: a quarter turn short of it.
constexpr std::array<int, 4> first_headings{2, 6, 4, 0};

/// The picture is foreshortened, but a blade's body is as far out at every heading.
constexpr float reach = 14;

constexpr int ticks_per_heading = 3;
constexpr int thrust_ticks = 3 * ticks_per_heading;  // by when it has pointed straight ahead
constexpr int swing_ticks = 4 * ticks_per_heading;

std::size_t heading_of(const Figure& figure) {
  const int moving_for = std::max(figure.swing - figure.wind_up - 2, 0);
  const int turns = figure.rebound > 0 ? figure.rebound / 6 : moving_for / ticks_per_heading;
  const int first = first_headings[static_cast<std::size_t>(figure.facing)];
  return static_cast<std::size_t>(first + turns) % blade_offsets.size();
}

}  // namespace

void system::Swing::run() {
  each([&](const Sword& sword, collide::Pin& pin, Body& body, Sprite& sprite) {
    if (!has<Figure>(pin.to)) return;
    Figure& figure = *get<Figure>(pin.to);
    count_down(figure.rebound);
    if (figure.swing == figure.wind_up + 1) cue(*this, Sound::swing);
    if (figure.swing > 0) ++figure.swing;
    if (figure.swing > figure.wind_up + swing_ticks + 1) figure.swing = 0;
    body.advertises = figure.swing > figure.wind_up + 1 ? collide::mask(Category::blade) : 0;

    if (figure.swing > 0 || figure.rebound > 0) {
      const std::size_t heading = heading_of(figure);
      pin.offset = blade_offsets[heading];
      body.offset = scaled(pin.offset + Vec2{0, 3}, reach) - pin.offset + Vec2{0, -2};
      sprite = {.name = sword.moving, .lift = 5, .row = static_cast<int>(heading)};
    } else {
      pin.offset = {};
      sprite = {.name = sword.resting, .row = static_cast<int>(figure.facing), .depth = 3};
    }
  });
}

void system::Rebound::run() {
  each([&](Entity wielder, const Figure& figure, const Position& position) {
    if (figure.swing != figure.wind_up + thrust_ticks + 1) return;
    const Vec2 tip = position.at + toward(figure.facing) * 14;
    const Entity solid =
        collide::solid_in(*this, Box::around(tip, {2, 2}), collide::mask(Height::body));
    if (solid && !has<Exit>(solid)) bounce(*this, wielder, tip);
  });
}

}  // namespace emberkeep
