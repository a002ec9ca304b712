#pragma once

#include <kiln/detail/stores/component_store.hpp>
#include <kiln/detail/stores/entity_table.hpp>

#include <cstdint>
#include <span>

namespace kiln::detail {

/// What one system saw of one component or resource at the end of its last run.
///
/// The holders in it are entangled, so that it hears of their deaths and need never compare
/// generations. A resource is kept as if slot 0 held it, once the system has run.
class Baseline {
 public:
  /// Without `reports` it only keeps state, as a snapshot's does.
  void set_up(const WatchInfo& watch, Id stagger, std::span<const std::uint32_t> capacities,
              bool reports);

  // For a component. `compare` fills `changed` and `added`, which `commit` then takes in.
  void compare(const ComponentStore& now, const EntityTable& table);
  void list_removed(const ComponentStore& now, const EntityTable& table);
  void commit(const ComponentStore& now, EntityTable& table);

  // For a resource.
  [[nodiscard]] bool differs_from(const std::byte* now, const EntityTable& table) const;
  void commit(const std::byte* now, const EntityTable& table) { keep(0, now, table); }

  /// Call it while the entity's handle is still current.
  void note_death(Entity entity);

  /// The holders that have died since. There must be room for one more.
  void add_departed(Entity entity) { departed_[departures_++] = entity; }
  [[nodiscard]] std::span<const Entity> departed() const {
    return {departed_.begin(), departures_};
  }
  [[nodiscard]] std::span<const Entity> removed() const { return {removed_.begin(), removals_}; }

  /// As if the system had never run.
  void forget();
  void copy_from(const Baseline& other, const Bitset& alive, std::uint32_t blocks);

  const WatchInfo* info = nullptr;
  ComponentStore seen;  // a handle in it that is stale now was alive then
  Bitset changed;
  Bitset added;

 private:
  void compare_groups(const ComponentStore& now, const EntityTable& table);
  void compare_with_avx2(const ComponentStore& now, const EntityTable& table);
  [[nodiscard]] Word differing(const ComponentStore& now, const EntityTable& table,
                               std::uint32_t block, Word among) const;
  void keep(Slot slot, const std::byte* value, const EntityTable& table);

  Buffer<std::uint32_t> quad_owners_;  // for comparing a whole block of a column at once
  Buffer<Entity> departed_;
  Buffer<Entity> removed_;
  std::uint32_t departures_ = 0;
  std::uint32_t removals_ = 0;
};

}  // namespace kiln::detail
