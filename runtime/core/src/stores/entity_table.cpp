#include <kiln/detail/stores/entity_table.hpp>

#include <algorithm>
#include <atomic>

namespace kiln::detail {

EntityTable::EntityTable(std::uint32_t capacity, std::size_t kinds)
    : capacity_{capacity},
      generations_{capacity},
      alive_{capacity},
      blocks_{words_for(capacity)},
      empty_{blocks_.size()},
      kinds_{kinds} {
  for (std::uint32_t index = 0; index < blocks_.size(); ++index) {
    blocks_[index].free = blocks_[index].usable = slots_of_block(index, capacity);
    empty_.set(index);
  }
  for (Kind& kind : kinds_) kind.roomy = Bitset{blocks_.size()};
}

std::uint32_t EntityTable::peak() const {
  return std::max({taken(), counts_.recent_peak, counts_.earlier_peak});
}

std::uint32_t EntityTable::holes() const {
  return std::max(taken(), counts_.recent_peak) - taken();
}

Id EntityTable::open(Id kind) {
  std::uint32_t index = kinds_[kind].roomy.first();
  if (index == none) {
    index = empty_.first();
    if (index != none) empty_.reset(index);
    for (Id other = 0; index == none; ++other) {
      index = kinds_[other].roomy.first();
      if (index != none) close(other, index);
    }
    kinds_[kind].roomy.set(index);
    counts_.touched_blocks = std::max(counts_.touched_blocks, index + 1);
  }
  kinds_[kind].open = index;
  kinds_[kind].ready = blocks_[index].free;
  return std::exchange(blocks_[index].kind, kind);
}

void EntityTable::vacate(std::uint32_t index) {
  close(blocks_[index].kind, index);
  empty_.set(index);
}

void EntityTable::retire(Slot slot) {
  Block& block = blocks_[block_of(slot)];
  block.usable &= ~bit_of(slot);
  ++counts_.retired;
  if (block.usable != 0 && block.free == block.usable) vacate(block_of(slot));
}

void EntityTable::entangle_atomically(std::uint32_t block, Word slots) {
  Word& entangled = blocks_[block].entangled;
#ifdef _MSC_VER
  std::atomic_ref{entangled}.fetch_or(slots, std::memory_order_relaxed);
#else
  __atomic_fetch_or(&entangled, slots, __ATOMIC_RELAXED);  // libc++ 18 has no atomic_ref.
#endif
}

bool EntityTable::is_pinned(Slot slot) const {
  const bool is_retired = (blocks_[block_of(slot)].usable & bit_of(slot)) == 0;
  return is_retired || generations_[slot] == last_generation;
}

/// Those of a block's slots, and any past the capacity.
Word EntityTable::pinned(std::uint32_t index) const {
  const Slot first = index * block_size;
  const std::span generations{generations_.begin() + first,
                              std::min(block_size, capacity() - first)};
  Word slots = ~blocks_[index].usable;
  if (std::ranges::count(generations, last_generation) == 0) return slots;
  for (std::size_t i = 0; i < generations.size(); ++i) {
    if (generations[i] == last_generation) slots |= bit_of(i);
  }
  return slots;
}

void EntityTable::swap_slots(std::span<const Slot> partners) {
  const bool entangles =
      std::ranges::any_of(blocks_.begin(), blocks_.begin() + touched_blocks(),
                          [](const Block& block) { return block.entangled != 0; });
  alive_.swap_all(partners, [&](Slot a) {
    const Slot b = partners[a];
    if (!entangles || is_entangled(a) == is_entangled(b)) return;
    blocks_[block_of(a)].entangled ^= bit_of(a);
    blocks_[block_of(b)].entangled ^= bit_of(b);
  });
}

void EntityTable::refile(std::uint32_t index, Id kind) {
  Block& block = blocks_[index];
  close(block.kind, index);
  empty_.reset(index);
  block.kind = kind;
  block.free = block.usable & ~alive_.word(index);
  if (block.free == 0) return;
  (block.free == block.usable ? empty_ : kinds_[kind].roomy).set(index);
}

void EntityTable::restart_hole_count() {
  counts_.earlier_peak = peak();
  counts_.recent_peak = taken();
}

void EntityTable::start_afresh() {
  const std::size_t slots = std::min(capacity_, std::size_t{touched_blocks()} * block_size);
  std::fill_n(generations_.begin(), slots, 0);
  alive_.clear();
  for (std::uint32_t index = 0; index < touched_blocks(); ++index) {
    blocks_[index].usable = slots_of_block(index, capacity());
    blocks_[index].entangled = 0;
    refile(index, empty_kind);
  }
  counts_ = {.earlier_peak = peak()};
}

void EntityTable::load_block(Id kind, Word alive, Word retired) {
  const std::uint32_t index = counts_.touched_blocks++;
  alive_.assign_word(index, alive);
  blocks_[index].usable &= ~retired;
  refile(index, kind);
  counts_.retired += count_bits(retired);
  counts_.taken += count_bits(alive | retired);
}

void EntityTable::load_holes(std::uint32_t holes) {
  counts_.recent_peak = taken() + std::min(holes, capacity() - taken());
}

void EntityTable::copy_from(const EntityTable& other, std::uint32_t blocks) {
  const std::uint32_t highest = std::max(peak(), other.peak());
  counts_ = other.counts_;
  counts_.earlier_peak = highest;
  generations_.copy_from(other.generations_, std::size_t{blocks} * block_size);
  alive_.copy_from(other.alive_, blocks);
  blocks_.copy_from(other.blocks_, blocks);
  empty_.copy_from(other.empty_, words_for(blocks));
  for (Id kind = 0; kind < kinds_.size(); ++kind) {
    kinds_[kind].ready = other.kinds_[kind].ready;
    kinds_[kind].open = other.kinds_[kind].open;
    kinds_[kind].roomy.copy_from(other.kinds_[kind].roomy, words_for(blocks));
  }
}

Result<void> EntityTable::validate() const {
  struct {
    std::uint32_t alive = 0;
    std::uint32_t free = 0;
    std::uint32_t retired = 0;
  } found;
  std::uint32_t roomy_blocks = 0;
  for (std::uint32_t index = 0; index < blocks_.size(); ++index) {
    const Block& block = blocks_[index];
    const Word alive = alive_.word(index);
    if ((alive & block.free) != 0 || ((alive | block.free) & ~block.usable) != 0) {
      return Error{"block ", index, " has a slot in two states"};
    }
    if ((block.entangled & ~alive) != 0) return Error{"block ", index, " has a dead slot in use"};
    const bool is_empty = block.free != 0 && block.free == block.usable;
    const bool is_roomy = block.free != 0 && !is_empty;
    if (empty_.test(index) != is_empty || kinds_[block.kind].roomy.test(index) != is_roomy) {
      return Error{"block ", index, " is filed wrongly"};
    }
    roomy_blocks += is_roomy ? 1 : 0;
    found.alive += count_bits(alive);
    found.free += count_bits(block.free);
    found.retired += count_bits(~block.usable);
  }
  for (const Kind& kind : kinds_) {
    roomy_blocks -= kind.roomy.count();
    if (kind.ready != 0 &&
        (kind.open != kind.roomy.first() || kind.ready != blocks_[kind.open].free)) {
      return Error{"block ", kind.open, " is open out of turn"};
    }
  }
  found.retired -= static_cast<std::uint32_t>(blocks_.size() * block_size - capacity_);
  if (roomy_blocks != 0 || !alive_.summary_is_exact() || found.alive != size() ||
      found.free != available() || found.retired != retired()) {
    return Error{"the entity table's counts disagree with its bits"};
  }
  return {};
}

}  // namespace kiln::detail
