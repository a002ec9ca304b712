"""A schema's names and types as a save sees them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from kiln.base.diagnostics import Location
from kiln.render import spelling
from kiln.schema import model
from kiln.schema.check.numbers import FLOATS, INTEGER_RANGES, widens
from kiln.schema.type_facts import as_record, is_transient, spell
from kiln.tools.saves.names import match

Holds: TypeAlias = model.Type | model.Declaration | None

_NUMBERS = {model.Builtin.BOOL, *INTEGER_RANGES, *FLOATS}


@dataclass(frozen=True, eq=False)
class Entry:
    """Anything that a save knows by name."""

    name: str
    was: tuple[str, ...] = ()
    location: Location | None = None
    holds: Holds = None


def declared(declarations: Iterable[model.Declaration], schema: model.Schema) -> list[Entry]:
    return [
        Entry(spelling.label_of(x, schema), spelling.former_labels(x, schema), x.location, x)
        for x in declarations
    ]


def enumerators(enum: model.Enum) -> list[Entry]:
    return [Entry(value.name, value.was, value.location) for value in enum.values]


def saved_fields(holds: object) -> list[Entry] | None:
    """None for what is no record. A routine's progress is not among them."""
    record = as_record(holds)
    if record is None:
        return None
    is_declared = record is holds  # a vec2's fields are written nowhere
    saved = (x for x in record.fields if not is_transient(x))
    return [Entry(x.name, x.was, x.location if is_declared else None, x.type) for x in saved]


def is_number(holds: object) -> bool:
    return isinstance(holds, model.Builtin) and holds in _NUMBERS


def holds_all(new: model.Builtin, old: model.Builtin) -> bool:
    """Whether every number of the old type is exactly one of the new."""
    return old in (new, model.Builtin.BOOL) or widens(old, new)


def likeness(old: Entry, new: Entry) -> float:
    """How much their contents suggest that one is the other renamed, from -1 to 1."""
    before, after = saved_fields(old.holds), saved_fields(new.holds)
    if before is not None and after is not None:
        if not before and not after:
            return 0
        return 2 * len(match(before, after)) / max(len(before), len(after)) - 1
    if old.holds is None or new.holds is None or isinstance(old.holds, model.EntityList):
        return 0
    if spell(old.holds) == spell(new.holds):
        return 0.5
    if isinstance(old.holds, model.Builtin):
        return 0 if is_number(old.holds) and is_number(new.holds) else -1
    return 0 if type(old.holds) is type(new.holds) else -1
