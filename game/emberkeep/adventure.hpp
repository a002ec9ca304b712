#pragma once

#include <emberkeep/world.hpp>
#include <kiln/sdl/game.hpp>

#include "choice.hpp"
#include "simulation/object_creator.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace emberkeep {

/// The whole game but for its picture and its sound: the screens, their menus, play and the save.
class Adventure : public kiln::sdl::Game {
 public:
  kiln::Result<void> start() override;
  void tick(const kiln::sdl::Input& input) override;
  void after_tick() override;
  void draw(kiln::sdl::Canvas& /*canvas*/) override {}
  [[nodiscard]] std::uint64_t hash() const override { return world.hash(); }
  void report(kiln::sdl::Report& report) const override;

  /// Whether there is a hero in a room. The inspector can destroy either.
  [[nodiscard]] bool is_playable() const;

  /// What the present screen offers.
  [[nodiscard]] std::span<const Choice> menu() const;

  World world;
  std::optional<ObjectCreator> creator;  ///< From `start` on.
  std::optional<kiln::Error> trouble;    ///< What last went wrong, until something goes right.

 private:
  void play();
  void work_menu(const Controls& before);
  void choose(Choice choice);
  void show(Screen screen);
  bool note(const kiln::Result<void>& result);
  void open_save();

  bool must_save_ = false;
  bool must_open_save_ = false;
};

}  // namespace emberkeep
