#include <emberkeep/system/Hurt.hpp>
#include <emberkeep/system/Perish.hpp>
#include <emberkeep/system/Swing.hpp>
#include <emberkeep/type/Category.hpp>
#include <kiln/collide.hpp>

#include <algorithm>
#include <array>
#include <tuple>

namespace emberkeep {
namespace {

/// Where the blade is at each heading, clockwise from up, as are the rows of its sprite.
constexpr std::array<kiln::Vec2, 8> blade_offsets{
    {{0, -16}, {10, -10}, {13, 0}, {9, 7}, {0, 10}, {-9, 7}, {-13, 0}, {-10, -10}}};

/// The heading at which a swing starts, by Direction: a quarter turn short of it.
constexpr std::array<std::size_t, 4> first_headings{2, 6, 4, 0};

constexpr int ticks_per_heading = 3;
constexpr int swing_ticks = 4 * ticks_per_heading;

}  // namespace

void system::Swing::run() {
  each([&](kiln::Entity sword, Arc& arc, collide::Pin& pin, Sprite& sprite) {
    const auto turned = static_cast<std::size_t>(arc.age / ticks_per_heading);
    const std::size_t heading =
        (first_headings[static_cast<std::size_t>(arc.towards)] + turned) % 8;
    pin.offset = blade_offsets[heading];
    sprite.row = static_cast<int>(heading);
    if (++arc.age > swing_ticks) destroy(sword);
  });
}

void system::Hurt::run() {
  each([](Health& health) { health.safe_ticks = std::max(health.safe_ticks - 1, 0); });
  collide::on_touch(*this, Category::harm, [](collide::Touch, Health& health, const Harmful& blow) {
    if (health.safe_ticks > 0) return;
    health.hp -= blow.damage;
    health.safe_ticks = swing_ticks;
  });
}

void system::Perish::run() {
  each([&](kiln::Entity entity, const Health& health, const collide::Position& position) {
    if (health.hp > 0) return;
    if (has<Leafy>(entity)) {
      // These are only for show, so a full world goes without.
      std::ignore = create(prefab::Stubble{.at = position.at});
      std::ignore = create(prefab::Leaves{.at = position.at});
    }
    destroy(entity);
  });
}

}  // namespace emberkeep
