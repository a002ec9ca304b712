#include <kiln/detail/stores/origins.hpp>

#include <algorithm>
#include <utility>

namespace kiln::detail {

void Origins::start(const EntityTable& table) {
  if (recording()) return;
  notes_ = Buffer<Note>{std::max(table.capacity(), 1U)};
  forget(table);
}

bool Origins::has_note(const EntityTable& table, Slot slot) const {
  return notes_[slot].origin.first && notes_[slot].generation == table.generations()[slot];
}

Origin Origins::of(const EntityTable& table, Slot slot) const {
  if (has_note(table, slot)) return notes_[slot].origin;
  return {.kind = table.block(block_of(slot)).kind, .first = table.handle(slot)};
}

void Origins::set(const EntityTable& table, Slot slot, const Origin& origin) {
  notes_[slot] = {origin, table.generations()[slot]};
}

void Origins::forget(const EntityTable& table) {
  if (!recording()) return;
  std::ranges::fill(notes_, Note{});
  table.alive().for_each([&](Slot slot) { set(table, slot, {.first = table.handle(slot)}); });
}

void Origins::note_take_over(const EntityTable& table, std::uint32_t block, Id previous_kind) {
  if (!recording()) return;
  for (Word left = table.alive().word(block); left != 0;) {
    const Slot slot = block * block_size + take_lowest(left);
    if (has_note(table, slot)) continue;
    set(table, slot, {.kind = previous_kind, .first = table.handle(slot)});
  }
}

void Origins::note_all(const EntityTable& table) {
  if (!recording()) return;
  const Slot end = std::min(table.touched_blocks() * block_size, table.capacity());
  for (Slot slot = 0; slot < end; ++slot) {
    // The notes of the dead go, since one might match the slot that it is swapped to.
    set(table, slot, table.alive().test(slot) ? of(table, slot) : Origin{});
  }
}

void Origins::swap_slots(Slot a, Slot b) { std::swap(notes_[a], notes_[b]); }

void Origins::renew_all(const EntityTable& table) {
  if (!recording()) return;
  table.alive().for_each([&](Slot slot) { notes_[slot].generation = table.generations()[slot]; });
}

void Origins::copy_from(const Origins& other, const EntityTable& table, std::uint32_t blocks) {
  if (other.recording()) {
    notes_.copy_from(other.notes_, std::size_t{blocks} * block_size);
  } else {
    forget(table);
  }
}

}  // namespace kiln::detail
