// Calling a query's body on its matches, with the best instructions that the processor has.
#pragma once

#include <kiln/detail/queries/packed.hpp>
#include <kiln/detail/queries/scan.hpp>
#include <kiln/detail/values/avx2.hpp>
#include <kiln/filters.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace kiln::detail {

// NOLINTBEGIN(readability-redundant-casting): std::forward would be a call in a debug build.
/// Any result but a Loop is ignored.
template <class Body, class... Arguments>
KILN_INLINE Loop call_body(Body& body, Arguments&&... arguments) {
  if constexpr (std::is_same_v<decltype(body(static_cast<Arguments&&>(arguments)...)), Loop>) {
    return body(static_cast<Arguments&&>(arguments)...);
  } else {
    body(static_cast<Arguments&&>(arguments)...);
    return Loop::next;
  }
}
// NOLINTEND(readability-redundant-casting)

/// Whether the term's values lie in one array, in the order of their slots.
template <class Term>
inline constexpr bool is_column = false;

template <class T>
inline constexpr bool is_column<Locator<T>> = StoredAs<T, Storage::column> && !Packable<T>;

/// Whether each of the term's values is found through an index, which keeps a loop scalar.
template <class Term>
inline constexpr bool is_indirect = false;

template <class T>
inline constexpr bool is_indirect<Locator<T>> = StoredAs<T, Storage::pool> || Packable<T>;

template <class Term>
inline constexpr bool is_indirect<MembersTerm<Term>> = true;

/// Starts to load a block's first values. The processor does that by itself only within a run.
template <class Term>
KILN_INLINE void prefetch([[maybe_unused]] const Term& term, [[maybe_unused]] Slot first) {
#if defined(__GNUC__) && defined(__OPTIMIZE__)
  if constexpr (is_column<Term>) {
    constexpr std::size_t line = 64;
    constexpr std::size_t lines = sizeof term[0] < 16 ? sizeof term[0] : 16;
    const auto* const bytes = reinterpret_cast<const char*>(&term[first]);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < lines; ++i) __builtin_prefetch(bytes + i * line);
  }
#endif
}

template <bool watch, class Body, class AnyMatches, class... Terms>
KILN_INLINE Loop visit_matches(const Core& core, Body& body, AnyMatches& matches, Terms... terms) {
  const auto visit = [&body, terms...]([[maybe_unused]] std::size_t slot)
                         KILN_INLINE_LAMBDA { return detail::call_body(body, terms[slot]...); };
  const auto look_across_gap = [&]() KILN_INLINE_LAMBDA {
    if constexpr (std::is_same_v<AnyMatches, Matches>) {
      if (const Slot next = matches.upcoming(); next != none) (detail::prefetch(terms, next), ...);
    }
  };
  return detail::scan<watch>(core, matches, visit, look_across_gap);
}

/// Whether the range takes in every member of the group, and they are too few to repay batches.
KILN_INLINE bool is_small_and_whole(const Core& core, const Group& group, Blocks range) {
  if (group.packed() > 2 * block_size) return false;
  if (!group.is_settled() || !core.schema.hiding.empty()) [[unlikely]] {
    return false;
  }
  return range.first == 0 && range.end == core.entities.touched_blocks();
}

template <bool watch, class Body, class... Terms>
KILN_INLINE void visit_small_group(const Core& core, const Group& group, Body& body,
                                   Terms... terms) {
  const Version seen = core.loops.version;
  for (std::size_t position = 0, end = group.packed(); position < end; ++position) {
    const bool has_changed = watch && core.loops.version != seen;
    if (has_changed && group.gaps().test(static_cast<std::uint32_t>(position))) continue;
    if (detail::call_body(body, terms[position]...) == Loop::stop) return;
  }
}

/// A second copy of the loop, which has no fused multiply-add and so gives the same bits.
template <bool watch, class Body, class AnyMatches, class... Terms>
KILN_AVX2 KILN_OPAQUE Loop visit_with_avx2(const Core& core, Body& body, AnyMatches& matches,
                                           Terms... terms) {
  return detail::visit_matches<watch>(core, body, matches, terms...);
}

template <class Term>
using ValueOf = decltype(std::declval<const Term&>()[0]);

template <class Term>
inline constexpr bool is_written = std::is_lvalue_reference_v<ValueOf<Term>> &&
                                   !std::is_const_v<std::remove_reference_t<ValueOf<Term>>>;

template <class Term>
inline constexpr bool fits_a_vector = !is_indirect<Term> && sizeof(ValueOf<Term>) <= 32;

/// Whether that copy is worth compiling. It cannot be inlined, so a variable that the body captures
/// by reference would have to live in memory, which costs more than AVX2 gains. Such a closure has
/// no standard layout.
template <class Body, class... Terms>
inline constexpr bool gains_from_avx2 =
    KILN_AVX2_BODIES && std::is_class_v<Body> && std::is_standard_layout_v<Body> &&
    (is_written<Terms> || ...) && (fits_a_vector<Terms> && ...);

}  // namespace kiln::detail
