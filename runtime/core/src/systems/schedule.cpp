#include <kiln/detail/systems/schedule.hpp>

#include <kiln/compaction.hpp>
#include <kiln/detail/queries/changes.hpp>
#include <kiln/detail/values/values.hpp>

#include <algorithm>
#include <chrono>

namespace kiln::detail {
namespace {

using Clock = std::chrono::steady_clock;

// A host may know a game only by its hash, so this cannot be kept in the world.
thread_local const SystemInfo* last_reader = nullptr;

bool is_switched_on(const Core& core, const SystemInfo& system) {
  return std::ranges::all_of(system.conditions, [&](const Condition& condition) {
    const std::byte* resource = core.resources[condition.resource].at(0);
    return load<bool>(resource + condition.offset) == condition.expected;
  });
}

void record(Timing& timing, Clock::duration taken) {
  timing.last_ns = static_cast<std::uint64_t>(std::chrono::nanoseconds{taken}.count());
  timing.worst_ns = std::max(timing.worst_ns, timing.last_ns);
  timing.total_ns += timing.last_ns;
  ++timing.runs;
}

/// Touches nothing that another system of its stage does.
void run_task(Core& core, const Task& task, Executor* executor) {
  const SystemInfo& system = core.schema.systems[task.system];
  for (const Id event : system.reads_events) core.events[event].begin_reading(task.system);
  if (!core.switched_off[task.system] && is_switched_on(core, system)) {
    const Clock::time_point start = Clock::now();
    if (system.watches != 0) begin_watching(core, system);
    task.run({core, task.system, executor});
    if (system.watches != 0) end_watching(core, system);
    record(core.timings[task.system], Clock::now() - start);
  } else {
    core.timings[task.system].last_ns = 0;
  }
  for (const Id event : system.reads_events) core.events[event].end_reading(task.system);
}

void run_for_a_sweep(Core& core, std::span<const Task> tasks) {
  const Finally resume{[&core, outer = core.faults->system] { core.faults->system = outer; }};
  for (const Task& task : tasks) {
    core.faults->system = task.system;
    run_task(core, task, nullptr);
  }
}

void run_together(Core& core, std::span<const Task> tasks, Executor* executor) {
  const Hold hold{core};
  const bool was_frozen = core.loops.frozen;
  const Finally thaw{[&] { core.loops.frozen = was_frozen; }};
  core.loops.frozen = was_frozen || !core.schema.systems[tasks.front().system].structural;
  for (const Task& task : tasks) {
    const SystemInfo& system = core.schema.systems[task.system];
    if ((system.watches != 0 || !system.reads_events.empty()) && !system.observer) {
      last_reader = &system;
    }
  }

  if (core.faults != nullptr) [[unlikely]] {
    run_for_a_sweep(core, tasks);
  } else if (tasks.size() == 1) {
    run_task(core, tasks.front(), executor);
  } else {
    executor->for_each(static_cast<std::uint32_t>(tasks.size()),
                       [&](std::uint32_t index) { run_task(core, tasks[index], executor); });
  }
}

void compact_for_debugging(Core& core) {
  const Compaction& setting = core.compaction;
  if (!setting.between_systems || !core.expect_at_rest("compact")) return;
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

void run_in_order(Core& core, std::span<const Task> tasks, Executor* executor) {
  for (const Task& task : tasks) {
    run_together(core, {&task, 1}, executor);
    if (!core.schema.systems[task.system].observer) compact_for_debugging(core);
  }
}

void run_stage(Core& core, std::span<const Task> tasks, Executor& executor) {
  run_together(core, tasks, &executor);
}

}  // namespace kiln::detail
