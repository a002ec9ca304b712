#include <kiln/detail/stores/list_store.hpp>

namespace kiln::detail {

ListStore::ListStore(const ListInfo& info, std::uint32_t slots)
    : info_{&info}, members_{slots}, owners_{slots}, owner_{slots}, first_{slots}, chains_{slots} {}

Slot ListStore::next_in_tree(Slot root, Slot slot) const {
  if (owners_.test(slot)) return first_[slot];
  for (; slot != root; slot = owner_[slot]) {
    const Slot sibling = chains_.links[slot].next;
    if (sibling != first_[owner_[slot]]) return sibling;
  }
  return none;
}

bool ListStore::is_in_tree(Slot root, Slot slot) const {
  // The climb from the slot is cut off at the size of the tree, which no path within it exceeds.
  // So joining a small tree to a deep one is quick, and so is joining a large one near a root.
  for (Slot counted = root; counted != none && slot != none;
       counted = next_in_tree(root, counted)) {
    if (slot == root) return true;
    slot = owner(slot);
  }
  return false;
}

void ListStore::link(Slot owner, Slot member) {
  unlink(member);
  first_[owner] = first(owner);
  chains_.append(first_[owner], member);
  owner_[member] = owner;
  owners_.set(owner);
  members_.set(member);
}

void ListStore::unlink(Slot member) {
  if (!members_.test(member)) return;
  const Slot owner = owner_[member];
  chains_.remove(first_[owner], member);
  members_.reset(member);
  if (first_[owner] == none) owners_.reset(owner);
}

void ListStore::isolate(Slot slot) {
  unlink(slot);
  while (owners_.test(slot)) unlink(first_[slot]);
}

void ListStore::swap_slots(Slot a, Slot b) {
  if (members_.test(a) || members_.test(b)) {
    members_.swap_bits(a, b);
    std::swap(owner_[a], owner_[b]);
    std::swap(chains_.links[a], chains_.links[b]);
  }
  if (owners_.test(a) || owners_.test(b)) {
    owners_.swap_bits(a, b);
    std::swap(first_[a], first_[b]);
  }
}

void ListStore::renumber(const Slot* new_slots) {
  owners_.for_each([&](Slot owner) { first_[owner] = new_slots[first_[owner]]; });
  members_.for_each([&](Slot member) {
    Chains::Link& link = chains_.links[member];
    link = {new_slots[link.previous], new_slots[link.next]};
    owner_[member] = new_slots[owner_[member]];
  });
}

void ListStore::copy_from(const ListStore& other, std::uint32_t blocks) {
  members_.copy_from(other.members_, blocks);
  owners_.copy_from(other.owners_, blocks);
  members_.for_each_stretch([&](std::size_t first, std::size_t count) {
    owner_.copy_from(other.owner_, first, count);
    chains_.links.copy_from(other.chains_.links, first, count);
  });
  owners_.for_each_stretch(
      [&](std::size_t first, std::size_t count) { first_.copy_from(other.first_, first, count); });
}

Result<void> ListStore::validate(const Bitset& alive) const {
  bool agrees = members_.summary_is_exact() && owners_.summary_is_exact();
  owners_.for_each([&](Slot owner) {
    agrees = agrees && alive.test(owner) && chains_.checked_length(first_[owner]) != none;
    if (!agrees) return;
    for_each_member(owner, [&](Slot member) {
      agrees = agrees && alive.test(member) && this->owner(member) == owner;
    });
  });
  if (!agrees) return Error{"list ", info_->name, ": an owner and its members disagree"};

  // A member that no root reaches is in a cycle or has lost its owner.
  std::uint32_t reached = 0;
  owners_.for_each([&](Slot root) {
    if (members_.test(root)) return;
    for (Slot slot = first_[root]; slot != none; slot = next_in_tree(root, slot)) ++reached;
  });
  if (reached != members_.count()) return Error{"list ", info_->name, " has a cycle or an orphan"};
  return {};
}

}  // namespace kiln::detail
