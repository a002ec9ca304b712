// The loop of a query.
#pragma once

#include <kiln/detail/stores/core.hpp>
#include <kiln/filters.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace kiln::detail {

/// The blocks from `first` up to `end`.
struct Blocks {
  std::size_t first;
  std::size_t end;
};

/// Finds a query's matches a batch at a time, in rising order of slot. A batch is a run of blocks
/// that match throughout, or else a list of slots. Walking a list mispredicts one branch in all,
/// where walking the bits mispredicts one for each block.
class Matches {
 public:
  using Bitsets = std::span<const Bitset* const>;

  Matches(const Core& core, Bitsets required, Bitsets excluded, Bitsets shown, Bitsets choices,
          Blocks range)
      : core_{core},
        required_{required},
        excluded_{excluded},
        shown_{shown},
        choices_{choices},
        births_{core.loops.births},
        end_block_{range.end},
        unread_slot_{range.first * block_size} {}

  /// False when no match is left.
  KILN_INLINE bool next_batch() {
    return (pending_ != 0 || unread_slot_ < end_block_ * block_size) && find_next_batch();
  }

  /// The slot that the batch is counted from.
  [[nodiscard]] KILN_INLINE std::size_t base() const { return base_; }
  [[nodiscard]] KILN_INLINE std::size_t full_blocks() const { return full_blocks_; }
  [[nodiscard]] KILN_INLINE std::size_t listed() const { return listed_; }
  [[nodiscard]] KILN_INLINE const std::uint16_t* offsets() const { return offsets_; }

  /// The first slot of the next block that may have a match, if that is known.
  [[nodiscard]] KILN_INLINE Slot upcoming() const {
    Word pending = pending_;
    if (pending == 0) return none;
    return static_cast<Slot>((first_block_ + take_lowest(pending)) * block_size);
  }

  /// For a listed slot, once the world has changed.
  [[nodiscard]] KILN_PURE bool still_matches(std::size_t slot) const;

  /// Visits each bitset that a match must be in, with true, and each that it must not, with false.
  template <class Visit>
  void for_each_condition(Visit visit) const {
    for (const Bitset* bits : required_) visit(*bits, true);
    for (const Bitset* bits : excluded_) visit(*bits, false);
    for (const Id flag : core_.schema.hiding) {
      if (!is_shown(core_.components[flag].present)) visit(core_.components[flag].present, false);
    }
  }
  [[nodiscard]] bool has_choices() const { return !choices_.empty(); }

  /// Gives up a run because the world has changed. Only lists follow, which survive changes.
  void resume_after(std::size_t slot) {
    unread_slot_ = slot + 1;
    pending_ = 0;
    lists_only_ = true;
  }

 private:
  static constexpr std::size_t list_target = 1024;
  static constexpr std::size_t small_world = 2;  // blocks
  static constexpr std::size_t few_blocks = 6;  // are quicker read one by one than with their group

  bool find_next_batch();
  bool list_small_world();
  bool find_batch();
  bool find_batch_without_avx2();
  bool find_batch_with_avx2();
  [[nodiscard]] Word read_block(std::size_t block) const;
  void read_all_blocks();
  void read_group();
  void exclude_newborn();
  void exclude_hidden();
  void require_choices();
  [[nodiscard]] bool is_shown(const Bitset& flag) const;

  const Core& core_;
  Bitsets required_;  // and the alive mask
  Bitsets excluded_;
  Bitsets shown_;    // the hiding flags that the query names
  Bitsets choices_;  // groups that each end in null; a match is in at least one of each group
  std::uint32_t births_;
  bool lists_only_ = false;
  std::size_t end_block_;
  std::size_t unread_slot_;

  // The group of 64 blocks under one summary word that is being handed out.
  Version read_at_{};
  std::size_t first_block_ = 0;
  Word pending_ = 0;
  alignas(32) Word words_[block_size];

  std::size_t base_ = 0;
  std::size_t full_blocks_ = 0;
  std::size_t listed_ = 0;
  std::uint16_t offsets_[list_target + 3 * block_size + 8];  // what a group can add past the target
};

/// Calls `visit(slot)` for each match, until it says to stop. Unless `watch`, the world must not
/// change shape meanwhile. `before_run` is called before each run of whole blocks.
///
/// Where `visit` plainly changes nothing, the compiler folds the version checks away, because
/// nothing else in these loops can write the version.
template <bool watch, class AnyMatches, class Visit, class BeforeRun>
KILN_INLINE Loop scan(const Core& core, AnyMatches& matches, const Visit visit,
                      const BeforeRun before_run) {
  while (matches.next_batch()) {
    const Version seen = core.loops.version;
    const std::size_t base = matches.base();

    const std::uint16_t* offset = matches.offsets();
    for (const std::uint16_t* end = offset + matches.listed(); offset != end; ++offset) {
      const std::size_t slot = base + *offset;
      if (watch && core.loops.version != seen && !matches.still_matches(slot)) continue;
      if (visit(slot) == Loop::stop) return Loop::stop;
    }

    // A count that is plainly a multiple of 64, and a 64-bit index, let the compiler vectorise.
    const std::size_t count = matches.full_blocks() * block_size;
    if (count != 0) before_run();
    for (std::size_t i = 0; i < count; ++i) {
      if (visit(base + i) == Loop::stop) return Loop::stop;
      if (watch && core.loops.version != seen) [[unlikely]] {
        matches.resume_after(base + i);
        break;
      }
    }
  }
  return Loop::next;
}

}  // namespace kiln::detail
