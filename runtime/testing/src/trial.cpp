#include "trial.hpp"

namespace kiln::testing::detail {

void Findings::add(std::string_view what, bool only_caches) {
  found_.push_back(std::string{title_}.append(" ").append(what));
  only_caches_ = only_caches_ && only_caches;
}

bool Findings::expect_no_leak(const Levels::Changes& gauges, std::string_view when,
                              const std::string& counts) {
  if (counts.empty() && gauges.text.empty()) return true;
  std::string what{when};
  what.append(when.empty() ? "" : " ").append("leaked: ").append(counts);
  what.append(counts.empty() || gauges.text.empty() ? "" : ", ").append(gauges.text);
  add(what, counts.empty() && gauges.only_caches);
  return false;
}

Report Findings::after_warming_up(std::string_view title, FunctionRef<void(Findings&)> experiment) {
  constexpr int most_warm_ups = 2;
  for (int run = 0;; ++run) {
    Findings findings{title};
    experiment(findings);
    if (findings.empty() || !findings.only_caches_ || run == most_warm_ups) {
      return {.findings = std::move(findings.found_)};
    }
  }
}

bool Trial::expect_sound() const {
  const Result<void> sound = spy.check(core);
  if (!sound) findings.add("left the world invalid: " + std::string{sound.error().message()});
  return sound.has_value();
}

bool Trial::expect_unchanged(const Census& before, Levels& levels) const {
  const Levels::Changes gauges = levels.changes();
  if (!expect_sound()) return false;
  const Census after = census();
  if (!findings.expect_no_leak(gauges, {}, after.counts_since(before))) return false;
  if (after.hash() == before.hash()) return true;
  findings.add("changed a value or an order: the hash differs, though the counts do not");
  return false;
}

Report run_trial(const Worlds& worlds, Sizes sizes, std::string_view title,
                 FunctionRef<void(const Trial&)> experiment, Ending ending) {
  return Findings::after_warming_up(title, [&](Findings& findings) {
    Spy spy{worlds.schema};
    Levels levels;
    worlds.lend(sizes, [&](Core& core) {
      spy.attach(core);
      experiment({core, spy, findings});
    });
    if (ending == Ending::ignored || !findings.empty()) return;

    const Levels::Changes gauges = levels.changes();
    std::string unpaired;
    for (const Id id : worlds.schema.hooked) {
      const std::string name{worlds.schema.components[id].name};
      if (spy.open(id) != 0) list_change(unpaired, spy.open(id), "unpaired on_added of " + name);
    }
    findings.expect_no_leak(gauges, "and then the end of the world", unpaired);
  });
}

std::vector<Entity> living(const Core& core) {
  std::vector<Entity> entities;
  core.entities.alive().for_each(
      [&](kiln::detail::Slot slot) { entities.push_back(core.entities.handle(slot)); });
  return entities;
}

}  // namespace kiln::testing::detail
