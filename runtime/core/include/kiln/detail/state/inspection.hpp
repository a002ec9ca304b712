// Questions about a whole world.
#pragma once

#include <kiln/detail/stores/core.hpp>
#include <kiln/statistics.hpp>

#include <cstdint>
#include <iosfwd>
#include <span>

namespace kiln::detail {

std::uint64_t hash(const Core& core);

/// Of values that lie in an array, as `hash` sees them.
std::uint64_t hash_values(const Core& core, const Type& type, const std::byte* first,
                          std::size_t count);

Result<void> validate(const Core& core);

/// Fills one row for each member of the schema's Capacities.
void measure_usage(const Core& core, std::span<Usage> rows);

struct Dump {
  const Core& core;
  Entity entity;
};

std::ostream& operator<<(std::ostream& out, const Dump& dump);

}  // namespace kiln::detail
