#include <kiln/detail/systems/schedule.hpp>

#include <kiln/compaction.hpp>
#include <kiln/detail/queries/changes.hpp>
#include <kiln/detail/values/values.hpp>

#include <algorithm>

#include "stopwatch.hpp"

namespace kiln::detail {
namespace {

// A host may know a game only by its hash, so this cannot be kept in the world.
thread_local const SystemInfo* last_reader = nullptr;

bool are_conditions_met(const Core& core, const SystemInfo& system) {
  return std::ranges::all_of(system.conditions, [&](const Condition& condition) {
    const std::byte* resource = core.resources[condition.resource].at(0);
    return load<bool>(resource + condition.offset) == condition.expected;
  });
}

KILN_INLINE void record(Timing& timing, std::uint64_t nanoseconds) {
  timing.last_ns = nanoseconds;
  timing.worst_ns = std::max(timing.worst_ns, nanoseconds);
  timing.total_ns += nanoseconds;
  ++timing.runs;
}

/// Touches nothing that another system of its stage does. Its time is the stopwatch's next lap.
KILN_INLINE void run_task(Core& core, const Task& task, Executor* executor, Stopwatch& stopwatch) {
  const Id id = task.system;
  const SystemInfo& system = core.schema.systems[id];
  for (const Id event : system.reads_events) core.events[event].begin_reading(id);
  if (!core.switched_off[id] && (system.conditions.empty() || are_conditions_met(core, system))) {
    if (system.watches != 0) begin_watching(core, system);
    task.run({core, id, executor});
    if (system.watches != 0) end_watching(core, system);
    record(core.timings[id], stopwatch.lap());
  } else {
    core.timings[id].last_ns = 0;
  }
  for (const Id event : system.reads_events) core.events[event].end_reading(id);
}

void run_and_time(Core& core, const Task& task, Executor* executor) {
  Stopwatch stopwatch;
  run_task(core, task, executor, stopwatch);
}

void run_for_a_sweep(Core& core, std::span<const Task> tasks) {
  const Finally resume{[&core, outer = core.faults->system] { core.faults->system = outer; }};
  for (const Task& task : tasks) {
    core.faults->system = task.system;
    run_and_time(core, task, nullptr);
  }
}

/// Holds the world for systems that run together, and calls `run` to run them.
template <class Work>
KILN_INLINE void run_together(Core& core, std::span<const Task> tasks, Work run) {
  const Hold hold{core};
  const bool was_frozen = core.loops.frozen;
  const Finally thaw{[&core, was_frozen] { core.loops.frozen = was_frozen; }};
  core.loops.frozen = was_frozen || !core.schema.systems[tasks.front().system].structural;
  for (const Task& task : tasks) {
    const SystemInfo& system = core.schema.systems[task.system];
    if ((system.watches != 0 || !system.reads_events.empty()) && !system.observer) {
      last_reader = &system;
    }
  }

  if (core.faults != nullptr) [[unlikely]] {
    run_for_a_sweep(core, tasks);
  } else {
    run();
  }
}

void compact_for_debugging(Core& core) {
  const Compaction& setting = core.compaction;
  if (!core.expect_at_rest("compact")) return;
  compact(core, Renew::all, [&](const Remap& map) {
    if (setting.holder != nullptr) setting.remap_holder(setting.holder, map);
  }).value();
}

}  // namespace

void forget_last_reader() { last_reader = nullptr; }

Error change_between_ticks(std::string_view what) {
  const Error change{what, " changed between two ticks"};
  if (last_reader == nullptr) return change;
  return Error{change.message(), ", when the system ", std::exchange(last_reader, nullptr)->name,
               " ran; if it only draws or plays sound, give it `observer: true`"};
}

// One system's end is the next one's start, so that the clock is read once for each.
void run_in_order(Core& core, std::span<const Task> tasks, Executor* executor) {
  Stopwatch stopwatch;
  for (const Task& task : tasks) {
    bool tidied = false;
    run_together(core, {&task, 1}, [&]() KILN_INLINE_LAMBDA {
      run_task(core, task, executor, stopwatch);
      tidied = core.loops.needs_sweep;
    });
    if (core.compaction.between_systems && !core.schema.systems[task.system].observer) {
      compact_for_debugging(core);
      tidied = true;
    }
    if (tidied) stopwatch.lap();  // which is no system's time
  }
}

void run_stage(Core& core, std::span<const Task> tasks, Executor& executor) {
  run_together(core, tasks, [&] {
    const auto run = [&](std::uint32_t index) { run_and_time(core, tasks[index], &executor); };
    tasks.size() == 1 ? run(0) : executor.for_each(static_cast<std::uint32_t>(tasks.size()), run);
  });
}

}  // namespace kiln::detail
