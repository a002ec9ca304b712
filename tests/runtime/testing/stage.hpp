// The hand-written half of stage.yaml: hooks that open channels, with faults that a test can plant.
#pragma once

#include <stage/world.hpp>

#include <kiln/testing/report.hpp>

#include <algorithm>
#include <climits>
#include <functional>
#include <string>
#include <string_view>

namespace stage {

struct Backstage {
  static inline Backstage* current = nullptr;

  Backstage() { current = this; }
  Backstage(const Backstage&) = delete;
  Backstage& operator=(const Backstage&) = delete;
  ~Backstage() { current = nullptr; }

  int channels = 0;
  int echoes = 0;
  bool forgets_to_close = false;
  bool leaks_when_decoding_fails = false;
  int most_channels = INT_MAX;
  bool refuses_echoes = false;
  std::function<void()> on_voice = [] {};
  std::function<void(system::Perform&)> perform;
};

inline std::string first_of(const kiln::testing::Report& report) {
  return report ? "nothing" : report.findings.front();
}

inline bool has_finding(const kiln::testing::Report& report, std::string_view words) {
  return std::ranges::any_of(report.findings, [&](const std::string& finding) {
    return finding.find(words) != std::string::npos;
  });
}

}  // namespace stage
