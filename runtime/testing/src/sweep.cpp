#include <kiln/testing/detail/subject.hpp>

#include <kiln/testing/detail/prefabs.hpp>

#include <algorithm>
#include <optional>
#include <string>

#include "census.hpp"

namespace kiln::testing::detail {
namespace {

using kiln::detail::Step;

enum class Crowd : std::uint8_t { nobody, prefabs, bare_entities };

/// Names each step as it passes, and refuses those from `first` up to `end`.
class Injector final : public kiln::detail::FaultInjector {
 public:
  Injector(Core& core, std::size_t first, std::size_t end) : core_{core}, first_{first}, end_{end} {
    core.faults = this;
  }
  Injector(const Injector&) = delete;
  Injector& operator=(const Injector&) = delete;
  ~Injector() override { core_.faults = nullptr; }

  bool refuses(Step step, std::string_view store) override {
    const std::size_t index = steps.size();
    steps.emplace_back(step, store);
    return first_ <= index && index < end_;
  }

  std::vector<std::pair<Step, std::string_view>> steps;

 private:
  Core& core_;
  std::size_t first_;
  std::size_t end_;
};

std::string describe(Step step, std::string_view store) {
  switch (step) {
    case Step::entity: return "taking an entity slot";
    case Step::pool_item: return "taking a slot of pool " + std::string{store};
    case Step::hook: return "on_added of " + std::string{store};
    case Step::event: return "queueing " + std::string{store};
  }
  return {};
}

/// Three of each prefab, less the middle ones, so that slots and pools have holes.
void gather(Bench& bench, Crowd crowd) {
  constexpr std::size_t most_prefabs = 24;
  if (crowd == Crowd::nobody) return;
  const std::size_t prefabs =
      crowd == Crowd::prefabs ? std::min(bench.core.schema.prefabs.size(), most_prefabs) : 0;
  const auto make = [&](std::size_t index) {
    if (index < prefabs)
      return create(bench.core, static_cast<kiln::detail::Id>(index)).value_or({});
    return admit_entities(bench.core, 1) ? spawn(bench.core, kiln::detail::empty_kind) : Entity{};
  };
  std::vector<Entity> leaving;
  for (std::size_t index = 0; index <= prefabs; ++index) {
    make(index);
    leaving.push_back(make(index));
    make(index);
  }
  for (const Entity entity : leaving) destroy(bench.core, entity);
}

std::vector<Entity> living(const Core& core) {
  std::vector<Entity> entities;
  core.entities.alive().for_each(
      [&](kiln::detail::Slot slot) { entities.push_back(core.entities.handle(slot)); });
  return entities;
}

/// The sweep of one creator among one crowd.
class Sweep {
 public:
  Sweep(std::string_view name, WithBench with_bench, Crowd crowd)
      : name_{name}, with_bench_{with_bench}, crowd_{crowd} {}

  /// Watches one good creation, in a world with room to spare.
  Result<void> rehearse(Sizes defaults) {
    std::vector<std::uint32_t> roomy{defaults.begin(), defaults.end()};
    for (std::uint32_t& capacity : roomy) capacity = std::max(capacity, 1U << 14);
    Result<void> outcome;
    in_fresh_world(roomy, [&](Bench& bench) {
      before_.emplace(bench.core);
      const Injector watcher{bench.core, 0, 0};
      outcome = bench.create();
      steps_ = watcher.steps;
      after_.emplace(bench.core);
    });
    return outcome;
  }

  Report run(std::size_t most_steps) {
    report_.steps = steps_.size();
    if (steps_.empty()) find("a good creation", "has no step that could fail");
    const std::size_t samples = std::min(steps_.size(), most_steps);
    for (std::size_t sample = 0; sample < samples; ++sample) {
      const std::size_t step = samples > 1 ? sample * (steps_.size() - 1) / (samples - 1) : 0;
      inject(step, step + 1, "failing once");
      inject(step, SIZE_MAX, "failing from then on");
    }
    exhaust(0);
    for (const std::size_t pool : pools_) exhaust(pool);
    return report_;
  }

 private:
  void in_fresh_world(Sizes capacities, FunctionRef<void(Bench&)> use) {
    with_bench_(capacities, [&](Bench& bench) {
      pools_.clear();
      for (const auto id : bench.core.schema.pools) {
        pools_.push_back(bench.core.schema.components[id].capacity);
      }
      bench.prepare();
      gather(bench, crowd_);
      use(bench);
    });
  }

  [[nodiscard]] std::uint32_t demand(std::size_t store) const {
    const std::uint32_t before = before_->usage()[store].used;
    return std::max(after_->usage()[store].used, before) - before;
  }

  /// Small worlds keep the trials quick, whatever the schema's own capacities.
  [[nodiscard]] std::vector<std::uint32_t> room_for(std::uint32_t creations) const {
    std::vector<std::uint32_t> capacities(after_->usage().size());
    for (std::size_t store = 0; store < capacities.size(); ++store) {
      capacities[store] = after_->usage()[store].peak + creations * demand(store) + 64;
    }
    return capacities;
  }

