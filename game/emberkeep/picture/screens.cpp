#include "screens.hpp"

#include <emberkeep/type/Caption.hpp>
#include <emberkeep/type/Health.hpp>
#include <emberkeep/type/Hero.hpp>
#include <emberkeep/type/Passage.hpp>
#include <emberkeep/type/Story.hpp>
#include <emberkeep/type/Warden.hpp>
#include <emberkeep/type/Whereabouts.hpp>

#include "colors.hpp"
#include "simulation/common.hpp"
#include "simulation/exits.hpp"

#include <algorithm>
#include <string>

namespace emberkeep {
namespace {

using kiln::sdl::Align, kiln::sdl::Canvas, kiln::sdl::Color;

constexpr float middle = view_size.x / 2;
constexpr float line_height = 10;
constexpr std::size_t line_letters = 50;

/// By Choice.
constexpr std::array<std::string_view, 7> choice_names{
    "Continue", "New game", "Resume", "Controls", "Try again", "Title", "Quit"};

float ramp(int age, int from, int to) {
  return std::clamp(static_cast<float>(age - from) / static_cast<float>(to - from), 0.0F, 1.0F);
}

Color faded(Color color, float opacity) {
  return {color.rgb, static_cast<std::uint8_t>(opacity * static_cast<float>(color.alpha))};
}

void veil(Canvas& canvas, float opacity) { canvas.rectangle({}, view_size, faded(ink, opacity)); }

/// Centred, with an outline that lets it be read on any ground.
void label(Canvas& canvas, std::string_view text, Vec2 at, Color color, int scale = 1) {
  for (const Vec2 side : {Vec2{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}}) {
    canvas.text(text, at + side, {{ink.rgb, color.alpha}, Align::center, scale});
  }
  canvas.text(text, at, {color, Align::center, scale});
}

std::string wrapped(std::string_view text) {
  std::string lines{text};
  for (std::size_t start = 0; lines.size() - start > line_letters;) {
    std::size_t end = lines.find('\n', start);
    if (end > start + line_letters) end = lines.rfind(' ', start + line_letters);
    if (end == std::string::npos || end < start) lines.insert(end = start + line_letters, 1, ' ');
    lines[end] = '\n';
    start = end + 1;
  }
  return lines;
}

void panel(Canvas& canvas, std::string_view text, bool at_top, Color color) {
  const std::string lines = wrapped(text);
  const auto count = static_cast<float>(std::ranges::count(lines, '\n') + 1);
  const Vec2 size{view_size.x - 12, count * line_height + 7};
  const Vec2 corner{6, at_top ? 16 : view_size.y - size.y - 4};
  canvas.rectangle(corner, size, faded(ink, 0.88F));
  canvas.outline(corner, size, {0x875a40});
  canvas.text(lines, {middle, corner.y + 4}, {color, Align::center});
}

/// Replaces a field of the input in braces, such as {move}, by the name of its control.
std::string with_controls(std::string_view text, const Situation& game) {
  const std::size_t open = text.find('{');
  const std::size_t close = text.find('}', open);
  if (close == std::string_view::npos) return std::string{text};
  return std::string{text.substr(0, open)} +
         game.bindings.name(text.substr(open + 1, close - open - 1)) +
         with_controls(text.substr(close + 1), game);
}

void draw_rebinding(Canvas& canvas, std::string_view direction) {
  const std::string deed = direction.empty() ? "swing" : "walk " + std::string{direction};
  label(canvas, "Press the key or button to " + deed, {middle, 92}, gold);
  label(canvas, "Escape keeps the present one", {middle, 108}, steel);
}

void draw_menu(Canvas& canvas, const Situation& game, float top) {
  for (int line = 0; const Choice choice : game.menu) {
    const std::string_view name = choice_names[static_cast<std::size_t>(choice)];
    const Vec2 at{middle, top + 13 * static_cast<float>(line)};
    const bool is_chosen = line++ == game.world.resource<Story>().choice;
    label(canvas, name, at, is_chosen ? gold : steel);
    if (is_chosen) label(canvas, ">", at - Vec2{3 * static_cast<float>(name.size()) + 8, 0}, gold);
  }
}

void draw_hud(Canvas& canvas, ScreenAccess world) {
  world.each([&](const Hero& hero, const Health& health) {
    for (int heart = 0; heart < health.max_hp / 2; ++heart) {
      const int fullness = std::clamp(health.hp - 2 * heart, 0, 2);
      canvas.sprite("hud_heart", {4 + 10 * static_cast<float>(heart), 4}, fullness);
    }
    for (int key = 0; key < hero.keys; ++key) {
      canvas.sprite("hud_key", {view_size.x - 14 - 10 * static_cast<float>(key), 3});
    }
  });
  if (world.resource<Passage>().old_room) return;
  world.each<kiln::With<Warden>>([&](const Health& health) {
    constexpr float width = 96;
    constexpr Vec2 corner{middle - width / 2, 6};
    const float left = width * static_cast<float>(health.hp) / static_cast<float>(health.max_hp);
    canvas.rectangle(corner - Vec2{1, 1}, {width + 2, 6}, ink);
    canvas.rectangle(corner, {left, 4}, {0x8850b8});
    canvas.rectangle(corner, {left, 1}, {0xdca4f0});
  });
}

void draw_play(Canvas& canvas, const Situation& game) {
  const ScreenAccess& world = game.world;
  const auto& whereabouts = world.resource<Whereabouts>();
  veil(canvas, darkness(world.resource<Passage>()));
  draw_hud(canvas, world);
  if (world.resource<Story>().screen != Screen::playing) return;

  // Words keep out of the hero's way.
  const Vec2 hero = world.get<Position>(world.first<Hero>())->at;
  const bool is_low = hero.y - view_corner(world, game.atlas).y > view_size.y - 56;
  const std::string_view caption = world.resource<Caption>().text;
  if (!caption.empty()) panel(canvas, with_controls(caption, game), is_low, parchment);
  if (!caption.empty() && is_low) return;

  const auto& room = *game.atlas.room(world.get<rooms::Room>(whereabouts.room)->name);
  const float opacity = ramp(whereabouts.age, 0, 20) - ramp(whereabouts.age, 110, 140);
  label(canvas, room.property("title"), {middle, 18}, faded(parchment, opacity));
}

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

}  // namespace

void draw_screen(Canvas& canvas, const Situation& game) {
  const auto& story = game.world.resource<Story>();
  switch (story.screen) {
    case Screen::title:
      draw_backdrop(canvas, game, "title");
      canvas.sprite({.name = "logo_burns", .at = {middle, 44}, .age = story.age});
      draw_menu(canvas, game, 128);
      label(canvas, with_controls("{attack}: choose", game), {middle, 178}, {0x7b83a0});
      break;
    case Screen::playing: draw_play(canvas, game); break;
    case Screen::paused:
      draw_play(canvas, game);
      veil(canvas, 0.7F);
      label(canvas, "Paused", {middle, 48}, parchment, 2);
      if (const auto direction = game.bindings.awaited()) {
        draw_rebinding(canvas, *direction);
      } else {
        draw_menu(canvas, game, 84);
      }
      label(canvas, "The game is saved as you enter each room.\nF11: full screen", {middle, 150},
            steel);
      break;
    case Screen::lost:
      draw_play(canvas, game);
      veil(canvas, 0.75F * ramp(story.age, 40, 80));
      label(canvas, "Your flame gutters out", {middle, 52}, faded(rose, ramp(story.age, 50, 80)),
            2);
      draw_menu(canvas, game, 122);
      break;
    case Screen::won: draw_ending(canvas, game); break;
  }
  if (game.trouble) panel(canvas, game.trouble->message(), story.screen != Screen::title, rose);
}

}  // namespace emberkeep
