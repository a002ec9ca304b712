// A query that names a whole group, and so walks its packed values by position.
#pragma once

#include <kiln/detail/queries/scan.hpp>
#include <kiln/detail/queries/terms.hpp>
#include <kiln/filters.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace kiln::detail {

template <class... First, class... Second>
Pack<First..., Second...> operator+(Pack<First...> /*first*/, Pack<Second...> /*second*/);

template <bool is_kept, class T>
using PackIf = std::conditional_t<is_kept, Pack<std::remove_const_t<T>>, Pack<>>;

// The grouped components that a parameter or a filter requires.
template <class Parameter, class T = typename Asks<Parameter>::Target>
using GroupedIn = PackIf<Grouped<T> && !Asks<Parameter>::optional, T>;

Pack<> grouped_in(auto /*filter*/);

template <template <class...> class Filter, class... Types>
  requires(!std::is_same_v<Filter<>, Without<>> && !std::is_same_v<Filter<>, WithAny<>>)
auto grouped_in(Filter<Types...> /*filter*/)
    -> decltype((Pack<>{} + ... + PackIf<Grouped<Types>, Types>{}));

template <class T, class Other>
concept GroupedWith = Describe<std::remove_const_t<T>>::grouping.group ==
                      Describe<std::remove_const_t<Other>>::grouping.group;

template <class T, class... Named>
constexpr bool is_whole_among() {
  const Word places = ((GroupedWith<T, Named> ? bit_of(Describe<Named>::grouping.place) : 0) | ...);
  return places == full_word >> (block_size - Describe<T>::grouping.of);
}

/// Those whose groups are there whole.
template <class... Named>
auto of_whole_groups(Pack<Named...> /*named*/)
    -> decltype((Pack<>{} + ... + PackIf<is_whole_among<Named, Named...>(), Named>{}));

template <class T>
class PackedTerm {
 public:
  explicit PackedTerm(const ComponentStore& store) : values_{store.packed<T>()} {}

  KILN_INLINE T& operator[](std::size_t position) const { return values_[position]; }

 private:
  T* values_;
};

/// Finds by position what another term finds by slot.
template <class Term>
struct MembersTerm {
  Term by_slot;
  const Slot* slots;

  KILN_INLINE decltype(auto) operator[](std::size_t position) const {
    return by_slot[slots[position]];
  }
};

/// As Matches, for the positions of a group. Its joiners have none, and are asked for afterwards.
class PackedMatches {
 public:
  /// `is_choosy` if the query asks for more than the group's components. Ranges that share out the
  /// world's blocks share out the members too.
  KILN_INLINE PackedMatches(const Core& core, const Group& group, const Matches& by_slot,
                            bool is_choosy, Blocks range)
      : core_{core},
        group_{group},
        by_slot_{by_slot},
        takes_all_{!is_choosy && group.is_settled() && core.schema.hiding.empty()},
        unread_{position_for(range.first)},
        end_{position_for(range.end)},
        unread_slot_{range.first * block_size},
        end_slot_{group.is_settled() ? 0 : range.end * block_size} {}

  KILN_INLINE bool next_batch() {
    if (unread_ >= end_) return false;
    takes_all_ ? take_up_to(end_) : choose_batch();
    return true;
  }

  [[nodiscard]] KILN_INLINE std::size_t base() const { return base_; }
  [[nodiscard]] KILN_INLINE std::size_t full_blocks() const { return full_blocks_; }
  [[nodiscard]] KILN_INLINE std::size_t listed() const { return listed_; }
  [[nodiscard]] KILN_INLINE const std::uint16_t* offsets() const { return offsets_; }
  [[nodiscard]] KILN_PURE bool still_matches(std::size_t position) const;

  void resume_after(std::size_t position) {
    unread_ = position + 1;
    takes_all_ = false;
    lists_only_ = true;
  }

  /// The slot of the next joiner that matches, or `none`.
  KILN_INLINE Slot next_joiner() { return unread_slot_ < end_slot_ ? find_joiner() : none; }

 private:
  static constexpr std::size_t longest_list = 1024;
  static const std::uint16_t* const counting;  // 0, 1, 2 and so on, for the longest list

  [[nodiscard]] KILN_INLINE std::size_t position_for(std::size_t block) const {
    const std::size_t blocks = core_.entities.touched_blocks();
    if (block == 0 || block == blocks) return block == 0 ? 0 : group_.packed();
    return static_cast<std::size_t>(std::uint64_t{block} * group_.packed() / blocks);
  }

  /// Takes whole blocks as a run, or else lists the few positions that are left.
  KILN_INLINE void take_up_to(std::size_t end) {
    base_ = unread_;
    full_blocks_ = (end - base_) / block_size;
    listed_ = full_blocks_ == 0 ? end - base_ : 0;
    offsets_ = counting;
    unread_ += full_blocks_ * block_size + listed_;
  }

  void choose_batch();
  template <class Test>
  void keep_if(Test passes);
  Slot find_joiner();

  const Core& core_;
  const Group& group_;
  const Matches& by_slot_;
  bool takes_all_;
  bool lists_only_ = false;
  std::size_t unread_;
  std::size_t end_;
  std::size_t unread_slot_;
  std::size_t end_slot_;

  std::size_t base_ = 0;
  std::size_t full_blocks_ = 0;
  std::size_t listed_ = 0;
  const std::uint16_t* offsets_ = nullptr;
  std::uint16_t chosen_[longest_list];
};

}  // namespace kiln::detail
