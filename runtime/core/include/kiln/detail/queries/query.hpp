// From a body's parameters and a list of filters to a scan.
#pragma once

#include <kiln/detail/queries/changes.hpp>
#include <kiln/detail/queries/rights.hpp>
#include <kiln/detail/queries/scan.hpp>
#include <kiln/detail/queries/terms.hpp>
#include <kiln/filters.hpp>

#include <array>
#include <cstddef>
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

  [[nodiscard]] KILN_INLINE Matches matches(const Core& core, Blocks range) const {
    return {core,
            {required.data(), requirements},
            {excluded.data(), exclusions},
            {shown.data(), showings},
            {choices.data(), Choices},
            range};
  }
};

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

template <class Rights, class... Filters>
class Query {
 public:
  Query(Core& core, const Rights& rights) : core_{core}, rights_{rights} {
    (prepare(Filters{}), ...);
  }

  template <class Body>
  KILN_INLINE void run(Body& body) const {
    run(body, {0, core_.entities.touched_blocks()});
  }

  template <class Body>
  KILN_INLINE void run(Body& body, Blocks range) const {
    run(body, range, decltype(parameters_of(body)){});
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
  template <class Body, class... Parameters>
  KILN_INLINE void run(Body& body, Blocks range, Pack<Parameters...> /*parameters*/) const {
    if constexpr (are_allowed<Parameters...>()) {
      const auto all = conditions<Parameters...>();
      Matches matches = all.matches(core_, range);
      visit_all(body, matches, term<Parameters>()...);
    }
  }

  template <class Body, class... Terms>
  KILN_INLINE void visit_all(Body& body, Matches& matches, Terms... terms) const {
    const Hold hold = Rights::may_see_changes ? Hold{core_} : Hold{};
    const auto visit = [&body, terms...]([[maybe_unused]] std::size_t slot)
                           KILN_INLINE_LAMBDA { return detail::call_body(body, terms[slot]...); };
    scan<Rights::may_see_changes>(core_, matches, visit);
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
