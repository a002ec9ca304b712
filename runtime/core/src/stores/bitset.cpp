#include <kiln/detail/stores/bitset.hpp>

#include <algorithm>

namespace kiln::detail {
namespace {

/// As most of a world does that was compacted a short while ago.
bool all_stay(std::span<const std::uint32_t> partners, std::uint32_t first) {
  std::uint32_t moves = 0;
  for (const std::uint32_t partner : partners) moves |= partner ^ first++;
  return moves == 0;
}

}  // namespace

void Bitset::clear() {
  for_each_word([&](std::uint32_t word) { assign_word(word, 0); });
}

std::uint32_t Bitset::count() const {
  std::uint32_t total = 0;
  for_each_word([&](std::uint32_t word) { total += count_bits(words_[word]); });
  return total;
}

bool Bitset::summary_is_exact() const {
  for (std::uint32_t word = 0; word < words_.size(); ++word) {
    if ((words_[word] != 0) != ((summary_[block_of(word)] & bit_of(word)) != 0)) return false;
  }
  return true;
}

/// Returns the bits to visit. The summary is right only up to this word, which no later swap
/// alters.
Word Bitset::swap_word(std::uint32_t word, std::span<const std::uint32_t> partners) {
  const std::size_t first = std::size_t{word} * block_size;
  const std::size_t count = std::min<std::size_t>(block_size, partners.size() - first);
  Word* const words = words_.begin();
  Word own = words[word];  // what each bit holds when its turn comes
  if (all_stay(partners.subspan(first, count), word * block_size)) {
    assign_word(word, own);
    return 0;
  }
  Word taken = 0;
  Word staying = 0;
  for (std::size_t index = 0; index < count; ++index) {
    const std::uint32_t partner = partners[first + index];
    const auto exchange = [&](Word& others) KILN_INLINE_LAMBDA {
      const Word theirs = others >> partner % block_size & 1;
      others ^= ((own >> index & 1) ^ theirs) << partner % block_size;
      taken |= theirs << index;
    };
    if (block_of(partner) != word) {
      exchange(words[block_of(partner)]);
    } else {
      exchange(own);
      if (partner == first + index) staying |= bit_of(index);
    }
  }
  const Word reached = full_word >> (block_size - count);
  assign_word(word, taken | (own & ~reached));
  return (own | taken) & reached & ~staying;
}

void Bitset::copy_from(const Bitset& other, std::uint32_t words) {
  words_.copy_from(other.words_, words);
  summary_.copy_from(other.summary_, words_for(words));
}

}  // namespace kiln::detail
