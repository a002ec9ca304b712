// Running a world tick by tick, in order to record, replay, rewind and check it.
#pragma once

#include <kiln/detail/io/path.hpp>
#include <kiln/detail/state/world.hpp>
#include <kiln/result.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <string_view>
#include <type_traits>
#include <utility>

namespace kiln {

class Timeline;

/// How far back `Timeline::rewind_to` can go. Zero for either keeps nothing.
struct HistoryOptions {
  std::uint64_t ticks = 600;
  std::size_t megabytes = 64;
};

namespace detail::timeline {

class Driver;
using TickFunction = std::function<Result<void>()>;

template <class Tick>
TickFunction tick_function(Tick tick) {
  if constexpr (std::is_same_v<std::invoke_result_t<Tick&>, Result<void>>) {
    return tick;
  } else {
    return [tick = std::move(tick)]() mutable {
      tick();
      return Result<void>{};
    };
  }
}

/// It keeps its address when the timeline is moved.
Driver& driver_of(Timeline& timeline);

/// A timeline for a world whose ticks are run elsewhere, and only reported with `tick`. It cannot
/// run them again, so it rewinds only to the ticks at which its history has a save.
Timeline states_only(Core*& core);

/// Prints the first `most` differences, and counts them all.
std::size_t print_differences(const Core& a, const Core& b, std::ostream& out,
                              std::size_t most = SIZE_MAX);

}  // namespace detail::timeline

/// Owns the function that advances a world by one tick. That function must depend on nothing but
/// the world and its input. The world must outlive the timeline, and must not be moved from.
class Timeline {
 public:
  /// `tick` returns nothing, or a Result<void> that `tick()` passes on.
  template <class World, std::invocable Tick>
  Timeline(detail::WorldBase<World>& world, Tick tick)
      : Timeline{detail::Inside::core_pointer(world),
                 detail::timeline::tick_function(std::move(tick))} {}

  Timeline(Timeline&& other) noexcept;
  Timeline& operator=(Timeline&& other) noexcept;
  ~Timeline();

  /// Runs one tick, and then clears `pressed` in every button of the input. An error from a replay
  /// or from the determinism check comes after the tick has run.
  Result<void> tick();

  /// The number of ticks so far.
  [[nodiscard]] std::uint64_t now() const;

  /// True inside a tick that has run before, which should not play its sounds again.
  [[nodiscard]] bool repeating() const;

  /// Says that the world has just been changed outside a tick. A recording ends before the change,
  /// a replay is no longer checked, and the history forgets any later ticks.
  void note_edit(std::string_view reason = "the world was edited");

  /// Begins a new recording, with a save of the world.
  Result<void> record();

  /// The same, and writes each tick to the file before it runs, so that a crash loses nothing.
  Result<void> record(const detail::io::Path& path);

  [[nodiscard]] bool recording() const;

  /// Keeps what was recorded for `save_recording`, and completes the file that `record` was given.
  Result<void> stop_recording();

  /// Replaces the file with the recording so far. If that ended early for a reason that nobody
  /// announced, the file is still written, and the error gives the reason.
  Result<void> save_recording(const detail::io::Path& path) const;

  /// Loads the recording's save, and gives its inputs to the next ticks. A refusal changes nothing.
  Result<void> play(const detail::io::Path& path);

  /// False once the last recorded tick has run, or one has diverged.
  [[nodiscard]] bool playing() const;

  /// Begins a new history, from the present tick.
  void keep_history(const HistoryOptions& options = {});

  /// Goes to any tick in the history. Later ones stay until a tick is run or the world is edited.
  Result<void> rewind_to(std::uint64_t tick);

  /// After each tick, goes back this many and runs them again. Zero switches it off.
  void check_determinism(std::uint32_t ticks);

 private:
  friend detail::timeline::Driver& detail::timeline::driver_of(Timeline& timeline);
  friend Timeline detail::timeline::states_only(detail::Core*& core);

  Timeline(detail::Core*& core, detail::timeline::TickFunction tick);

  std::unique_ptr<detail::timeline::Driver> driver_;
};

/// Prints a line for each thing that `hash()` sees differently in two worlds, with the first one's
/// value first: "#12.0 Health.hp: 3, 2". Returns how many there are.
template <class World>
std::size_t differences(const detail::WorldBase<World>& world,
                        const detail::WorldBase<World>& other, std::ostream& out) {
  return detail::timeline::print_differences(detail::Inside::core(world),
                                             detail::Inside::core(other), out);
}

}  // namespace kiln
