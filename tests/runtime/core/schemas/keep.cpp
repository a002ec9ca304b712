#include "keep.hpp"

#include <stdexcept>

namespace keep {
namespace {

void note(const World& world, kiln::Entity entity, std::string_view call, int value) {
  Stagehand* hand = Stagehand::current;
  if (hand == nullptr) return;
  if (!hand->log.empty()) hand->log += ' ';
  hand->log.append(call).append(std::to_string(value));
  if (hand->in_hook) hand->in_hook(world, entity);
}

void slide(kiln::Access<const Health, Position> access, kiln::Entity entity) {
  if (const Health* health = access.get<Health>(entity)) {
    access.get<Position>(entity)->x += static_cast<float>(health->hp) / 10;
  }
}

}  // namespace

kiln::Result<void> on_added(const World& world, kiln::Entity entity, Lamp& lamp) {
  if (lamp.watts == Stagehand::explosive) throw std::runtime_error{"bang"};
  if (lamp.watts < 0 || (Stagehand::current && lamp.watts == Stagehand::current->refused_watts)) {
    return kiln::Error{"no bulb of ", lamp.watts, " watts"};
  }
  lamp.bulb += 1;
  note(world, entity, "+Lamp", lamp.watts);
  return {};
}

void on_removed(const World& world, kiln::Entity entity, Lamp& lamp) {
  note(world, entity, "-Lamp", lamp.watts);
}

kiln::Result<void> on_added(const World& world, kiln::Entity entity, Voice& voice) {
  if (voice.song == Stagehand::explosive) throw std::runtime_error{"bang"};
  if (voice.song < 0) return kiln::Error{"no such song"};
  note(world, entity, "+Voice", voice.song);
  return {};
}

void on_removed(const World& world, kiln::Entity entity, Voice& voice) {
  note(world, entity, "-Voice", voice.song);
}

void system::Early::run() {
  resource<Diary>().order.push_back('E');
  for (const Hit& hit : events<Hit>()) resource<Diary>().early.push_back(hit.damage);
}

void system::Late::run() {
  resource<Diary>().order.push_back('L');
  for (const Hit& hit : events<Hit>()) resource<Diary>().late.push_back(hit.damage);
}

void system::Strike::run() {
  resource<Diary>().order.push_back('S');
  emit(Hit{static_cast<int>(++resource<Clock>().tick)}).value();
}

void system::Move::run() {
  each<kiln::With<Position>, kiln::Without<Frozen>>(
      [&](kiln::Entity entity) { slide(*this, entity); });
}

void system::Scripted::run() { Stagehand::current->script(*this); }

std::vector<std::uint64_t> state_of(const World& world) {
  world.validate().value();
  std::vector<std::uint64_t> state{world.hash(), world.size()};
  for (const kiln::Usage& store : world.usage()) state.push_back(store.used);
  return state;
}

Entities make_rocks(World& world, std::size_t count) {
  Entities rocks(count);
  for (std::size_t index = 0; index < count; ++index) {
    rocks[index] = *world.create(prefab::Rock{static_cast<float>(index)});
  }
  return rocks;
}

}  // namespace keep
