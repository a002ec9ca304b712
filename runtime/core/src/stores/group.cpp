#include <kiln/detail/stores/group.hpp>

#include <algorithm>

namespace kiln::detail {

Group::~Group() {
  if (packed_ != 0) destroy_values();
}

void Group::set_up(const GroupInfo& group, ComponentStore* stores, std::uint32_t slots) {
  info_ = &group;
  move_ = group.move;
  stores_ = stores;
  positions_ = Buffer<std::uint32_t>{slots};
  std::ranges::fill(positions_, none);
  std::uint32_t most = slots;
  for (const Id id : group.components) {
    stores[id].follow(positions_.begin());
    most = stores[id].most_holders(most);
  }
  slots_ = Buffer<Slot>{most};
  gaps_ = Bitset{most};
  joiners_ = Bitset{slots};
}

void Group::pack_later(Slot slot, Id component) {
  if (is_packed(slot)) {
    move_.repack(stores_, component, slot, positions_[slot]);
    if (is_held_by(slot)) gaps_.reset(positions_[slot]);
  } else if (is_held_by(slot)) {
    joiners_.set(slot);
    settled_ = false;
  }
}

void Group::unpack_later(Slot slot) {
  if (is_packed(slot)) {
    gaps_.set(positions_[slot]);
    settled_ = false;
  } else {
    joiners_.reset(slot);
  }
}

// The slot forgets its position at once, since a rollback frees it even under a loop.
void Group::discard_later(Slot slot) {
  unpack_later(slot);
  if (is_packed(slot)) slots_[std::exchange(positions_[slot], none)] = none;
}

void Group::settle() {
  if (std::exchange(settled_, true)) return;
  const auto close = [this](std::uint32_t gap) {
    gaps_.reset(gap);
    slots_[gap] != none ? unpack(slots_[gap]) : vacate(gap, none);
  };
  gaps_.for_each([&](std::uint32_t gap) {
    while (packed_ - 1 > gap && gaps_.test(packed_ - 1)) close(packed_ - 1);
    close(gap);
  });
  joiners_.for_each([this](Slot slot) { pack(slot); });
  joiners_.clear();
}

void Group::destroy_values() {
  for (const Id id : info_->components) {
    const Type& type = stores_[id].info->type;
    if (type.trivial) continue;
    for (std::uint32_t position = 0; position < packed_; ++position) {
      type.destroy(stores_[id].packed_at(position));
    }
  }
}

void Group::clear() {
  destroy_values();
  for (; packed_ != 0; --packed_) positions_[slots_[packed_ - 1]] = none;
}

void Group::renumber(const Slot* new_slots) {
  const std::span<Slot> members{slots_.begin(), packed_};
  for (Slot& slot : members) positions_[std::exchange(slot, new_slots[slot])] = none;
  for (std::uint32_t position = 0; position < packed_; ++position) {
    positions_[members[position]] = position;
  }
}

void Group::copy_from(const Group& other, std::uint32_t blocks) {
  destroy_values();
  packed_ = other.packed_;
  positions_.copy_from(other.positions_, std::size_t{blocks} * block_size);
  slots_.copy_from(other.slots_, packed_);
  for (const Id id : info_->components) {
    const ComponentStore& store = stores_[id];
    const Type& type = store.info->type;
    if (!store.has_values()) continue;
    if (type.trivial) {
      copy_bytes(store.packed_at(0), other.stores_[id].packed_at(0), packed_ * type.size);
      continue;
    }
    for (std::uint32_t position = 0; position < packed_; ++position) {
      type.construct(store.packed_at(position));
      store.copy_value(store.packed_at(position), other.stores_[id].packed_at(position));
    }
  }
  if (other.settled_) return;
  gaps_.copy_from(other.gaps_, words_for(packed_));
  joiners_.copy_from(other.joiners_, blocks);
  settled_ = false;
  settle();
}

bool Group::agrees_with(const Bitset& alive) const {
  bool agrees = !settled_ || (gaps_.first() == none && joiners_.first() == none);
  std::size_t living = 0;
  for (std::uint32_t position = 0; position < packed_; ++position) {
    const Slot slot = slots_[position];
    const bool is_member = slot != none && is_held_by(slot);
    agrees = agrees && is_member != gaps_.test(position) &&
             (slot == none || (alive.test(slot) && positions_[slot] == position));
    living += slot != none ? 1 : 0;
  }
  std::uint32_t members = 0;
  alive.for_each([&](Slot slot) {
    living -= is_packed(slot) ? 1U : 0U;
    members += is_held_by(slot) ? 1U : 0U;
    agrees = agrees && joiners_.test(slot) == (is_held_by(slot) && !is_packed(slot));
  });
  return agrees && living == 0 && members == count();
}

}  // namespace kiln::detail
