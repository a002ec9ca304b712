// Running systems, in order or in stages.
#pragma once

#include <kiln/detail/systems/system.hpp>
#include <kiln/executor.hpp>

#include <array>
#include <span>

namespace kiln::detail {

template <class... Systems>
struct InOrder {};

/// Systems that do not conflict. One that needs the main thread comes first.
template <class... Systems>
struct Stage {};

template <class... Stages>
struct InStages {};

struct Task {
  Id system;
  void (*run)(const Run& run);
};

void run_in_order(Core& core, std::span<const Task> tasks, Executor* executor);
void run_stage(Core& core, std::span<const Task> tasks, Executor& executor);

/// A warning that `what` changed between two ticks. It names the last system on this thread that
/// changed a world by reading, as an observer would not have. Forget that one after each tick.
Error change_between_ticks(std::string_view what);
void forget_last_reader();

/// The only code that names a system's `run`, so one that is never run needs no definition.
template <class System>
void invoke(const Run& run) {
  System{run}.run();
}

template <class Schema, class System>
constexpr Task task_for() {
  constexpr Id id = Schema::template id<System>;
  constexpr bool is_system = role_of<System> == Role::value && id != none;
  static_assert(is_system, "this is no system or schedule of this world");
  if constexpr (is_system) {
    return {id, invoke<System>};
  } else {
    return {};
  }
}

template <class Schema, class... Systems>
inline constexpr std::array<Task, sizeof...(Systems)> tasks = {task_for<Schema, Systems>()...};

template <class Schema, class... Systems>
void run(Core& core, InOrder<Systems...> /*order*/, Executor* executor) {
  run_in_order(core, tasks<Schema, Systems...>, executor);
}

template <class Schema, class... Systems>
constexpr std::span<const Task> tasks_of(Stage<Systems...> /*stage*/) {
  return tasks<Schema, Systems...>;
}

template <class Schema, class... Stages>
void run(Core& core, InStages<Stages...> /*stages*/, Executor& executor) {
  static constexpr std::array<std::span<const Task>, sizeof...(Stages)> stages = {
      tasks_of<Schema>(Stages{})...};
  for (const std::span<const Task> stage : stages) run_stage(core, stage, executor);
}

/// Specialised beside each schedule. A system on its own is a schedule of one.
template <class Runnable>
struct Plan {
  using Order = InOrder<Runnable>;
  using Stages = InStages<Stage<Runnable>>;
};

}  // namespace kiln::detail
