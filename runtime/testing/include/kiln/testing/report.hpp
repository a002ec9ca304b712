#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <vector>

namespace kiln::testing {

/// What a sweep found. It is true when clean, and prints its findings.
struct Report {
  std::size_t steps = 0;   // the fallible steps of one good creation
  std::size_t trials = 0;  // the creations that were made to fail
  std::vector<std::string> findings;

  explicit operator bool() const { return findings.empty(); }

  Report& operator+=(const Report& other);
};

std::ostream& operator<<(std::ostream& out, const Report& report);

}  // namespace kiln::testing
