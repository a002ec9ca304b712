// The names in a `bind` list. codegen/kiln/schema/bindings.py has the same ones.
#pragma once

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::detail {

/// One thing that a player can push. The keys come first, by their scancodes.
// NOLINTNEXTLINE(readability-enum-initial-value): the gaps are runs of controls
enum class Control : std::uint16_t {
  mouse_left = SDL_NUM_SCANCODES,  // the five buttons, in SDL's order
  wheel_up = mouse_left + 5,
  wheel_left,
  wheel_down,
  wheel_right,
  pointer,
  pad_a,  // the 21 buttons, in SDL's order
  left_trigger = pad_a + 21,
  right_trigger,
  left_stick_up,  // up, left, down and right
  right_stick_up = left_stick_up + 4,
  end = right_stick_up + 4,
};

constexpr Control key_control(SDL_Scancode key) { return static_cast<Control>(key); }
constexpr std::size_t index_of(Control control) { return static_cast<std::size_t>(control); }
constexpr bool is_key(Control control) { return control < Control::mouse_left; }
constexpr bool is_on_pad(Control control) { return control >= Control::pad_a; }

constexpr Control operator+(Control first, int steps) {
  return static_cast<Control>(static_cast<int>(first) + steps);
}

/// One control, two for an axis (less, more), or four for a direction (up, left, down, right).
using Binding = std::vector<Control>;

/// The types of field that can be bound.
enum class FieldKind : std::uint8_t { button, number, vector };

/// Every binding that has a name of its own.
const std::map<std::string, Binding, std::less<>>& named_bindings();

/// Reads a name, or the names of single controls with `/` between them.
std::optional<Binding> read_binding(std::string_view text);

std::string spell_binding(const Binding& binding);

bool suits(const Binding& binding, FieldKind kind);

/// What a player would call it, on their keyboard's layout or their kind of gamepad.
std::string label_binding(const Binding& binding, SDL_GameControllerType pad);

}  // namespace kiln::detail
