"""The names in a `bind` list. runtime/sdl/src/input/vocabulary.cpp has the same ones."""

from string import ascii_lowercase, digits

from kiln.schema.builtin_types import Builtin

POINTER = "mouse.position"
KEY_BY_CODE = "key.code_"  # before SDL's scancode, for a key that has no name
KEY_CODES = range(1, 512)

_DIRECTIONS = ("up", "left", "down", "right")
_SIDES = ("left", "right")
_KEYS = (
    *ascii_lowercase,
    *digits,
    *_DIRECTIONS,
    *("space", "enter", "escape", "backspace", "tab", "menu", "power"),
    *("minus", "equals", "left_bracket", "right_bracket", "backslash", "semicolon", "apostrophe"),
    *("grave", "comma", "period", "slash", "non_us_hash", "non_us_backslash"),
    *("insert", "delete", "home", "end", "page_up", "page_down"),
    *("caps_lock", "num_lock", "scroll_lock", "print_screen", "pause"),
    *(f"{side}_{key}" for side in _SIDES for key in ("shift", "ctrl", "alt", "super")),
    *(f"f{number}" for number in range(1, 25)),
    *(f"numpad_{key}" for key in (*digits, "period", "enter", "equals")),
    *(f"numpad_{key}" for key in ("plus", "minus", "multiply", "divide")),
)
_MOUSE = ("left", "middle", "right", "back", "forward", *(f"wheel_{way}" for way in _DIRECTIONS))
_PAD = (
    *("a", "b", "x", "y", "back", "guide", "start", "misc", "touchpad"),
    *(f"{side}_{part}" for side in _SIDES for part in ("shoulder", "trigger", "stick_click")),
    *(f"{part}_{way}" for part in ("dpad", "left_stick", "right_stick") for way in _DIRECTIONS),
    *(f"paddle_{number}" for number in range(1, 5)),
)

# The types that a binding can drive, by how many controls it has.
TYPES_BY_SIZE = {1: (Builtin.BUTTON, Builtin.F32), 2: (Builtin.F32,), 4: (Builtin.VEC2,)}

CONTROLS = tuple(
    f"{device}.{name}"
    for device, names in (("key", _KEYS), ("mouse", _MOUSE), ("pad", _PAD))
    for name in names
)
_AXES = ("mouse.wheel", *(f"pad.{side}_stick_{axis}" for side in _SIDES for axis in "xy"))
_VECTORS = (
    *("keys.wasd", "keys.arrows", "keys.ijkl", "keys.numpad"),
    *("pad.dpad", "pad.left_stick", "pad.right_stick", POINTER),
)

# Every name, with the types that it can drive.
NAMES = {
    name: TYPES_BY_SIZE[size]
    for size, names in ((1, CONTROLS), (2, _AXES), (4, _VECTORS))
    for name in names
}
