#include <kiln/testing/detail/subject.hpp>

#include <algorithm>
#include <string>

#include "injector.hpp"
#include "rehearsal.hpp"

namespace kiln::testing::detail {
namespace {

void destroy_newcomers(Core& core, const std::vector<Entity>& residents) {
  for (const Entity entity : living(core)) {
    if (!std::ranges::binary_search(residents, entity)) destroy(core, entity);
  }
}

/// The sweep of one creator among one crowd.
class Sweep {
 public:
  explicit Sweep(const Rehearsal& rehearsal)
      : rehearsal_{rehearsal}, create_{rehearsal.subject().create} {}

  Report run(const SweepOptions& options) {
    const std::size_t steps = report_.steps = rehearsal_.steps().size();
    if (steps == 0) {
      report_.findings.push_back(rehearsal_.title("a good creation has no step that could fail"));
    }
    const std::size_t samples = std::min(steps, options.most_steps);
    for (std::size_t sample = 0; sample < samples; ++sample) {
      const std::size_t step = samples > 1 ? sample * (steps - 1) / (samples - 1) : 0;
      inject({step}, "failing once");
      inject({step, SIZE_MAX}, "failing from then on");
      if (options.throws && hooks_can_throw() && rehearsal_.steps()[step].first == Step::hook) {
        inject({.first = step, .throws = true}, "throwing");
      }
    }
    exhaust(0);
    for (const auto& component : rehearsal_.subject().worlds.schema.components) {
      if (component.capacity != kiln::detail::none) exhaust(component.capacity);
    }
    create_and_destroy();
    return report_;
  }

 private:
  void inject(const Fault& fault, const std::string& manner) {
    const auto& [step, name] = rehearsal_.steps()[fault.first];
    const std::string what = "step " + std::to_string(fault.first + 1) + " of " +
                             std::to_string(report_.steps) + " (" + describe(step, name) + ") ";
    ++report_.trials;
    report_ += rehearsal_.run(rehearsal_.room_for(1), what + manner, [&](const Trial& trial) {
      const Census before = trial.census();
      Levels levels;
      const Result<void> made = catch_fault([&] {
        const Injector injector{trial.core, fault};
        return create_(trial.core);
      });
      if (made) {
        // Trying again is a fair way to succeed. Leaving a part out is not.
        const std::string lacking = trial.census().counts_since(rehearsal_.after());
        if (!lacking.empty()) trial.findings.add("reported success, but is incomplete: " + lacking);
      } else if (trial.expect_unchanged(before, levels)) {
        expect_success(trial);
      }
    });
  }

  /// Lets a store run out at each point of a creation in turn.
  void exhaust(std::size_t store) {
    constexpr std::uint32_t most_points = 64;
    const std::uint32_t needed = rehearsal_.demand(store);
    const Usage& usage = rehearsal_.after().usage()[store];
    for (std::uint32_t spare = 0; spare < needed; spare += 1 + needed / most_points) {
      const std::uint32_t attempts = (usage.peak - usage.used + spare) / needed + 2;
      std::vector<std::uint32_t> sizes = rehearsal_.room_for(attempts);
      sizes[store] = usage.peak + spare;
      const std::string what =
          "running out of " + std::string{usage.name} + " at " + std::to_string(sizes[store]);
      ++report_.trials;
      report_ += rehearsal_.run(
          sizes, what, [&](const Trial& trial) { create_until_full(trial, store, attempts); });
    }
  }

  void create_until_full(const Trial& trial, std::size_t store, std::uint32_t attempts) const {
    const std::vector<Entity> residents = living(trial.core);
    for (std::uint32_t attempt = 0; attempt < attempts; ++attempt) {
      const Census before = trial.census();
      Levels levels;
      if (create_(trial.core)) continue;
      const Usage& usage = before.usage()[store];
      const bool ran_out = usage.capacity - usage.used < rehearsal_.demand(store);
      if (!trial.expect_unchanged(before, levels) || !ran_out) return;

      destroy_newcomers(trial.core, residents);
      if (trial.census().counts_since(rehearsal_.before()).empty()) expect_success(trial);
      return;
    }
  }

  /// The end of a busy world would blame this creator for the leaks of the others.
  void create_and_destroy() {
    const auto experiment = [&](const Trial& trial) {
      const std::vector<Entity> residents = living(trial.core);
      Levels levels;
      if (!create_(trial.core) || !trial.expect_sound()) return;
      destroy_newcomers(trial.core, residents);
      const Levels::Changes gauges = levels.changes();
      // What it gave to the residents is still there, and may rightly hold something.
      if (trial.expect_sound() && trial.census().counts_since(rehearsal_.before()).empty()) {
        trial.findings.expect_no_leak(gauges, "and then destroying it");
      }
    };
    report_ += rehearsal_.run(rehearsal_.room_for(1), "a good creation", experiment,
                              rehearsal_.is_alone() ? Ending::checked : Ending::ignored);
  }

  void expect_success(const Trial& trial) const {
    if (const Result<void> next = create_(trial.core); !next) {
      trial.findings.add("made the next creation fail: " + std::string{next.error().message()});
    }
  }

  const Rehearsal& rehearsal_;
  FunctionRef<Result<void>(Core&)> create_;
  Report report_;
};

}  // namespace

Report sweep(const Subject& subject, const SweepOptions& options) {
  return alone_and_among_others(
      subject, [&](const Rehearsal& rehearsal) { return Sweep{rehearsal}.run(options); });
}

}  // namespace kiln::testing::detail
