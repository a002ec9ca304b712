// From a body's parameters and a list of filters to a scan.
#pragma once

#include <kiln/detail/queries/changes.hpp>
#include <kiln/detail/queries/packed.hpp>
#include <kiln/detail/queries/rights.hpp>
#include <kiln/detail/queries/scan.hpp>
#include <kiln/detail/queries/terms.hpp>
#include <kiln/detail/queries/visit.hpp>
#include <kiln/filters.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace kiln::detail {

template <class... Parameters>
constexpr bool only_reads(Pack<Parameters...> /*parameters*/) {
  return (std::is_const_v<typename Asks<Parameters>::Target> && ...);
}

template <template <class...> class Filter>
inline constexpr bool compares =
    std::is_same_v<Filter<>, Added<>> || std::is_same_v<Filter<>, Changed<>>;

/// At least as many bitsets as the filter puts in any one array of Conditions.
template <class Filter>
constexpr std::size_t size_of(Filter /*filter*/) {
  static_assert(!std::is_same_v<Filter, Filter>,
                "each<...> takes filters such as kiln::With; components are parameters");
  return 0;
}

template <template <class...> class Filter, class... Components>
constexpr std::size_t size_of(Filter<Components...> /*filter*/) {
  return sizeof...(Components) * (compares<Filter> ? 2 : 1);
}

template <class Filter>
inline constexpr std::size_t choices_in = 0;

template <class... Components>
inline constexpr std::size_t choices_in<WithAny<Components...>> = sizeof...(Components) + 1;

/// The bitsets that a match must be in, those that it must not, the hiding flags that it may, and
/// those that it must be in one of.
template <std::size_t Most, std::size_t Choices>
struct Conditions {
  std::array<const Bitset*, Most> required{};
  std::array<const Bitset*, Most> excluded{};
  std::array<const Bitset*, Most> shown{};
  std::array<const Bitset*, Choices> choices{};
  std::size_t requirements = 0;
  std::size_t exclusions = 0;
  std::size_t showings = 0;
  std::size_t chosen = 0;

  [[nodiscard]] KILN_INLINE std::size_t size() const { return requirements + exclusions + chosen; }

  /// Goes by the required and the excluded bitsets alone.
  [[nodiscard]] KILN_INLINE bool are_met_by(Slot slot) const {
    bool met = true;
    for (std::size_t i = 0; i < requirements; ++i) met &= required[i]->test(slot);
    for (std::size_t i = 0; i < exclusions; ++i) met &= !excluded[i]->test(slot);
    return met;
  }

  [[nodiscard]] KILN_INLINE Matches matches(const Core& core, Blocks range) const {
    return {core,
            {required.data(), requirements},
            {excluded.data(), exclusions},
            {shown.data(), showings},
            {choices.data(), Choices},
            range};
  }
};

template <class Rights, class... Filters>
class Query {
 public:
  Query(Core& core, const Rights& rights) : core_{core}, rights_{rights} {
    (prepare(Filters{}), ...);
  }

  template <class Body>
  KILN_INLINE void run(Body& body) const {
    run(body, {0, core_.entities.touched_blocks()}, decltype(parameters_of(body)){});
  }

  /// Visits one share of the matches. The world must not change shape meanwhile.
  template <class Body>
  KILN_INLINE void run_in_any_order(Body& body, Blocks range) const {
    run_in_any_order(body, range, decltype(parameters_of(body)){});
  }

 protected:
  template <class... Parameters>
  static constexpr bool are_allowed() {
    return (is_allowed<Parameters>() && ...);
  }

  template <class... Parameters>
  [[nodiscard]] KILN_INLINE auto conditions() const {
    Conditions<(sizeof...(Parameters) + ... + size_of(Filters{})), (choices_in<Filters> + ... + 0)>
        all;
    (add_parameter<Parameters>(all), ...);
    (add_filter(Filters{}, all), ...);
    return all;
  }

