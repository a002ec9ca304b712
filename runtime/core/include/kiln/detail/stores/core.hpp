// A world's state, which knows its schema only through tables. The headers beside this one hold
// the operations on it.
#pragma once

#include <kiln/detail/stores/baseline.hpp>
#include <kiln/detail/stores/component_store.hpp>
#include <kiln/detail/stores/entity_table.hpp>
#include <kiln/detail/stores/event_queue.hpp>
#include <kiln/detail/stores/faults.hpp>
#include <kiln/detail/stores/group.hpp>
#include <kiln/detail/stores/inbox.hpp>
#include <kiln/detail/stores/index.hpp>
#include <kiln/detail/stores/list_store.hpp>
#include <kiln/detail/stores/origins.hpp>
#include <kiln/detail/stores/tables.hpp>
#include <kiln/result.hpp>
#include <kiln/statistics.hpp>

#include <cstdint>
#include <span>
#include <string_view>

namespace kiln {
class Remap;
}

namespace kiln::detail {

inline constexpr std::uint32_t max_capacity = std::uint32_t{1} << 26;

/// Counts changes to what a query matches. No component can alias a type of its own, so the
/// compiler drops a query's checks when the loop's body changes nothing.
enum class Version : std::uint64_t {};

/// A block's presence bits are set ahead of time, in its free slots too, to the signature of its
/// kind. Creating and destroying an entity then touch no bitset but `alive`.
struct Signatures {
  std::size_t words = 0;  // in one set of components
  Buffer<Word> of_kind;
  Buffer<Word> deviations;  // for each block, the components whose bits may differ from its kind's

  KILN_INLINE void note_deviation(Slot slot, Id component) {
    deviations[block_of(slot) * words + block_of(component)] |= bit_of(component);
  }
};

/// What lets the world change under open loops and running systems.
struct Loops {
  Version version{};
  std::uint32_t holds = 0;
  std::uint32_t births = 0;  // since the outermost hold began
  bool needs_sweep = false;
  bool frozen = false;  // nothing structural can happen, and several threads may be looping
  Bitset newborn;       // Scratch::numbers has the order of their births
  Bitset freed;
};

struct Transactions {
  Word open = 0;
  Bitset provisional;  // made by an open transaction
  Buffer<std::uint8_t> maker;
};

/// Shared by operations that cannot overlap on a slot: a birth, a cascade, a compaction.
struct Scratch {
  Buffer<std::uint32_t> numbers;
  Bitset marked;  // in a cascade, the dying
  Bitset was_alive;
};

class Doomed;

/// What lets a hook change the world that is running it.
struct Hooking {
  std::uint32_t depth = 0;   // of hooks that are running
  bool closing = false;      // every on_removed is being run, so no on_added may
  Doomed* doomed = nullptr;  // the innermost cascade whose hooks are running
  Buffer<Slot> unannounced;  // for the queues of new entities whose hooks are yet to run
};

struct Compaction {
  std::uint32_t ticks = 0;  // calls of compact_if_due since the last one
  bool between_systems = false;
  void* holder = nullptr;
  void (*remap_holder)(void* holder, const Remap& map) = nullptr;
};

/// One system's buffer for each_sorted. Loops inside each other use it as a stack.
struct SortRoom {
  struct Item {
    std::uint64_t order;
    Slot slot;
  };

  Buffer<Item> items;
  std::size_t used = 0;
};

/// A snapshot has no room for indexes, nor for a resource that is wholly transient.
enum class Purpose : std::uint8_t { world, snapshot };

struct Core {
  /// `sizes` are the members of the schema's Capacities, in order.
  Core(const SchemaInfo& tables, std::span<const std::uint32_t> sizes, const Hooks* hooks,
       Purpose purpose = Purpose::world);
  Core(const Core&) = delete;
  Core& operator=(const Core&) = delete;
  ~Core();

  KILN_INLINE void note_change() {
    loops.version = Version{static_cast<std::uint64_t>(loops.version) + 1};
  }

  [[nodiscard]] Reuse reuse() const {
    return loops.holds == 0 ? Reuse::at_once : Reuse::after_sweep;
  }

  /// Whether a loop that began when `loops.births` was that number must skip the entity.
  [[nodiscard]] bool is_born_since(Slot slot, std::uint32_t births) const {
    return loops.newborn.test(slot) && scratch.numbers[slot] >= births;
  }

  /// Frees what was kept readable for the loops that have now ended, and settles the groups.
  void sweep();

  /// For a world that ends while a loop or a transaction still uses it.
  void abandon();
  void expect_not_abandoned() const;

  /// An error inside a loop, a system or a transaction.
  [[nodiscard]] Result<void> expect_at_rest(std::string_view action) const;

  EntityTable entities;
  Buffer<ComponentStore> components;
  Signatures signatures;
  Loops loops;
  FaultInjector* faults = nullptr;

  const SchemaInfo& schema;
  const void* world = nullptr;  // what hooks are given
  Buffer<std::uint32_t> capacities;
  Buffer<Group> groups;
  Buffer<Values> resources;
  Buffer<ListStore> lists;
  Buffer<EventQueue> events;
  Buffer<Inbox> inboxes;
  Buffer<Baseline> baselines;
  Buffer<Index> indexes;
  Buffer<SortRoom> sort_rooms;  // for each system, if any sorts
  Values inputs;  // one for each player. Like the next two, they are no part of the state.
  Buffer<Timing> timings;
  Buffer<bool> switched_off;  // for each system, by a debugging tool
  Transactions transactions;
  Scratch scratch;
  Hooking hooking;
  Compaction compaction;
  Origins origins;

  /// Why the last creation failed. Keeping it here keeps an Error off the path that succeeds.
  Error failure{""};

 private:
  void set_up_lookups(Purpose purpose);
  void destroy_resources();

  bool abandoned_ = false;
};

/// While one exists, what is destroyed or removed stays readable.
class Hold {
 public:
  Hold() = default;
  KILN_INLINE explicit Hold(Core& core) : core_{core.loops.frozen ? nullptr : &core} {
    if (core_ != nullptr) ++core_->loops.holds;
  }
  Hold(const Hold&) = delete;
  Hold(Hold&& other) noexcept : core_{std::exchange(other.core_, nullptr)} {}
  Hold& operator=(Hold other) noexcept {
    std::swap(core_, other.core_);
    return *this;
  }
  KILN_INLINE ~Hold() {
    if (core_ != nullptr && --core_->loops.holds == 0 && core_->loops.needs_sweep) core_->sweep();
  }

  /// False in a frozen world, which needs no hold.
  explicit operator bool() const { return core_ != nullptr; }

 private:
  Core* core_ = nullptr;
};

/// Runs a function when a scope is left, by an exception from the user's code too.
template <class Function>
class Finally {
 public:
  explicit Finally(Function function) : function_{function} {}
  Finally(const Finally&) = delete;
  Finally& operator=(const Finally&) = delete;
  ~Finally() { function_(); }

 private:
  Function function_;
};

}  // namespace kiln::detail
