#include <kiln/detail/queries/scan.hpp>

#include <kiln/detail/values/avx2.hpp>

#include <algorithm>
#include <bit>
#include <cstring>

namespace kiln::detail {
namespace {

using Offset = std::uint16_t;

/// The positions of the set bits of each byte.
struct BytePositions {
  alignas(16) Offset of[256][8];
};

constexpr BytePositions byte_positions = [] {
  BytePositions table{};
  for (std::size_t byte = 0; byte < 256; ++byte) {
    Offset* out = table.of[byte];
    for (Offset bit = 0; bit < 8; ++bit) {
      if ((byte >> bit & 1U) != 0) *out++ = bit;
    }
  }
  return table;
}();

/// Appends the positions of a word's bits, with no branch for each. Writes up to 8 past the end.
KILN_INLINE Offset* decode(Word bits, Offset first, Offset* out) {
#if defined(__GNUC__)
  using Lanes = Offset __attribute__((vector_size(16)));
  Lanes start = Lanes{} + first;
#pragma GCC unroll 8
  for (int shift = 0; shift < 64; shift += 8) {
    const Word byte = bits >> shift & 0xFF;
    Lanes lanes;
    std::memcpy(&lanes, byte_positions.of[byte], sizeof lanes);
    lanes += start;
    std::memcpy(out, &lanes, sizeof lanes);
    out += std::popcount(byte);
    start += 8;
  }
#else
  while (bits != 0) *out++ = static_cast<Offset>(first + take_lowest(bits));
#endif
  return out;
}

KILN_INLINE void keep(Word* __restrict words, const Word* __restrict mask, Word flip) {
#pragma GCC unroll 16
  for (std::size_t i = 0; i < block_size; ++i) words[i] &= mask[i] ^ flip;
}

KILN_INLINE void intersect(Word* __restrict words, const Word* a, const Word* b, const Word* c) {
#pragma GCC unroll 16
  for (std::size_t i = 0; i < block_size; ++i) words[i] = a[i] & b[i] & c[i];
}

/// The first word from `first` on that is not full, or `limit`.
KILN_INLINE std::size_t end_of_run(const Word* words, std::size_t first, std::size_t limit) {
  constexpr std::size_t stride = 8;
  for (; first + stride <= limit; first += stride) {
    Word common = full_word;
    for (std::size_t i = 0; i < stride; ++i) common &= words[first + i];
    if (common != full_word) break;
  }
  while (first < limit && words[first] == full_word) ++first;
  return first;
}

}  // namespace

/// The block's matches, counting those that were born since the loop began.
KILN_INLINE Word Matches::read_block(std::size_t block) const {
  Word slots = core_.entities.alive().word(block);
  for (const Bitset* bits : required_) slots &= bits->word(block);
  for (const Bitset* bits : excluded_) slots &= ~bits->word(block);
  for (const Id flag : core_.schema.hiding) {
    const Bitset& hidden = core_.components[flag].present;
    if ((hidden.word(block) & slots) != 0 && !is_shown(hidden)) slots &= ~hidden.word(block);
  }
  Word any = 0;
  for (const Bitset* bits : choices_) {
    if (bits == nullptr) slots &= any;
    any = bits != nullptr ? any | bits->word(block) : 0;
  }
  return slots;
}

bool Matches::still_matches(std::size_t slot) const {
  return (read_block(slot / block_size) & bit_of(slot)) != 0 &&
         !core_.is_born_since(static_cast<Slot>(slot), births_);
}

bool Matches::is_shown(const Bitset& flag) const {
  return std::ranges::find(shown_, &flag) != shown_.end();
}

void Matches::exclude_hidden() {
  for (const Id flag : core_.schema.hiding) {
    const Bitset& hidden = core_.components[flag].present;
    if ((hidden.summary()[first_block_ / block_size] & pending_) != 0 && !is_shown(hidden)) {
      keep(words_, hidden.words() + first_block_, full_word);
    }
  }
}

void Matches::require_choices() {
  Word any[block_size] = {};
  for (const Bitset* bits : choices_) {
    if (bits == nullptr) keep(words_, any, 0);
    for (std::size_t i = 0; i < block_size; ++i) {
      any[i] = bits != nullptr ? any[i] | bits->word(first_block_ + i) : 0;
    }
  }
}

void Matches::exclude_newborn() {
  const Bitset& newborn = core_.loops.newborn;
  for (Word blocks = pending_ & newborn.summary()[first_block_ / block_size]; blocks != 0;) {
    const std::size_t index = take_lowest(blocks);
    for (Word slots = words_[index] & newborn.word(first_block_ + index); slots != 0;) {
      const std::size_t slot = (first_block_ + index) * block_size + take_lowest(slots);
      if (core_.scratch.numbers[slot] >= births_) words_[index] &= ~bit_of(slot);
    }
  }
}

/// As `read_block`, for the whole group at once.
KILN_INLINE void Matches::read_all_blocks() {
  const Bitset& alive = core_.entities.alive();
  const auto group_of = [this](const Bitset* bits) { return bits->words() + first_block_; };
  const auto required = [&](std::size_t i) {
    return group_of(i < required_.size() ? required_[i] : &alive);
  };
  intersect(words_, group_of(&alive), required(0), required(1));
  for (std::size_t i = 2; i < required_.size(); ++i) keep(words_, required(i), 0);
  for (const Bitset* bits : excluded_) keep(words_, group_of(bits), full_word);
  if (!choices_.empty()) require_choices();
  if (!core_.schema.hiding.empty()) exclude_hidden();
}

/// Works out the matches from `unread_slot_` to the end of its group.
KILN_INLINE void Matches::read_group() {
  const std::size_t from = unread_slot_;
  const std::size_t group = from / block_size / block_size;
  first_block_ = group * block_size;
  unread_slot_ = (first_block_ + block_size) * block_size;
  read_at_ = core_.loops.version;

  const Bitset& alive = core_.entities.alive();
  pending_ = alive.summary()[group] & ~(bit_of(from / block_size) - 1);
  if (end_block_ / block_size == group) pending_ &= bit_of(end_block_) - 1;
  for (const Bitset* bits : required_) pending_ &= bits->summary()[group];
  if (pending_ == 0) return;

  if (count_bits(pending_) <= few_blocks) {
    for (Word left = pending_; left != 0;) {
      const std::size_t index = take_lowest(left);
      words_[index] = read_block(first_block_ + index);
    }
  } else {
    read_all_blocks();
  }
  if (from % block_size != 0) words_[from / block_size - first_block_] &= ~(bit_of(from) - 1);
  if (core_.loops.births != births_) exclude_newborn();
}

/// Lists every match of a world of a few blocks at once, unless one of them is full.
KILN_INLINE bool Matches::list_small_world() {
  Offset* out = offsets_;
  for (std::size_t block = 0; block < end_block_; ++block) {
    Word slots = read_block(block);
    if (slots == full_word) return false;
    while (slots != 0) *out++ = static_cast<Offset>(block * block_size + take_lowest(slots));
  }
  listed_ = static_cast<std::size_t>(out - offsets_);
  unread_slot_ = end_block_ * block_size;
  return true;
}

KILN_INLINE bool Matches::find_batch() {
  if (pending_ != 0 && core_.loops.version != read_at_) {
    unread_slot_ = (first_block_ + take_lowest(pending_)) * block_size;
    pending_ = 0;
  }
  listed_ = full_blocks_ = 0;
  while (listed_ == 0) {
    while (pending_ == 0) {
      if (unread_slot_ >= end_block_ * block_size) return false;
      read_group();
    }
    Word pending = pending_;
    Offset* out = offsets_;
    const bool finds_runs = !lists_only_;
    for (; pending != 0; pending &= pending - 1) {
      const int index = std::countr_zero(pending);
      const Word slots = words_[index];
      const int first = index * 64;
      if (const std::size_t count = count_bits(slots); count <= 2) {  // as a rare component's are
        out[0] = static_cast<Offset>(first + std::countr_zero(slots));
        out[1] = static_cast<Offset>(first + std::countr_zero(slots & (slots - 1)));
        out += count;
      } else if ((slots != full_word || !finds_runs) && out < offsets_ + list_target) {
        out = decode(slots, static_cast<Offset>(first), out);
      } else {
        break;
      }
    }
    base_ = first_block_ * block_size;
    listed_ = static_cast<std::size_t>(out - offsets_);
    pending_ = pending;
    if (listed_ != 0 || pending == 0) continue;

    const auto first = static_cast<std::size_t>(std::countr_zero(pending));
    const std::size_t limit = first + static_cast<std::size_t>(std::countr_one(pending >> first));
    const std::size_t end = end_of_run(words_, first, limit);
    base_ += first * block_size;
    full_blocks_ = end - first;
    pending_ &= ~Word{1} << (end - 1);
    break;
  }
  return true;
}

KILN_AVX2 KILN_NOINLINE bool Matches::find_batch_with_avx2() { return find_batch(); }

KILN_NOINLINE bool Matches::find_batch_without_avx2() { return find_batch(); }

bool Matches::find_next_batch() {
  if (unread_slot_ == 0 && end_block_ <= small_world && list_small_world()) return true;
  return KILN_HAS_AVX2() ? find_batch_with_avx2() : find_batch_without_avx2();
}

}  // namespace kiln::detail
