// The workloads, written once for all contenders.
#pragma once

#include <bench/any_prefab.hpp>
#include <bench/type/Burning.hpp>
#include <bench/type/Frozen.hpp>
#include <bench/type/Health.hpp>
#include <bench/type/Hidden.hpp>
#include <bench/type/Hostile.hpp>
#include <bench/type/Position.hpp>
#include <bench/type/Rare.hpp>
#include <bench/type/Selected.hpp>
#include <bench/type/Velocity.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace bench {

class Random {
 public:
  std::size_t below(std::size_t bound) {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return static_cast<std::size_t>((state_ >> 32) * bound >> 32);
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::uint64_t state_ = 1;
};

inline float start_of(std::size_t index) { return static_cast<float>(index % 1000); }

// The bodies of the queries.
inline constexpr auto move = [](Position& position, const Velocity& velocity) {
  position.x += velocity.x;
  position.y += velocity.y;
};
inline constexpr auto move_and_wear = [](Position& position, const Velocity& velocity,
                                         Health& health) {
  move(position, velocity);
  health.hp -= 1;
};
inline constexpr auto follow = [](Rare& rare, const Position& position) {
  rare.values[0] += position.x;
};
inline constexpr auto heal = [](Health& health) { health.hp += health.hp < health.max ? 1 : 0; };
inline constexpr auto hurt = [](Health& health) { health.hp -= 2; };

/// A sum over the values, which does not depend on the order of the entities.
template <class Contender>
std::uint64_t checksum_of(Contender& world) {
  std::uint64_t sum = 0;
  const auto add = [&](auto number, std::uint64_t weight) {
    sum += (static_cast<std::uint64_t>(static_cast<std::int64_t>(number)) + 1) * weight;
  };
  world.template visit<Position>([&](const Position& p) { add(p.x, 3), add(p.y, 5); });
  world.template visit<Velocity>([&](const Velocity& v) { add(v.x, 7); });
  world.template visit<Health>([&](const Health& health) { add(health.hp, 11); });
  world.template visit<Rare>([&](const Rare& rare) { add(rare.values[0], 13); });
  return sum;
}

/// Which components a contender that can prepare for one query should prepare for.
enum class Focus : std::uint8_t { movers, mixed, rare, churn };

template <class Contender>
struct Workload {
  using Handle = typename Contender::Handle;

  Workload(std::size_t count, Focus focus) : world{count, focus}, size{count}, items{count} {}

  void prepare() {}
  std::uint64_t checksum() { return checksum_of(world); }

  template <class Prefab>
  void fill() {
    handles.resize(size);
    for (std::size_t i = 0; i < size; ++i) handles[i] = world.create(Prefab{start_of(i)});
  }

  void empty() {
    for (const Handle handle : handles) world.destroy(handle);
  }

  /// Short passes are repeated, so that reading the clock does not count.
  [[nodiscard]] std::size_t passes() const { return std::max<std::size_t>(1, 1'000'000 / size); }

  Contender world;
  std::size_t size;
  std::size_t items;
  std::vector<Handle> handles;
  Random random;
};

template <class Contender>
struct Dense : Workload<Contender> {
  explicit Dense(std::size_t count) : Workload<Contender>{count, Focus::movers} {
    this->template fill<prefab::Mover>();
    this->items *= this->passes();
  }

  void run() {
    for (std::size_t pass = 0; pass < this->passes(); ++pass) this->world.run_move();
  }
};

template <class Contender>
struct Mixed : Workload<Contender> {
  explicit Mixed(std::size_t count) : Workload<Contender>{count, Focus::mixed} {
    std::size_t matches = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const auto entity = this->world.create();
      const auto maybe = [&](auto component) {
        const bool chosen = this->random.below(2) == 0;
        if (chosen) this->world.add(entity, component);
        return chosen;
      };
      const bool positioned = maybe(Position{start_of(i), 0});
      const bool moving = maybe(Velocity{1, 2});
      const bool mortal = maybe(Health{50, 100});
      maybe(Hostile{}), maybe(Frozen{}), maybe(Burning{}), maybe(Hidden{}), maybe(Selected{});
      matches += positioned && moving && mortal ? 1 : 0;
    }
    this->items = matches * this->passes();
  }

  void run() {
    for (std::size_t pass = 0; pass < this->passes(); ++pass) this->world.run_move_and_wear();
  }
};

template <class Contender>
struct MixedCompacted : Mixed<Contender> {
  explicit MixedCompacted(std::size_t count) : Mixed<Contender>{count} { this->world.compact(); }
};

/// The worst case: one compaction of a world in no order at all.
template <class Contender>
struct Compact : Mixed<Contender> {
  explicit Compact(std::size_t count) : Mixed<Contender>{count} { this->items = count; }
  void run() { this->world.compact(); }
};

template <class Contender>
struct RareQuery : Workload<Contender> {
  explicit RareQuery(std::size_t count) : Workload<Contender>{count, Focus::rare} {
    this->template fill<prefab::Mover>();
    this->random.shuffle(this->handles);
    for (std::size_t i = 0; i < count / 100; ++i) this->world.add(this->handles[i], Rare{});
    this->items = count / 100 * this->passes() * 10;
  }

