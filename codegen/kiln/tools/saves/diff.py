"""What loading would do to saves of one schema under another, as runtime/save/src/plan.cpp does."""

from __future__ import annotations

import enum
from collections.abc import Iterator
from dataclasses import dataclass

from kiln.base.diagnostics import Location, quote
from kiln.schema import model
from kiln.schema.script_tree import Routine
from kiln.schema.type_facts import spell
from kiln.tools.saves import shapes
from kiln.tools.saves.names import guess_renames, match
from kiln.tools.saves.shapes import Entry

_BY_HAND = "give it a new name, and convert it in a hand-written migration"


class Effect(enum.Enum):
    LOST = "lost"  # the load succeeds, and reports it as dropped
    REFUSED = "refused"  # the load fails, for some values or for all
    CHANGED = "changed"  # the load succeeds, and the value means something else
    RESTARTED = "restarted"
    NOTE = "note"

    @property
    def is_loss(self) -> bool:
        return self not in (Effect.RESTARTED, Effect.NOTE)


@dataclass(frozen=True)
class Finding:
    effect: Effect
    path: str  # as the old schema names it, and as a LoadReport does
    message: str
    location: Location
    hint: str = ""


def compare(old: model.Schema, new: model.Schema) -> list[Finding]:
    return list(_Comparison(old, new).findings())


class _Comparison:
    def __init__(self, old: model.Schema, new: model.Schema) -> None:
        self._old, self._new = old, new
        self._root = Location(new.root.file, 0, 0)

    def findings(self) -> Iterator[Finding]:
        old, new = self._old, self._new
        groups = list(zip(_stores(old), _stores(new), strict=True))
        yield from self._origin(groups)
        if new.entities < old.entities:
            message = f"if a save has more than {new.entities}; there was room for {old.entities}"
            yield Finding(Effect.REFUSED, "entities", message, self._root)
        for before, after in groups:
            pairs = match(before, after)
            yield from _unmatched("", before, after, pairs, self._root)
            for saved, present in pairs.items():
                at = present.location or self._root
                yield from self._capacity(saved, present, at)
                if not isinstance(saved.holds, model.EntityList):
                    yield from _value(saved.name, saved.holds, present.holds, at)
        yield from self._masks()

    def _origin(self, groups: list[tuple[list[Entry], list[Entry]]]) -> Iterator[Finding]:
        own = [x for before, _ in groups for x in before if ":" not in x.name]
        known = [x for group in groups for x in match(*group) if ":" not in x.name]
        if self._old.root.namespace != self._new.root.namespace and 2 * len(known) < len(own):
            message = "as another game's, since the namespace and most of the names are new"
            yield Finding(Effect.REFUSED, "every save", message, self._root)

    def _capacity(self, saved: Entry, present: Entry, at: Location) -> Iterator[Finding]:
        before, after = (
            _room(saved.holds, self._old.entities),
            _room(present.holds, self._old.entities),
        )
        if after < before:
            message = f"if a save has more than {after}; there was room for {before}"
            yield Finding(Effect.REFUSED, saved.name, message, at)

    def _masks(self) -> Iterator[Finding]:
        before = shapes.declared(self._old.enums, self._old)
        for saved, present in match(before, shapes.declared(self._new.enums, self._new)).items():
            old, new = saved.holds, present.holds
            assert isinstance(old, model.Enum) and isinstance(new, model.Enum)
            if old not in self._old.mask_enums and new not in self._new.mask_enums:
                continue
            values, now = shapes.enumerators(old), shapes.enumerators(new)
            pairs = match(values, now, merging=True)
            moved = [a.name for a, b in zip(values, now, strict=False) if pairs.get(a) is not b]
            if moved:
                yield Finding(
                    Effect.CHANGED,
                    saved.name,
                    f"is used in masks, where the bit of {quote(moved[0])} now means another value",
                    new.location,
                    "a mask is saved as a number: add values only at the end",
                )


def _stores(schema: model.Schema) -> list[list[Entry]]:
    """In groups, within which a store may change its kind."""
    queues = [event for event in schema.events if not event.inbox]
    inboxes = [event for event in schema.events if event.inbox]
    groups = (schema.components, schema.resources, queues, inboxes, schema.lists)
    return [shapes.declared(group, schema) for group in groups]


