#pragma once

#include <cstdint>
#include <string_view>

namespace kiln {

/// How full the entity table, a pool or an event's queue is.
struct Usage {
  std::string_view name;
  std::uint32_t used = 0;  // counting slots that wait for a loop to end, and retired ones
  std::uint32_t peak = 0;
  std::uint32_t capacity = 0;
};

/// The time that one system has taken.
struct Timing {
  std::string_view name;
  std::uint64_t runs = 0;
  std::uint64_t last_ns = 0;
  std::uint64_t worst_ns = 0;
  std::uint64_t total_ns = 0;
};

}  // namespace kiln
