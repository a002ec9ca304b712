#include <algorithm>
#include <cctype>
#include <iomanip>
#include <map>
#include <sstream>
#include <string>

#include "cases.hpp"
#include "defaults.hpp"
#include "rehearsal.hpp"

namespace kiln::testing::detail {
namespace {

/// The entities' dumps, with each handle replaced by its place among `entities`.
std::vector<std::string> portraits_of(const Core& core, const std::vector<Entity>& entities) {
  const auto text_of = [](const auto& printable) {
    return (std::ostringstream{} << printable).str();
  };
  std::map<std::string, std::size_t> places;
  for (const Entity entity : entities) places.emplace(text_of(entity), places.size());

  std::vector<std::string> portraits;
  for (const Entity entity : entities) {
    std::istringstream dump{text_of(kiln::detail::Dump{core, entity})};
    std::string& portrait = portraits.emplace_back();
    for (int next = dump.peek(); next != EOF; next = dump.peek()) {
      std::string word;
      if (next == '"') {
        dump >> std::quoted(word);
        portrait += word;
      } else if (next == '#') {
        do word += static_cast<char>(dump.get());
        while (std::isdigit(dump.peek()) != 0 || dump.peek() == '.');
        portrait += places.contains(word) ? '#' + std::to_string(places[word]) : "null";
      } else {
        portrait += static_cast<char>(dump.get());
      }
    }
  }
  return portraits;
}

/// Goes back to a kept world from one that has moved on. It must then have the same future too.
void expect_return(const Trial& trial, Id prefab, FunctionRef<Result<void>()> go_back) {
  const Census before = trial.census();
  Levels levels;
  const Entity next = create(trial.core, prefab).value_or({});
  const std::uint64_t next_hash = hash(trial.core);

  if (const Result<void> back = go_back(); !back) {
    trial.findings.add("failed: " + std::string{back.error().message()});
  } else if (trial.expect_unchanged(before, levels)) {
    if (create(trial.core, prefab).value_or({}) == next && hash(trial.core) == next_hash) return;
    trial.findings.add("changed what the next creation makes");
  }
}

/// The first is destroyed if there is a second, to leave a hole.
void create_after_a_hole(Core& core, Id prefab) {
  const Entity first = create(core, prefab).value_or({});
  if (create(core, prefab)) destroy(core, first);
}

}  // namespace

void expect_compaction_to_keep_the_world(const Trial& trial) {
  std::vector<Entity> entities = living(trial.core);
  const std::vector<std::string> portraits = portraits_of(trial.core, entities);
  const Census before = trial.census();
  Levels levels;
  compact(trial.core, kiln::detail::Renew::those_moved, [&](const Remap& map) {
    kiln::detail::remap_holder(entities, map);
  }).value();

  const Levels::Changes gauges = levels.changes();
  if (!trial.expect_sound()) return;
  if (!trial.findings.expect_no_leak(gauges, {}, trial.census().counts_since(before))) return;
  const std::vector<std::string> after = portraits_of(trial.core, entities);
  if (const auto [was, is] = std::ranges::mismatch(portraits, after); was != portraits.end()) {
    trial.findings.add("changed an entity from\n" + *was + "\nto\n" + *is);
  }
}

Report test_round_trips(const Worlds& worlds, const Saves& saves, Id prefab) {
  const auto save_and_load = [&](const Trial& trial) {
    std::vector<std::byte> bytes;
    const Result<void> saved = saves.save(trial.core, bytes);
    expect_return(trial, prefab, [&] { return saved ? saves.load(trial.core, bytes) : saved; });
  };
  const auto snapshot_and_restore = [&](const Trial& trial) {
    kiln::detail::Shadow snapshot{trial.core};
    snapshot.capture(trial.core);
    expect_return(trial, prefab, [&] { return snapshot.restore_into(trial.core); });
  };

  const auto once = [&](Core& core) { return as_result(create(core, prefab)); };
  const auto nothing = [](Core& /*core*/) {};
  const Subject subject{worlds.schema.prefabs[prefab].name, worlds, once, nothing};
  return alone_and_among_others(subject, [&](const Rehearsal& rehearsal) {
    Report report;
    const auto run = [&](const std::string& what, const auto& trip) {
      report += rehearsal.run(rehearsal.room_for(2), what, [&](const Trial& trial) {
        create_after_a_hole(trial.core, prefab);
        trip(trial);
      });
    };
    run("saving and loading", save_and_load);
    run("a snapshot and a restore", snapshot_and_restore);
    run("compaction", expect_compaction_to_keep_the_world);
    return report;
  });
}

}  // namespace kiln::testing::detail
