#pragma once

#include <kiln/detail/host/allocations.hpp>
#include <kiln/detail/host/deck.hpp>
#include <kiln/detail/sound/jukebox.hpp>
#include <kiln/sdl/game.hpp>

#include "options.hpp"
#include "stored_file.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace kiln::detail {

/// One run of a game: it makes the ticks, records or replays them, and keeps their figures.
class Session {
 public:
  /// The game's host is ready. `tape` is what to replay, or null.
  Session(sdl::Game& game, const sdl::Settings& settings, const Options& options, Jukebox jukebox,
          const Tape* tape);

  /// Starts the game.
  Result<void> start();

  /// Runs a tick, on a replay's input if there is one. Returns the allocations made inside it.
  std::uint64_t tick(const sdl::Input& player);

  /// Looks for changes that were made to the simulation since the last tick.
  void watch();

  /// Ends the run at the player's wish.
  void stop() { last_tick_ = ticks_; }

  [[nodiscard]] sdl::Game& game() const { return *game_; }
  [[nodiscard]] HostState& host() const { return state_of(game_->host()); }
  [[nodiscard]] Jukebox& jukebox() { return jukebox_; }
  [[nodiscard]] std::uint64_t ticks() const { return ticks_; }
  [[nodiscard]] bool over() const { return ticks_ == last_tick_ || host().quit || !verdict(); }

  /// An error if the replay diverged.
  [[nodiscard]] const Result<void>& verdict() const { return verdict_; }

  /// The contents of `--report` and of `--record`.
  [[nodiscard]] Result<std::string> report() const;
  [[nodiscard]] Result<io::Bytes> recording() const;

 private:
  void heed_disturbance();
  void end_recording(const Error& reason);

  sdl::Game* game_;
  const sdl::Settings* settings_;
  const Options* options_;
  StoredFile file_;
  sdl::Origin origin_;  // as it was before the game could store over it
  Jukebox jukebox_;
  std::optional<TapeReader> reader_;
  std::optional<TapeWriter> writer_;
  bool comparing_ = false;
  bool recording_ = false;
  Result<void> verdict_;
  std::uint64_t last_tick_;
  std::uint64_t ticks_ = 0;
  bool counting_ = start_counting_allocations();
};

}  // namespace kiln::detail
