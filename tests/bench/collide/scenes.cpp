// Scenes that are awkward for a grid, each against the same bodies spread out evenly.
#include <cmath>

#include "measure.hpp"

namespace bench {
namespace {

using collide::mask;
using kiln::Vec2;
using swarm::Kind;

constexpr std::uint8_t solid = 15;

/// Says where body number `i` begins.
using Placer = std::function<Vec2(Dice& dice, int i)>;

/// One body for every 32 by 32 units.
Placer spread(int count) {
  return [=](Dice& dice, int /*i*/) {
    return dice.point(0, 32 * std::sqrt(static_cast<float>(count)));
  };
}

struct Scene {
  Scene(int count, const Placer& place, collide::Body body) {
    body.half = {5, 5};
    for (int i = 0; i < count; ++i) bodies.push_back(add(place(dice, i), body));
  }

  kiln::Entity add(Vec2 at, const collide::Body& body) {
    const kiln::Entity entity =
        world.create(swarm::prefab::Bee{.at = at, .velocity = dice.point(-1, 1)}).value();
    world.add(entity, body);
    return entity;
  }

  template <class Part>
  double time(int runs = 1) {
    const double total = milliseconds_of([&] {
      for (int i = 0; i < runs; ++i) world.run<Part>();
    });
    require_no_trouble(world);
    world.clear_events<collide::Touch>();
    world.clear_events<collide::Squeezed>();
    return total / runs;
  }

  static constexpr swarm::Capacities room{.entities = 10'100, .Touch = 400'000, .Squeezed = 20'000};

  swarm::World world{room};
  Dice dice;
  std::vector<kiln::Entity> bodies;
};

template <class Part>
void compare_scenes(const char* name, Scene& awkward, Scene& even, int runs = 3) {
  compare(name, [&] { return awkward.time<Part>(runs); }, [&] { return even.time<Part>(runs); });
}

void piles() {
  constexpr int count = 5000;
  const collide::Body foe{.advertises = mask(Kind::bee), .accepts = mask(Kind::shot)};
  Scene pile{count, [](Dice& dice, int /*i*/) { return dice.point(-2, 2); }, foe};
  Scene even{count, spread(count), foe};
  compare_scenes<collide::system::Detect>("`Detect`: 5,000 in a pile that cannot touch", pile,
                                          even);

  for (Scene* scene : {&pile, &even}) {
    for (std::size_t i = 0; i < count; i += 2) {
      scene->world.get<collide::Body>(scene->bodies[i])->advertises = mask(Kind::wasp);
    }
    scene->add({12, 0}, {.half = {1, 1}, .advertises = mask(Kind::shot)});
  }
  compare_scenes<collide::system::Detect>("`Detect`: that pile of two kinds, with a shot beside it",
                                          pile, even);
}

void armies() {
  constexpr int count = 4000;
  const auto field = [](float gap) {
    return [=](Dice& dice, int i) {
      return Vec2{dice.between(0, 1000) + (i % 2 == 0 ? 0 : gap), dice.between(0, 2000)};
    };
  };
  Scene apart{count, field(2000), {}};
  Scene mixed{count, field(0), {}};
  for (Scene* scene : {&apart, &mixed}) {
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint32_t side = i % 2 == 0 ? mask(Kind::bee) : mask(Kind::wasp);
      scene->world.get<collide::Body>(scene->bodies[i])->advertises = side;
      scene->world.add(scene->bodies[i],
                       collide::Seeker{.wants = mask(Kind::bee, Kind::wasp) - side});
    }
  }
  compare_scenes<collide::system::Seek>("`Seek`: two armies of 2,000, apart rather than mixed",
                                        apart, mixed);
}

void levels() {
  using Step = collide::schedule::Step;
  constexpr int count = 10'000;
  const collide::Body body{
      .advertises = mask(Kind::bee), .accepts = mask(Kind::bee), .solid = solid};
  const auto against_even =
      [&](
          const char* name, const Placer& place,
          const std::function<void(Scene&)>& finish = [](Scene& /*scene*/) {}) {
        Scene awkward{count, place, body};
        Scene even{count, spread(count), body};
        finish(awkward);
        compare_scenes<Step>(name, awkward, even, 1);
      };
  const auto line = [](Vec2 step) {
    return [=](Dice& /*dice*/, int i) { return step * static_cast<float>(i); };
  };
  against_even("`Step`: 10,000 solids, and one that fell to y = 1e9", spread(count),
               [&](Scene& scene) { scene.add({0, 1e9f}, {.half = {5, 5}, .solid = solid}); });
  against_even("`Step`: 10,000 solids, and one huge body over them all", spread(count),
               [](Scene& scene) { scene.add({1600, 1600}, {.half = {1600, 1600}}); });
  against_even("`Step`: 10,000 solids in two towns far apart", [](Dice& dice, int i) {
    return spread(count / 2)(dice, i) + Vec2{i % 2 == 0 ? 0 : 2e5f, 0};
  });
  against_even("`Step`: 10,000 solids in a level 51,200 by 200", [](Dice& dice, int /*i*/) {
    return Vec2{dice.between(0, 51'200), dice.between(0, 200)};
  });
  against_even("`Step`: 10,000 solids on a level line", line({16, 0}));
  against_even("`Step`: 10,000 solids on a diagonal line", line({14, 14}));
}

void spawn_point() {
  constexpr int count = 400;
  const auto ticks_of = [](const Placer& place) {
    Scene scene{count, place, {.solid = solid}};
    std::vector<double> times(30);
    for (double& time : times) time = scene.time<collide::schedule::Step>();
    return times;
  };
  compare(
      "`Step`: the worst tick of 400 solids that spawn on one point",
      [&] {
        return std::ranges::max(ticks_of([](Dice& dice, int /*i*/) { return dice.point(0, 4); }));
      },
      [&] { return median(ticks_of(spread(count))); }, 5);
  compare(
      "`Step`: the worst tick of 400 solids that spawn in a square of 80",
      [&] {
        return std::ranges::max(ticks_of([](Dice& dice, int /*i*/) { return dice.point(0, 80); }));
      },
      [&] { return median(ticks_of(spread(count))); }, 5);
}

}  // namespace

void awkward_scenes() {
  std::puts("\n| Scene | ms | ms when spread evenly | Ratio |\n|---|---|---|---|");
  piles();
  armies();
  levels();
  spawn_point();
}

}  // namespace bench
