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
