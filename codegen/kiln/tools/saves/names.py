"""A schema's names as a save sees them, and which of a new schema's each one becomes.

The rules are those of runtime/save/src/names.cpp.
"""

import enum
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import TypeAlias

from kiln.base.diagnostics import Location
from kiln.render import spelling
from kiln.schema import model
from kiln.schema.check.numbers import is_number
from kiln.schema.type_facts import alternative_name, as_record, is_transient, spell

Holds: TypeAlias = model.Type | model.Declaration | None

_MOST_GUESSES = 100_000  # pairs of names
_LIKELY = 0.6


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


def rows(table: model.Table) -> list[Entry]:
    return [Entry(key, table.former_keys.get(key, ())) for key in sorted(table.keys)]


def alternatives(variant: model.VariantType[model.Type]) -> list[Entry]:
    return [
        Entry(x.name, x.was, x.location, x)
        if isinstance(x, model.Declaration)
        else Entry(alternative_name(x), holds=x)
        for x in variant.alternatives
    ]


def saved_fields(holds: object) -> list[Entry] | None:
    """None for what is no record. A routine's progress is not among them."""
    if holds is model.Builtin.RNG:
        return [Entry("state", holds=model.Builtin.U64)]
    record = as_record(holds)
    if record is None:
        return None
    is_declared = record is holds  # a vec2's fields are written nowhere
    saved = (x for x in record.fields if not is_transient(x))
    return [Entry(x.name, x.was, x.location if is_declared else None, x.type) for x in saved]


class _Claim(enum.IntEnum):
    NOTHING, SAME_NAME, RENAMED, SAME_HISTORY = range(4)


def match(
    saved: Sequence[Entry], present: Sequence[Entry], merging: bool = False
) -> dict[Entry, Entry]:
    """What each saved name becomes, if anything. With `merging`, several may become one."""
    bearers: dict[str, list[Entry]] = {}
    for each in present:
        for name in (each.name, *each.was):
            bearers.setdefault(name, []).append(each)

    found: dict[Entry, Entry] = {}
    sources: dict[Entry, Entry] = {}
    for old in saved:
        claims = {new: _claim(new, old) for new in bearers.get(old.name, ())}
        if not claims:
            continue
        new = max(claims, key=claims.__getitem__)
        if new in sources and not merging:
            if _claim(new, sources[new]) >= claims[new]:
                continue
            del found[sources[new]]
        found[old], sources[new] = new, old
    return found


def _claim(new: Entry, old: Entry) -> _Claim:
    if new.name == old.name and set(new.was) & set(old.was):
        return _Claim.SAME_HISTORY
    if old.name in new.was:
        return _Claim.RENAMED
    return _Claim.SAME_NAME if new.name == old.name else _Claim.NOTHING


def guess_renames(
    saved: Sequence[Entry], present: Sequence[Entry], found: dict[Entry, Entry]
) -> dict[Entry, Entry]:
    """For names that were not found, the likeliest new ones by contents, spelling and place."""
    taken = set(found.values())
    lost = [(at, old) for at, old in enumerate(saved) if old not in found]
    added = [(at, new) for at, new in enumerate(present) if new not in taken]
    if len(lost) * len(added) > _MOST_GUESSES:
        return {}
    scores = {
        (old, new): SequenceMatcher(None, old.name.lower(), new.name.lower()).ratio()
        + 0.6 * _likeness(old, new)
        + (0.3 if old_at == new_at else 0)
        + (0.3 if len(lost) == len(added) == 1 else 0)
        for old_at, old in lost
        for new_at, new in added
    }
    guesses: dict[Entry, Entry] = {}
    for old, new in sorted(scores, key=scores.__getitem__, reverse=True):
        if scores[old, new] >= _LIKELY and old not in guesses and new not in taken:
            guesses[old] = new
            taken.add(new)
    return guesses


def _likeness(old: Entry, new: Entry) -> float:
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
