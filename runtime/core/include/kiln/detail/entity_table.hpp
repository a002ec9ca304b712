#pragma once

#include <kiln/detail/bitset.hpp>
#include <kiln/detail/tables.hpp>
#include <kiln/entity.hpp>

#include <cstdint>

namespace kiln::detail {

/// Which slots are alive, and which one the next entity gets.
///
/// A new entity takes the lowest hole in a block of its kind, else the lowest empty block, else a
/// block with room is taken over from another kind, so that the capacity is exact in any mix.
class EntityTable {
 public:
  static constexpr std::uint32_t last_generation = 0xFFFF'FFFF;

  struct Block {
    Word free = 0;
    Word usable = 0;     // neither retired nor past the capacity
    Word entangled = 0;  // may be in a pool, a list, an inbox or a transaction, or have hooks
    Id kind = empty_kind;
  };

  EntityTable(std::uint32_t capacity, std::size_t kinds);

  [[nodiscard]] KILN_INLINE bool is_current(Entity entity) const {
    const Slot slot = Handle::slot(entity);
    return slot < capacity_ && generations_[slot] == Handle::generation(entity);
  }

  /// The bit is needed too: a handle from another timeline may match a free slot's generation.
  [[nodiscard]] KILN_INLINE bool is_alive(Entity entity) const {
    return is_current(entity) && alive_.test(Handle::slot(entity));
  }

  [[nodiscard]] KILN_INLINE Entity handle(Slot slot) const {
    return Handle::make(slot, generations_[slot]);
  }

  [[nodiscard]] const Bitset& alive() const { return alive_; }
  [[nodiscard]] const std::uint32_t* generations() const { return generations_.begin(); }
  [[nodiscard]] const Block& block(std::uint32_t index) const { return blocks_[index]; }
  [[nodiscard]] std::uint32_t capacity() const { return static_cast<std::uint32_t>(capacity_); }
  [[nodiscard]] std::uint32_t size() const { return counts_.alive; }
  [[nodiscard]] std::uint32_t available() const { return counts_.free; }
  [[nodiscard]] std::uint32_t retired() const { return counts_.retired; }
  [[nodiscard]] std::uint32_t waiting() const {
    return capacity() - size() - available() - retired();
  }
  [[nodiscard]] std::uint32_t peak() const;

  /// Slots that were freed since the last compaction and have not been filled again.
  [[nodiscard]] std::uint32_t holes() const { return counts_.recent_peak - size(); }
  [[nodiscard]] bool has_empty_block() const { return empty_.first() != none; }

  /// No slot past these blocks has ever been used.
  [[nodiscard]] std::uint32_t touched_blocks() const { return counts_.touched_blocks; }

  /// The block that a kind is filling, or `none` if one must be opened.
  [[nodiscard]] KILN_INLINE std::uint32_t open_block(Id kind) const { return kinds_[kind].open; }

  /// Picks the kind's next block and returns the kind that it had. A slot must be available.
  Id open(Id kind);

  /// Brings some of the free slots of the kind's open block to life.
  KILN_INLINE void occupy(Id kind, Word slots, std::uint32_t count) {
    const std::uint32_t index = kinds_[kind].open;
    alive_.set_in_word(index, slots);
    blocks_[index].free &= ~slots;
    if (blocks_[index].free == 0) close(kind, index);
    counts_.free -= count;
    counts_.alive += count;
    if (counts_.alive > counts_.recent_peak) counts_.recent_peak = counts_.alive;
  }

  /// Ends the entity's life. Its slot stays taken until it is released.
  KILN_INLINE void kill(Slot slot) {
    alive_.reset(slot);
    ++generations_[slot];
    --counts_.alive;
  }

  KILN_INLINE void release(Slot slot) {
    const std::uint32_t index = block_of(slot);
    Block& block = blocks_[index];
    if (generations_[slot] == 0) [[unlikely]] {
      retire(slot);
      return;
    }
    Kind& kind = kinds_[block.kind];
    kind.open = none;
    if (block.free == 0) kind.roomy.set(index);
    block.free |= bit_of(slot);
    ++counts_.free;
    if (block.free == block.usable) vacate(index);
  }

  [[nodiscard]] KILN_INLINE bool is_entangled(Slot slot) const {
    return (blocks_[block_of(slot)].entangled & bit_of(slot)) != 0;
  }
  void entangle(Slot slot) { blocks_[block_of(slot)].entangled |= bit_of(slot); }
  void untangle(Slot slot) { blocks_[block_of(slot)].entangled &= ~bit_of(slot); }

  /// Safe while other threads do the same.
  void entangle_atomically(Slot slot);

  // For compaction, which swaps slots and then has every block filed again.
  [[nodiscard]] bool is_pinned(Slot slot) const;
  void set_generation(Slot slot, std::uint32_t generation) { generations_[slot] = generation; }
  void swap_slots(Slot a, Slot b);
  void refile(std::uint32_t index, Id kind);
  void restart_hole_count();

  void copy_from(const EntityTable& other, std::uint32_t blocks);
  [[nodiscard]] Result<void> validate() const;

 private:
  struct Kind {
    std::uint32_t open = none;
    Bitset roomy;  // its blocks that are neither full nor empty, and the open one
  };

  struct Counts {
    std::uint32_t alive = 0;
    std::uint32_t free = 0;
    std::uint32_t retired = 0;
    std::uint32_t recent_peak = 0;  // since the last compaction
    std::uint32_t earlier_peak = 0;
    std::uint32_t touched_blocks = 0;
  };

  void close(Id kind, std::uint32_t index) {
    kinds_[kind].roomy.reset(index);
    kinds_[kind].open = none;
  }

  void vacate(std::uint32_t index);
  void retire(Slot slot);

  std::size_t capacity_;  // wider than a generation, so that writing one cannot alias it
  Counts counts_;
  Buffer<std::uint32_t> generations_;  // of a free slot: the one that it will issue next
  Bitset alive_;
  Buffer<Block> blocks_;
  Bitset empty_;
  Buffer<Kind> kinds_;
};

}  // namespace kiln::detail
