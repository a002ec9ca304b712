#pragma once

#include <kiln/detail/values/buffer.hpp>
#include <kiln/entity.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>

namespace kiln::detail {

/// One bit for each slot of a block.
using Word = std::uint64_t;

inline constexpr std::uint32_t block_size = 64;
inline constexpr Word full_word = ~Word{0};

KILN_INLINE constexpr std::uint32_t block_of(Slot slot) { return slot / block_size; }
KILN_INLINE constexpr Word bit_of(std::size_t index) { return Word{1} << (index % block_size); }

constexpr std::uint32_t words_for(std::size_t bits) {
  return static_cast<std::uint32_t>((bits + block_size - 1) / block_size);
}

/// Those of a block's slots that are below `end`.
constexpr Word slots_of_block(std::uint32_t block, Slot end) {
  return block < block_of(end) ? full_word : block == block_of(end) ? bit_of(end) - 1 : 0;
}

inline std::uint32_t count_bits(Word word) {
  return static_cast<std::uint32_t>(std::popcount(word));
}

/// Removes the lowest set bit of a word that is not zero, and returns its position.
KILN_INLINE std::uint32_t take_lowest(Word& word) {
#if defined(__GNUC__)
  const int position = __builtin_ctzll(word);  // one instruction in a debug build too
#else
  const int position = std::countr_zero(word);
#endif
  word &= word - 1;
  return static_cast<std::uint32_t>(position);
}

/// Bits, and above them a summary with one bit for each word that is not zero. The words come in
/// whole groups of 64, one group to a summary word.
class Bitset {
 public:
  Bitset() = default;
  explicit Bitset(std::size_t bits)
      : words_{std::size_t{words_for(words_for(bits))} * block_size},
        summary_{words_for(words_.size())} {}

  [[nodiscard]] KILN_INLINE bool test(std::uint32_t index) const {
    return (words_[block_of(index)] & bit_of(index)) != 0;
  }

  KILN_INLINE void set(std::uint32_t index) { set_in_word(block_of(index), bit_of(index)); }

  KILN_INLINE void set_in_word(std::uint32_t word, Word bits) {
    if (words_[word] == 0) summary_[block_of(word)] |= bit_of(word);
    words_[word] |= bits;
  }

  /// For a word that is not zero, whose summary bit is therefore set.
  KILN_INLINE void set_in_live_word(std::uint32_t word, Word bits) { words_[word] |= bits; }

  KILN_INLINE void reset(std::uint32_t index) {
    const std::uint32_t word = block_of(index);
    words_[word] &= ~bit_of(index);
    if (words_[word] == 0) summary_[block_of(word)] &= ~bit_of(word);
  }

  void assign_word(std::uint32_t word, Word bits) {
    words_[word] = bits;
    Word& summary = summary_[block_of(word)];
    summary = bits != 0 ? summary | bit_of(word) : summary & ~bit_of(word);
  }

  /// Assigns the 64 words under one word of the summary.
  KILN_INLINE void assign_group(std::uint32_t group, const Word* words) {
    Word summary = 0;
    for (std::size_t index = 0; index < block_size; ++index) {
      words_[std::size_t{group} * block_size + index] = words[index];
      summary |= Word{words[index] != 0} << index;
    }
    summary_[group] = summary;
  }

  /// Has no branch on the bits, which in a compaction are as good as random.
  void swap_bits(std::uint32_t a, std::uint32_t b) {
    const auto differ = static_cast<Word>(test(a) != test(b));
    for (const std::uint32_t index : {a, b}) {
      assign_word(block_of(index), words_[block_of(index)] ^ (differ << index % block_size));
    }
  }

  /// Swaps each bit in turn with its partner, which is no earlier bit. Visits, in the same order,
  /// each bit that had another for a partner, unless both were clear.
  template <class Visit>
  void swap_all(std::span<const std::uint32_t> partners, Visit visit) {
    for (std::uint32_t word = 0; word < words_for(partners.size()); ++word) {
      Word left = swap_word(word, partners);
      while (left != 0) visit(word * block_size + take_lowest(left));
    }
  }

  [[nodiscard]] KILN_INLINE Word word(std::size_t index) const { return words_[index]; }
  [[nodiscard]] const Word* words() const { return words_.begin(); }
  [[nodiscard]] const Word* summary() const { return summary_.begin(); }
  [[nodiscard]] std::size_t groups() const { return summary_.size(); }

  /// The lowest set bit, or `none`.
  [[nodiscard]] std::uint32_t first() const {
    for (std::uint32_t group = 0; group < summary_.size(); ++group) {
      if (Word summary = summary_[group]; summary != 0) {
        const std::uint32_t word = group * block_size + take_lowest(summary);
        Word bits = words_[word];
        return word * block_size + take_lowest(bits);
      }
    }
    return none;
  }

  /// Visits the index of each word that is not zero.
  template <class Visit>
  void for_each_word(Visit visit) const {
    for (std::uint32_t group = 0; group < summary_.size(); ++group) {
      for (Word left = summary_[group]; left != 0;) visit(group * block_size + take_lowest(left));
    }
  }

  /// Visits each set bit in rising order. `visit` may reset bits, which are then skipped.
  template <class Visit>
  void for_each(Visit visit) const {
    for_each_word([&](std::uint32_t word) {
      for (Word left = words_[word]; left != 0; left &= words_[word]) {
        visit(word * block_size + take_lowest(left));
      }
    });
  }

  /// Visits `(first, count)` for stretches of bits that cover every word that is not zero.
  template <class Visit>
  void for_each_stretch(Visit visit) const {
    std::size_t first = 0;
    std::size_t end = 0;
    for_each_word([&](std::size_t word) {
      if (word != end) {
        visit(first * block_size, (end - first) * block_size);
        first = word;
      }
      end = word + 1;
    });
    visit(first * block_size, (end - first) * block_size);
  }

  void clear();
  [[nodiscard]] std::uint32_t count() const;
  [[nodiscard]] bool summary_is_exact() const;

  /// Both must have no set bit past the first `words` words.
  void copy_from(const Bitset& other, std::uint32_t words);

 private:
  Word swap_word(std::uint32_t word, std::span<const std::uint32_t> partners);

  Buffer<Word> words_;
  Buffer<Word> summary_;
};

}  // namespace kiln::detail
