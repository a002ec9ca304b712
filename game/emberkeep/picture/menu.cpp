#include "menu.hpp"

#include <emberkeep/type/Story.hpp>

#include "lettering.hpp"

#include <array>
#include <cmath>

namespace emberkeep {
namespace {

using kiln::Vec2, kiln::sdl::Align, kiln::sdl::Canvas, kiln::sdl::Color;

constexpr float line_spacing = 13;
constexpr float names_left = 72;
constexpr float values_right = view_size.x - names_left;

/// By Choice.
constexpr std::array<std::string_view, 18> choice_names{"Continue",
                                                        "New game",
                                                        "Keep my saved game",
                                                        "Start again",
                                                        "Resume",
                                                        "Map",
                                                        "Options",
                                                        "Try again",
                                                        "Back",
                                                        "Title",
                                                        "Quit",
                                                        "Walk",
                                                        "Sword",
                                                        "Map",
                                                        "Pause",
                                                        "Reset the controls",
                                                        "Volume",
                                                        "Full screen"};
static_assert(choice_names.size() == static_cast<std::size_t>(Choice::full_screen) + 1);

std::string_view name_of(Choice choice) { return choice_names[static_cast<std::size_t>(choice)]; }

void draw_volume(Canvas& canvas, float volume, float top, Color color) {
  for (int notch = 0; notch < volume_notches; ++notch) {
    const float left = values_right - 6 * static_cast<float>(volume_notches - notch);
    const bool is_lit = notch < std::lround(volume * volume_notches);
    canvas.rectangle({left + 1, top + 1}, {4, 7}, is_lit ? color : dusk);
  }
}

std::string value_of(Choice choice, const kiln::sdl::Host& host) {
  if (choice == Choice::full_screen) return host.fullscreen() ? "On" : "Off";
  return host.bindings().name(field_of(choice));
}

std::string advice_on(Choice choice, const kiln::sdl::Bindings& bindings) {
  if (const auto direction = bindings.awaited()) {
    const std::string what{direction->empty() ? name_of(choice) : *direction};
    return "Press the key or button for \"" + what + "\".\nEscape keeps the present one.";
  }
  if (choice == Choice::volume) return "Left and right change it.";
  const bool changes = choice == Choice::full_screen || !field_of(choice).empty();
  return with_controls(changes ? "{attack}: change" : "{attack}: choose", bindings);
}

}  // namespace

void draw_menu(Canvas& canvas, const Situation& game, float top) {
  for (int line = 0; const Choice choice : game.menu) {
    const std::string_view name = name_of(choice);
    const Vec2 at{middle, top + line_spacing * static_cast<float>(line)};
    const bool is_chosen = line++ == game.world.resource<Story>().choice;
    label(canvas, name, at, is_chosen ? gold : steel);
    if (is_chosen) label(canvas, ">", at - Vec2{3 * static_cast<float>(name.size()) + 8, 0}, gold);
  }
}

void draw_options(Canvas& canvas, const Situation& game) {
  const kiln::sdl::Bindings& bindings = game.host.bindings();
  float top = 38;
  for (int line = 0; const Choice choice : game.menu) {
    if (choice == Choice::volume || choice == Choice::back) top += 6;  // between the groups
    const bool is_chosen = line++ == game.world.resource<Story>().choice;
    const bool is_asking = is_chosen && bindings.awaited();
    const Color color = is_chosen ? gold : steel;
    canvas.text(name_of(choice), {names_left, top}, {color});
    canvas.text(is_asking ? "..." : value_of(choice, game.host), {values_right, top},
                {is_chosen ? gold : parchment, Align::right});
    if (choice == Choice::volume) draw_volume(canvas, game.host.volume(), top, color);
    if (is_chosen) {
      canvas.text(">", {names_left - 11, top}, {gold});
      label(canvas, advice_on(choice, bindings), {middle, 164}, is_asking ? gold : slate);
    }
    top += line_spacing;
  }
}

}  // namespace emberkeep
