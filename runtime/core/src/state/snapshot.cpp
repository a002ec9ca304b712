#include <kiln/snapshot.hpp>

#include <kiln/detail/entities/hooks.hpp>
#include <kiln/detail/entities/indexing.hpp>
#include <kiln/detail/values/values.hpp>

#include <algorithm>

namespace kiln::detail {
namespace {

bool same_capacities(const Core& a, const Core& b) {
  return std::ranges::equal(a.capacities, b.capacities);
}

void copy_state(Core& to, const Core& from) {
  // Past these blocks both are still as they were constructed.
  const std::uint32_t blocks =
      std::max(to.entities.touched_blocks(), from.entities.touched_blocks());
  to.entities.copy_from(from.entities, blocks);
  to.signatures.deviations.copy_from(from.signatures.deviations, blocks * to.signatures.words);
  to.origins.copy_from(from.origins, to.entities, blocks);
  to.compaction.ticks = from.compaction.ticks;

  for (Id id = 0; id < to.components.size(); ++id) {
    to.components[id].copy_from(from.components[id], to.entities.alive(), blocks);
  }
  for (Id id = 0; id < to.groups.size(); ++id) to.groups[id].copy_from(from.groups[id], blocks);
  for (Id id = 0; id < to.resources.size(); ++id) {
    copy_persistent(to.schema.resources[id].type, to.resources[id].at(0), from.resources[id].at(0));
  }
  for (Id id = 0; id < to.lists.size(); ++id) to.lists[id].copy_from(from.lists[id], blocks);
  for (Id id = 0; id < to.events.size(); ++id) to.events[id].copy_from(from.events[id]);
  for (Id id = 0; id < to.inboxes.size(); ++id) to.inboxes[id].copy_from(from.inboxes[id], blocks);
  for (Id id = 0; id < to.baselines.size(); ++id) {
    to.baselines[id].copy_from(from.baselines[id], to.entities.alive(), blocks);
  }
  index_all(to).value();

  // The copy is in no loop, so it has nothing to wait for.
  from.loops.freed.for_each([&](Slot slot) { to.entities.release_set_aside(slot); });
}

}  // namespace

Result<void> replace_state(Core& world, const Core& from) {
  withdraw_all(world);
  copy_state(world, from);
  return announce_all(world);
}

Shadow::Shadow(const Core& world)
    : core_{new Core{world.schema,
                     {world.capacities.begin(), world.capacities.size()},
                     nullptr,
                     Purpose::snapshot}} {
  if (world.origins.recording()) core_->origins.start(core_->entities);
}

Shadow::~Shadow() { delete core_; }

void Shadow::capture(const Core& world) {
  valid_ = core_ != nullptr && same_capacities(*core_, world);
  if (valid_) copy_state(*core_, world);
}

Result<void> Shadow::restore_into(Core& world) const {
  if (Result<void> rest = world.expect_at_rest("restore"); !rest) return rest;
  if (core_ == nullptr) return Error{"cannot restore a snapshot that was moved from"};
  if (!valid_ || !same_capacities(*core_, world)) {
    return Error{"cannot restore: the snapshot was made for a world with other capacities"};
  }
  return replace_state(world, *core_);
}

}  // namespace kiln::detail
