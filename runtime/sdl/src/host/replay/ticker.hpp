#pragma once

#include <kiln/function_ref.hpp>
#include <kiln/sdl/game.hpp>

#include "reel.hpp"

#include <functional>
#include <memory>
#include <string>

namespace kiln::detail {

struct RecordingPlan {
  std::string title;
  sdl::Origin origin;  // as it was before the game could store over it
  std::uint64_t hash_interval;
  std::string path{};    // empty to keep it in memory
  bool at_once = false;  // The file cannot wait for `tick`, as an online match runs the ticks.
};

/// Runs a game's ticks, and records or replays them, for `run`, `Recorder` and `Replay` alike.
class Ticker {
 public:
  /// Hears that a recording has ended early, or that a replay is no longer checked. With nobody to
  /// hear it, a replay is checked to its end.
  using Warn = std::function<void(const Error&)>;

  /// The game's host is ready. The game must outlive the result.
  static std::unique_ptr<Ticker> of(sdl::Game& game, Warn warn = {});

  Ticker(const Ticker&) = delete;
  Ticker& operator=(const Ticker&) = delete;
  virtual ~Ticker() = default;

  // These two follow `Game::start`. The reel must suit the game, and outlive the ticker.
  virtual Result<void> play(const Reel& reel, bool compare_hashes) = 0;
  virtual Result<void> record(RecordingPlan plan) = 0;

  /// Runs a tick and its `after_tick`. It fails where a replay diverges.
  virtual Result<void> tick(const sdl::Input& player) = 0;

  /// Looks for changes that were made to the simulation since the last tick.
  virtual void watch() = 0;

  /// Whether a replay has ticks left.
  [[nodiscard]] virtual bool playing() const = 0;

  /// The recording so far. It fails if the recording has ended early.
  [[nodiscard]] virtual Result<io::Bytes> bytes() const = 0;

  /// Completes the plan's file.
  virtual Result<void> finish() = 0;

 protected:
  Ticker(sdl::Game& game, Warn warn) : game_{game}, warn_{std::move(warn)} {}

  [[nodiscard]] sdl::Game& game() const { return game_; }
  [[nodiscard]] HostState& host() const { return state_of(game_.host()); }
  [[nodiscard]] const Warn& warn() const { return warn_; }

  /// Adds what `tick` allocates to the host's count.
  void count_allocations(FunctionRef<void()> tick) const;

 private:
  sdl::Game& game_;
  Warn warn_;
};

/// Refuses a recording that was made by the other kind of game.
Result<void> check_kind(const Reel& reel, sdl::Game& game);

std::unique_ptr<Ticker> tape_ticker(sdl::Game& game, Ticker::Warn warn);
std::unique_ptr<Ticker> timeline_ticker(sdl::Game& game, Timeline& timeline, Ticker::Warn warn);

}  // namespace kiln::detail
