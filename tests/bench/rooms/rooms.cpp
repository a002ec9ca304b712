// A room of linked objects that is spawned ten at a time, against the same room spawned at once.
#include <kiln/rooms.hpp>
#include <streaming/pack.hpp>
#include <streaming/world.hpp>

#include <string>

#include "../timing.hpp"

namespace {

double milliseconds_to_spawn(rooms::Atlas& atlas, const char* name, std::uint32_t budget,
                             const rooms::Skip& skip) {
  streaming::World world;
  return bench::milliseconds_of([&] {
    const kiln::Entity room = atlas.spawn(world, name, {.budget = budget, .skip = skip}).value();
    while (!atlas.resume(world, room, {.budget = budget, .skip = skip}).value()) {
    }
  });
}

}  // namespace

int main() {
  rooms::Atlas atlas = rooms::Atlas::open<streaming::World>(streaming::pack).value();
  const auto every_tenth = [](std::uint32_t id) { return id % 10 == 0; };
  std::puts("| Objects | Ten at a time, ms in all | At once, ms | Ratio |\n|---|---|---|---|");
  for (const rooms::Skip& skip : {rooms::Skip{}, rooms::Skip{every_tenth}}) {
    for (const char* name : {"5000", "50000"}) {
      bench::compare((name + std::string{skip ? ", a tenth skipped" : ""}).c_str(),
                     [&] { return milliseconds_to_spawn(atlas, name, 10, skip); },
                     [&] { return milliseconds_to_spawn(atlas, name, rooms::no_budget, skip); });
    }
  }
}
