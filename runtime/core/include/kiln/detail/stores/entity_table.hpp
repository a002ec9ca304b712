#pragma once

#include <kiln/detail/stores/bitset.hpp>
#include <kiln/detail/stores/tables.hpp>
#include <kiln/entity.hpp>

#include <cstdint>
#include <span>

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
    Word entangled = 0;  // some store or transaction may have to hear of their deaths
    Id kind = empty_kind;
  };

  EntityTable(std::uint32_t capacity, std::size_t kinds);

  [[nodiscard]] KILN_INLINE bool is_current(Entity entity) const {
    const Slot slot = Handle::slot(entity);
    const std::uint32_t* const generations = generations_.begin();  // so that loops can hoist it
    return slot < capacity_ && generations[slot] == Handle::generation(entity);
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
  [[nodiscard]] std::uint32_t size() const { return counts_.taken - waiting() - retired(); }
  [[nodiscard]] KILN_INLINE std::size_t available() const { return capacity_ - counts_.taken; }
  [[nodiscard]] std::uint32_t taken() const { return counts_.taken; }
  [[nodiscard]] std::uint32_t retired() const { return counts_.retired; }
  [[nodiscard]] std::uint32_t waiting() const { return counts_.waiting; }
  [[nodiscard]] std::uint32_t peak() const;

  /// Slots that were freed since the last compaction and have not been filled again.
  [[nodiscard]] std::uint32_t holes() const;
  [[nodiscard]] bool has_empty_block() const { return empty_.first() != none; }

  /// No slot past these blocks has ever been used.
  [[nodiscard]] std::uint32_t touched_blocks() const { return counts_.touched_blocks; }

  /// The block that a kind is filling, or `none` if one must be opened.
  [[nodiscard]] KILN_INLINE std::uint32_t open_block(Id kind) const {
    return kinds_[kind].ready != 0 ? kinds_[kind].open : none;
  }

  /// Picks the kind's next block and returns the kind that it had. A slot must be available.
  Id open(Id kind);

  /// Brings some of the free slots of the kind's open block to life.
  KILN_INLINE void occupy(Id kind, Word slots, std::uint32_t count) {
    const std::uint32_t index = kinds_[kind].open;
    alive_.set_in_word(index, slots);
    kinds_[kind].ready = blocks_[index].free &= ~slots;
    if (blocks_[index].free == 0) close(kind, index);
    counts_.taken += count;
  }

  /// Whether the kind has an open block that one more entity would not fill.
  [[nodiscard]] KILN_INLINE bool has_spare_slot(Id kind) const {
    return (kinds_[kind].ready & (kinds_[kind].ready - 1)) != 0;
  }

  /// The common case of `occupy`, with the least work. An open block already has a living entity.
  KILN_INLINE Slot occupy_spare_slot(Id kind) {
    const std::uint32_t index = kinds_[kind].open;
    Word before = kinds_[kind].ready;
    const Word after = before & (before - 1);
    ++counts_.taken;
    alive_.set_in_live_word(index, before ^ after);
    kinds_[kind].ready = blocks_[index].free = after;
    return index * block_size + take_lowest(before);
  }

  /// Ends the entity's life. Its slot stays taken until it is released.
  KILN_INLINE void kill(Slot slot) {
    alive_.reset(slot);
    ++generations_[slot];
  }

  // A killed slot that cannot be released yet is set aside, and later released as such.
  void set_aside() { ++counts_.waiting; }
  void release_set_aside(Slot slot) {
    --counts_.waiting;
    release(slot);
  }

  KILN_INLINE void release(Slot slot) {
    const std::uint32_t index = block_of(slot);
    Block& block = blocks_[index];
    if (generations_[slot] == 0) [[unlikely]] {
      retire(slot);
      return;
    }
    Kind& kind = kinds_[block.kind];
    kind.ready = 0;
    if (block.free == 0) [[unlikely]]
      kind.roomy.set(index);
    block.free |= bit_of(slot);
    if (counts_.taken > counts_.recent_peak) counts_.recent_peak = counts_.taken;
    --counts_.taken;
    if (block.free == block.usable) [[unlikely]]
      vacate(index);
  }

  [[nodiscard]] KILN_INLINE bool is_entangled(Slot slot) const {
    return (blocks_[block_of(slot)].entangled & bit_of(slot)) != 0;
  }
  void entangle(Slot slot) { blocks_[block_of(slot)].entangled |= bit_of(slot); }
  void untangle(Slot slot) { blocks_[block_of(slot)].entangled &= ~bit_of(slot); }

  /// Safe while other threads do the same.
  void entangle_atomically(std::uint32_t block, Word slots);

  // For compaction, which swaps slots and then has every block filed again.
  [[nodiscard]] bool is_pinned(Slot slot) const;
  [[nodiscard]] Word pinned(std::uint32_t index) const;
  void set_generation(Slot slot, std::uint32_t generation) { generations_[slot] = generation; }
  void swap_slots(std::span<const Slot> partners);
  void refile(std::uint32_t index, Id kind);
  void restart_hole_count();

  // For loading, which starts afresh, gives each block in turn, and then what it had counted.
  void start_afresh();
  void load_block(Id kind, Word alive, Word retired);
  [[nodiscard]] std::uint32_t* generations_to_load() { return generations_.begin(); }
  void load_holes(std::uint32_t holes);

  void copy_from(const EntityTable& other, std::uint32_t blocks);
  [[nodiscard]] Result<void> validate() const;

 private:
  struct Kind {
    Word ready = 0;  // a copy of the open block's free slots, one load nearer; zero if none is open
    std::uint32_t open = none;
    Bitset roomy;  // its blocks that are neither full nor empty, and the open one
  };

  struct Counts {
    std::uint32_t taken = 0;  // alive, waiting or retired
    std::uint32_t waiting = 0;
    std::uint32_t retired = 0;
    std::uint32_t recent_peak = 0;  // of `taken` since the last compaction, noted as it falls
    std::uint32_t earlier_peak = 0;
    std::uint32_t touched_blocks = 0;
  };

  void close(Id kind, std::uint32_t index) {
    kinds_[kind].roomy.reset(index);
    kinds_[kind].ready = 0;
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
