// What every generated routine shares: its progress, its clock and its row in the table of types.
#pragma once

#include <kiln/detail/script_numbers.hpp>
#include <kiln/detail/support.hpp>
#include <kiln/detail/values/type.hpp>
#include <kiln/routine.hpp>

#include <concepts>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

// A script may say `a or not a`, which is no concern of whoever compiles it.
#if defined(__GNUC__)
#define KILN_BEGIN_SCRIPT \
  _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wtautological-compare\"")
#define KILN_END_SCRIPT _Pragma("GCC diagnostic pop")
#else
#define KILN_BEGIN_SCRIPT
#define KILN_END_SCRIPT
#endif

#pragma push_macro("Status")
#undef Status

namespace kiln::detail {

/// All of a routine's state but its variables.
struct Progress {
  static constexpr std::uint32_t start = 0;
  static constexpr std::uint32_t finished = 1;
  /// Of time, in a step. Thirds, sevenths, 256ths and thousandths are whole numbers of them.
  static constexpr std::uint32_t units = 2'016'000;

  std::uint32_t place = start;  // or, from 2, the statement at which the last step stopped
  std::uint32_t waiting = 0;    // steps that are still to pass
  std::uint32_t ahead = 0;      // units until the next step is due

  /// Whether this step is one that passes.
  constexpr bool pass_step() {
    if (waiting == 0) return false;
    --waiting;
    return true;
  }

  /// Lets `speed` steps' worth of time go by, and takes each step that falls due in it.
  template <class TakeStep>
  constexpr Status run_at(float speed, const TakeStep& step) {
    const std::uint32_t time = units_in(speed);
    const std::uint32_t due = time > ahead ? (time - ahead + units - 1) / units : 0;
    ahead = ahead + (due * units) - time;
    Status status = place == finished ? Status::done : Status::running;
    for (std::uint32_t taken = 0; taken < due && status == Status::running; ++taken) {
      status = step();
    }
    return status;
  }

  bool operator==(const Progress&) const = default;

 private:
  static constexpr std::uint32_t units_in(float speed) {
    if (!(speed > 0)) return 0;  // NaN too
    const double exact = double{speed < routine_top_speed ? speed : routine_top_speed} * units;
    return exact < 1 ? 1 : (static_cast<std::uint32_t>(2 * exact) + 1) / 2;
  }
};

/// One step through a script. It is asked at each statement that can end it, with that statement's
/// place. After a yes the script returns `status()`, and the next step resumes at that place.
class ScriptStep {
 public:
  KILN_INLINE explicit ScriptStep(Progress& progress) : progress_{progress} {}

  /// After a command, with what it returned.
  KILN_INLINE bool stops_at(std::uint32_t place, Status command) {
    return command != Status::done && stop(place, command);
  }

  /// At a `wait`. The present step is the first to pass.
  template <class Steps>
  KILN_INLINE bool waits_at(std::uint32_t place, Steps steps) {
    if (steps <= 0) return false;
    const auto count = script::to<std::uint64_t>(steps);
    progress_.waiting = (count < UINT32_MAX ? static_cast<std::uint32_t>(count) : UINT32_MAX) - 1;
    return stop(place, Status::running);
  }

  /// Before each round of a loop.
  KILN_INLINE bool is_stuck_at(std::uint32_t place) {
    return ++rounds_ > routine_budget && stop(place, Status::stuck);
  }

  /// Before each round of a short counting loop, which is never the one to be stuck.
  KILN_INLINE void count_round() { ++rounds_; }

  [[nodiscard]] KILN_INLINE Status status() const { return status_; }

  KILN_INLINE Status finish() {
    progress_.place = Progress::finished;
    return Status::done;
  }

 private:
  KILN_INLINE bool stop(std::uint32_t place, Status status) {
    progress_.place = place;
    status_ = status;
    return true;
  }

  Progress& progress_;
  std::int64_t rounds_ = 0;
  Status status_ = Status::running;
};

struct Script {
  std::string_view source;
  std::span<const std::uint32_t> lines;  // of `source`, by place
  std::uint64_t fingerprint = 0;         // equal only where places mean the same

  [[nodiscard]] constexpr std::uint32_t line_at(const Progress& progress) const {
    return progress.place < lines.size() ? lines[progress.place] : 0;
  }
};

inline constexpr Field progress_fields[] = {
    {"place", offsetof(Progress, place), u32_type},
    {"waiting", offsetof(Progress, waiting), u32_type},
    {"ahead", offsetof(Progress, ahead), u32_type},
};
inline constexpr Type progress_type = record_type<Progress>("", progress_fields);

/// A record whose last field is its Progress.
template <class T>
constexpr Type routine_type(std::string_view name, std::span<const Field> fields,
                            const Script& body) {
  Type type = record_type<T>(name, fields);
  type.shape = Shape::routine;
  type.script = &body;
  return type;
}

}  // namespace kiln::detail

#pragma pop_macro("Status")
