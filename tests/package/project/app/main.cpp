#include <castle/world.hpp>
#include <under/dungeon/world.hpp>

#include <cstdio>

int main() {
  castle::World above;
  const kiln::Entity knight = *above.create(castle::prefab::Knight{});
  above.run<castle::schedule::Tick>();

  under::dungeon::World below;
  const kiln::Entity bat = *below.create(under::dungeon::prefab::Bat{});
  below.run<under::dungeon::schedule::Tick>();

  std::printf("hp=%d gold=%d raised=%d knight=%d bat=%d\n", above.get<castle::Health>(knight)->hp,
              above.get<castle::Purse>(knight)->gold, above.get<castle::Banner>(knight)->raised,
              above.get<physics::Body>(knight)->x, below.get<physics::Body>(bat)->x);
}
