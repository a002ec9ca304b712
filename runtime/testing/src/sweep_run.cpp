#include <kiln/testing/sweep_run.hpp>

#include <algorithm>
#include <exception>
#include <string>

#include "last_words.hpp"
#include "survey.hpp"
#include "trial.hpp"

namespace kiln::testing::detail {
namespace {

// After each fault the game plays on for as long as keeps the whole sweep within this many plain
// runs, but for no fewer ticks than this.
constexpr std::uint64_t runs_in_a_sweep = 20;
constexpr std::uint64_t fewest_ticks_after_a_fault = 120;

/// Fails one step, if the game takes it again as it did before.
class Saboteur final : public Listener {
 public:
  Saboteur(Core& core, const Occurrence& target) : Listener{core}, target_{target} {}

  bool refuses(Step step, std::string_view name) override {
    if (passed_++ != target_.number) return false;
    struck = system == target_.system && step == target_.step && name == target_.name;
    return struck;
  }

  bool struck = false;

 private:
  const Occurrence& target_;
  std::size_t passed_ = 0;
};

class RunSweep {
 public:
  explicit RunSweep(const Game& game)
      : game_{game},
        core_{game.core},
        spy_{core_.schema},
        start_{core_},
        checkpoint_{core_},
        timings_{core_.timings.begin(), core_.timings.end()} {
    start_.capture(core_);
    spy_.attach(core_);
  }
  RunSweep(const RunSweep&) = delete;
  RunSweep& operator=(const RunSweep&) = delete;

  ~RunSweep() {
    spy_.detach(core_);
    std::ranges::copy(timings_, core_.timings.begin());
  }

  Report run() {
    Report report =
        Findings::after_warming_up(plain_title(), [&](Findings& found) { survey(found); });
    if (!report) return report;
    report.steps = places_;

    const std::uint64_t share = runs_in_a_sweep * game_.ticks / targets_.size();
    std::uint64_t now = 0;
    for (const Occurrence& target : targets_) {
      advance(now, target.tick);
      const std::uint64_t end =
          std::min(game_.ticks, now + 1 + std::max(share, fewest_ticks_after_a_fault));
      const std::string title = title_of(target);
      const LastWords last_words{"kiln: the game died: " + title};
      report +=
          Findings::after_warming_up(title, [&](Findings& found) { fail(target, end, found); });
      ++report.trials;
      if (!repeats_) break;
    }
    report +=
        Findings::after_warming_up(plain_title(), [&](Findings& found) { go_back(start_, found); });
    return report;
  }

 private:
  [[nodiscard]] std::string plain_title() const {
    return std::string{game_.name} + ", with no fault injected,";
  }

  [[nodiscard]] std::string title_of(const Occurrence& at) const {
    const std::string where = at.system == kiln::detail::none
                                  ? "outside any system"
                                  : "system " + std::string{core_.schema.systems[at.system].name};
    const bool is_prefab = at.step == Step::entity && !at.name.empty();
    return std::string{game_.name} + ", tick " + std::to_string(at.tick) + ", " + where + ": " +
           describe(at.step, at.name) + (is_prefab ? " for " + at.name : "") + " failing once";
  }

  void survey(Findings& findings) {
    const LastWords last_words{"kiln: the game died: " + plain_title() + " in a plain run"};
    targets_ = {};
    Levels levels;
    {
      Survey survey{core_, std::max(game_.samples, 1U)};
      for (std::uint64_t tick = 0; tick < game_.ticks && findings.empty(); ++tick) {
        survey.begin_tick(tick);
        play(tick, findings);
      }
      places_ = survey.places();
      targets_ = survey.sample();
    }
    if (findings.empty()) expect_sound(findings);
    if (findings.empty() && targets_.empty()) findings.add("has no step that could fail");
    go_back(start_, findings);

    // This run is the warm-up, and it has itself allocated.
    findings.expect_no_leak(levels.changes(/*with_caches=*/false));
  }

  void advance(std::uint64_t& now, std::uint64_t tick) {
    const LastWords last_words{"kiln: the game died: " + plain_title() + " after a restore"};
    for (; now < tick; ++now) game_.tick(now);
    checkpoint_.capture(core_);
  }

  /// The gauges are read at the checkpoint both times, where the same things should be open.
  void fail(const Occurrence& target, std::uint64_t end, Findings& findings) {
    Levels levels;
    {
      const Saboteur saboteur{core_, target};
      play(target.tick, findings);
      repeats_ = saboteur.struck;
    }
    if (!repeats_) {
      findings.add("did not happen again: the game depends on something outside its world");
    }
    if (findings.empty()) expect_sound(findings);
    for (std::uint64_t tick = target.tick + 1; tick < end && findings.empty(); ++tick) {
      play(tick, findings);
    }
    if (findings.empty()) expect_sound(findings);
    go_back(checkpoint_, findings);
    if (findings.empty()) findings.expect_no_leak(levels.changes());
  }

  void play(std::uint64_t tick, Findings& findings) {
    Result<void> good = run_tick(tick);
    const bool threw = !good;
    if (good) {
      // The check's own steps are not the game's.
      kiln::detail::FaultInjector* const faults = std::exchange(core_.faults, nullptr);
      good = game_.check();
      core_.faults = faults;
    }
    if (good) return;
    findings.add((threw ? "threw in tick " : "broke the check in tick ") + std::to_string(tick) +
                 ": " + std::string{good.error().message()});
  }

  Result<void> run_tick(std::uint64_t tick) {
#ifdef __cpp_exceptions
    try {
      game_.tick(tick);
    } catch (const std::exception& exception) {
      return Error{exception.what()};
    }
#else
    game_.tick(tick);
#endif
    return {};
  }

  void expect_sound(Findings& findings) {
    static_cast<void>(Trial{core_, spy_, findings}.expect_sound());
  }

  void go_back(const kiln::detail::Shadow& snapshot, Findings& findings) {
    if (const Result<void> back = snapshot.restore_into(core_); !back) {
      findings.add("could not be restored: " + std::string{back.error().message()});
    }
  }

  const Game& game_;
  Core& core_;
  Spy spy_;
  kiln::detail::Shadow start_;
  kiln::detail::Shadow checkpoint_;
  std::vector<Timing> timings_;
  std::size_t places_ = 0;
  std::vector<Occurrence> targets_;
  bool repeats_ = true;
};

}  // namespace

Report sweep_run(const Game& game) {
  if (const Result<void> rest = game.core.expect_at_rest("sweep a game"); !rest) {
    return {.findings = {std::string{game.name}.append(": ").append(rest.error().message())}};
  }
  return RunSweep{game}.run();
}

}  // namespace kiln::testing::detail
