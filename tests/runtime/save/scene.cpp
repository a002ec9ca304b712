#include "scene.hpp"

#include <kiln/detail/io/checksum.hpp>
#include <kiln/detail/save/format.hpp>

#include <cstring>

namespace scene {
namespace {

template <class Voice>
kiln::Result<void> start(Voice& voice) {
  if (voice.channel != -1) return kiln::Error{"its channel was not cleared"};
  if (voice.song == 13) return kiln::Error{"unlucky"};
  hook_calls.append("+").append(std::to_string(voice.song));
  voice.channel = 100 + voice.song;
  return {};
}

template <class Voice>
void stop(const Voice& voice) {
  hook_calls.append("-").append(std::to_string(voice.song));
}

}  // namespace

Cast::Cast(release::World& world)
    : hero{*world.create(release::prefab::Knight{.x = 1.5F})},
      squire{*world.create(release::prefab::Knight{.x = -2})},
      page{*world.create(release::prefab::Rock{.x = 3})},
      missile{*world.create()},
      fallen{*world.create(release::prefab::Rock{})} {
  using namespace release;
  world.add(hero, Player{});
  world.add(squire, Frozen{});
  world.add(squire, Cursed{});
  world.add(hero, Health{.hp = -4, .max_hp = 12, .alert = true});
  world.add(hero, Size{.w = 16, .h = 24});
  world.add(hero, Mana{.points = 250});
  world.add(squire, Mana{.points = 100});
  world.add(hero, Shield{.wear = 3});
  world.add(hero, Record{.weight = 72.5, .score = 255, .steps = 1ULL << 60});
  world.add(missile, Missile{.target = hero, .victim = fallen}).value();
  world.add(page, Bag{}).value();
  world
      .add(hero, Bag{.label = "Zoë's",
                     .stacks = {{Item::bomb, 3}, {Item::blue_potion, 200, true}},
                     .belt = {{{Item::red_potion, 2}, {Item::key, 1}}},
                     .slots = {5, 6},
                     .note = "long enough to be kept on the heap"})
      .value();
  world.add(hero, Voice{.song = 3}).value();

  Brain brain;
  brain.patrol.step(world);
  brain.guard.step(world);
  world.add(squire, brain);

  world.link<list::Followers>(hero, page).value();
  world.link<list::Followers>(hero, squire).value();
  world.link<list::Rivals>(squire, page).value();
  world.destroy(fallen);

  world.emit(Died{fallen}).value();
  world.run<release::system::Mourn>();
  world.emit(Died{page}).value();
  world.emit(Bell{}).value();
  world.send(squire, Order{7}).value();
  world.send(squire, Order{8}).value();
  world.resource<Clock>() = {.tick = 1000, .hero = hero};
  world.resource<Weather>().wind = {0.5F, -1};
  world.resource<Weather>().map[9][8] = 4;
}

void reseal(Bytes& bytes) {
  using namespace kiln::detail::save;
  if (bytes.size() < header_size + checksum_size) return;
  const auto size = static_cast<std::uint32_t>(bytes.size());
  std::memcpy(&bytes[header_size - sizeof size], &size, sizeof size);
  kiln::detail::io::Xxh64 checksum;
  checksum.add({bytes.data(), size - checksum_size});
  const std::uint64_t sum = checksum.result();
  std::memcpy(&bytes[size - checksum_size], &sum, sizeof sum);
}

}  // namespace scene

kiln::Result<void> release::on_added(const World&, kiln::Entity, Voice& voice) {
  return scene::start(voice);
}

kiln::Result<void> patch::on_added(const World&, kiln::Entity, Voice& voice) {
  return scene::start(voice);
}

void release::on_removed(const World&, kiln::Entity, Voice& voice) { scene::stop(voice); }
void patch::on_removed(const World&, kiln::Entity, Voice& voice) { scene::stop(voice); }

// Each reader leaves in `tick` how many events it saw.
void release::system::Mourn::run() {
  resource<Clock>().tick = static_cast<std::uint32_t>(events<Died>().size());
}

void release::system::Bury::run() {
  resource<Clock>().tick = static_cast<std::uint32_t>(events<Died>().size());
}

void patch::system::Gossip::run() { resource<Time>().tick = events<Fell>().size(); }
void patch::system::Bury::run() { resource<Time>().tick = events<Fell>().size(); }
void patch::system::Mourn::run() { resource<Time>().tick = events<Fell>().size(); }
