#include "screens.hpp"

#include <emberkeep/type/Passage.hpp>
#include <emberkeep/type/Story.hpp>

#include "hud.hpp"
#include "lettering.hpp"
#include "map.hpp"
#include "menu.hpp"
#include "simulation/progress.hpp"

#include <string>

namespace emberkeep {
namespace {

using kiln::sdl::Canvas;

void draw_backdrop(Canvas& canvas, const Situation& game, std::string_view name) {
  const int time = game.world.resource<Story>().age;
  if (const auto* room = game.atlas.room(name)) {
    canvas.room_under(*room, {}, time);
    canvas.room_over(*room, {}, time);
  }
}

void draw_ending(Canvas& canvas, const Situation& game) {
  const auto& story = game.world.resource<Story>();
  const int seconds = story.ticks_played / 60;
  const std::string time = std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
                           std::to_string(seconds % 60);
  draw_backdrop(canvas, game, "ending");
  canvas.rectangle({0, 122}, {view_size.x, 70}, faded(ink, 0.6F));
  label(canvas, "The ember is home.", {middle, 126}, gold, 2);
  label(canvas, "Every window of the keep is warm again.\nYour journey took " + time + ".",
        {middle, 150}, parchment);
  draw_menu(canvas, game, 177);
  canvas.rectangle({}, view_size, faded(parchment, 1 - ramp(story.age, 0, 70)));
}

void draw_title_screen(Canvas& canvas, const Situation& game) {
  canvas.sprite(
      {.name = "logo_burns", .at = {middle, 44}, .age = game.world.resource<Story>().age});
  draw_menu(canvas, game, 124);
  label(canvas, with_controls("{attack}: choose", game.host.bindings()), {middle, 179}, slate);
}

void draw_question(Canvas& canvas, const Situation& game) {
  veil(canvas, 0.8F);
  label(canvas, "Start a new game?", {middle, 48}, parchment, 2);
  label(canvas, "It will replace your saved game\nas soon as you leave the camp.", {middle, 78},
        rose);
  draw_menu(canvas, game, 116);
}

void draw_pause(Canvas& canvas, const Situation& game) {
  veil(canvas, 0.8F);
  draw_hud(canvas, game.world);
  label(canvas, "Paused", {middle, 20}, parchment, 2);
  label(canvas, "Win back the ember from the Ash Warden.", {middle, 50}, parchment);
  label(canvas, next_goal(game.world, game.atlas).words, {middle, 62}, gold);
  draw_menu(canvas, game, 90);
  label(canvas, "The game is saved as you enter each room.", {middle, 172}, slate);
}

/// The words take the half of the picture that the hero is not in.
void draw_defeat(Canvas& canvas, const Situation& game) {
  const int age = game.world.resource<Story>().age;
  const float top = hero_depth(game) > view_size.y / 2 + 4 ? 20 : 122;
  draw_hud(canvas, game.world);
  veil(canvas, 0.75F * ramp(age, 40, 80));
  label(canvas, "Your flame gutters out", {middle, top}, faded(rose, ramp(age, 50, 80)), 2);
  draw_menu(canvas, game, top + 28);
}

}  // namespace

void draw_screen(Canvas& canvas, const Situation& game) {
  const Screen screen = game.world.resource<Story>().screen;
  if (game.is_under_way) {
    veil(canvas, darkness(game.world.resource<Passage>()));
  } else {
    draw_backdrop(canvas, game, "title");
  }
  switch (screen) {
    case Screen::title: draw_title_screen(canvas, game); break;
    case Screen::confirm: draw_question(canvas, game); break;
    case Screen::playing:
      draw_hud(canvas, game.world);
      draw_captions(canvas, game);
      break;
    case Screen::paused: draw_pause(canvas, game); break;
    case Screen::map:
      veil(canvas, 1);
      if (game.is_under_way) draw_map(canvas, game);
      break;
    case Screen::options:
      veil(canvas, 0.88F);
      label(canvas, "Options", {middle, 10}, parchment, 2);
      draw_options(canvas, game);
      break;
    case Screen::lost: draw_defeat(canvas, game); break;
    case Screen::won: draw_ending(canvas, game); break;
  }
  if (game.trouble) panel(canvas, game.trouble->message(), true, rose);
}

}  // namespace emberkeep
