"""Finds the field that a CSV file's heading names."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from kiln.base.diagnostics import (
    AlreadyReportedError,
    Location,
    Mistake,
    did_you_mean,
    listing,
    quote,
)
from kiln.schema import model
from kiln.schema.builtin_types import EnumArrayType, OptionalType
from kiln.schema.check.scope import Context
from kiln.schema.type_facts import alternative_name, as_record, spell

_UNIT = re.compile(r"\s*(\([^()]*\)|\[[^][]*\])$")
_IGNORED = re.compile(r"[\s_-]+")


@dataclass(frozen=True)
class Column:
    index: int
    path: tuple[str, ...]  # a field of the row, and then its parts
    type: model.Type  # of the last of those, or what it holds if it is optional


def words_of(heading: str) -> list[str]:
    """`Burn.Damage (per tick)` has two."""
    return [word.strip() for word in _UNIT.sub("", heading).split(".")]


def name_meant(word: str, names: Iterable[str]) -> str | None:
    """A heading may write `max_hp` as `Max HP`."""
    alike = [name for name in names if _folded(name) == _folded(word)]
    return word if word in alike else alike[0] if len(alike) == 1 else None


def _folded(name: str) -> str:
    return _IGNORED.sub("", name).casefold()


def column_of(
    index: int, heading: str, at: Location, struct: model.Struct, context: Context
) -> Column:
    kind: model.Type = struct
    path: list[str] = []
    for word in words_of(heading):
        parts = {word: kind.element} if isinstance(kind, model.MapType) else _parts_of(kind)
        name = name_meant(word, parts)
        if name is None:
            if isinstance(kind, model.Declaration) and context.is_lost(kind, word):
                raise AlreadyReportedError
            known = f"it has {listing(parts)}" if parts else "give all of it in one column"
            hint = did_you_mean(word, parts, f"{known}; begin a heading with '#' for notes")
            raise Mistake(at, f"{quote(spell(kind))} has no field {quote(word)}", hint)
        path.append(name)
        kind = parts[name]
        while isinstance(kind, OptionalType):
            kind = kind.element
    return Column(index, tuple(path), kind)


def _parts_of(kind: model.Type) -> dict[str, model.Type]:
    if isinstance(kind, EnumArrayType) and isinstance(kind.key, model.Enum):
        return {value.name: kind.element for value in kind.key.values}
    if isinstance(kind, model.VariantType):
        return {alternative_name(each): each for each in kind.alternatives}
    record = as_record(kind)
    return {field.name: field.type for field in record.fields} if record else {}
