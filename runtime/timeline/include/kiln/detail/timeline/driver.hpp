// What a kiln::Timeline is inside, with the calls that the SDL layer and the inspector need too.
#pragma once

#include <kiln/detail/timeline/history.hpp>
#include <kiln/detail/timeline/recording.hpp>
#include <kiln/function_ref.hpp>
#include <kiln/timeline.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::detail::timeline {

class Checker;
class Recorder;

/// Follows the ticks that run for the first time.
class TickWatcher {
 public:
  /// If not, `tick` does nothing and succeeds.
  virtual bool allows_tick() = 0;
  virtual void after_tick() = 0;

 protected:
  ~TickWatcher() = default;
};

/// Runs a timeline's ticks while it is online. It runs them ahead on guesses, and may take them
/// back.
class Pilot {
 public:
  struct Confirmed {
    const Core& core;
    std::uint64_t tick;
  };

  /// The last state that will not be taken back.
  virtual Confirmed confirmed_state() = 0;

  /// The timeline is being destroyed, and its world may be gone.
  virtual void lose_timeline() = 0;

 protected:
  ~Pilot() = default;
};

/// Whether a tick's effects outside the world, such as its sounds, are still to come.
enum class Pass : std::uint8_t { first, repeat };

/// Whether a replay's hashes are compared with the world's.
enum class Compare : std::uint8_t { no, yes };

/// The calls that Timeline has too are described there. Paths are UTF-8.
class Driver {
 public:
  Driver(Core*& core, TickFunction tick);
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;
  ~Driver();

  /// The world, which may be another than last time.
  [[nodiscard]] Core& core() const { return *core_; }
  [[nodiscard]] Core* const& core_pointer() const { return core_; }

  Result<void> tick();
  [[nodiscard]] std::uint64_t now() const { return now_; }
  [[nodiscard]] bool repeating() const { return phase_ == Phase::repeat; }
  void note_edit(std::string_view reason = "the world was edited");

  /// For `around_tick`, when it has changed the world in a way that a replay repeats but the tick
  /// function alone does not.
  void forbid_repeat() { is_repeatable_ = false; }

  /// It counts as an edit.
  void switch_system(Id system, bool on);

  Result<void> record(std::optional<std::string> path = std::nullopt);
  [[nodiscard]] bool recording() const { return is_recording_; }
  Result<void> stop_recording();
  Result<void> save_recording(const std::string& path) const;
  [[nodiscard]] Result<io::Bytes> recording_bytes() const;

  /// Why the recording ended before it was stopped, if it did.
  [[nodiscard]] const std::optional<Error>& recording_end() const { return recording_end_; }

  Result<void> play(const std::string& path);
  Result<void> play(Recording recording, Compare compare = Compare::yes,
                    std::string_view name = "the recording");
  [[nodiscard]] bool playing() const { return playback_.has_value(); }

  void keep_history(const HistoryOptions& options = {});
  Result<void> rewind_to(std::uint64_t tick);
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] std::vector<Span> reachable() const { return history_.reachable(); }

  void check_determinism(std::uint32_t ticks);

  [[nodiscard]] Result<void> expect_between_ticks(std::string_view action) const;

  /// A recording of no ticks, from a state of this timeline's world.
  [[nodiscard]] Result<Recording> recording_from(const Core& state, std::uint64_t tick) const;

  /// While it is, there is no history or determinism check, and only confirmed ticks are recorded.
  [[nodiscard]] bool is_online() const { return pilot_ != nullptr; }
  Result<void> go_online(Pilot& pilot);
  void go_offline();

  // For the pilot.
  Result<void> run_online(Frame frame, Pass pass);
  Result<void> restore(const Shadow& state, std::uint64_t tick);
  void record_confirmed(Frame frame, std::uint64_t hash);

  /// Takes another peer's world, unless it loads with another hash. A recording begins anew.
  Result<void> adopt(std::span<const std::byte> save, std::uint64_t tick, std::uint64_t hash);

  /// Is given each tick that runs for the first time, and must call it once.
  std::function<void(FunctionRef<void()>)> around_tick;

  /// Hears when a recording ends early, and when a replay is no longer checked.
  std::function<void(const Error&)> warn;

  TickWatcher* watcher = nullptr;

  /// They go into each recording that begins from now on.
  std::vector<Section> sections;

 private:
  enum class Phase : std::uint8_t { between_ticks, first_run, repeat };

  /// Whether the caller can be expected to know of it.
  enum class Cause : std::uint8_t { announced, unannounced };

  struct Playback {
    Recording recording;
    Cursor cursor;
    Compare compare;
  };

  [[nodiscard]] Result<void> expect_offline(std::string_view action) const;
  [[nodiscard]] Result<void> expect_all_systems_on(std::string_view action) const;
  [[nodiscard]] Result<void> load_start(std::span<const std::byte> save,
                                        std::optional<std::uint64_t> hash);
  [[nodiscard]] bool needs_hashes() const;

  void notice_changes();
  void take_edit(const Error& reason, Cause cause);
  void end_recording(const Error& reason, Cause cause);
  [[nodiscard]] Result<void> untold_end() const;

  void branch_recording();
  void record_frame(Frame frame);
  void begin_tick();
  Result<void> run_tick();
  Result<void> end_tick();
  Result<void> compare_with_replay();
  Result<void> repeat_ticks(FunctionRef<Result<void>(Repeat)> work);

  Core*& core_;
  TickFunction tick_;  // empty if ticks are run elsewhere
  std::uint64_t now_ = 0;
  std::uint64_t hash_ = 0;  // after the last tick or edit, while anything needs hashes
  io::Bytes frame_;         // of the last tick
  io::Bytes own_frame_;     // the caller's inputs, while ticks are run again
  std::size_t editions_;    // of all tables, when changes were last looked for
  Phase phase_ = Phase::between_ticks;
  bool is_repeatable_ = true;
  std::optional<Error> late_edit_;  // one that was announced while the world was not at rest

  std::unique_ptr<Recorder> recorder_;
  bool is_recording_ = false;
  bool is_end_untold_ = false;
  std::optional<Error> recording_end_;
  Result<void> file_outcome_;  // of completing the recording's own file

  std::optional<Playback> playback_;
  History history_;
  std::unique_ptr<Checker> checker_;
  Pilot* pilot_ = nullptr;
};

}  // namespace kiln::detail::timeline
