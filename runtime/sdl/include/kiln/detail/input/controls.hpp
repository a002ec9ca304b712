#pragma once

#include <kiln/detail/input/devices.hpp>
#include <kiln/sdl/input.hpp>

#include <map>
#include <utility>

namespace kiln::detail {

/// Turns SDL's events into an Input for each tick, for a game that has no timeline.
class Controls {
 public:
  explicit Controls(int players = 1, bool pauses = false)
      : players_{players}, pauses_{pauses}, devices_{players} {}

  void handle(const SDL_Event& event);

  /// The next tick's input. Presses wait in line, so that each gets a tick of its own.
  [[nodiscard]] sdl::Input next_tick();

  void drop_presses() { waiting_presses_.clear(); }

 private:
  sdl::Input next_tick_of(int player);
  [[nodiscard]] bool has(sdl::Button button) const {
    return pauses_ || button != sdl::Button::pause;
  }

  int players_;
  bool pauses_;  // whether the game has `Button::pause`
  Devices devices_;
  std::map<std::pair<int, sdl::Button>, int> waiting_presses_;  // by player and button
};

}  // namespace kiln::detail
