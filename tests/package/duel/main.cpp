#include <duel/world.hpp>
#include <kiln/timeline.hpp>

#include <iostream>

void duel::system::Strike::run() {
  each([&](Fighter& fighter) {
    fighter.hp -= input<Controls>(fighter.rival).strike.pressed ? 1 : 0;
  });
}

// The planted mistake: this count is outside the world.
void duel::system::Tire::run() {
  static int rounds = 0;
  ++rounds;
  each([&](Fighter& fighter) { fighter.hp -= rounds; });
}

int main() {
  duel::World world;
  bool tiring = false;
  kiln::Timeline timeline{world, [&] {
                            world.run<duel::system::Strike>();
                            if (tiring) world.run<duel::system::Tire>();
                          }};
  const kiln::Entity first = *world.create(duel::prefab::Knight{.rival = 1});
  world.create(duel::prefab::Knight{.rival = 0}).value();
  const auto show = [&](const char* step) {
    std::cout << step << ": tick " << timeline.now() << ", hp "
              << world.get<duel::Fighter>(first)->hp << '\n';
  };

  timeline.record().value();
  while (timeline.now() < 30) {
    if (timeline.now() % 3 == 0) world.input<duel::Controls>(1).strike = {true, true};
    timeline.tick().value();
  }
  timeline.save_recording("duel.replay").value();
  show("recorded");

  timeline.keep_history({.ticks = 600, .megabytes = 64});
  timeline.check_determinism(8);
  timeline.play("duel.replay").value();
  show("loaded");
  while (timeline.playing()) timeline.tick().value();
  show("replayed");

  duel::World ending;
  ending.restore(duel::Snapshot{world}).value();
  timeline.rewind_to(12).value();
  show("rewound");
  kiln::differences(world, ending, std::cout);

  tiring = true;
  std::cout << timeline.tick().error() << '\n';
}
