// A run's part in an online match. The build takes net.cpp, or else no_net.cpp.
#pragma once

#include <kiln/sdl/game.hpp>

#include "../notice.hpp"
#include "../options.hpp"

#include <memory>
#include <optional>

namespace kiln::detail {

class Online {
 public:
  virtual ~Online() = default;

  /// Gives the match the world's first input as this player's. It may run no tick, or several. An
  /// error means that the match has ended.
  virtual Result<void> tick() = 0;

  /// Whether every peer has what it needs to reach `--ticks`.
  [[nodiscard]] virtual bool finished() const = 0;

  /// Takes the world back to the last tick that the peers agree on.
  virtual void leave() = 0;

  /// What the player is waiting for, if anything.
  [[nodiscard]] virtual std::optional<NoticeText> notice() const = 0;
};

/// Hosts or joins, for a game that has started. The arguments must outlive the result.
Result<std::unique_ptr<Online>> go_online(HostState& host, const sdl::Settings& settings,
                                          const Options& options);

}  // namespace kiln::detail
