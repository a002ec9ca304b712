#include <kiln/detail/input/vocabulary.hpp>

#include <kiln/detail/io/text.hpp>

#include <algorithm>
#include <array>

namespace kiln::detail {
namespace {

using Names = std::map<std::string, Binding, std::less<>>;

/// Controls whose numbers follow one another.
struct ControlRun {
  Control first;
  std::string_view device;
  std::string_view names;
};

constexpr auto control_runs = std::to_array<ControlRun>({
    {key_control(SDL_SCANCODE_A), "key.",
     "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0 "
     "enter escape backspace tab space minus equals left_bracket right_bracket backslash "
     "non_us_hash semicolon apostrophe grave comma period slash caps_lock "
     "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 print_screen scroll_lock pause "
     "insert home page_up delete end page_down right left down up num_lock "
     "numpad_divide numpad_multiply numpad_minus numpad_plus numpad_enter numpad_1 numpad_2 "
     "numpad_3 numpad_4 numpad_5 numpad_6 numpad_7 numpad_8 numpad_9 numpad_0 numpad_period "
     "non_us_backslash menu power numpad_equals f13 f14 f15 f16 f17 f18 f19 f20 f21 f22 f23 f24"},
    {key_control(SDL_SCANCODE_LCTRL), "key.",
     "left_ctrl left_shift left_alt left_super right_ctrl right_shift right_alt right_super"},
    {Control::mouse_left, "mouse.",
     "left middle right back forward wheel_up wheel_left wheel_down wheel_right position"},
    {Control::pad_a, "pad.",
     "a b x y back guide start left_stick_click right_stick_click left_shoulder right_shoulder "
     "dpad_up dpad_down dpad_left dpad_right misc paddle_1 paddle_2 paddle_3 paddle_4 touchpad "
     "left_trigger right_trigger left_stick_up left_stick_left left_stick_down left_stick_right "
     "right_stick_up right_stick_left right_stick_down right_stick_right"},
});

constexpr auto control_groups = std::to_array<std::array<std::string_view, 2>>({
    {"keys.wasd", "key.w/key.a/key.s/key.d"},
    {"keys.ijkl", "key.i/key.j/key.k/key.l"},
    {"keys.arrows", "key.up/key.left/key.down/key.right"},
    {"keys.numpad", "key.numpad_8/key.numpad_4/key.numpad_2/key.numpad_6"},
    {"mouse.wheel", "mouse.wheel_down/mouse.wheel_up"},
    {"pad.dpad", "pad.dpad_up/pad.dpad_left/pad.dpad_down/pad.dpad_right"},
    {"pad.left_stick",
     "pad.left_stick_up/pad.left_stick_left/pad.left_stick_down/pad.left_stick_right"},
    {"pad.left_stick_x", "pad.left_stick_left/pad.left_stick_right"},
    {"pad.left_stick_y", "pad.left_stick_up/pad.left_stick_down"},
    {"pad.right_stick",
     "pad.right_stick_up/pad.right_stick_left/pad.right_stick_down/pad.right_stick_right"},
    {"pad.right_stick_x", "pad.right_stick_left/pad.right_stick_right"},
    {"pad.right_stick_y", "pad.right_stick_up/pad.right_stick_down"},
});

/// Before the scancode of a key that has no name.
constexpr std::string_view key_by_code = "key.code_";

std::optional<Control> read_control(const Names& names, std::string_view name) {
  if (name.starts_with(key_by_code)) {
    const int code = io::read_number<int>(name.substr(key_by_code.size())).value_or(0);
    if (code < 1 || code >= SDL_NUM_SCANCODES) return std::nullopt;
    return static_cast<Control>(code);
  }
  const auto found = names.find(name);
  if (found == names.end() || found->second.size() != 1) return std::nullopt;
  return found->second[0];
}

std::optional<Binding> read_controls(const Names& names, std::string_view text) {
  Binding binding;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find('/', start), text.size());
    const auto control = read_control(names, text.substr(start, end - start));
    if (!control || control == Control::pointer) return std::nullopt;
    if (!binding.empty() && is_on_pad(*control) != is_on_pad(binding[0])) return std::nullopt;
    binding.push_back(*control);
    start = end + 1;
  }
  return binding;
}

Names list_names() {
  Names names;
  for (const ControlRun& run : control_runs) {
    for (int place = 0; const std::string_view name : io::words(run.names)) {
      names.emplace(std::string{run.device}.append(name), Binding{run.first + place++});
    }
  }
  for (const auto& [name, parts] : control_groups)
    names.emplace(name, *read_controls(names, parts));
  return names;
}

}  // namespace

const Names& named_bindings() {
  static const Names names = list_names();
  return names;
}

std::optional<Binding> read_binding(std::string_view text) {
  const Names& names = named_bindings();
  const auto found = names.find(text);
  return found != names.end() ? found->second : read_controls(names, text);
}

std::string spell_binding(const Binding& binding) {
  for (const auto& [name, named] : named_bindings()) {
    if (named == binding) return name;
  }
  if (binding.size() == 1) return std::string{key_by_code} + std::to_string(index_of(binding[0]));
  std::string text;
  for (const Control control : binding) {
    text.append(text.empty() ? "" : "/").append(spell_binding({control}));
  }
  return text;
}

bool suits(const Binding& binding, FieldKind kind) {
  if (binding.size() == 4 || binding[0] == Control::pointer) return kind == FieldKind::vector;
  if (binding.size() == 2) return kind == FieldKind::number;
  return binding.size() == 1 && kind != FieldKind::vector;
}

}  // namespace kiln::detail
