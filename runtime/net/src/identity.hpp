#pragma once

#include <kiln/detail/net/messages.hpp>
#include <kiln/detail/stores/core.hpp>
#include <kiln/detail/timeline/table_prints.hpp>

#include <cstdint>
#include <string>

namespace kiln::detail::net {

/// All that two programs must share for the same inputs to give the same ticks, as far as a program
/// can know it.
class Identity {
 public:
  Identity(const Core& core, std::string version);

  /// It points into this.
  [[nodiscard]] Hello hello() const;

  /// Says how a guest differs.
  [[nodiscard]] Result<void> compare(const Hello& guest) const;

  /// Whether a table has been reloaded with other values. It is quick unless one was reloaded.
  bool has_other_tables(const Core& core);

 private:
  std::string_view game_;
  std::string version_;
  std::uint64_t schema_;
  std::uint64_t capacities_;
  timeline::TablePrints tables_;
  std::size_t editions_;
};

}  // namespace kiln::detail::net
