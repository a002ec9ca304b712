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
struct Reel;
class Ticker;
}  // namespace kiln::detail

namespace kiln::sdl {

inline constexpr std::uint32_t default_hash_interval = 30;

struct RecordOptions {
  Origin origin{};
  std::uint32_t hash_interval = default_hash_interval;  ///< In ticks; a timeline hashes them all.
};

/// Drives a game with a bot's input, and makes the file that `--record` would.
class Recorder {
 public:
  /// Starts a game that has not been started. `title` is its `Settings::title`. The game must
  /// outlive the recorder.
  static Result<Recorder> start(Game& game, std::string_view title,
                                const RecordOptions& options = {});

  Recorder(Recorder&& other) noexcept;
  Recorder& operator=(Recorder&& other) noexcept;
  ~Recorder();

  /// Runs a tick and `after_tick`. For a TimelineGame, set the world's input and pass none here.
  void tick(const Input& input = {});

  /// The ticks so far. It fails if there were too many, or if the game was disturbed.
  [[nodiscard]] Result<std::vector<std::byte>> bytes() const;

  /// Replaces the file, whole or not at all.
  Result<void> save(const std::string& path) const;

 private:
  Recorder(Game& game, std::unique_ptr<detail::Ticker> ticker);

  Game* game_;
  std::unique_ptr<detail::Ticker> ticker_;
  std::uint64_t ticks_ = 0;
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
  explicit Replay(const detail::Reel& reel);

  std::shared_ptr<const detail::Reel> reel_;
};

}  // namespace kiln::sdl
