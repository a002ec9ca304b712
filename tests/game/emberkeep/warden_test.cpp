#include "lawn.hpp"
#include "playing.hpp"

#include <array>

using namespace emberkeep;
using namespace emberkeep::testing;

namespace {

/// On the stairs, round the braziers, in the corners, by the fireplace, along the walls and in the
/// open.
constexpr std::array<Vec2, 20> hearth_places{
    {{64, 36},   {53, 36},   {75, 36},   {21, 52},  {112, 105}, {240, 105}, {21, 112},
     {102, 112}, {250, 112}, {112, 119}, {21, 189}, {37, 204},  {331, 189}, {315, 204},
     {331, 52},  {123, 52},  {229, 52},  {176, 68}, {176, 204}, {176, 128}}};

struct Hearth : Playing {
  void stand_at(Vec2 spot) {
    begin();
    jump_to("hearth");
    place() = bounds().low + spot;
    REQUIRE(!solid_in(world, feet().grown(-0.01F)));
  }
};

bool warden_touches(const World& world, Entity hero) {
  const auto box = [&](Entity of) {
    return box_of(*world.get<Position>(of), *world.get<Body>(of));
  };
  return box(world.first<Warden>()).overlaps(box(hero));
}

}  // namespace

TEST_CASE_METHOD(Hearth, "the Warden reaches a hero who stands anywhere in the hearth") {
  const Vec2 spot = GENERATE(from_range(hearth_places));
  CAPTURE(spot);
  stand_at(spot);
  world.get<Health>(hero())->safe_ticks = 1'000'000;  // so that no blow moves them
  for (int tick = 0; tick < 1'500 && !warden_touches(world, hero()); ++tick) step();
  CHECK(warden_touches(world, hero()));
  CHECK(place() == bounds().low + spot);
}

TEST_CASE_METHOD(Hearth,
                 "a hero with every heart who stands still and swings loses to the Warden") {
  const Vec2 spot = GENERATE(from_range(hearth_places));
  CAPTURE(spot);
  stand_at(spot);
  const Entity warden = world.first<Warden>();
  world.get<Health>(hero())->hp = 12;
  for (int tick = 0; tick < 6'000 && screen() == Screen::playing; ++tick) {
    REQUIRE(world.alive(warden));
    Figure& figure = *world.get<Figure>(hero());
    figure.facing = direction_of(world.get<Position>(warden)->at - place());
    step(figure.swing == 0 ? Controls{.attack = tap} : Controls{});
  }
  CHECK(screen() == Screen::lost);
}

TEST_CASE_METHOD(Lawn, "the Warden walks out of a pen and round it to the hero") {
  of<Health>(hero).safe_ticks = 1'000'000;
  build(128);
  for (const float y : {64.0F, 144.0F}) make(prefab::Gate{{160, y}});
  make(prefab::Warden{{165, 104}});
  CHECK(play_until(2'000, [&] { return warden_touches(world, hero); }));
}

TEST_CASE_METHOD(Lawn, "the Warden is dazed, and can be hurt, only after a charge that misses") {
  of<Health>(hero).safe_ticks = 1'000'000;
  make(prefab::Warden{start + right * 26});
  const Entity warden = world.first<Warden>();
  swing(right);
  CHECK(of<Health>(warden).hp == 12);

  const auto is_dazed = [&] { return !of<Guard>(warden).raised; };
  CHECK(!play_until(1'500, is_dazed));
  REQUIRE(play_until(900, [&] { return of<Warden>(warden).course != Vec2{}; }));
  walk(up, 30);
  REQUIRE(play_until(200, is_dazed));
  at(hero) = at(warden) + left * 26;
  swing(right);
  CHECK(of<Health>(warden).hp == 11);
}
