"""A YAML tree with aliases and merge keys applied. Every scalar is still text."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from kiln.base.diagnostics import Location

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})


@dataclass(slots=True, eq=False)
class Scalar:
    location: Location
    text: str
    plain: bool = True  # neither quoted nor a block
    origin: Location | None = None  # for an alias, where the text is written

    @property
    def is_missing(self) -> bool:
        """Nothing was written here, as after `key:`."""
        return self.plain and not self.text

    @property
    def is_null(self) -> bool:
        return self.plain and self.text in _NULLS

    def part(self, start: int, end: int) -> Scalar:
        """A stretch of the text, placed exactly unless escapes or folding have moved it."""
        at = self.location
        quotes = 0 if self.plain else 1
        if at.length == len(self.text) + 2 * quotes:
            at = replace(at, column=at.column + quotes + start, length=max(end - start, 1))
        return Scalar(at, self.text[start:end])


@dataclass(slots=True, eq=False)
class Sequence:
    location: Location
    items: list[Node] = field(default_factory=list)


class Entry(NamedTuple):
    key: Scalar
    value: Node


@dataclass(slots=True, eq=False)
class Mapping:
    location: Location
    entries: dict[str, Entry] = field(default_factory=dict)
    damaged: bool = False  # a mistake in it has been reported, and entries may be lost
    skipped: frozenset[str] = frozenset()  # the words of sections left out for syntax errors


Node: TypeAlias = Scalar | Sequence | Mapping
