#include <emberkeep/system/Hop.hpp>
#include <emberkeep/system/Read.hpp>
#include <emberkeep/system/Steer.hpp>

#include "common.hpp"
#include "effects.hpp"

namespace emberkeep {
namespace {

constexpr int shove_ticks = 8;  // of walking into something, before the hero leans on it
constexpr int hop_ticks = 20;
constexpr Vec2 hop_velocity{0, 1.4F};

Stance stance_of(const Hero& hero, const Health& health, const Recoil& recoil) {
  if (hero.joy > 0) return Stance::rejoicing;
  if (recoil.ticks_left > 0 && health.safe_ticks > 0) return Stance::reeling;
  return hero.shove > shove_ticks ? Stance::pushing : Stance::walking;
}

bool is_blocked_ahead(const collide::Mover& mover, Direction facing) {
  using enum collide::Side;
  constexpr std::array fronts{bottom, top, left, right};
  return collide::has(mover.blocked, fronts[static_cast<std::size_t>(facing)]);
}

}  // namespace

void system::Steer::run() {
  const Controls& controls = input<Controls>();
  each([&](Hero& hero, Figure& figure, collide::Mover& mover, const Health& health,
           const Recoil& recoil) {
    count_down(hero.joy);
    figure.stance = stance_of(hero, health, recoil);
    const bool has_control = hero.joy == 0 && hero.hop == 0 && figure.stance != Stance::reeling;
    const bool attacks = has_control && controls.attack.pressed && figure.rebound == 0;
    const bool walks = has_control && !attacks && figure.swing == 0 && figure.rebound == 0;
    if (attacks) figure.swing = 1;
    if (attacks || walks) figure.facing = turned(figure.facing, controls.move);
    if (hero.joy > 0) figure.facing = Direction::down;
    figure.gaze = figure.facing;

    mover.velocity = walks ? controls.move * hero.speed : Vec2{};
    if (hero.hop > 0) mover.velocity = hop_velocity;
    const bool moves = mover.velocity != Vec2{};
    figure.stride = moves ? figure.stride + 1 : 0;
    hero.shove = moves && is_blocked_ahead(mover, figure.facing) ? hero.shove + 1 : 0;
  });
}

void system::Hop::run() {
  each([&](Hero& hero, Figure& figure, const Position& position) {
    if (hero.hop == 1) show(*this, {.at = position.at, .sprite = "dust_rises", .ticks = 16});
    count_down(hero.hop);
    figure.height = static_cast<float>(hero.hop) * static_cast<float>(hop_ticks - hero.hop) * 0.09F;
  });
  collide::on_touch(*this, Category::ledge, [&](Touch touch, Hero& hero, const Body& ledge) {
    const Position* place = get<Position>(touch.other);
    const Box feet = collide::box_of(*get<Position>(touch.self), *get<Body>(touch.self));
    const bool is_on_it =
        place != nullptr && collide::box_of(*place, ledge).grown(-1).overlaps(feet);
    if (hero.hop > 0 || !is_on_it) return;
    hero.hop = hop_ticks;
    cue(*this, Sound::jump);
  });
}

void system::Read::run() {
  auto& caption = resource<Caption>();
  caption = {};
  collide::on_touch(*this, Category::words, [&](Touch touch) {
    if (const Words* words = get<Words>(touch.other)) caption.text = words->text;
  });
}

}  // namespace emberkeep
