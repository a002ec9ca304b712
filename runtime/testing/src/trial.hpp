#pragma once

#include <kiln/testing/detail/worlds.hpp>
#include <kiln/testing/report.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "census.hpp"
#include "levels.hpp"
#include "spy.hpp"

namespace kiln::testing::detail {

/// What one experiment finds. Each finding is its title and then what went wrong.
class Findings {
 public:
  explicit Findings(std::string_view title) : title_{title} {}

  void add(std::string_view what) { add(what, false); }

  /// Finds a leak unless `counts` is empty and every gauge is as it was. `when` may be empty.
  bool expect_no_leak(const Levels::Changes& gauges, std::string_view when = {},
                      const std::string& counts = {});

  /// Runs the experiment, and again if all that it found may have been caches filling.
  static Report after_warming_up(std::string_view title, FunctionRef<void(Findings&)> experiment);

  [[nodiscard]] bool empty() const { return found_.empty(); }

 private:
  void add(std::string_view what, bool only_caches);

  std::string_view title_;
  std::vector<std::string> found_;
  bool only_caches_ = true;
};

/// A world under watch.
struct Trial {
  Core& core;
  const Spy& spy;
  Findings& findings;

  [[nodiscard]] Census census() const { return {core, spy}; }

  /// The world is valid, and its hooks are paired.
  [[nodiscard]] bool expect_sound() const;

  /// The world and the gauges are as they were.
  [[nodiscard]] bool expect_unchanged(const Census& before, Levels& levels) const;
};

/// Whether a trial also answers for what the end of its world leaves behind.
enum class Ending : std::uint8_t { ignored, checked };

/// Runs an experiment in a fresh world.
Report run_trial(const Worlds& worlds, Sizes sizes, std::string_view title,
                 FunctionRef<void(const Trial&)> experiment, Ending ending = Ending::ignored);

std::vector<Entity> living(const Core& core);

}  // namespace kiln::testing::detail
