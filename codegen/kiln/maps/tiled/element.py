"""The tree that both XML and JSON are read into, and the typed reading of its attributes."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from kiln.base.diagnostics import Location, Mistake, did_you_mean, listing, quote
from kiln.base.numbers import parse_float
from kiln.maps.tiled import limits
from kiln.maps.tiled.model import Color

_COLOR = re.compile("#?([0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)


@dataclass(slots=True, eq=False)
class Element:
    tag: str
    location: Location
    attributes: dict[str, str] = field(default_factory=dict)
    children: list[Element] = field(default_factory=list)
    text: str = ""
    cells: list[object] | None = None  # a JSON array, or the GIDs of <tile> elements
    places: dict[str, Location] = field(default_factory=dict)  # JSON gives each attribute a line

    def all(self, tag: str) -> Iterator[Element]:
        return (child for child in self.children if child.tag == tag)

    def first(self, tag: str) -> Element | None:
        return next(self.all(tag), None)

    def place(self, name: str) -> Location:
        return self.places.get(name, self.location)

    def string(self, name: str, default: str | None = "") -> str:
        """With a default of None, here and below, the attribute is required."""
        text = self.attributes.get(name, default)
        if text is None:
            raise Mistake(self.location, f"this {self.tag} has no '{name}'", "save it from Tiled")
        return text

    def integer(
        self,
        name: str,
        default: int | None = 0,
        least: int = -limits.COORDINATE,
        most: int = limits.COORDINATE,
    ) -> int:
        value = self.number(name, default, least, most)
        if value != int(value):
            raise self._wrong(name, "a whole number")
        return int(value)

    def number(
        self,
        name: str,
        default: float | None = 0,
        least: float = -limits.COORDINATE,
        most: float = limits.COORDINATE,
    ) -> float:
        if default is not None and name not in self.attributes:
            return default
        value = parse_float(self.string(name, None).strip())
        if value is None:
            raise self._wrong(name, "a number")
        if not least <= value <= most:
            raise self._wrong(name, f"within the limits of {least:,} to {most:,}")
        return value

    def flag(self, name: str, default: bool = False) -> bool:
        value = parse_flag(self.attributes[name]) if name in self.attributes else default
        if value is None:
            raise self._wrong(name, "1, 0, true or false")
        return value

    def choice(self, name: str, choices: Collection[str], default: str) -> str:
        text = self.string(name) or default
        if text not in choices:
            raise self._wrong(name, listing(choices, "or", 16), did_you_mean(text, choices))
        return text

    def color(self, name: str) -> Color | None:
        text = self.string(name)
        color = parse_color(text)
        if text and color is None:
            raise self._wrong(name, "a colour, as #RRGGBB or #AARRGGBB")
        return color

    def _wrong(self, name: str, expected: str, hint: str = "") -> Mistake:
        message = f"this {self.tag}'s '{name}' is {quote(self.string(name))}; it must be {expected}"
        return Mistake(self.place(name), message, hint)


def parse_flag(text: str) -> bool | None:
    return {"1": True, "true": True, "0": False, "false": False}.get(text.strip().lower())


def parse_color(text: str) -> Color | None:
    found = _COLOR.fullmatch(text.strip())
    return Color(*bytes.fromhex(found[2] + (found[1] or "ff"))) if found else None