  void run() {
    for (std::size_t pass = 0; pass < this->passes() * 10; ++pass) this->world.run_follow();
  }
};

template <class Contender>
struct Get : Workload<Contender> {
  explicit Get(std::size_t count) : Workload<Contender>{count, Focus::movers} {
    this->template fill<prefab::Mover>();
    this->random.shuffle(this->handles);
    for (std::size_t i = 0; i < count / 10; ++i) {
      this->world.destroy(this->handles[i]);
      this->world.create(prefab::Mover{});
    }
    this->random.shuffle(this->handles);
    this->items *= this->passes();
  }

  void run() {
    for (std::size_t pass = 0; pass < this->passes(); ++pass) sum += look_up_all();
  }

  [[gnu::noinline]] std::uint64_t look_up_all() {
    std::int64_t found = 0;
    for (const auto handle : this->handles) {
      if (const Position* position = this->world.position(handle)) {
        found += static_cast<std::int64_t>(position->x);
      }
    }
    asm volatile("" ::: "memory");  // or the passes would be merged
    return static_cast<std::uint64_t>(found);
  }

  std::uint64_t checksum() { return sum; }

  std::uint64_t sum = 0;
};

template <class Contender>
struct AddRemove : Workload<Contender> {
  explicit AddRemove(std::size_t count) : Workload<Contender>{count, Focus::movers} {
    this->template fill<prefab::Tree>();
  }

  void add_all() {
    for (const auto handle : this->handles) this->world.add(handle, Velocity{1, 2});
  }

  void run() {
    add_all();
    for (const auto handle : this->handles) this->world.template remove<Velocity>(handle);
  }

  std::uint64_t checksum() {
    const std::uint64_t without = checksum_of(this->world);
    add_all();
    return without * 31 + checksum_of(this->world);
  }
};

template <class Contender>
struct Create : Workload<Contender> {
  explicit Create(std::size_t count) : Workload<Contender>{count, Focus::movers}, movers(count) {
    this->template fill<prefab::Mover>();
    for (std::size_t i = 0; i < count; ++i) movers[i].x = start_of(i);
  }

  void prepare() { this->empty(); }

  void run() {
    for (std::size_t i = 0; i < this->size; ++i) this->handles[i] = this->world.create(movers[i]);
  }

  std::vector<prefab::Mover> movers;
};

template <class Contender>
struct Bulk : Create<Contender> {
  using Create<Contender>::Create;
  void run() { this->world.create_many(this->movers, this->handles); }
};

template <class Contender>
struct Destroy : Workload<Contender> {
  explicit Destroy(std::size_t count) : Workload<Contender>{count, Focus::movers} {}

  void prepare() {
    this->template fill<prefab::Mover>();
    this->random.shuffle(this->handles);
  }

  void run() { this->empty(); }
};

/// Each frame replaces one entity in `Divisor`, toggles Velocity on as many, and runs 3 queries.
template <class Contender, std::size_t Divisor>
struct Churn : Workload<Contender> {
  static constexpr std::size_t frames = 500;

  explicit Churn(std::size_t count) : Workload<Contender>{count, Focus::churn} {
    for (std::size_t i = 0; i < count; ++i) this->handles.push_back(create_any(i));
    this->items *= frames;
  }

  auto create_any(std::size_t index) {
    const float x = start_of(index);
    switch (this->random.below(4)) {
      case 0: return this->world.create(prefab::Mover{x});
      case 1: return this->world.create(prefab::Bullet{x});
      case 2: return this->world.create(prefab::Tree{x});
      default: return this->world.create(prefab::Turret{x});
    }
  }

  void run() {
    auto& all = this->handles;
    const std::size_t changes = this->size / Divisor;
    for (std::size_t frame = 0; frame < frames; ++frame) {
      for (std::size_t i = 0; i < changes; ++i) {
        this->world.destroy(std::exchange(all[this->random.below(all.size())], all.back()));
        all.pop_back();
      }
      for (std::size_t i = 0; i < changes; ++i) all.push_back(create_any(i));
      for (std::size_t i = 0; i < changes; ++i) toggle(all[this->random.below(all.size())]);
      this->world.run_move();
      this->world.run_heal();
      this->world.run_hurt_hostiles();
    }
  }

  void toggle(typename Contender::Handle handle) {
    if (this->world.template has<Velocity>(handle)) {
      this->world.template remove<Velocity>(handle);
    } else {
      this->world.add(handle, Velocity{1, 2});
    }
  }
};

template <class Contender>
struct Rewind : Workload<Contender> {
  explicit Rewind(std::size_t count) : Workload<Contender>{count, Focus::movers} {
    this->template fill<prefab::Mover>();
    run();
  }

  void run() {
    this->world.capture();
    this->world.restore();
  }

  std::uint64_t checksum() {
    this->world.run_move();
    this->world.restore();
    return checksum_of(this->world);
  }
};

}  // namespace bench
