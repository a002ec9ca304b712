#pragma once

#include <kiln/sdl/game.hpp>

#include "allocations.hpp"
#include "stored_file.hpp"

#include <cstdint>
#include <string>

namespace kiln::detail {

/// One run of a game: it makes the ticks and keeps their figures.
class Session {
 public:
  Session(sdl::Game& game, StoredFile& file, std::uint64_t last_tick)
      : game_{&game}, file_{&file}, last_tick_{last_tick} {}

  [[nodiscard]] sdl::Game& game() const { return *game_; }
  [[nodiscard]] HostState& host() const { return state_of(game_->host()); }
  [[nodiscard]] bool over() const { return ticks_ == last_tick_ || host().quit; }

  /// Returns the allocations made inside the tick.
  std::uint64_t tick(const sdl::Input& input);

  /// The text of `--report`.
  [[nodiscard]] Result<std::string> report() const;

 private:
  sdl::Game* game_;
  StoredFile* file_;
  std::uint64_t last_tick_;
  std::uint64_t ticks_ = 0;
  bool counting_ = start_counting_allocations();
};

}  // namespace kiln::detail
