// The systems of sight.yaml do whatever a test puts here.
#pragma once

#include <sight/world.hpp>

#include <functional>

namespace sight {

template <class System>
inline std::function<void(System&)> script;

/// Runs the system with this body.
template <class System, class Body>
void run_as(World& world, Body body) {
  script<System> = std::ref(body);
  const kiln::detail::Finally forget{[] { script<System> = nullptr; }};
  world.run<System>();
}

inline int tickets_out = 0;

}  // namespace sight
