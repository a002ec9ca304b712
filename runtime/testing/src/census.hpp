#pragma once

#include <kiln/statistics.hpp>

#include <cstdint>
#include <string>
#include <vector>

#include "spy.hpp"

namespace kiln::testing::detail {

/// All that a failed creation must leave as it was.
class Census {
 public:
  Census(const Core& core, const Spy& spy);

  [[nodiscard]] std::uint64_t hash() const { return hash_; }
  [[nodiscard]] const std::vector<Usage>& usage() const { return usage_; }

  /// The counts that differ from an earlier census's, such as "+1 Position". Empty if none does.
  [[nodiscard]] std::string counts_since(const Census& earlier) const;

 private:
  struct Count {
    std::string_view before_name;
    std::string_view name;
    std::int64_t number;
  };

  std::uint64_t hash_;
  std::vector<Usage> usage_;
  std::vector<Count> counts_;
};

}  // namespace kiln::testing::detail
