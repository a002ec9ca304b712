// What hints call the controls.
#include <kiln/detail/input/vocabulary.hpp>

#include <SDL_keyboard.h>

#include <algorithm>
#include <iterator>

namespace kiln::detail {
namespace {

struct Label {
  std::string_view name;
  std::string_view usual;
  std::string_view playstation = usual;
};

/// Those that do not follow from their names.
constexpr Label special_labels[] = {
    {"mouse.left", "Left click"},
    {"mouse.middle", "Middle click"},
    {"mouse.right", "Right click"},
    {"mouse.back", "Mouse 4"},
    {"mouse.forward", "Mouse 5"},
    {"mouse.position", "Mouse"},
    {"pad.a", "Button A", "Cross"},
    {"pad.b", "Button B", "Circle"},
    {"pad.x", "Button X", "Square"},
    {"pad.y", "Button Y", "Triangle"},
    {"pad.left_shoulder", "Left shoulder", "L1"},
    {"pad.right_shoulder", "Right shoulder", "R1"},
    {"pad.left_trigger", "Left trigger", "L2"},
    {"pad.right_trigger", "Right trigger", "R2"},
    {"pad.dpad", "D-pad"},
    {"pad.dpad_up", "D-pad up"},
    {"pad.dpad_left", "D-pad left"},
    {"pad.dpad_down", "D-pad down"},
    {"pad.dpad_right", "D-pad right"},
};

/// What the player's layout has on a key that types a character, or else nothing.
std::string character_on(Control control) {
  if (!is_key(control)) return {};
  const SDL_Keycode key = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(control));
  const bool types = key > SDLK_SPACE && key != SDLK_DELETE && (key & SDLK_SCANCODE_MASK) == 0;
  return types ? SDL_GetKeyName(key) : "";
}

/// "Left shift" for key.left_shift.
std::string label_from_name(std::string_view name) {
  std::string label{name.substr(name.find('.') + 1)};
  std::ranges::replace(label, '_', ' ');
  label[0] = static_cast<char>(SDL_toupper(label[0]));
  return label;
}

/// "WASD", or "Left shift/Space" where a part has several letters.
std::string label_parts(const Binding& binding, SDL_GameControllerType pad) {
  std::string letters;
  std::string list;
  for (const Control control : binding) {
    const std::string label = label_binding({control}, pad);
    letters += label;
    list.append(list.empty() ? "" : "/").append(label);
  }
  return binding.size() == 4 && letters.size() == 4 ? letters : list;
}

}  // namespace

std::string label_binding(const Binding& binding, SDL_GameControllerType pad) {
  const std::string name = spell_binding(binding);
  const Label* special = std::ranges::find(special_labels, name, &Label::name);
  if (special != std::end(special_labels)) {
    const bool is_playstation = pad == SDL_CONTROLLER_TYPE_PS3 || pad == SDL_CONTROLLER_TYPE_PS4 ||
                                pad == SDL_CONTROLLER_TYPE_PS5;
    return std::string{is_playstation ? special->playstation : special->usual};
  }
  if (name == "keys.wasd" || name == "keys.ijkl" || name.find('/') != std::string::npos) {
    return label_parts(binding, pad);
  }
  const std::string character = binding.size() == 1 ? character_on(binding[0]) : "";
  return character.empty() ? label_from_name(name) : character;
}

}  // namespace kiln::detail
