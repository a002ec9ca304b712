#pragma once

#include <emberkeep/bare_world.hpp>
#include <emberkeep/type/Screen.hpp>
#include <kiln/sdl/timeline_game.hpp>

#include "choice.hpp"
#include "simulation/object_creator.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace emberkeep {

/// The whole game but for its picture and its sound: the screens, their menus, play and the save.
class Adventure : public kiln::sdl::TimelineGame {
 public:
  kiln::Result<void> start() override;
  kiln::Timeline& timeline() override { return timeline_; }
  void after_tick() override;
  void draw(kiln::sdl::Canvas& /*canvas*/) override {}
  void report(kiln::sdl::Report& report) const override;

  /// Whether there is a hero in a room. The inspector can destroy either.
  [[nodiscard]] bool is_playable() const;

  /// What the present screen offers.
  [[nodiscard]] std::span<const Choice> menu() const;

  World world;
  std::optional<ObjectCreator> creator;  ///< From `start` on.
  std::optional<kiln::Error> trouble;    ///< What last went wrong, until something goes right.

 protected:
  /// One tick.
  virtual void advance();

  /// The player has chosen "Controls". That is no part of the simulation.
  virtual void change_controls() {}

 private:
  void play();
  void work_menu(int step);
  void choose(Choice choice);
  void show(Screen screen);
  bool note(const kiln::Result<void>& result);
  void open_save();

  kiln::Timeline timeline_{world, [this] { advance(); }};
  // What the last tick left for `after_tick`.
  bool must_save_ = false;
  bool must_open_save_ = false;
};

}  // namespace emberkeep
