// The base of every generated world.
#pragma once

#include <kiln/access.hpp>
#include <kiln/compaction.hpp>
#include <kiln/detail/entities/cloning.hpp>
#include <kiln/detail/entities/hooks.hpp>
#include <kiln/detail/state/inspection.hpp>
#include <kiln/detail/systems/api.hpp>
#include <kiln/detail/systems/schedule.hpp>
#include <kiln/fails_here.hpp>
#include <kiln/snapshot.hpp>
#include <kiln/transaction.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>

namespace kiln::detail {

/// Specialised beside each world, with its `Capacities`, `HookedComponents` and `tables`.
template <class World>
struct Contents;

template <class Schema>
struct WorldRights {
  static constexpr Holder holder = Holder::world;
  static constexpr bool creates = true;
  static constexpr bool clones = true;
  static constexpr bool destroys = true;
  static constexpr bool may_see_changes = true;

  template <class T>
  static constexpr bool allows(Right /*right*/) {
    return Schema::template id<T> != none;
  }

  template <class T>
  KILN_INLINE static constexpr Id id() {
    return Schema::template id<T>;
  }

  static constexpr Id system() { return none; }
  static constexpr const bool* split_flag() { return nullptr; }
  static constexpr bool is_split() { return false; }
};

template <class World, class... Types>
const Hooks* hook_table(List<Types...> /*hooked*/) {
  static constexpr std::array<Hooks, sizeof...(Types)> table = {hooks_for<World, Types>...};
  return table.data();
}

Core* begin_world(const SchemaInfo& schema, std::span<const std::uint32_t> capacities,
                  const Hooks* hooks);
void end_world(Core* core);
void end_world_to_assign(Core* core);

/// A world's Capacities as the numbers that they are.
template <class World>
using CapacityArray =
    std::array<std::uint32_t, sizeof(typename Contents<World>::Capacities) / sizeof(std::uint32_t)>;

template <class World>
class WorldBase : public Api<WorldRights<SchemaOf<World>>> {
  using Schema = SchemaOf<World>;
  static constexpr std::size_t stores = CapacityArray<World>{}.size();

 public:
  using Capacities = typename Contents<World>::Capacities;

  WorldBase(const WorldBase&) = delete;
  WorldBase& operator=(const WorldBase&) = delete;

  /// Copies an entity and its children, all or nothing.
  Result<Entity> clone(Entity original) { return clone_tree(core(), original); }

  /// Destroys every entity. Resources and queued events stay.
  void clear() { destroy_all(core()); }

  /// Empties the queue of an event that no system reads. Other events leave as they are read.
  template <class Event>
  void clear_events() {
    core()
        .events[store_id<Event, Role::event, Right::change>(Inside::rights(*this))]
        .clear_unless_read();
  }

  /// Runs a schedule or one system.
  template <class Runnable>
  void run() {
    detail::run<Schema>(core(), typename Plan<Runnable>::Order{}, nullptr);
  }

  /// The same, with the same result, on several threads.
  template <class Runnable>
  void run(Executor& executor) {
    if (core().compaction.between_systems) {
      detail::run<Schema>(core(), typename Plan<Runnable>::Order{}, &executor);
    } else {
      detail::run<Schema>(core(), typename Plan<Runnable>::Stages{}, executor);
    }
  }

  /// Packs the entities by the components that they hold, and rewrites the handles in the world
  /// and in each holder. Other handles to an entity that moved go stale.
  template <class... Holders>
  Result<void> compact(Holders&&... holders) {
    return detail::compact(core(), Renew::those_moved, [&]([[maybe_unused]] const Remap& map) {
      (remap_holder(holders, map), ...);
    });
  }

  /// Call it once a tick. The value is whether it compacted.
  template <class... Holders>
  Result<bool> compact_if_due(const CompactionPolicy& policy = {}, Holders&&... holders) {
    if (const Result<void> rest = core().expect_at_rest("compact"); !rest) return rest.error();
    if (!is_compaction_due(core(), policy)) return false;
    compact(holders...).value();
    return true;
  }

  /// For debugging: compacts after every system and renews every handle, so that one kept in the
  /// wrong place goes stale at once.
  void compact_between_systems(bool on) {
    core().compaction.between_systems = on;
    core().compaction.holder = nullptr;
  }

  /// The holder must outlive the setting.
  template <class Holder>
  void compact_between_systems(bool on, Holder& holder) {
    core().compaction.between_systems = on;
    core().compaction.holder = &holder;
    core().compaction.remap_holder = [](void* kept, const Remap& map) {
      remap_holder(*static_cast<Holder*>(kept), map);
    };
  }

  Result<void> restore(const kiln::Snapshot<World>& snapshot) {
    return snapshot.shadow_.restore_into(core());
  }

  [[nodiscard]] std::uint64_t hash() const { return detail::hash(core()); }

  /// Checks the storage against itself, slowly.
  Result<void> validate() const { return detail::validate(core()); }

  /// A row for each member of Capacities, in the same order.
  [[nodiscard]] std::array<Usage, stores> usage() const {
    std::array<Usage, stores> rows;
    measure_usage(core(), rows);
    return rows;
  }

  /// A row for each system, in the schema's order.
  [[nodiscard]] std::span<const Timing> timings() const {
    return {core().timings.begin(), core().timings.size()};
  }

  /// `std::cout << world.dump(entity)` prints its components, lists and messages.
  [[nodiscard]] Dump dump(Entity entity) const { return {core(), entity}; }

 protected:
  explicit WorldBase(const Capacities& capacities)
      : WorldBase::Api{
            begin_world(Contents<World>::tables, std::bit_cast<CapacityArray<World>>(capacities),
                        hook_table<World>(typename Contents<World>::HookedComponents{})),
            {}} {
    introduce_to_hooks();
  }

  /// The other world may then only be destroyed or assigned to.
  WorldBase(WorldBase&& other) noexcept
      : WorldBase::Api{std::exchange(Inside::core_pointer(other), nullptr), {}} {
    introduce_to_hooks();
  }

  WorldBase& operator=(WorldBase&& other) noexcept {
    if (this == &other) return *this;
    end_world_to_assign(Inside::core_pointer(*this));
    Inside::core_pointer(*this) = std::exchange(Inside::core_pointer(other), nullptr);
    introduce_to_hooks();
    return *this;
  }

  ~WorldBase() { end_world(Inside::core_pointer(*this)); }

 private:
  [[nodiscard]] Core& core() const { return Inside::core(*this); }

  void introduce_to_hooks() {
    if (Core* owned = Inside::core_pointer(*this)) owned->world = static_cast<World*>(this);
  }
};

}  // namespace kiln::detail
