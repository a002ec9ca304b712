#pragma once

#include <emberkeep/type/Screen.hpp>

#include <cstdint>
#include <string_view>

namespace emberkeep {

/// A line of a menu.
enum class Choice : std::uint8_t {
  carry_on,
  new_game,
  keep_save,
  replace_save,
  resume,
  map,
  options,
  try_again,
  back,
  to_title,
  quit,
  // The options.
  bind_move,
  bind_attack,
  bind_map,
  bind_start,
  reset_controls,
  volume,
  full_screen
};

inline constexpr int volume_notches = 10;

/// The field of the input that a line rebinds, or nothing.
constexpr std::string_view field_of(Choice choice) {
  switch (choice) {
    case Choice::bind_move: return "move";
    case Choice::bind_attack: return "attack";
    case Choice::bind_map: return "map";
    case Choice::bind_start: return "start";
    default: return {};
  }
}

/// A page lies over another screen, and goes back to it.
constexpr bool is_page(Screen screen) {
  return screen == Screen::map || screen == Screen::options || screen == Screen::confirm;
}

}  // namespace emberkeep
