"""Takes values of the right type out of a sheet's JSON, or says where one is wrong."""

import json
from typing import TypeVar

from kiln.assets.model import Point
from kiln.base.diagnostics import Mistake, quote
from kiln.base.json_tree import JsonObject
from kiln.base.numbers import parse_float

_T = TypeVar("_T")
_NOUNS = {str: "text", bool: "true or false", list: "a list", JsonObject: "an object"}


def wrong(owner: JsonObject, key: str, expected: str, hint: str = "") -> Mistake:
    if owner.get(key) is None:
        hint = (
            "export the sheet from Aseprite, or from TexturePacker as JSON (Hash) or JSON (Array)"
        )
        return Mistake(owner.location, f"this has no '{key}'", hint)
    value = owner[key]
    shown = quote(value if isinstance(value, str) else json.dumps(value))
    return Mistake(owner.places[key], f"'{key}' is {shown}; it must be {expected}", hint)


def optional(owner: JsonObject, key: str, kind: type[_T]) -> _T | None:
    return None if owner.get(key) is None else required(owner, key, kind)


def required(owner: JsonObject, key: str, kind: type[_T]) -> _T:
    value = owner.get(key)
    if not isinstance(value, kind):
        raise wrong(owner, key, _NOUNS[kind])
    return value


def objects(owner: JsonObject, key: str) -> list[JsonObject]:
    items = optional(owner, key, list) or []
    if not all(isinstance(item, JsonObject) for item in items):
        raise wrong(owner, key, "a list of objects")
    return items


def number(owner: JsonObject, key: str, least: int, most: int) -> float:
    """Aseprite writes some of its numbers in quotes."""
    value = parse_float(str(owner.get(key)))
    if value is None or not least <= value <= most:
        raise wrong(owner, key, f"a number from {least:,} to {most:,}")
    return value


def whole(owner: JsonObject, key: str, least: int, most: int, default: int | None = None) -> int:
    if owner.get(key) is None and default is not None:
        return default
    value = number(owner, key, least, most)
    if value != int(value):
        raise wrong(owner, key, "a whole number")
    return int(value)


def pair(owner: JsonObject, key: str, names: str, least: int, most: int) -> Point:
    """Two members of an object, whose keys are the letters of `names`."""
    inner = required(owner, key, JsonObject)
    return Point(*(whole(inner, name, least, most) for name in names))