  void inject(std::size_t first, std::size_t end, std::string_view manner) {
    const std::string trial =
        "step " + std::to_string(first + 1) + " of " + std::to_string(steps_.size()) + " (" +
        describe(steps_[first].first, steps_[first].second) + ") " + std::string{manner};
    in_fresh_world(room_for(1), [&](Bench& bench) {
      const Census before{bench.core};
      const auto create_with_fault = [&] {
        const Injector injector{bench.core, first, end};
        return bench.create();
      };
      if (create_with_fault()) {
        // Trying again is a fair way to succeed. Leaving a part out is not.
        ++report_.trials;
        const std::string difference = Census{bench.core}.counts_since(*after_);
        if (!difference.empty()) find(trial, "reported success, but is incomplete: " + difference);
      } else if (expect_unchanged(bench, before, trial)) {
        expect_success(bench, trial);
      }
    });
  }

  /// Lets a store run out at each point of a creation in turn.
  void exhaust(std::size_t store) {
    constexpr std::uint32_t most_points = 64;
    const std::uint32_t needed = demand(store);
    const Usage& usage = after_->usage()[store];
    for (std::uint32_t spare = 0; spare < needed; spare += 1 + needed / most_points) {
      const std::uint32_t attempts = (usage.peak - usage.used + spare) / needed + 2;
      std::vector<std::uint32_t> capacities = room_for(attempts);
      capacities[store] = usage.peak + spare;
      const std::string trial =
          "running out of " + std::string{usage.name} + " at " + std::to_string(capacities[store]);
      in_fresh_world(capacities,
                     [&](Bench& bench) { create_until_full(bench, store, attempts, trial); });
    }
  }

  void create_until_full(Bench& bench, std::size_t store, std::uint32_t attempts,
                         const std::string& trial) {
    const std::vector<Entity> residents = living(bench.core);
    for (std::uint32_t attempt = 0; attempt < attempts; ++attempt) {
      const Census before{bench.core};
      if (bench.create()) continue;
      const Usage& usage = before.usage()[store];
      const bool ran_out = usage.capacity - usage.used < demand(store);
      if (!expect_unchanged(bench, before, trial) || !ran_out) return;

      for (const Entity entity : living(bench.core)) {
        if (!std::ranges::binary_search(residents, entity)) destroy(bench.core, entity);
      }
      if (Census{bench.core}.counts_since(*before_).empty()) expect_success(bench, trial);
      return;
    }
  }

  bool expect_unchanged(const Bench& bench, const Census& before, const std::string& trial) {
    ++report_.trials;
    const std::size_t found = report_.findings.size();
    if (const Result<void> valid = validate(bench.core); !valid) {
      find(trial, "left the world invalid: " + std::string{valid.error().message()});
      return false;
    }
    const Census after{bench.core};
    if (const std::string leaked = after.counts_since(before); !leaked.empty()) {
      find(trial, "leaked: " + leaked);
    } else if (after.hash() != before.hash()) {
      find(trial, "changed a value or an order: the hash differs, though the counts do not");
    }
    return report_.findings.size() == found;
  }

  void expect_success(const Bench& bench, const std::string& trial) {
    if (const Result<void> next = bench.create(); !next) {
      find(trial, "made the next creation fail: " + std::string{next.error().message()});
    }
  }

  void find(const std::string& trial, const std::string& what) {
    const std::string_view where = crowd_ == Crowd::nobody ? "an empty" : "a busy";
    report_.findings.push_back(std::string{name_} + ", in " + std::string{where} +
                               " world: " + trial + " " + what);
  }

  std::string_view name_;
  WithBench with_bench_;
  Crowd crowd_;
  std::optional<Census> before_;  // the good creation's
  std::optional<Census> after_;
  std::vector<std::pair<Step, std::string_view>> steps_;
  std::vector<std::size_t> pools_;  // their places among the capacities
  Report report_;
};

}  // namespace

Report sweep(std::string_view name, Sizes default_capacities, WithBench with_bench,
             std::size_t most_steps) {
  Report report;
  const auto sweep_among = [&](Crowd crowd) -> Result<void> {
    Sweep one{name, with_bench, crowd};
    const Result<void> good = one.rehearse(default_capacities);
    if (good) report += one.run(most_steps);
    return good;
  };

  Result<void> good = sweep_among(Crowd::nobody);
  const std::size_t steps = report.steps;
  // A creator may rightly refuse a world that has its prefabs already, such as a second hero.
  if (good && !sweep_among(Crowd::prefabs)) good = sweep_among(Crowd::bare_entities);
  report.steps = steps;
  if (!good) {
    report.findings.push_back(std::string{name} + " fails with no fault injected: " +
                              std::string{good.error().message()});
  }
  return report;
}

}  // namespace kiln::testing::detail
