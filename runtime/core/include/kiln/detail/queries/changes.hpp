// Change detection: comparing what a system watches with its baselines.
#pragma once

#include <kiln/detail/stores/core.hpp>

namespace kiln::detail {

// Around a run of the system. One that throws is not ended, and so sees the same changes again.
void begin_watching(Core& core, const SystemInfo& system);
void end_watching(Core& core, const SystemInfo& system);

/// Before a query, takes in what the running system itself may have changed.
void refresh(const Core& core, Baseline& baseline);

template <class Rights, class T>
concept Watching = Rights::template watch_position<T> != none;

template <class T, class Rights>
Baseline& baseline_of(Core& core, const Rights& rights) {
  static_assert(
      Watching<Rights, T>,
      "undeclared: only a system that has it under `watches:` in the schema sees changes");
  if constexpr (Watching<Rights, T>) {
    return core.baselines[core.schema.systems[rights.system()].first_watch +
                          Rights::template watch_position<T>];
  } else {
    return core.baselines[0];
  }
}

}  // namespace kiln::detail
