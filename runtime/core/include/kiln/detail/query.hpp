// From a body's parameters and a list of filters to a scan.
#pragma once

#include <kiln/detail/rights.hpp>
#include <kiln/detail/scan.hpp>
#include <kiln/detail/terms.hpp>
#include <kiln/filters.hpp>

#include <cstddef>
#include <type_traits>

namespace kiln::detail {

template <class... Parameters>
constexpr bool only_reads(Pack<Parameters...> /*parameters*/) {
  return (std::is_const_v<typename Asks<Parameters>::Target> && ...);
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
  using Watch = std::conditional_t<Rights::may_see_changes, Watched, Unwatched>;

  template <class Body, class... Parameters>
  KILN_INLINE void run(Body& body, Blocks range, Pack<Parameters...> /*parameters*/) const {
    if constexpr ((is_allowed<Parameters>() && ...)) visit_all(body, range, term<Parameters>()...);
  }

  template <class Body, class... Terms>
  KILN_INLINE void visit_all(Body& body, Blocks range, Terms... terms) const {
    const auto match = all_of(Present{core_.entities.alive()}, terms..., filter(Filters{})...);
    scan<Watch>(core_, range, match,
                [&body, terms...]([[maybe_unused]] std::size_t slot)
                    KILN_INLINE_LAMBDA { body(terms.at(slot)...); });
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
      return RequiredTerm<Target>{store<Target>()};
    }
  }

  template <class... Components>
  [[nodiscard]] auto filter(With<Components...> /*filter*/) const {
    return all_of(Present{store<Components>().present}...);
  }

  template <class... Components>
  [[nodiscard]] auto filter(Without<Components...> /*filter*/) const {
    return all_of(Absent{store<Components>().present}...);
  }

  template <class Other>
  [[nodiscard]] Anything filter(Other /*filter*/) const {
    static_assert(!std::is_same_v<Other, Other>,
                  "each<...> takes kiln::With and kiln::Without; components are parameters");
    return {};
  }

  template <class T>
  [[nodiscard]] const ComponentStore& store() const {
    return core_.components[component_id<T>(rights_)];
  }

  Core& core_;
  const Rights& rights_;
};

}  // namespace kiln::detail
