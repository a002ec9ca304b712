#include <kiln/testing/report.hpp>

#include <algorithm>
#include <ostream>

namespace kiln::testing {

Report& Report::operator+=(const Report& other) {
  steps += other.steps;
  trials += other.trials;
  findings.insert(findings.end(), other.findings.begin(), other.findings.end());
  return *this;
}

std::ostream& operator<<(std::ostream& out, const Report& report) {
  constexpr std::size_t most_shown = 10;
  out << report.findings.size() << " findings in " << report.trials << " failed creations";
  const std::size_t shown = std::min(report.findings.size(), most_shown);
  for (std::size_t index = 0; index < shown; ++index) out << '\n' << report.findings[index];
  if (shown < report.findings.size()) out << "\nand " << report.findings.size() - shown << " more";
  return out;
}

}  // namespace kiln::testing
