// What concerns the whole world: hooks, compaction, snapshots, saves and the full comparison.
#include <stdexcept>
#include <string>

#include "driver.hpp"

namespace model {
namespace {

template <class T>
kiln::Result<void> added(const World& world, Entity entity, const T& component, Store store) {
  if (hooks_refuse(component.value)) return kiln::Error{"unlucky"};
  Driver::current->note_hook(entity, store, true, world.get<T>(entity) == &component);
  return {};
}

}  // namespace

kiln::Result<void> on_added(const World& world, Entity entity, Hooked& component) {
  return added(world, entity, component, hooked);
}

kiln::Result<void> on_added(const World& world, Entity entity, Both& component) {
  return added(world, entity, component, both);
}

void on_removed(const World& world, Entity entity, Hooked& component) {
  Driver::current->note_hook(entity, hooked, false, world.get<Hooked>(entity) == &component);
}

void on_removed(const World& world, Entity entity, Both& component) {
  Driver::current->note_hook(entity, both, false, world.get<Both>(entity) == &component);
}

void expect(bool holds, std::source_location where) {
  if (holds) return;
  throw std::logic_error{std::string{"the world and its model disagree at "} + where.file_name() +
                         ':' + std::to_string(where.line())};
}

Driver::Driver(const Setting& setting, std::uint32_t seed, Coverage& coverage)
    : setting_{setting},
      coverage_{coverage},
      random_{seed},
      world_{setting.capacities},
      snapshot_{world_},
      captured_hash_{world_.hash()} {
  current = this;
  remember();
  if (!setting.aged) return;

  // Each slot is used first, since a snapshot takes those that never were to be new.
  while (world_.create()) {
  }
  world_.clear();
  for (std::uint32_t slot = 0; slot < setting.capacities.entities; ++slot) {
    const auto lives_left = static_cast<std::uint32_t>(below(60));
    kiln::detail::Inside::core(world_).entities.set_generation(slot, 0xFFFF'FFFF - lives_left);
  }
  remember();
}

Driver::~Driver() { world_.clear(); }

void Driver::note_hook(Entity entity, Store store, bool added, bool readable) {
  const bool pairs_up =
      added ? announced_.emplace(entity, store).second : announced_.erase({entity, store}) == 1;
  hooks_are_sound_ = hooks_are_sound_ && pairs_up && readable;
}

void Driver::step() {
  calls_left_ = 40;
  if (one_in(60)) {
    compact();
  } else if (!replaying_ && one_in(300)) {
    restore();
  } else if (!replaying_ && one_in(200)) {
    replay();
  } else {
    call();
  }
  if (one_in(1 + plain_.things.size() / 32)) compare();
}

void Driver::compact() {
  if (one_in(2)) {
    expect(world_.compact(*this).has_value());
  } else {
    world_.compact_between_systems(true, *this);
    world_.resource<Focus>().deaf = false;
    world_.run<system::Listen>();
    world_.compact_between_systems(false);
  }
  compare();
}

void Driver::remap(const kiln::Remap& map) {
  for (const Entity old : plain_.known) {
    expect(static_cast<bool>(map(old)) == (plain_.find(old) != nullptr));
  }
  for (const auto& [old, thing] : plain_.things) {
    if (map(old) == old) continue;
    expect(!world_.alive(old) && plain_.issued.insert(map(old)).second);
    plain_.known.push_back(map(old));
    ++coverage_.moves;
  }
  plain_.rename(map);
  decltype(announced_) renamed;
  for (const auto& [entity, store] : announced_) renamed.emplace(map(entity), store);
  announced_ = renamed;
}

void Driver::capture() {
  if (depth_ != 0) {
    expect(!world_.compact() && !world_.restore(snapshot_) && !world_.compact_if_due());
    expect(!kiln::load(world_, saved_));
    if (one_in(4)) compare();
  }
  if (!one_in(8) || replaying_) return;
  remember();
  if (depth_ != 0) ++coverage_.captures_in_loops;
}

void Driver::remember() {
  if (setting_.saves) {
    expect(kiln::save(world_, saved_).has_value());
  } else {
    snapshot_.capture(world_);
  }
  captured_ = plain_;
  captured_.end_loops();
  captured_hash_ = world_.hash();
}

/// Into the world as it is, or into a new one. Either must then give the same save.
void Driver::load() {
  if (captured_hash_ % 2 == 0) world_ = World{setting_.capacities};
  std::vector<std::byte> again;
  expect(kiln::load(world_, saved_) && kiln::save(world_, again) && again == saved_);
}

void Driver::restore() {
  if (setting_.saves) {
    load();
  } else {
    expect(world_.restore(snapshot_).has_value());
  }
  expect(world_.hash() == captured_hash_);
  plain_ = captured_;
  compare();
}

/// The same calls, made again after a restore, must meet the same handles in the same order.
void Driver::replay() {
  remember();
  const auto live_on = [&, start = random_] {
    random_ = start;
    trace_ = 0;
    for (int steps = 0; steps < 30; ++steps) step();
    return std::pair{trace_, world_.hash()};
  };
  replaying_ = true;
  const auto future = live_on();
  restore();
  expect(live_on() == future);
  replaying_ = false;
  ++coverage_.replays;
}

std::size_t Driver::entities_in_use() const {
  // A creation that fails uses up generations too, so only the world knows what has retired.
  const std::size_t retired =
      setting_.aged ? kiln::detail::Inside::core(world_).entities.retired() : 0;
  return plain_.things.size() + plain_.departed.size() + retired;
}

void Driver::compare_thing(Entity entity, const Thing& thing) {
  expect(world_.alive(entity));
  for (std::size_t store = 0; store < store_count; ++store) {
    with_component(store, 0, [&]<class T>(T) {
      const T* found = world_.get<T>(entity);
      expect((found != nullptr) == thing.values[store].has_value());
      expect((found != nullptr) == world_.has<T>(entity));
      if constexpr (!std::is_empty_v<T>) expect(!found || thing.values[store] == found->value);
    });
    if (!has_hooks(store)) continue;
    expect(announced_.contains({entity, Store(store)}) == thing.values[store].has_value());
  }
  const Pointer* pointer = world_.get<Pointer>(entity);
  expect(pointer != nullptr ? thing.pointer == pointer->to : !thing.pointer);
  for (std::size_t list = 0; list < relation_count; ++list) {
    with_list(list, [&]<class List>(List) {
      expect(world_.owner<List>(entity) == thing.owner[list]);
      expect(std::ranges::equal(world_.members<List>(entity), thing.members[list]));
    });
  }
}

/// Outside loops, a group's query walks one array from its start to its end.
void Driver::compare_packing() {
  const Left* next = nullptr;
  world_.each([&](const Left& value, const Right& /*other*/) {
    expect(next == nullptr || next == &value);
    next = &value + 1;
  });
}

void Driver::compare() {
  if (const kiln::Result<void> valid = world_.validate(); !valid) {
    throw std::logic_error{std::string{valid.error().message()}};
  }
  expect(hooks_are_sound_ && world_.size() == plain_.things.size());
  std::array<std::size_t, store_count> counts{};
  std::array<Entity, store_count> firsts{};
  for (const auto& [entity, thing] : plain_.things) {
    compare_thing(entity, thing);
    for (std::size_t store = 0; store < store_count; ++store) {
      if (thing.values[store] && counts[store]++ == 0) firsts[store] = entity;
    }
  }
  for (std::size_t store = 0; store < store_count; ++store) {
    with_component(store, 0, [&]<class T>(T) {
      expect(world_.count<T>() == counts[store] && world_.first<T>() == firsts[store]);
    });
  }
  for (const Entity entity : plain_.known) {
    expect(world_.alive(entity) == (plain_.find(entity) != nullptr));
  }
  if (depth_ == 0) compare_packing();
  expect(announced_.size() == counts[hooked] + counts[both]);
  expect(std::ranges::equal(world_.holders<Pooled>(), plain_.holders[pooled]));
  expect(std::ranges::equal(world_.holders<Both>(), plain_.holders[both]));
  expect(world_.resource<Focus>().who == plain_.focus);

  const Notes& queued = *std::ranges::max_element(plain_.unseen, {}, &Notes::size);
  expect(notes_of(world_.events<Read>()) == queued);
  expect(notes_of(world_.events<Unread>()) == plain_.unread);
  const std::array used = {entities_in_use(),
                           counts[pooled] + plain_.waiting_items[pooled],
                           counts[both] + plain_.waiting_items[both],
                           counts[rare] + plain_.waiting_items[rare],
                           plain_.unread.size(),
                           queued.size(),
                           plain_.letters};
  expect(std::ranges::equal(world_.usage(), used, {}, &kiln::Usage::used));
}

}  // namespace model
