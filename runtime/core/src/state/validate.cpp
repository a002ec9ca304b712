#include <kiln/detail/state/inspection.hpp>

#include <kiln/detail/entities/requirements.hpp>

namespace kiln::detail {
namespace {

/// Whether each of these slots is alive and will take the slow way through `destroy`.
bool all_entangled(const Core& core, const Bitset& slots) {
  bool all = true;
  slots.for_each_word([&](std::uint32_t block) {
    all = all && (slots.word(block) & ~core.entities.block(block).entangled) == 0;
  });
  return all;
}

bool follows_signatures(const Core& core, Id id) {
  const Signatures& signatures = core.signatures;
  for (std::uint32_t index = 0; index < core.entities.touched_blocks(); ++index) {
    const EntityTable::Block& block = core.entities.block(index);
    const auto includes = [&](const Buffer<Word>& sets, std::size_t row) {
      return (sets[row * signatures.words + block_of(id)] & bit_of(id)) != 0;
    };
    const Word wanted = includes(signatures.of_kind, block.kind) ? block.usable : 0;
    const Word found = core.components[id].present.word(index) & block.usable;
    if (found != wanted && !includes(signatures.deviations, index)) return false;
  }
  return true;
}

Result<void> validate_component(const Core& core, Id id) {
  const ComponentStore& store = core.components[id];
  const std::string_view name = store.info->name;
  const bool agrees = store.keeps_order() ? store.pool().agrees_with(store.present) &&
                                                all_entangled(core, store.present)
                                          : follows_signatures(core, id);
  if (!agrees || !store.present.summary_is_exact()) {
    return Error{"the holders of ", name, " disagree with its storage"};
  }
  // Inside a hook, the other hooks of the same change may still be to come.
  if (store.hooks == nullptr || core.loops.holds != 0) return {};
  const std::uint32_t holders = store.count(core.entities.alive());
  if (store.open_hooks != holders || store.announced.count() != holders ||
      !all_entangled(core, store.announced)) {
    return Error{name,
                 " has ",
                 holders,
                 " holders, but on_added has run ",
                 store.open_hooks,
                 " more times than on_removed"};
  }
  return {};
}

Result<void> validate_group(const Core& core, const Group& group) {
  bool agrees = group.agrees_with(core.entities.alive());
  if (agrees) group.for_each([&](Slot slot) { agrees &= core.entities.is_entangled(slot); });
  if (agrees && (group.is_settled() || core.loops.holds != 0)) return {};
  return Error{"the members of the group ", group.info().name, " disagree with its storage"};
}

Result<void> validate_waiting(const Core& core) {
  bool waits = core.entities.waiting() != 0 || core.loops.births != 0;
  for (const Id id : core.schema.pools) waits = waits || core.components[id].pool().waiting() != 0;
  if (core.loops.freed.count() != core.entities.waiting() || (waits && core.loops.holds == 0)) {
    return Error{"a freed slot was never swept"};
  }
  if (core.transactions.open == 0 && core.transactions.provisional.first() != none) {
    return Error{"an entity belongs to a transaction that has ended"};
  }
  return {};
}

}  // namespace

Result<void> validate(const Core& core) {
  Result<void> result = core.entities.validate();
  if (result) result = validate_waiting(core);
  for (Id id = 0; result && id < core.components.size(); ++id)
    result = validate_component(core, id);
  if (result) result = validate_requirements(core);
  for (const Group& group : core.groups) {
    if (result) result = validate_group(core, group);
  }
  for (const Index& index : core.indexes) {
    if (result) result = index.validate();
  }
  for (const Baseline& baseline : core.baselines) {
    if (result && !baseline.info->is_resource && !all_entangled(core, baseline.seen.present)) {
      result = Error{baseline.info->copy.name, " would miss the death of an entity"};
    }
  }
  for (const ListStore& list : core.lists) {
    if (result) result = list.validate(core.entities.alive());
    if (result && !(all_entangled(core, list.owners()) && all_entangled(core, list.members()))) {
      result = Error{"list ", list.info().name, " would outlive one of its entities"};
    }
  }
  for (const Inbox& inbox : core.inboxes) {
    if (result) result = inbox.validate(core.entities.alive());
    if (result && !all_entangled(core, inbox.addressees())) {
      result = Error{"a message in ", inbox.info().name, " would outlive its addressee"};
    }
  }
  return result;
}

}  // namespace kiln::detail
