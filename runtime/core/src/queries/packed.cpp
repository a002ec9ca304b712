#include <kiln/detail/queries/packed.hpp>

#include <algorithm>
#include <array>

namespace kiln::detail {
namespace {

template <std::size_t count>
constexpr std::array<std::uint16_t, count> first_numbers = [] {
  std::array<std::uint16_t, count> numbers{};
  for (std::size_t i = 0; i < count; ++i) numbers[i] = static_cast<std::uint16_t>(i);
  return numbers;
}();

/// Whether any word is not zero among those that hold the bits from `first` up to `end`.
bool has_any_near(const Bitset& bits, std::size_t first, std::size_t end) {
  return std::any_of(bits.words() + first / block_size, bits.words() + words_for(end),
                     [](Word word) { return word != 0; });
}

}  // namespace

constinit const std::uint16_t* const PackedMatches::counting = first_numbers<longest_list>.data();

bool PackedMatches::still_matches(std::size_t position) const {
  return !group_.gaps().test(static_cast<std::uint32_t>(position)) &&
         by_slot_.still_matches(group_.slots_by_position()[position]);
}

/// Narrows the list, with no branch on who passes.
template <class Test>
void PackedMatches::keep_if(Test passes) {
  std::size_t kept = 0;
  for (const std::uint16_t offset : std::span{offsets_, listed_}) {
    chosen_[kept] = offset;
    kept += passes(base_ + offset) ? 1U : 0U;
  }
  offsets_ = chosen_;
  listed_ = kept;
}

void PackedMatches::choose_batch() {
  const std::size_t end = std::min(unread_ + longest_list, end_);
  base_ = unread_;
  full_blocks_ = 0;
  listed_ = end - base_;
  offsets_ = counting;

  const Bitset& gaps = group_.gaps();
  if (has_any_near(gaps, base_, end)) {
    keep_if([&](std::size_t position) { return !gaps.test(static_cast<std::uint32_t>(position)); });
  }
  const Slot* const slots = group_.slots_by_position();
  const auto is_groups_own = [&](const Bitset& bits) {
    return std::ranges::any_of(group_.info().components,
                               [&](Id id) { return &core_.components[id].present == &bits; });
  };
  by_slot_.for_each_condition([&](const Bitset& bits, bool wanted) {
    if (wanted ? is_groups_own(bits) : bits.first() == none) return;
    keep_if([&](std::size_t position) { return bits.test(slots[position]) == wanted; });
  });
  if (by_slot_.has_choices()) {
    keep_if([&](std::size_t position) { return by_slot_.still_matches(slots[position]); });
  }

  if (listed_ == end - base_ && !lists_only_) {
    take_up_to(end);
  } else {
    unread_ = end;
  }
}

Slot PackedMatches::find_joiner() {
  while (unread_slot_ < end_slot_) {
    const std::size_t block = unread_slot_ / block_size;
    Word left = group_.joiners().word(block) & ~(bit_of(unread_slot_) - 1);
    if (left == 0) {
      unread_slot_ = (block + 1) * block_size;
      continue;
    }
    const std::size_t slot = block * block_size + take_lowest(left);
    unread_slot_ = slot + 1;
    if (by_slot_.still_matches(slot)) return static_cast<Slot>(slot);
  }
  return none;
}

}  // namespace kiln::detail
