// Fingerprints of a game's tables. The same inputs give the same ticks only with the same tables.
#pragma once

#include <kiln/detail/io/bytes.hpp>
#include <kiln/detail/stores/core.hpp>

#include <cstdint>
#include <span>
#include <string>

namespace kiln::detail::timeline {

/// They depend on the rows' keys, order and values, and not on how a file spells those.
struct TablePrints {
  explicit TablePrints(const Core& core);

  /// Names a table that differs from one of `theirs`, which is the `each` of another game and
  /// cannot be trusted. It gives a text such as ": Foes has changed", or an empty one.
  [[nodiscard]] std::string explain(std::span<const std::byte> theirs) const;

  std::uint64_t all = 0;  // zero for a schema that has no tables
  io::Bytes each;         // each table's name and fingerprint
};

/// It changes when any table is reloaded, and is quick to find.
std::size_t count_editions(const SchemaInfo& schema);

}  // namespace kiln::detail::timeline
