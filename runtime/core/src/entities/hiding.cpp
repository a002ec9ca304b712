#include <kiln/detail/entities/hiding.hpp>

namespace kiln::detail {
namespace {

Word hidden_in_block(const Core& core, std::uint32_t block, Id shown) {
  Word hidden = 0;
  for (const Id flag : core.schema.hiding) {
    if (flag != shown) hidden |= core.components[flag].present.word(block);
  }
  return hidden;
}

Word visible_holders(const Core& core, std::uint32_t block, Id component) {
  return core.components[component].present.word(block) & core.entities.alive().word(block) &
         ~hidden_in_block(core, block, component);
}

/// For a component that is a group by itself, so that a query on it goes by the group's order.
Entity first_visible_member(const Core& core, const Group& group, Id component) {
  const auto is_visible = [&](Slot slot) {
    return (visible_holders(core, block_of(slot), component) & bit_of(slot)) != 0;
  };
  for (std::uint32_t position = 0; position < group.packed(); ++position) {
    const Slot slot = group.slots_by_position()[position];
    if (!group.gaps().test(position) && is_visible(slot)) return core.entities.handle(slot);
  }
  return {};
}

}  // namespace

bool is_hidden(const Core& core, Slot slot) {
  return (hidden_in_block(core, block_of(slot), none) & bit_of(slot)) != 0;
}

std::uint32_t count_visible(const Core& core, Id component) {
  const ComponentStore& store = core.components[component];
  if (core.schema.hiding.empty()) return store.count(core.entities.alive());
  std::uint32_t total = 0;
  store.present.for_each_word(
      [&](std::uint32_t block) { total += count_bits(visible_holders(core, block, component)); });
  return total;
}

Entity first_visible(const Core& core, Id component) {
  const Id id = core.schema.components[component].group;
  if (id != none && core.schema.groups[id].components.size() == 1) {
    if (const Entity first = first_visible_member(core, core.groups[id], component)) return first;
  }
  const Bitset& alive = core.entities.alive();
  const Bitset& present = core.components[component].present;
  for (std::uint32_t group = 0; group < alive.groups(); ++group) {
    for (Word blocks = present.summary()[group] & alive.summary()[group]; blocks != 0;) {
      const std::uint32_t block = group * block_size + take_lowest(blocks);
      Word holders = visible_holders(core, block, component);
      if (holders != 0) return core.entities.handle(block * block_size + take_lowest(holders));
    }
  }
  return {};
}

}  // namespace kiln::detail
