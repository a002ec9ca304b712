// The loop of a query.
#pragma once

#include <kiln/detail/core.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

struct Blocks {
  std::size_t first;
  std::size_t end;
};

/// The bits of one summary word that stand for blocks in the range.
KILN_INLINE Word blocks_in_group(Blocks range, std::size_t group) {
  const std::size_t first = group * block_size;
  const Word from = range.first > first ? full_word << (range.first - first) : full_word;
  return range.end < first + block_size ? from & (bit_of(range.end) - 1) : from;
}

/// Drops the slots that were born after the first `births`.
Word without_newborn(const Core& core, std::size_t block, Word slots, std::uint32_t births);

/// For a loop during which the world cannot change shape.
struct Unwatched {
  explicit Unwatched(Core& /*core*/) {}
  KILN_INLINE static bool changed() { return false; }
  KILN_INLINE static Word keep_old(std::size_t /*block*/, Word slots) { return slots; }
};

/// For a loop whose body may create, destroy, add or remove.
class Watched {
 public:
  KILN_INLINE explicit Watched(Core& core)
      : core_{core}, hold_{core}, seen_{core.loops.version}, births_{core.loops.births} {}

  /// Whether matches may have been lost since `keep_old` was last called.
  [[nodiscard]] KILN_INLINE bool changed() const { return core_.loops.version != seen_; }

  KILN_INLINE Word keep_old(std::size_t block, Word slots) {
    seen_ = core_.loops.version;
    if (core_.loops.births == births_) [[likely]]
      return slots;
    return without_newborn(core_, block, slots, births_);
  }

 private:
  Core& core_;
  Hold hold_;
  Version seen_;
  std::uint32_t births_;
};

/// Calls `visit(slot)` for each slot that `match` accepts, in rising order.
template <class Watch, class Match, class Visit>
KILN_INLINE void scan(Core& core, Blocks range, const Match match, const Visit visit) {
  Watch watch{core};
  for (std::size_t group = range.first / block_size; group * block_size < range.end; ++group) {
    for (Word blocks = match.blocks(group) & blocks_in_group(range, group); blocks != 0;) {
      const std::size_t block = group * block_size + take_lowest(blocks);
      const std::size_t base = block * block_size;
      Word left = watch.keep_old(block, match.slots(block));

      if (left == full_word) {
        // A fixed count and a 64-bit index let the compiler vectorise this.
        left = 0;
        for (std::size_t i = 0; i < block_size; ++i) {
          visit(base + i);
          if (watch.changed()) [[unlikely]] {
            left = watch.keep_old(block, match.slots(block) & (~Word{1} << i));
            break;
          }
        }
      }
      while (left != 0) {
        visit(base + take_lowest(left));
        if (watch.changed()) [[unlikely]]
          left = watch.keep_old(block, match.slots(block) & left);
      }
    }
  }
}

}  // namespace kiln::detail