  template <class Parameter>
  [[nodiscard]] auto term() const {
    using Target = typename Asks<Parameter>::Target;
    if constexpr (Asks<Parameter>::entity) {
      return EntityTerm{core_};
    } else if constexpr (Asks<Parameter>::optional) {
      return OptionalTerm<Target>{store<Target>()};
    } else {
      return Locator<Target>{store<Target>()};
    }
  }

  Core& core_;
  const Rights& rights_;

 private:
  static constexpr std::uint32_t rare_pool_limit = 4;  // items for each block of the world

  template <class Body, class... Parameters>
  KILN_INLINE void run(Body& body, Blocks range, Pack<Parameters...> /*parameters*/) const {
    if constexpr (are_allowed<Parameters...>()) {
      using Whole = decltype(detail::of_whole_groups(
          (Pack<>{} + ... + GroupedIn<Parameters>{}) +
          (Pack<>{} + ... + decltype(detail::grouped_in(Filters{})){})));
      const Hold hold = Rights::may_see_changes ? Hold{core_} : Hold{};
      if constexpr (std::is_same_v<Whole, Pack<>>) {
        const auto all = conditions<Parameters...>();
        Matches matches = all.matches(core_, range);
        visit_all(body, matches, term<Parameters>()...);
      } else {
        visit_group<Parameters...>(body, range, Whole{});
      }
    }
  }

  /// Goes by the first group that is named whole, which is the Leader's.
  template <class... Parameters, class Body, class Leader, class... Others>
  KILN_INLINE void visit_group(Body& body, Blocks range, Pack<Leader, Others...> /*whole*/) const {
    const Group& group = core_.groups[store<Leader>().group];
    const bool is_choosy = conditions<Parameters...>().size() > Describe<Leader>::grouping.of;
    if (!is_choosy && is_small_and_whole(core_, group, range)) {
      detail::visit_small_group<Rights::may_see_changes>(core_, group, body,
                                                         packed_term<Parameters, Leader>(group)...);
      return;
    }
    const auto all = conditions<Parameters...>();
    const Matches by_slot = all.matches(core_, range);
    PackedMatches matches{core_, group, by_slot, is_choosy, range};
    if (visit_all(body, matches, packed_term<Parameters, Leader>(group)...) == Loop::stop) return;
    for (Slot slot = matches.next_joiner(); slot != none; slot = matches.next_joiner()) {
      if (detail::call_body(body, term<Parameters>()[slot]...) == Loop::stop) return;
    }
  }

  template <class Parameter, class Leader>
  [[nodiscard]] KILN_INLINE auto packed_term([[maybe_unused]] const Group& group) const {
    using Target = typename Asks<Parameter>::Target;
    if constexpr (Packable<Target> && GroupedWith<Target, Leader> && !Asks<Parameter>::optional) {
      return PackedTerm<Target>{store<Target>()};
    } else {
      return MembersTerm<decltype(term<Parameter>())>{term<Parameter>(), group.slots_by_position()};
    }
  }

  template <class Body, class... Parameters>
  KILN_INLINE void run_in_any_order(Body& body, Blocks range,
                                    Pack<Parameters...> parameters) const {
    using Pooled = typename FirstPooled<Parameters...>::Type;
    if constexpr (are_allowed<Parameters...>() && !std::is_void_v<Pooled>) {
      const Pool& pool = store<Pooled>().pool();
      if (pool.touched() < core_.entities.touched_blocks() * rare_pool_limit) {
        visit_pool<Parameters...>(body, pool, range, term<Parameters>()...);
        return;
      }
    }
    run(body, range, parameters);
  }

