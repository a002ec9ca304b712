#pragma once

// Recordings for tests and bots. Nothing here needs SDL or a window.

#include <kiln/sdl/game.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::detail {
struct Tape;
class TapeWriter;
}  // namespace kiln::detail

namespace kiln::sdl {

inline constexpr std::uint32_t default_hash_interval = 30;

struct RecordOptions {
  Origin origin{};
  std::uint32_t hash_interval = default_hash_interval;  ///< In ticks.
};

/// Drives a game with a bot's input, and makes the file that `--record` would.
class Recorder {
 public:
  /// Starts a game that has not been started. `title` is its `Settings::title`.
  static Result<Recorder> start(Game& game, std::string_view title,
                                const RecordOptions& options = {});

  Recorder(Recorder&& other) noexcept;
  Recorder& operator=(Recorder&& other) noexcept;
  ~Recorder();

  /// Calls the game's `tick` and `after_tick`.
  void tick(const Input& input);

  /// The ticks so far. It fails if there were too many, or if the game was disturbed.
  [[nodiscard]] Result<std::vector<std::byte>> bytes() const;

  /// Replaces the file, whole or not at all.
  Result<void> save(const std::string& path) const;

 private:
  Recorder(Game& game, std::unique_ptr<detail::TapeWriter> writer);

  Game* game_;
  std::unique_ptr<detail::TapeWriter> writer_;
  Result<void> outcome_;
};

struct PlayOptions {
  /// Runs after each tick, with the number of ticks so far. An error ends the replay.
  std::function<Result<void>(std::uint64_t ticks)> check{};
  Executor* executor = nullptr;  ///< What `Host::executor` gives.
  bool compare_hashes = true;    ///< Off, only the origin and the inputs are used.
};

/// A recording that has been read and found whole.
class Replay {
 public:
  static Result<Replay> open(const std::string& path);
  static Result<Replay> from_bytes(std::span<const std::byte> bytes);

  [[nodiscard]] std::string_view title() const;
  [[nodiscard]] std::uint64_t ticks() const;

  /// Starts a game that has not been started, and plays it to the recording's end. If it diverges,
  /// the error names the first tick that is found to differ.
  Result<void> play(Game& game, const PlayOptions& options = {}) const;

 private:
  explicit Replay(const detail::Tape& tape);

  std::shared_ptr<const detail::Tape> tape_;
};

}  // namespace kiln::sdl
