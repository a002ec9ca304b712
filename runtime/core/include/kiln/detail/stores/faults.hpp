#pragma once

#include <kiln/detail/stores/tables.hpp>

#include <cstdint>
#include <string_view>

namespace kiln::detail {

enum class Step : std::uint8_t { entity, pool_item, hook, event, own };

/// Lets kiln::testing fail the steps of the code that ships. While a world has one, its schedules
/// run on one thread.
class FaultInjector {
 public:
  virtual ~FaultInjector() = default;

  /// Asked before each step that can fail. `name` is that of the prefab, if there is one, of the
  /// store, or of the user's own step.
  virtual bool refuses(Step step, std::string_view name) = 0;

  /// Told when a store really is full, by its place in the schema's Capacities.
  virtual void note_full(Id /*capacity*/) {}

  Id system = none;  // the one that is running
};

}  // namespace kiln::detail
