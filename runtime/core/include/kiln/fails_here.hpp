#pragma once

#include <kiln/detail/systems/api.hpp>

#include <string_view>

namespace kiln {

/// Marks a step of your own that can fail, so that a fault sweep fails it too. It is false outside
/// a sweep. `world` may also be a system or an Access.
template <class Rights>
[[nodiscard]] bool fails_here(const detail::Api<Rights>& world, std::string_view step) {
  detail::FaultInjector* const faults = detail::Inside::core(world).faults;
  return faults != nullptr && faults->refuses(detail::Step::own, step);
}

}  // namespace kiln
