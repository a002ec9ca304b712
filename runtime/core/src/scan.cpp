#include <kiln/detail/scan.hpp>

namespace kiln::detail {

Word without_newborn(const Core& core, std::size_t block, Word slots, std::uint32_t births) {
  for (Word newborn = slots & core.loops.newborn.word(block); newborn != 0;) {
    const std::size_t slot = block * block_size + take_lowest(newborn);
    if (core.scratch.numbers[slot] >= births) slots &= ~bit_of(slot);
  }
  return slots;
}

}  // namespace kiln::detail
