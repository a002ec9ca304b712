#pragma once

#include <kiln/detail/stores/bitset.hpp>
#include <kiln/detail/values/values.hpp>

#include <cstddef>

namespace kiln::detail::save {

/// Some of 64 values that lie evenly spaced in memory. Working on a run, a field at a time, pays
/// for following the table of fields once and not 64 times.
template <class Byte>
struct Run {
  Byte* first;
  std::size_t stride = 0;
  Word members = 1;

  [[nodiscard]] std::size_t size() const {
    return members == 1 ? 1 : members == full_word ? block_size : count_bits(members);
  }

  /// The same part of each value.
  [[nodiscard]] Run at_offset(std::size_t offset) const {
    return {first + offset, stride, members};
  }

  template <class Visit>
  KILN_INLINE void for_each(Visit visit) const {
    Byte* const start = first;  // copies, which no write of bytes can alias
    const std::size_t step = stride;
    if (members == full_word) {
      for (std::size_t index = 0; index < block_size; ++index) visit(start + index * step);
    } else {
      for (Word left = members; left != 0;) visit(start + take_lowest(left) * step);
    }
  }
};

/// Visits the items, a run at a time.
template <class Byte, class Visit>
void for_each_run(Items<Byte> items, Visit visit) {
  const auto count = static_cast<std::uint32_t>(items.count);
  for (std::uint32_t block = 0; block < words_for(count); ++block) {
    visit(Run<Byte>{items[std::size_t{block} * block_size], items.stride,
                    slots_of_block(block, count)});
  }
}

/// Gathers the indices of a store's values, in the order given, into as few runs as it can.
template <class Visit>
class RunGatherer {
 public:
  /// `visit` takes a block of indices and those of its members that are in the run.
  explicit RunGatherer(Visit visit) : visit_{visit} {}

  void add(std::uint32_t index) {
    if (block_of(index) != block_ || bit_of(index) < members_) finish();
    block_ = block_of(index);
    members_ |= bit_of(index);
  }

  void finish() {
    if (members_ != 0) visit_(block_, std::exchange(members_, 0));
  }

 private:
  Visit visit_;
  std::uint32_t block_ = 0;
  Word members_ = 0;
};

}  // namespace kiln::detail::save
