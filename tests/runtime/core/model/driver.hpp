// Makes random calls on a world and on a PlainWorld, and throws when they disagree.
#pragma once

#include <kiln/save.hpp>
#include <model/world.hpp>

#include <random>
#include <source_location>

#include "plain_world.hpp"

namespace model {

struct Setting {
  Capacities capacities;
  std::size_t largest_batch = 0;
  bool aged = false;   // slots start near their last generation
  bool saves = false;  // it goes back in time through saves, not snapshots
};

/// How often the rarer situations arose, so that a test can show that it met them.
struct Coverage {
  std::size_t refusals = 0;
  std::size_t rollbacks = 0;
  std::size_t nested_loops = 0;
  std::size_t changes_in_full_blocks = 0;
  std::size_t visits_to_unsettled_groups = 0;
  std::size_t moves = 0;
  std::size_t captures_in_loops = 0;
  std::size_t replays = 0;
  std::size_t most_alive = 0;
};

void expect(bool holds, std::source_location where = std::source_location::current());

class Driver {
 public:
  /// The hooks and the systems report to this one.
  static inline Driver* current = nullptr;

  Driver(const Setting& setting, std::uint32_t seed, Coverage& coverage);
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;
  ~Driver();

  void step();
  void compare();

  void note_hook(Entity entity, Store store, bool added, bool readable);
  void listen(system::Listen& system);
  void meddle(system::Meddle& system);
  void remap(const kiln::Remap& map);

 private:
  struct Demand {
    std::size_t entities = 0;
    std::size_t pooled = 0;
    std::size_t both = 0;
    std::size_t rare = 0;
    bool refused = false;
  };

  struct Loop;

  std::size_t below(std::size_t limit) { return random_() % limit; }
  bool one_in(std::size_t chances) { return below(chances) == 0; }
  int any_value() { return static_cast<int>(below(1'000'000)); }
  Entity any_entity();
  AnyPrefab any_prefab();
  void trace(std::uint64_t number) { trace_ = trace_ * 1'000'003 + number; }

  // calls.cpp
  void call();
  void create();
  void create_many();
  void transact();
  void add();
  void remove();
  void destroy();
  void relink();
  void point();
  void post();
  void receive();

  static void count_demand(const AnyPrefab& prefab, Demand& demand);
  [[nodiscard]] bool fits(const Demand& demand) const;
  bool may_add(Entity entity, Store store, int value);
  void adopt(Entity entity);
  void adopt(Entity entity, const AnyPrefab& prefab);
  template <class Call>
  bool attempt(bool should_succeed, Call call);

  // loops.cpp
  void loop();
  template <class Owner>
  void query(Owner& owner);
  template <class Owner>
  void query_group(Owner& owner);
  void walk_members();
  void walk_holders();
  void run_system();
  void enter_loop();
  void leave_loop();

  // timeline.cpp
  void compact();
  void capture();
  void remember();
  void load();
  void restore();
  void replay();
  void compare_thing(Entity entity, const Thing& thing);
  void compare_packing();
  [[nodiscard]] std::size_t entities_in_use() const;

  Setting setting_;
  Coverage& coverage_;
  std::mt19937 random_;
  PlainWorld plain_;
  PlainWorld captured_;
  std::pmr::set<std::pair<Entity, Store>> announced_;
  bool hooks_are_sound_ = true;
  bool replaying_ = false;
  std::size_t depth_ = 0;
  std::size_t systems_running_ = 0;
  std::size_t calls_left_ = 0;  // in this step, however its loops nest
  Entity visiting_;
  std::uint64_t trace_ = 0;  // of every handle made and visited
  World world_;
  Snapshot snapshot_;
  std::vector<std::byte> saved_;
  std::uint64_t captured_hash_;
};

/// Calls `use` with a value of the component that a Store stands for.
template <class Use>
auto with_component(std::size_t store, int value, Use use) {
  switch (store) {
    case flag: return use(Flag{});
    case plain: return use(Plain{value});
    case extra: return use(Extra{value});
    case hooked: return use(Hooked{value});
    case pooled: return use(Pooled{value});
    case left: return use(Left{value});
    case right: return use(Right{value});
    case rare: return use(Rare{value});
    default: return use(Both{value});
  }
}

template <class Use>
auto with_list(std::size_t relation, Use use) {
  switch (relation) {
    case children: return use(kiln::Children{});
    case followers: return use(list::Followers{});
    default: return use(list::Cargo{});
  }
}

template <class Range>
Notes notes_of(const Range& events) {
  Notes notes;
  for (const auto& event : events) notes.push_back({event.who, event.value});
  return notes;
}

}  // namespace model