def _room(store: object, entities: int) -> int:
    if isinstance(store, model.Event):
        return store.capacity
    return min(store.pool or entities, entities) if isinstance(store, model.Component) else 1


def _unmatched(
    prefix: str,
    before: list[Entry],
    after: list[Entry],
    pairs: dict[Entry, Entry],
    at: Location,
) -> Iterator[Finding]:
    guesses = guess_renames(before, after, pairs, shapes.likeness)
    for saved in before:
        path = prefix + saved.name
        if saved in pairs:
            yield from _forgotten(path, saved, pairs[saved], at)
        elif guess := guesses.get(saved):
            hint = _suggest(saved, guess)
            yield Finding(Effect.LOST, path, "is no longer saved", guess.location or at, hint)
        else:
            yield Finding(Effect.LOST, path, "is no longer saved", saved.location or at)


def _forgotten(path: str, saved: Entry, present: Entry, at: Location) -> Iterator[Finding]:
    for name in saved.was:
        if name not in (present.name, *present.was):
            message = f"no longer has `was: {name}`, which still older saves may need"
            yield Finding(Effect.NOTE, path, message, present.location or at)


def _suggest(saved: Entry, guess: Entry) -> str:
    names = [
        name.rpartition(":")[2] for name in dict.fromkeys((*guess.was, *saved.was, saved.name))
    ]
    was = names[0] if len(names) == 1 else f"[{', '.join(names)}]"
    return f"if it is now {quote(guess.name)}, give that `was: {was}`"


def _value(path: str, old: shapes.Holds, new: shapes.Holds, at: Location) -> Iterator[Finding]:
    assert old and new  # only an enumerator holds nothing
    change = f"{spell(old)} became {spell(new)}"
    before, after = shapes.saved_fields(old), shapes.saved_fields(new)
    if before is not None and after is not None:
        pairs = match(before, after)
        yield from _unmatched(f"{path}.", before, after, pairs, at)
        for saved, present in pairs.items():
            inner = f"{path}.{saved.name}"
            yield from _value(inner, saved.holds, present.holds, present.location or at)
        yield from _progress(path, old, new, at)
    elif isinstance(old, model.SequenceType) and isinstance(new, model.SequenceType):
        if (room := new.capacity) < old.capacity:
            when = (
                f"it has more than {room}"
                if old.is_resizable
                else f"an item after the first {room} is not zero"
            )
            yield Finding(Effect.REFUSED, path, f"if {when}: {change}", at)
        yield from _value(f"{path}[]", old.element, new.element, at)
    elif isinstance(old, model.Enum) and isinstance(new, model.Enum):
        yield from _enumerators(path, old, new)
    elif isinstance(old, model.StringType) and isinstance(new, model.StringType):
        if new.capacity < old.capacity:
            yield Finding(Effect.REFUSED, path, f"if it is too long: {change}", at)
    elif shapes.is_number(old) and shapes.is_number(new):
        assert isinstance(old, model.Builtin) and isinstance(new, model.Builtin)
        if not shapes.holds_all(new, old):
            yield Finding(Effect.REFUSED, path, f"if its value does not fit exactly: {change}", at)
    elif old != new:
        yield Finding(Effect.REFUSED, path, f"whatever its value: {change}", at, _BY_HAND)


def _progress(path: str, old: object, new: object, at: Location) -> Iterator[Finding]:
    if not isinstance(old, Routine):
        return
    if not isinstance(new, Routine):
        yield Finding(Effect.LOST, f"{path}.progress_", "is no longer a routine's", at)
    elif old.script.fingerprint != new.script.fingerprint:
        message = f"starts again, since the body of {quote(new.name)} has changed"
        yield Finding(Effect.RESTARTED, path, message, new.location)


def _enumerators(path: str, old: model.Enum, new: model.Enum) -> Iterator[Finding]:
    before, after = shapes.enumerators(old), shapes.enumerators(new)
    pairs = match(before, after, merging=True)
    guesses = guess_renames(before, after, pairs, shapes.likeness)
    for saved in before:
        if saved in pairs:
            yield from _forgotten(path, saved, pairs[saved], new.location)
            continue
        message = f"if it is {quote(saved.name)}, which {quote(new.name)} no longer has"
        hint = f"give the value that it should become `was: {saved.name}`"
        if guess := guesses.get(saved):
            hint = _suggest(saved, guess)
        yield Finding(Effect.REFUSED, path, message, new.location, hint)
