#include <kiln/math.hpp>

#include "scene.hpp"

using namespace scene;
using namespace scene::prefab;
using kiln::math::pi;

TEST_CASE("a chain of arms turns with what carries it, in the same tick") {
  Scene s;
  const Entity muzzle = s.make(Thing{});
  const Entity turret = s.make(Thing{});
  const Entity tank = s.make(Walker{.at = {100, 0}, .velocity = {1, 0}});
  const auto attach = [&](Entity part, Entity to, pivot::Arm arm) {
    s.world.add(part, collide::Pin{.to = to});
    s.world.add(part, arm);
    s.world.add<pivot::Angle>(part);
  };
  const auto tick = [&] {
    s.world.run<pivot::system::Turn>();
    s.tick();
  };
  const auto check_muzzle = [&](Vec2 at, float angle) {
    CHECK(s.at(muzzle).x == Approx(at.x).margin(1e-4));
    CHECK(s.at(muzzle).y == Approx(at.y).margin(1e-4));
    CHECK(s.world.get<pivot::Angle>(muzzle)->radians == Approx(angle));
  };
  attach(muzzle, turret, {.offset = {10, 0}});
  attach(turret, tank, {.offset = {2, 0}, .angle = pi / 2});
  tick();
  check_muzzle({103, 10}, pi / 2);

  s.world.add(tank, pivot::Angle{pi / 2});
  tick();
  check_muzzle({92, 2}, pi);

  SECTION("parts stay as they are when it is destroyed") { s.world.destroy(tank); }
  SECTION("a circle is reported") { attach(tank, muzzle, {.angle = 1}); }
  tick();
  check_muzzle({92, 2}, pi);
  CHECK((s.trouble().count != 0) == s.world.alive(tank));
}
