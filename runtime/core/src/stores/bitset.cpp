#include <kiln/detail/stores/bitset.hpp>

namespace kiln::detail {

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

void Bitset::copy_from(const Bitset& other, std::uint32_t words) {
  words_.copy_from(other.words_, words);
  summary_.copy_from(other.summary_, words_for(words));
}

}  // namespace kiln::detail
