#include "rehearsal.hpp"

#include <algorithm>

#include "defaults.hpp"
#include "injector.hpp"

namespace kiln::testing::detail {
namespace {

/// Room to spare is as many items as fit in these bytes, within these counts.
struct Allowance {
  std::size_t bytes;
  std::size_t most;

  [[nodiscard]] std::uint32_t items(std::size_t bytes_each) const {
    return static_cast<std::uint32_t>(std::clamp<std::size_t>(bytes / bytes_each, 1, most));
  }
};

constexpr Allowance first_room{1 << 20, 1 << 14};
constexpr Allowance first_room_for_entities{64 << 20, 1 << 14};  // unused columns stay untouched
constexpr Allowance most_room{256 << 20, 1 << 14};
constexpr Allowance spare_room{64 << 10, 64};

std::vector<std::size_t> item_bytes_of(const Worlds& worlds) {
  std::vector<std::size_t> bytes(worlds.default_sizes.size(), 1);
  for (const auto& info : worlds.schema.components) {
    bytes[info.capacity != kiln::detail::none ? info.capacity : 0] += info.type.size;
  }
  for (const auto table : {worlds.schema.events, worlds.schema.inboxes}) {
    for (const auto& info : table) bytes[info.capacity] += info.type.size;
  }
  return bytes;
}

class Watcher final : public Listener {
 public:
  using Listener::Listener;

  bool refuses(Step step, std::string_view name) override {
    steps.emplace_back(step, name);
    return false;
  }

  void note_full(Id capacity) override { full.push_back(capacity); }

  std::vector<std::pair<Step, std::string>> steps;
  std::vector<Id> full;
};

}  // namespace

Rehearsal::Rehearsal(const Subject& subject, Crowd crowd)
    : subject_{subject}, crowd_{crowd}, item_bytes_{item_bytes_of(subject.worlds)} {
  std::vector<std::uint32_t> sizes;
  for (const std::uint32_t usual : subject.worlds.default_sizes) {
    const Allowance& room = sizes.empty() ? first_room_for_entities : first_room;
    sizes.push_back(std::max(usual, room.items(item_bytes_[sizes.size()])));
  }
  while (!watch(sizes)) {
  }
}

bool Rehearsal::watch(std::vector<std::uint32_t>& sizes) {
  std::vector<Id> full;
  run_trial(subject_.worlds, sizes, {}, [&](const Trial& trial) {
    Watcher watcher{trial.core};
    set_up(trial.core);
    censuses_ = {trial.census()};
    watcher.steps.clear();
    outcome_ = subject_.create(trial.core);
    censuses_.push_back(trial.census());
    steps_ = watcher.steps;
    full = watcher.full;
  });
  const std::vector<std::uint32_t> tried = sizes;
  for (const Id store : full) {
    const std::uint32_t doubled = std::min(2 * tried[store], most_room.items(item_bytes_[store]));
    sizes[store] = std::max(tried[store], doubled);
  }
  return sizes == tried;
}

/// A crowd is three of each prefab, less the middle ones, so that slots and pools have holes.
void Rehearsal::set_up(Core& core) const {
  subject_.prepare(core);
  if (is_alone()) return;
  constexpr std::size_t most_prefabs = 24;
  const std::size_t prefabs =
      crowd_ == Crowd::prefabs ? std::min(core.schema.prefabs.size(), most_prefabs) : 0;
  const auto make = [&](Id id) {
    return create(core, id < prefabs ? id : kiln::detail::none).value_or({});
  };
  std::vector<Entity> leaving;
  for (Id id = 0; id <= prefabs; ++id) {
    make(id);
    leaving.push_back(make(id));
    make(id);
  }
  for (const Entity entity : leaving) destroy(core, entity);
}

std::uint32_t Rehearsal::demand(std::size_t store) const {
  const std::uint32_t used = before().usage()[store].used;
  return std::max(after().usage()[store].used, used) - used;
}

std::vector<std::uint32_t> Rehearsal::room_for(std::uint32_t creations) const {
  std::vector<std::uint32_t> sizes(item_bytes_.size());
  for (std::size_t store = 0; store < sizes.size(); ++store) {
    sizes[store] = after().usage()[store].peak + creations * demand(store) +
                   spare_room.items(item_bytes_[store]);
  }
  return sizes;
}

std::string Rehearsal::title(const std::string& what) const {
  return std::string{subject_.name} + (is_alone() ? ", in an empty" : ", in a busy") +
         " world: " + what;
}

Report Rehearsal::run(Sizes sizes, const std::string& what,
                      FunctionRef<void(const Trial&)> experiment, Ending ending) const {
  const auto set_up_and_run = [&](const Trial& trial) {
    set_up(trial.core);
    experiment(trial);
  };
  return run_trial(subject_.worlds, sizes, title(what), set_up_and_run, ending);
}

Report alone_and_among_others(const Subject& subject, FunctionRef<Report(const Rehearsal&)> test) {
  Report report;
  const auto test_among = [&](Crowd crowd) {
    const Rehearsal rehearsal{subject, crowd};
    if (rehearsal.outcome()) report += test(rehearsal);
    return rehearsal.outcome();
  };

  Result<void> good = test_among(Crowd::nobody);
  const std::size_t steps = report.steps;
  // A creator may rightly refuse a world that has its prefabs already, such as a second hero.
  if (good && !test_among(Crowd::prefabs)) good = test_among(Crowd::bare_entities);
  report.steps = steps;
  if (!good) {
    report.findings.push_back(std::string{subject.name} + " fails with no fault injected: " +
                              std::string{good.error().message()});
  }
  return report;
}

}  // namespace kiln::testing::detail
