#include "scene.hpp"

#include <collide/type/Pin.hpp>
#include <collide/type/Position.hpp>
#include <emberkeep/type/Figure.hpp>
#include <emberkeep/type/Health.hpp>
#include <emberkeep/type/Shadow.hpp>
#include <emberkeep/type/Sprite.hpp>
#include <emberkeep/type/Story.hpp>

#include "simulation/common.hpp"

#include <algorithm>

namespace emberkeep {
namespace {

constexpr int flash_ticks = 6;

/// White when struck, and the hero then blinks while they are safe.
void show_harm(kiln::sdl::Sprite& picture, const Health& health) {
  if (health.safe_ticks == 0) return;
  if (health.grace - health.safe_ticks < flash_ticks) {
    picture.flash.alpha = 220;
  } else if (health.safe_ticks / 3 % 2 == 1) {
    picture.tint.alpha = 110;
  }
}

void add_sprite(Sprites& sprites, SceneAccess world, Entity entity, Vec2 at, const Sprite& sprite) {
  const auto* pin = world.get<collide::Pin>(entity);
  const Entity whole = pin != nullptr ? pin->to : entity;
  const float nearer = 0.01F * static_cast<float>(sprite.depth);
  // The parts of one thing must round alike, or they would jitter against each other.
  kiln::sdl::Sprite picture{.name = sprite.name,
                            .at = on_pixel(at) + Vec2{0, nearer},
                            .column = sprite.column,
                            .row = sprite.row,
                            .age = sprite.age,
                            .level = static_cast<int>(sprite.level),
                            .lift = std::round(sprite.lift)};

  // These two stances have one picture for the whole figure.
  const Figure* figure = world.get<Figure>(whole);
  const Stance stance = figure != nullptr ? figure->stance : Stance::walking;
  if (stance == Stance::tumbling || stance == Stance::fainting) {
    if (entity != whole) return;
    const bool tumbles = stance == Stance::tumbling;
    picture.name = tumbles ? "hero_tumbles" : "hero_faints";
    picture.age = tumbles ? figure->stride : world.resource<Story>().age;
  } else if (const Health* health = world.get<Health>(whole)) {
    show_harm(picture, *health);
  }
  if (!picture.name.empty() && picture.age >= 0) sprites.add(picture);
}

/// A shadow shrinks as its figure rises.
void add_shadow(Sprites& sprites, Vec2 at, const Shadow& shadow, const Figure* figure) {
  if (figure != nullptr && (figure->stance == Stance::tumbling || figure->height < 0)) return;
  const int shrinkage =
      figure != nullptr ? static_cast<int>(std::fmin(figure->height / 42, 5.0F)) : 0;
  sprites.add(
      {.name = "shadow", .at = on_pixel(at), .column = std::max(shadow.size - shrinkage, 0)});
}

}  // namespace

void draw_scene(kiln::sdl::Canvas& canvas, SceneAccess world, const rooms::Atlas& atlas,
                Vec2 corner, Sprites& sprites) {
  sprites.clear();
  world.each([&](Entity entity, const Position& position, const Sprite& sprite) {
    add_sprite(sprites, world, entity, position.at, sprite);
  });
  world.each([&](const Position& position, const Shadow& shadow, const Figure* figure) {
    add_shadow(sprites, position.at, shadow, figure);
  });

  const int time = world.resource<Story>().ticks_played;
  canvas.set_view(on_pixel(corner));
  world.each([&](const rooms::Room& room) {
    if (const auto* map = atlas.room(room.name)) canvas.room_under(*map, room.origin, time);
  });
  sprites.draw(canvas);
  world.each([&](const rooms::Room& room) {
    if (const auto* map = atlas.room(room.name)) canvas.room_over(*map, room.origin, time);
  });
}

}  // namespace emberkeep