  /// Ranges that share out the world's blocks share out the pool's items too.
  template <class... Parameters, class Body, class... Terms>
  KILN_INLINE void visit_pool(Body& body, const Pool& pool, Blocks range, Terms... terms) const {
    const auto all = conditions<Parameters...>();
    const auto for_matches = all;  // a copy, so that `all` can stay in registers
    const Matches matches = for_matches.matches(core_, range);
    const bool is_plain = all.chosen == 0 && core_.schema.hiding.empty();

    const std::uint64_t blocks = core_.entities.touched_blocks();
    const std::uint64_t end = range.end * std::uint64_t{pool.touched()} / blocks;
    for (auto item = range.first * std::uint64_t{pool.touched()} / blocks; item < end; ++item) {
      const Slot slot = pool.holders_by_item()[item];  // of a free item, whoever had it last
      if (pool.items_by_slot()[slot] != item) continue;
      if (is_plain ? all.are_met_by(slot) : matches.still_matches(slot)) body(terms[slot]...);
    }
  }

  template <class Body, class AnyMatches, class... Terms>
  KILN_INLINE Loop visit_all(Body& body, AnyMatches& matches, Terms... terms) const {
    constexpr bool watch = Rights::may_see_changes;
    // A system that changes the world's shape spends its time on that, and not on arithmetic.
    constexpr bool may_gain = !(watch && Rights::holder == Holder::system);
    if constexpr (may_gain && gains_from_avx2<Body, Terms...>) {
      if (KILN_HAS_AVX2()) return detail::visit_with_avx2<watch>(core_, body, matches, terms...);
    }
    return detail::visit_matches<watch>(core_, body, matches, terms...);
  }

  template <class Parameter>
  static constexpr bool is_allowed() {
    using Target = typename Asks<Parameter>::Target;
    if constexpr (Asks<Parameter>::entity) {
      return true;
    } else {
      static_assert(
          std::is_const_v<Target> || !Indexed<Target>,
          "a component with an index is const: take it as const, and replace it with add");
      return require<Rights, std::remove_const_t<Target>, right_for<Target>>();
    }
  }

  template <template <class...> class Filter, class... Components>
  KILN_INLINE void prepare(Filter<Components...> /*filter*/) const {
    if constexpr (compares<Filter>) {
      if (!rights_.is_split()) (refresh(core_, baseline<Components>()), ...);
    }
  }

  void prepare(auto /*no_filter*/) const {}

  template <class Parameter>
  void add_parameter(auto& all) const {
    if constexpr (!Asks<Parameter>::entity && !Asks<Parameter>::optional) {
      add_filter(With<typename Asks<Parameter>::Target>{}, all);
    } else {
      show<typename Asks<Parameter>::Target>(all);
    }
  }

  template <class T>
  KILN_INLINE void show([[maybe_unused]] auto& all) const {
    if constexpr (Hiding<T>) all.shown[all.showings++] = &store<T>().present;
  }

  template <class... Components>
  void add_filter(With<Components...> /*filter*/, [[maybe_unused]] auto& all) const {
    ((all.required[all.requirements++] = &store<Components>().present), ...);
    (show<Components>(all), ...);
  }

  template <class... Components>
  void add_filter(Without<Components...> /*filter*/, [[maybe_unused]] auto& all) const {
    ((all.excluded[all.exclusions++] = &store<Components>().present), ...);
  }

  template <class... Components>
  void add_filter(WithAny<Components...> /*filter*/, auto& all) const {
    ((all.choices[all.chosen++] = &store<Components>().present), ...);
    ++all.chosen;
    (show<Components>(all), ...);
  }

  template <class... Components>
  void add_filter(Added<Components...> /*filter*/, auto& all) const {
    ((all.required[all.requirements++] = &baseline<Components>().added), ...);
    add_filter(With<Components...>{}, all);
  }

  template <class... Components>
  void add_filter(Changed<Components...> /*filter*/, auto& all) const {
    ((all.required[all.requirements++] = &baseline<Components>().changed), ...);
    add_filter(With<Components...>{}, all);
  }

  template <class T>
  [[nodiscard]] const ComponentStore& store() const {
    return core_.components[component_id<T>(rights_)];
  }

  template <class T>
  [[nodiscard]] Baseline& baseline() const {
    return detail::baseline_of<std::remove_const_t<T>>(core_, rights_);
  }
};

}  // namespace kiln::detail
