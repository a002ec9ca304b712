#pragma once

#include <kiln/detail/systems/api.hpp>
#include <kiln/detail/systems/finding.hpp>
#include <kiln/detail/systems/input.hpp>
#include <kiln/detail/systems/table_api.hpp>

#include <array>
#include <type_traits>

namespace kiln {
namespace detail {

template <class... Types>
class AccessRights {
  using Named = List<std::remove_const_t<Types>...>;

 public:
  static constexpr Holder holder = Holder::access;
  static constexpr bool creates = false;
  static constexpr bool clones = false;
  static constexpr bool destroys = false;
  static constexpr bool may_see_changes = true;  // a loop's body can still reach what lent this

  template <class Lender>
  explicit AccessRights(const Lender& lender)
      : ids_{borrow<Types>(lender)...}, system_{lender.system()}, split_{lender.split_flag()} {}

  template <class T>
  static constexpr bool allows(Right right) {
    if (right == Right::read) return Named::template contains<T>;
    return right == Right::write && List<Types...>::template contains<T>;
  }

  template <class T>
  [[nodiscard]] KILN_INLINE Id id() const {
    return ids_[Named::template position<T>];
  }

  [[nodiscard]] Id system() const { return system_; }
  [[nodiscard]] const bool* split_flag() const { return split_; }
  [[nodiscard]] bool is_split() const { return split_ != nullptr && *split_; }

 private:
  template <class T, class Lender>
  static Id borrow(const Lender& lender) {
    if constexpr (require<Lender, std::remove_const_t<T>, right_for<T>>()) {
      return lender.template id<std::remove_const_t<T>>();
    } else {
      return none;
    }
  }

  std::array<Id, sizeof...(Types)> ids_;
  Id system_;
  const bool* split_;
};

}  // namespace detail

/// Part of a world, for a helper that serves several systems: it reads the const types and writes
/// the others. Worlds, systems and wider Accesses convert to it. Pass it by value.
template <class... Types>
class Access : public detail::Api<detail::AccessRights<Types...>>,
               public detail::IndexApi<Access<Types...>>,
               public detail::InputApi<Access<Types...>>,
               public detail::TableApi<Access<Types...>> {
 public:
  template <class Lender>
  Access(detail::Api<Lender>& lender) : Access{detail::Inside::core(lender), lender} {}

  template <class Lender>
  Access(const detail::Api<Lender>& lender) : Access{detail::Inside::core(lender), lender} {
    static_assert(Lender::holder == detail::Holder::access || (std::is_const_v<Types> && ...),
                  "this world or system is const: every type of its kiln::Access must be const");
  }

 private:
  template <class Lender>
  Access(detail::Core& core, const detail::Api<Lender>& lender)
      : Access::Api{&core, detail::AccessRights<Types...>{detail::Inside::rights(lender)}} {}
};

}  // namespace kiln
