#pragma once

#include <kiln/result.hpp>
#include <kiln/sdl/canvas.hpp>
#include <kiln/sdl/host.hpp>
#include <kiln/sdl/input.hpp>
#include <kiln/sdl/speaker.hpp>

#include <cstdint>
#include <string_view>

namespace kiln::sdl {
class Game;
}

namespace kiln::detail {
/// Null unless it is a TimelineGame.
Timeline* timeline_of(sdl::Game& game);
}  // namespace kiln::detail

namespace kiln::sdl {

struct Settings {
  std::string_view title = "Kiln";
  int width = 320;  ///< Of the picture, in the game's own pixels.
  int height = 180;
  int scale = 3;  ///< How much larger the new window and screenshots are.
  int ticks_per_second = 60;
  std::string_view art{};   ///< The text of an art file; see `kiln_embed`.
  std::string_view help{};  ///< What `--help` says about the game itself.
  int players = 1;          ///< With 2, the keyboard and the gamepads are shared out between them.
  std::string_view sounds{};      ///< The text of a sound file.
  std::string_view data_name{};   ///< Names the game's folder among the user's data, if it has one.
  bool escape_quits = true;       ///< If not, Escape and a gamepad's Start press `Button::pause`.
  std::string_view assets{};      ///< Sheets, fonts and sounds; see `kiln_add_assets`.
  bool fractional_scale = false;  ///< Whether the picture grows to fit the window, by any factor.
  std::string_view version{};     ///< The game's own, for `--version`.
  bool pause_when_minimized = false;  ///< If so, a minimized game runs no ticks and is silent.
  bool keep_preferences = false;  ///< Whether volume and full screen are kept in the data folder.
  bool fresh_seed = false;        ///< Whether a player who gives no `--seed` gets a random one.
  bool menus = false;             ///< Whether the layer adds a title screen, and a pause on Escape.
};

/// What the layer has to tell the player, over the game's picture.
struct Notice {
  std::string_view heading;
  std::string_view text;  ///< It may have several lines, and need wrapping.
};

/// Takes the figures that a game adds to `--report`.
class Report {
 public:
  virtual void add(std::string_view name, std::int64_t value) = 0;
  virtual void add(std::string_view /*name*/, std::string_view /*text*/) {}

 protected:
  ~Report() = default;
};

/// What `run` drives.
class Game {
 public:
  virtual ~Game() = default;

  /// Called once, before the first tick. An error ends the program with its message.
  virtual Result<void> start() { return {}; }

  /// Advances the simulation by one fixed step.
  virtual void tick(const Input& input) = 0;

  /// Draws the present state, on black. It must not change the simulation.
  virtual void draw(Canvas& canvas) = 0;

  /// The state of the simulation, for `--report`.
  [[nodiscard]] virtual std::uint64_t hash() const = 0;

  virtual void report(Report& /*report*/) const {}

  /// Follows every tick, for the rare work that allocates, such as saving and loading. It is part
  /// of the simulation, and a replay repeats it.
  virtual void after_tick() {}

  /// Follows every `after_tick`, to play what happened. It must not change the simulation.
  virtual void sound(Speaker& /*speaker*/) {}

  /// Called once a frame in a window, before its ticks. If it changes the simulation, it must say
  /// so with `Host::disturb`.
  virtual void frame() {}

  /// Follows `draw` while the layer has something to say, such as that the game is paused. Return
  /// true if the game has drawn that in its own style.
  virtual bool draw_notice(Canvas& /*canvas*/, const Notice& /*notice*/) { return false; }

  /// Ready from `start` on.
  [[nodiscard]] Host& host() { return host_; }
  [[nodiscard]] const Host& host() const { return host_; }

 private:
  friend Timeline* detail::timeline_of(Game& game);
  virtual Timeline* handed_timeline() { return nullptr; }

  Host host_;
};

/// Reads the command line, plays the game to its end, and returns the exit status for `main`:
/// 0 fine, 1 a failure, 2 a wrong call.
[[nodiscard]] int run(Game& game, const Settings& settings, int argc, const char* const* argv);

}  // namespace kiln::sdl
