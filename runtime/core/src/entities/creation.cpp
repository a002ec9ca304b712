#include <kiln/detail/entities/creation.hpp>

#include <kiln/detail/entities/destruction.hpp>
#include <kiln/detail/entities/hooks.hpp>
#include <kiln/detail/entities/indexing.hpp>

#include <algorithm>

namespace kiln::detail {

void open_block(Core& core, Id kind) {
  const Id previous_kind = core.entities.open(kind);
  const std::uint32_t index = core.entities.open_block(kind);
  const EntityTable::Block& block = core.entities.block(index);
  Signatures& signatures = core.signatures;
  if (previous_kind != kind) core.origins.note_take_over(core.entities, index, previous_kind);

  for (std::size_t word = 0; word < signatures.words; ++word) {
    const Word signature = signatures.of_kind[kind * signatures.words + word];
    Word& deviations = signatures.deviations[index * signatures.words + word];
    deviations |= signature ^ signatures.of_kind[previous_kind * signatures.words + word];
    for (Word left = deviations; left != 0;) {
      const std::uint32_t position = take_lowest(left);
      const Word wanted = (signature & bit_of(position)) != 0 ? block.usable : 0;
      Bitset& present = core.components[word * block_size + position].present;
      const Word bits = (present.word(index) & ~block.free) | (wanted & block.free);
      present.assign_word(index, bits);
      if (bits == wanted) deviations &= ~bit_of(position);
    }
  }
}

void adopt_holders(Core& core) {
  Signatures& signatures = core.signatures;
  std::ranges::fill(signatures.deviations, 0);
  for (Id id = 0; id < core.components.size(); ++id) {
    const ComponentStore& store = core.components[id];
    if (store.entangles()) store.present.for_each([&](Slot slot) { core.entities.entangle(slot); });
    if (store.keeps_order()) continue;
    for (std::uint32_t index = 0; index < core.entities.touched_blocks(); ++index) {
      const EntityTable::Block& block = core.entities.block(index);
      const Word signature = signatures.of_kind[block.kind * signatures.words + block_of(id)];
      const Word wanted = (signature & bit_of(id)) != 0 ? block.usable : 0;
      if (store.present.word(index) != wanted) signatures.note_deviation(index * block_size, id);
    }
  }
  for (Group& group : core.groups) offer_all(core, group);
}

void note_birth(Core& core, Slot slot) {
  core.loops.newborn.set(slot);
  core.scratch.numbers[slot] = core.loops.births++;
  core.loops.needs_sweep = true;
}

Entity spawn_child(Core& core, Entity parent, Id kind) {
  const Entity child = spawn(core, kind);
  core.lists[children_list].link(Handle::slot(parent), Handle::slot(child));
  core.entities.entangle(Handle::slot(parent));
  core.entities.entangle(Handle::slot(child));
  return child;
}

Entity spawn_instance(Core& core, Entity parent, Id instance) {
  const Id kind = core.schema.instances[instance].kind;
  const Entity child = spawn_child(core, parent, kind);
  if (core.origins.recording()) {
    core.origins.set(core.entities, Handle::slot(child), {kind, instance, child});
  }
  return child;
}

std::uint32_t spawn_in_block(Core& core, Id kind, std::size_t wanted, Word& taken) {
  if (core.entities.open_block(kind) == none) open_block(core, kind);
  const std::uint32_t index = core.entities.open_block(kind);
  taken = core.entities.block(index).free;
  if (wanted < block_size) {
    Word surplus = taken;
    for (std::size_t i = 0; i < wanted && surplus != 0; ++i) take_lowest(surplus);
    taken &= ~surplus;
  }
  core.entities.occupy(kind, taken, count_bits(taken));
  if (core.loops.holds != 0) {
    for (Word left = taken; left != 0;) note_birth(core, index * block_size + take_lowest(left));
  }
  return index;
}

Entity create_one(Core& core, const PrefabInfo& prefab, const void* args) {
  if (!admit_prefab(core, prefab)) return {};
  const Entity root = spawn(core, prefab.kind);

  bool complete = false;
  const Finally undo{[&] {
    if (!complete) undo_creation(core, root);
  }};
  prefab.make.fill(core, args, root, {});
  complete = (!prefab.indexed || index_tree(core, Handle::slot(root))) &&
             (!prefab.hooked || announce_tree(core, Handle::slot(root)));
  return complete ? root : Entity{};
}

bool create_many(Core& core, const PrefabInfo& prefab, const void* all, std::span<Entity> out) {
  return create_each(core, out, [&](std::size_t index) {
    return create_one(core, prefab, static_cast<const std::byte*>(all) + index * prefab.type.size);
  });
}

bool create_each(Core& core, std::span<Entity> out, FunctionRef<Entity(std::size_t)> make) {
  std::size_t made = 0;
  const Finally undo{[&] {
    if (made == out.size()) return;
    for (std::size_t index = made; index-- > 0;) undo_creation(core, out[index]);
  }};
  for (; made < out.size(); ++made) {
    out[made] = make(made);
    if (!out[made]) return false;
  }
  return true;
}

}  // namespace kiln::detail
