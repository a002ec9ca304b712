#include <kiln/detail/stores/inbox.hpp>

namespace kiln::detail {

Inbox::Inbox(const EventInfo& info, std::uint32_t capacity, std::uint32_t slots)
    : info_{&info},
      addressees_{slots},
      first_{slots},
      chains_{capacity},
      messages_{info.type, capacity} {}

std::uint32_t Inbox::count(Slot slot) const {
  std::uint32_t waiting = 0;
  for_each(slot, [&](const std::byte* /*message*/) { ++waiting; });
  return waiting;
}

void Inbox::push(Slot slot, const void* message) {
  std::uint32_t item = state_.first_free;
  if (item == none) {
    item = state_.touched++;
  } else {
    state_.first_free = chains_.links[item].next;
  }
  copy_bytes(messages_.at(item), message, info_->type.size);
  if (!addressees_.test(slot)) first_[slot] = none;
  addressees_.set(slot);
  chains_.append(first_[slot], item);
  ++state_.size;
}

const void* Inbox::pop(Slot slot) {
  if (!addressees_.test(slot)) return nullptr;
  const std::uint32_t item = first_[slot];
  chains_.remove(first_[slot], item);
  if (first_[slot] == none) addressees_.reset(slot);
  chains_.links[item].next = std::exchange(state_.first_free, item);
  --state_.size;
  return messages_.at(item);
}

void Inbox::swap_slots(Slot a, Slot b) {
  if (!addressees_.test(a) && !addressees_.test(b)) return;
  addressees_.swap_bits(a, b);
  std::swap(first_[a], first_[b]);
}

void Inbox::copy_from(const Inbox& other, std::uint32_t blocks) {
  state_ = other.state_;
  addressees_.copy_from(other.addressees_, blocks);
  addressees_.for_each([&](Slot slot) { first_[slot] = other.first_[slot]; });
  chains_.links.copy_from(other.chains_.links, state_.touched);
  messages_.copy_from(other.messages_, 0, state_.touched);
}

Result<void> Inbox::validate(const Bitset& alive) const {
  std::uint64_t waiting = 0;
  addressees_.for_each([&](Slot slot) {
    waiting += alive.test(slot) ? chains_.checked_length(first_[slot]) : none;
  });
  if (waiting != size()) return Error{"inbox ", info_->name, " has a message that is lost"};
  return {};
}

}  // namespace kiln::detail
