#pragma once

#include <kiln/detail/host/allocations.hpp>
#include <kiln/detail/input/feeder.hpp>
#include <kiln/detail/sound/jukebox.hpp>
#include <kiln/sdl/game.hpp>

#include "online/online.hpp"
#include "options.hpp"
#include "preference_file.hpp"
#include "replay/ticker.hpp"
#include "stored_file.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace kiln::detail {

/// One run of a game: it makes the ticks, records or replays them, and keeps their figures.
class Session {
 public:
  /// The game's host is ready. `reel` is what to replay, or null.
  Session(sdl::Game& game, const sdl::Settings& settings, const Options& options, Jukebox jukebox,
          const Reel* reel);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  /// Starts the game.
  Result<void> start();

  /// Runs a tick, on a replay's input if there is one. Returns the allocations made inside it.
  /// Online, it may run none or several.
  std::uint64_t tick(const sdl::Input& player);

  /// Looks for changes that were made to the simulation since the last tick.
  void watch() { ticker_->watch(); }

  /// Writes the player's volume and full screen if they have changed, and the game keeps them.
  void keep_preferences() { preference_file_.keep(host().preferences); }

  /// Ends the run at the player's wish.
  void stop() { is_stopped_ = true; }

  /// Leaves an online match, with the world as every peer had it.
  void leave_match();

  /// What keeps an online match from running, if anything does.
  [[nodiscard]] std::optional<NoticeText> notice() const;

  [[nodiscard]] sdl::Game& game() const { return *game_; }
  [[nodiscard]] HostState& host() const { return state_of(game_->host()); }
  [[nodiscard]] Jukebox& jukebox() { return jukebox_; }
  [[nodiscard]] std::uint64_t ticks() const { return ticks_; }
  [[nodiscard]] bool over() const;

  /// What sets the input of a game that hands over its timeline, or null.
  [[nodiscard]] Feeder* feeder() { return feeder_ ? &*feeder_ : nullptr; }

  /// An error if the replay diverged, the determinism check failed or an online match broke off.
  [[nodiscard]] const Result<void>& verdict() const { return verdict_; }

  /// The contents of `--report`.
  [[nodiscard]] Result<std::string> report() const;

  /// Completes the file of `--record`.
  Result<void> finish_recording() { return ticker_->finish(); }

 private:
  Result<void> start_online();

  sdl::Game* game_;
  const sdl::Settings* settings_;
  const Options* options_;
  const Reel* reel_;
  StoredFile file_;
  PreferenceFile preference_file_;
  Jukebox jukebox_;
  std::unique_ptr<Ticker> ticker_;
  std::optional<Feeder> feeder_;
  std::unique_ptr<Online> online_;
  Result<void> verdict_;
  std::uint64_t last_tick_;
  std::uint64_t ticks_ = 0;
  bool is_stopped_ = false;
  bool counting_ = start_counting_allocations();
};

}  // namespace kiln::detail
