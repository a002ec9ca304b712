#pragma once

#include <cstdint>
#include <string_view>

namespace kiln::detail {

enum class Step : std::uint8_t { entity, pool_item, hook, event };

/// Lets kiln::testing fail the steps of the code that ships.
class FaultInjector {
 public:
  virtual ~FaultInjector() = default;

  /// Asked before each step that can fail. `store` is empty for an entity.
  virtual bool refuses(Step step, std::string_view store) = 0;
};

}  // namespace kiln::detail
