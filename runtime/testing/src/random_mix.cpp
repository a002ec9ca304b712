#include <kiln/detail/entities/cloning.hpp>

#include <algorithm>
#include <cstdlib>
#include <random>
#include <string>

#include "cases.hpp"
#include "defaults.hpp"
#include "injector.hpp"

namespace kiln::testing::detail {
namespace {

constexpr int changes_in_a_mix = 400;
constexpr unsigned long usual_rounds = 8;

// Small enough that stores really run out.
constexpr std::uint32_t most_entities = 256;
constexpr std::uint32_t most_items = 32;

class Mix {
 public:
  Mix(const Trial& trial, const Saves& saves, unsigned long seed)
      : trial_{trial}, core_{trial.core}, saves_{saves}, random_{seed}, snapshot_{core_} {
    take_snapshot();
    save();
  }

  void run() {
    for (int change = 0; change < changes_in_a_mix && trial_.findings.empty(); ++change) {
      const std::string_view done = change_something();
      if (trial_.findings.empty()) static_cast<void>(trial_.expect_sound());
      if (trial_.findings.empty()) continue;
      trial_.findings.add("stopped at change " + std::to_string(change + 1) + ": " +
                          std::string{done});
    }
  }

 private:
  // The standard distributions differ between libraries, and a seed must mean the same in all.
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(random_() % count); }

  std::string_view change_something() {
    const std::size_t roll = below(22);
    if (roll < 8) return create_something(false);
    if (roll < 11) return create_something(true);
    switch (roll) {
      case 11: take_snapshot(); return "a snapshot";
      case 12: expect_hash(snapshot_.restore_into(core_), snapshot_hash_); return "a restore";
      case 13: save(); return "a save";
      case 14: expect_hash(saves_.load(core_, bytes_), saved_hash_); return "a load";
      case 15: expect_compaction_to_keep_the_world(trial_); return "a compaction";
      case 16: clone_something(); return "a clone";
      default: destroy(core_, any_root()); return "a destruction";
    }
  }

  std::string_view create_something(bool with_a_fault) {
    const auto prefabs = core_.schema.prefabs;
    const auto chosen = static_cast<Id>(below(prefabs.size() + 1));
    const Id prefab = chosen < prefabs.size() ? chosen : kiln::detail::none;
    const Fault fault{with_a_fault ? below(4) : SIZE_MAX - 1};
    const Census before = trial_.census();
    Levels levels;
    const auto attempt = [&] {
      const Injector injector{core_, fault};
      return create(core_, prefab);
    };
    if (!attempt()) static_cast<void>(trial_.expect_unchanged(before, levels));
    return chosen < prefabs.size() ? prefabs[prefab].name : "an empty entity";
  }

  /// Never a child alone, since its parent's hooks may rely on it, and its own on its parent.
  Entity any_root() {
    std::vector<Entity> roots = living(core_);
    std::erase_if(roots, [&](Entity entity) {
      return static_cast<bool>(owner_of(core_, kiln::detail::children_list, entity));
    });
    return roots.empty() ? Entity{} : roots[below(roots.size())];
  }

  void clone_something() {
    const Entity original = any_root();
    const Census before = trial_.census();
    Levels levels;
    if (!clone_tree(core_, original)) static_cast<void>(trial_.expect_unchanged(before, levels));
  }

  void take_snapshot() {
    snapshot_.capture(core_);
    snapshot_hash_ = hash(core_);
  }

  void save() {
    saved_hash_ = hash(core_);
    expect_hash(saves_.save(core_, bytes_), saved_hash_);
  }

  void expect_hash(const Result<void>& outcome, std::uint64_t expected) {
    if (!outcome) {
      trial_.findings.add("failed: " + std::string{outcome.error().message()});
    } else if (hash(core_) != expected) {
      trial_.findings.add(
          "changed a value or an order: the hash differs from the one that was kept");
    }
  }

  const Trial& trial_;
  Core& core_;
  const Saves& saves_;
  std::mt19937_64 random_;
  kiln::detail::Shadow snapshot_;
  std::uint64_t snapshot_hash_ = 0;
  std::vector<std::byte> bytes_;
  std::uint64_t saved_hash_ = 0;
};

/// Zero if the variable is not set.
unsigned long number_in(const char* variable) {
  const char* const text = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe)
  if (text == nullptr || *text == 0) return 0;
  char* end = nullptr;
  const unsigned long number = std::strtoul(text, &end, 10);
  if (*end != 0 || *text == '-' || number == 0) {
    kiln::detail::panic(variable, "it must be a whole number above zero");
  }
  return number;
}

}  // namespace

Report test_random_mix(const Worlds& worlds, const Saves& saves) {
  std::vector<std::uint32_t> sizes;
  for (const std::uint32_t usual : worlds.default_sizes) {
    sizes.push_back(std::min(usual, sizes.empty() ? most_entities : most_items));
  }
  const unsigned long chosen_seed = number_in("KILN_MIX_SEED");
  const unsigned long chosen_rounds = number_in("KILN_MIX_ROUNDS");
  const unsigned long first = std::max(chosen_seed, 1UL);
  const unsigned long rounds = chosen_rounds != 0 ? chosen_rounds
                               : chosen_seed != 0 ? 1
                                                  : usual_rounds;

  for (unsigned long seed = first; seed - first < rounds; ++seed) {
    const std::string number = std::to_string(seed);
    const auto experiment = [&](const Trial& trial) { Mix{trial, saves, seed}.run(); };
    Report report =
        run_trial(worlds, sizes, "the random mix of seed " + number, experiment, Ending::checked);
    if (report) continue;
    report.findings.push_back("to repeat it: KILN_MIX_SEED=" + number +
                              " ctest -R 'a random mix' --output-on-failure");
    return report;
  }
  return {};
}

}  // namespace kiln::testing::detail
