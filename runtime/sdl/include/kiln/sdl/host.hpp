#pragma once

#include <kiln/detail/warnings.hpp>
#include <kiln/executor.hpp>
#include <kiln/result.hpp>
#include <kiln/sdl/bindings.hpp>

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kiln {
class Timeline;
}

namespace kiln::sdl {

inline constexpr int debug_keys = 8;

/// All that a simulation takes from outside, apart from its input. A recording holds it.
struct Origin {
  std::uint64_t seed = 0;
  std::optional<std::vector<std::byte>> stored{};  ///< The game's stored file, if it has one.

  friend bool operator==(const Origin&, const Origin&) = default;
};

class Host;

}  // namespace kiln::sdl

namespace kiln::detail {

class Overlay;

struct Preferences {
  bool fullscreen = false;
  int volume = 100;  // in whole percent, so that steps up and down do not drift

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// How a run with `--host` or `--join` is going.
struct Connection {
  int player = -1;
  std::int64_t ping_ms = 0;
  std::uint64_t rollbacks = 0;
  std::uint32_t last_rollback = 0;  // in ticks
};

struct HostState {
  sdl::Origin origin{};
  Executor* executor = nullptr;
  Overlay* overlay = nullptr;
  Timeline* timeline = nullptr;  // while the layer drives it
  sdl::Bindings* bindings = nullptr;
  std::string data_folder{};
  std::bitset<sdl::debug_keys> debug{};
  std::uint64_t allocations = 0;
  bool quit = false;
  bool unwritten = false;  // `origin.stored` is newer than the file
  bool rejected = false;
  mutable bool has_read_stored = false;  // in this tick of a timeline
  std::optional<Error> store_error{};
  std::optional<Error> disturbance{};
  Warnings warnings{};
  Preferences preferences{};
  std::optional<Connection> connection{};
  std::optional<Error> read_error{};
  bool spares_stored_file = false;  // What the game stores from now on stays in memory.
};

HostState& state_of(sdl::Host& host);

}  // namespace kiln::detail

namespace kiln::sdl {

/// What a run offers its game. Outside `run` it works too, with seed 0, one thread and no files.
class Host {
 public:
  // For the simulation: a replay repeats all of these.

  /// `--seed`; 0 by default, unless the game has asked for `Settings::fresh_seed`.
  [[nodiscard]] std::uint64_t seed() const { return state_.origin.seed; }

  /// As many threads as `--threads` asks for; one by default.
  [[nodiscard]] Executor& executor() const;

  /// Ends the run, successfully, before the next tick.
  void quit();

  /// The game's stored file, as it was found or last stored. One that cannot be read is empty.
  [[nodiscard]] std::optional<std::span<const std::byte>> stored() const;

  /// Replaces the stored file, whole or not at all. It allocates, so call it from `after_tick`.
  void store(std::span<const std::byte> bytes);

  /// Calls the file that was found bad: it will be renamed, not overwritten, by the next `store`.
  void reject_stored() { state_.rejected = true; }

  /// It takes effect in the next frame.
  void set_fullscreen(bool on);

  /// Scales all sound. It is clamped to between 0 and 1, and rounded to a hundredth.
  void set_volume(float volume);

  // For drawing and `frame`: these differ from run to run, so the simulation must not read them.

  /// Whether the function key, from 1 to 8, has been switched on.
  [[nodiscard]] bool debug(int key) const;

  [[nodiscard]] bool fullscreen() const { return state_.preferences.fullscreen; }
  [[nodiscard]] float volume() const { return static_cast<float>(state_.preferences.volume) / 100; }

  /// Whether the run has `--host` or `--join`.
  [[nodiscard]] bool online() const { return state_.connection.has_value(); }

  /// Whose input this machine gives online. It is 0 offline, and -1 for one who is not playing.
  [[nodiscard]] int player() const { return online() ? state_.connection->player : 0; }

  /// The controls of a TimelineGame's input, for hints and for rebinding.
  [[nodiscard]] Bindings& bindings() const;

  /// Heap allocations inside ticks so far.
  [[nodiscard]] std::uint64_t allocations() const { return state_.allocations; }

  /// Why the stored file that was found could not be read, if it could not.
  [[nodiscard]] const std::optional<Error>& read_error() const { return state_.read_error; }

  /// Why the last `store` did not reach the disk, if it did not.
  [[nodiscard]] const std::optional<Error>& store_error() const { return state_.store_error; }

  /// The player's folder for this game. It is empty in a run that must leave that folder alone.
  [[nodiscard]] const std::string& data_folder() const { return state_.data_folder; }

  /// Says that something other than input has changed the simulation, such as "a map was reloaded".
  /// A recording ends there, and a replay's hashes are no longer compared.
  void disturb(std::string_view what) { state_.disturbance = Error{what}; }

 private:
  friend detail::HostState& detail::state_of(Host& host);

  detail::HostState state_;
};

}  // namespace kiln::sdl
