#include <kiln/detail/stores/pool.hpp>

#include <algorithm>

namespace kiln::detail {

Pool::Pool(std::uint32_t capacity, std::uint32_t slots)
    : item_{slots}, holder_{capacity}, chains_{capacity} {}

void Pool::acquire(Slot slot) {
  const std::uint32_t item = next_item();
  if (item == state_.touched) {
    ++state_.touched;
  } else {
    state_.first_free = chains_.links[item].next;
  }
  item_[slot] = item;
  holder_[item] = slot;
  chains_.append(state_.oldest, item);
  state_.peak = std::max(state_.peak, ++state_.held + state_.waiting);
}

std::uint32_t Pool::detach(Slot slot) {
  const std::uint32_t item = item_[slot];
  chains_.remove(state_.oldest, item);
  --state_.held;
  return item;
}

void Pool::free(std::uint32_t item) {
  chains_.links[item].next = std::exchange(state_.first_free, item);
}

void Pool::set_aside(std::uint32_t item) {
  chains_.links[item].next = std::exchange(state_.first_waiting, item);
  ++state_.waiting;
}

void Pool::free_those_set_aside(FunctionRef<void(std::uint32_t)> dispose) {
  for (; state_.waiting != 0; --state_.waiting) {
    const std::uint32_t item = state_.first_waiting;
    state_.first_waiting = chains_.links[item].next;
    dispose(item);
    free(item);
  }
}

void Pool::renumber_holders(const Slot* new_slots) {
  for_each([&](std::uint32_t item, Slot holder) { holder_[item] = new_slots[holder]; });
}

void Pool::copy_from(const Pool& other) {
  const std::uint32_t highest = std::max(peak(), other.peak());
  state_ = other.state_;
  state_.peak = highest;
  holder_.copy_from(other.holder_, touched());
  chains_.links.copy_from(other.chains_.links, touched());
  free_those_set_aside([](std::uint32_t /*item*/) {});
  for_each([&](std::uint32_t item, Slot holder) { item_[holder] = item; });
}

bool Pool::agrees_with(const Bitset& holders) const {
  if (chains_.checked_length(oldest()) != held() || holders.count() != held()) return false;
  bool agrees = true;
  for_each([&](std::uint32_t item, Slot holder) {
    agrees = agrees && holders.test(holder) && item_[holder] == item;
  });
  std::uint32_t accounted = held() + waiting();
  for (std::uint32_t item = state_.first_free; item < touched() && accounted <= touched();) {
    item = chains_.links[item].next;
    ++accounted;
  }
  return agrees && accounted == touched();
}

}  // namespace kiln::detail
