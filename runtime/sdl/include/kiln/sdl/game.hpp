#pragma once

#include <kiln/result.hpp>
#include <kiln/sdl/canvas.hpp>
#include <kiln/sdl/input.hpp>

#include <cstdint>
#include <string_view>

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
};

/// Takes the figures that a game adds to `--report`.
class Report {
 public:
  virtual void add(std::string_view name, std::int64_t value) = 0;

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
};

/// Reads the command line, plays the game to its end, and returns the exit status for `main`:
/// 0 fine, 1 a failure, 2 a wrong call.
[[nodiscard]] int run(Game& game, const Settings& settings, int argc, const char* const* argv);

}  // namespace kiln::sdl
