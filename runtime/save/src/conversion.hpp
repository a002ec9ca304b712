#pragma once

#include <kiln/result.hpp>

#include <cstddef>

#include "placement.hpp"
#include "plan.hpp"
#include "run.hpp"

namespace kiln::detail::save {

/// Follows a plan through saved values that lie one after another.
class Converter {
 public:
  Converter(const std::byte* values, const Placement& placement)
      : next_{values}, placement_{placement} {}

  /// Whether the next values would fit. It counts in the plan what they would lose.
  Result<void> check(Plan& plan, std::size_t count);

  /// Writes the next values, which must have been checked, over ones that hold their defaults.
  void write(const Plan& plan, const Run<std::byte>& values);

 private:
  Result<void> check_one(Plan& plan);
  Result<void> check_items(Plan& plan);
  Result<void> check_entries(Plan& plan);
  Result<void> check_alternative(Plan& plan);
  Result<void> check_row(const Plan& plan);
  Result<void> check_memory(const Plan& plan, std::size_t count);
  void write_one(const Plan& plan, std::byte* value);
  void write_items(const Plan& plan, std::byte* value);
  void write_entries(const Plan& plan, std::byte* value);

  const std::byte* next_;
  const Placement& placement_;
  std::uint64_t allocated_ = 0;  // what the values that were checked will need, in bytes
};

}  // namespace kiln::detail::save
