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

  /// False on the title screen and on the pages that it opens.
  [[nodiscard]] bool is_under_way() const;

  /// What the present screen offers.
  [[nodiscard]] std::span<const Choice> menu() const;

  World world;
  std::optional<ObjectCreator> creator;  ///< From `start` on.
  std::optional<kiln::Error> trouble;    ///< What last went wrong, until something goes right.

 protected:
  /// One tick.
  virtual void advance();

  /// The player has chosen an option, or pushed it left (-1) or right (1). Options are no part of
  /// the simulation.
  virtual void change_option(Choice /*option*/, int /*push*/) {}

 private:
  void play();
  bool note(const kiln::Result<void>& result);
  void open_save();
  void show_title(bool has_save);

  // These are in menus.cpp.
  void work_menu(kiln::Vec2 push);
  void choose(Choice choice);
  void enter(const kiln::Result<void>& made);
  void show(Screen screen);
  void open(Screen page);
  void close();

  kiln::Timeline timeline_{world, [this] { advance(); }};
  // What the last tick left for `after_tick`.
  bool must_save_ = false;
  bool must_open_save_ = false;
};

}  // namespace emberkeep
