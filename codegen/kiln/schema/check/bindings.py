"""Reads the `bind` list of an input's field, and checks it against the field's type."""

from __future__ import annotations

from collections.abc import Iterator

from kiln.base import limits
from kiln.base.diagnostics import closest, listing, quote
from kiln.schema import bindings, model
from kiln.schema.builtin_types import Builtin
from kiln.schema.check.scope import Scope
from kiln.schema.read import Node, Scalar
from kiln.schema.type_facts import spell

_EXAMPLES: dict[model.Type, str] = {
    Builtin.BUTTON: "one control, such as key.space, mouse.left or pad.a",
    Builtin.F32: "one control, a pair such as key.a/key.d, or an axis such as pad.left_stick_x",
    Builtin.VEC2: "keys.wasd, pad.left_stick, mouse.position, or four controls joined by '/'",
}
# What other engines call a control, where that is no misspelling.
_SYNONYMS = {
    "key.return": "key.enter",
    "key.esc": "key.escape",
    "key.shift": "key.left_shift",
    "key.ctrl": "key.left_ctrl",
    "key.alt": "key.left_alt",
    "pad.south": "pad.a",
    "pad.east": "pad.b",
    "pad.west": "pad.x",
    "pad.north": "pad.y",
    "pad.select": "pad.back",
    "pad.left_bumper": "pad.left_shoulder",
    "pad.right_bumper": "pad.right_shoulder",
}
_KEYS_BY_CODE = frozenset(f"{bindings.KEY_BY_CODE}{code}" for code in bindings.KEY_CODES)

_Problem = tuple[Scalar, str, str]  # where, a message and a hint


def read_bindings(node: Node | None, kind: model.Type, scope: Scope) -> tuple[str, ...]:
    bound: dict[str, Scalar] = {}
    for item in scope.shape.words(node, "a binding"):
        if (first := bound.setdefault(item.text, item)) is not item:
            message, note = f"{quote(item.text)} is given twice", "it is first given here"
            scope.report.clash(item.location, message, "keep one", first.location, note)
        elif problem := next(_problems(item, kind), None):
            where, message, hint = problem
            scope.report.error(where.location, message, hint)
    return tuple(bound)


def check_players(made: model.Input, scope: Scope) -> None:
    """Reports a binding that is marked for a player whom the input does not have."""
    for field in made.fields:
        for text in field.bind:
            player = _player(text.partition("@")[2])
            if player is not None and player >= made.players:
                message = f"{quote(text)} is for player {player}, and players count from 0"
                hint = f"give {quote(made.name)} 'players: {player + 1}'"
                scope.report.error(field.location, message, hint)


def _player(mark: str) -> int | None:
    return int(mark) if mark in map(str, range(limits.PLAYERS)) else None


def _problems(item: Scalar, kind: model.Type) -> Iterator[_Problem]:
    """Only the first is sure to make sense."""
    if kind not in _EXAMPLES:
        hint = "only a button, an f32 or a vec2 can be bound; set any other field from the game"
        yield item, f"a field of type {quote(spell(kind))} cannot be bound", hint
    text, at_sign, mark = item.text.partition("@")
    if at_sign and _player(mark) is None:
        hint = f"end it with a player from 0 to {limits.PLAYERS - 1}: keys.arrows@1"
        yield item, f"{quote(item.text)} names no player after '@'", hint
    if text not in bindings.NAMES:
        yield from _problems_of_parts(item, text.split("/"))
    types = bindings.NAMES.get(text) or bindings.TYPES_BY_SIZE.get(text.count("/") + 1, ())
    if kind not in types:
        message = f"{quote(text)} cannot drive a field of type {quote(spell(kind))}"
        suited = f"it is for {listing((x.value for x in types), 'or')}; " if types else ""
        yield item, message, f"{suited}{spell(kind)} takes {_EXAMPLES[kind]}"


def _problems_of_parts(item: Scalar, parts: list[str]) -> Iterator[_Problem]:
    start = 0
    for part in parts:
        where = item.part(start, start + len(part))
        start += len(part) + 1
        if part in bindings.CONTROLS or part in _KEYS_BY_CODE:
            continue
        if part in bindings.NAMES:
            hint = "'/' joins single controls: key.a/key.d"
            yield where, f"{quote(part)} is not a single control", hint
        yield where, f"unknown binding {quote(part)}", _suggestion(part)
    if len({part.startswith("pad.") for part in parts}) > 1:
        hint = "give each device a binding of its own in the list"
        yield item, f"{quote(item.text)} joins a gamepad to the keyboard or the mouse", hint


def _suggestion(name: str) -> str:
    control = name.rpartition(".")[2].lower()
    on_any_device = (x for x in bindings.NAMES if x.partition(".")[2] == control)
    match = _SYNONYMS.get(name) or closest(name, bindings.NAMES) or next(on_any_device, None)
    if match:
        return f"did you mean '{match}'?"
    return "name a device and a control, as in key.space, keys.wasd, mouse.left or pad.a"
