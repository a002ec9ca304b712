#pragma once

#include <kiln/detail/input/vocabulary.hpp>
#include <kiln/sdl/game.hpp>

#include "notice.hpp"
#include "options.hpp"

#include <SDL_events.h>

#include <cstdint>
#include <optional>

namespace kiln::detail {

class Feeder;

/// The title screen and the pause of `Settings::menus`. They are no part of the simulation.
class Menu {
 public:
  /// The feeder, if there is one, says which controls belong to the game.
  Menu(const sdl::Settings& settings, const Feeder* feeder, const Options& options);

  /// True keeps the event from the game.
  bool handle(const SDL_Event& event);

  /// Opens the pause, unless the title is showing or the game has no menus.
  void pause();

  [[nodiscard]] bool is_open() const { return page_ == Page::title || page_ == Page::pause; }
  [[nodiscard]] bool has_quit() const { return page_ == Page::quit; }
  [[nodiscard]] std::optional<NoticeText> notice() const;

 private:
  enum class Page : std::uint8_t { none, title, pause, quit };
  enum class Wish : std::uint8_t { none, play, pause, play_or_pause, quit };

  static Wish wish_of(const SDL_Keysym& key);
  static Wish wish_of(SDL_GameControllerButton button);
  bool grant(Wish wish, Control control);

  const sdl::Settings* settings_;
  const Feeder* feeder_;
  bool is_online_;
  Page page_;
  bool has_pad_in_hand_ = false;
};

}  // namespace kiln::detail
