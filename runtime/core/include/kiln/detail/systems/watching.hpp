#pragma once

#include <kiln/detail/queries/changes.hpp>
#include <kiln/detail/systems/api.hpp>

#include <span>

namespace kiln::detail {

/// Adds `removed` and `changed` to a system with `watches:`.
template <class System>
class WatchApi {
 public:
  /// The entities that had lost the component, or died with it, when this run began. By handle.
  template <class T>
  [[nodiscard]] std::span<const Entity> removed() const {
    const auto& system = static_cast<const System&>(*this);
    static_assert(Component<T>, "removed<T>() takes a component or a flag");
    return detail::baseline_of<T>(Inside::core(system), Inside::rights(system)).removed();
  }

  /// Whether the resource differs from what it was at the end of this system's last run.
  template <class T>
  [[nodiscard]] bool changed() const {
    const auto& system = static_cast<const System&>(*this);
    static_assert(role_of<T> == Role::resource,
                  "changed<T>() takes a resource; for a component, use each<kiln::Changed<T>>");
    Core& core = Inside::core(system);
    const Baseline& baseline = detail::baseline_of<T>(core, Inside::rights(system));
    return baseline.differs_from(core.resources[baseline.info->store].at(0), core.entities);
  }

 private:
  friend System;
  WatchApi() = default;
};

}  // namespace kiln::detail
