// From a body's parameters and a list of filters to a scan.
#pragma once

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

template <class Filter>
constexpr std::size_t size_of(Filter /*filter*/) {
  static_assert(!std::is_same_v<Filter, Filter>,
                "each<...> takes kiln::With and kiln::Without; components are parameters");
  return 0;
}

template <template <class...> class Filter, class... Components>
constexpr std::size_t size_of(Filter<Components...> /*filter*/) {
  return sizeof...(Components);
}

template <class Rights, class... Filters>
class Query {
 public:
  Query(Core& core, const Rights& rights) : core_{core}, rights_{rights} {}

  template <class Body>
  KILN_INLINE void run(Body& body) const {
    run(body, {0, core_.entities.touched_blocks()});
  }

  template <class Body>
  KILN_INLINE void run(Body& body, Blocks range) const {
    run(body, range, decltype(parameters_of(body)){});
  }

 private:
  /// The bitsets that a match must be in, those that it must not, and the hiding flags that it may.
  template <std::size_t Most>
  struct Conditions {
    std::array<const Bitset*, Most> required{};
    std::array<const Bitset*, Most> excluded{};
    std::size_t requirements = 0;
    std::size_t exclusions = 0;
    std::array<const Bitset*, Most> shown{};
    std::size_t showings = 0;
  };

  template <class Body, class... Parameters>
  KILN_INLINE void run(Body& body, Blocks range, Pack<Parameters...> /*parameters*/) const {
    if constexpr ((is_allowed<Parameters>() && ...)) {
      Conditions<(sizeof...(Parameters) + ... + size_of(Filters{}))> all;
      (add_parameter<Parameters>(all), ...);
      (add_filter(Filters{}, all), ...);
      Matches matches{core_,
                      {all.required.data(), all.requirements},
                      {all.excluded.data(), all.exclusions},
                      {all.shown.data(), all.showings},
                      range};
      visit_all(body, matches, term<Parameters>()...);
    }
  }

  template <class Body, class... Terms>
  KILN_INLINE void visit_all(Body& body, Matches& matches, Terms... terms) const {
    const Hold hold = Rights::may_see_changes ? Hold{core_} : Hold{};
    const auto visit = [&body, terms...]([[maybe_unused]] std::size_t slot)
                           KILN_INLINE_LAMBDA { body(terms[slot]...); };
    scan<Rights::may_see_changes>(core_, matches, visit);
  }

  template <class Parameter>
  static constexpr bool is_allowed() {
    using Target = typename Asks<Parameter>::Target;
    if constexpr (Asks<Parameter>::entity) {
      return true;
    } else {
      return require<Rights, std::remove_const_t<Target>, right_for<Target>>();
    }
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

  template <class T>
  [[nodiscard]] const ComponentStore& store() const {
    return core_.components[component_id<T>(rights_)];
  }

  Core& core_;
  const Rights& rights_;
};

}  // namespace kiln::detail
