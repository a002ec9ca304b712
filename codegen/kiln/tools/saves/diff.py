"""What loading would do to saves of one schema under another, as runtime/save/src/plan.cpp does."""

import enum
from collections.abc import Iterator
from dataclasses import dataclass

from kiln.base.diagnostics import Location, quote
from kiln.schema import model
from kiln.schema.builtin_types import EnumArrayType, OptionalType, SetType
from kiln.schema.check.numbers import is_number, widens
from kiln.schema.script_tree import Routine
from kiln.schema.type_facts import spell
from kiln.tools.saves import names
from kiln.tools.saves.names import Entry, guess_renames, match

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
    return [*_world(old, new), *_masks(old, new), *_holders(old, new), *_groups(old, new)]


def _world(old: model.Schema, new: model.Schema) -> Iterator[Finding]:
    root = Location(new.root.file, 0, 0)
    groups = [(a, b, match(a, b)) for a, b in zip(_stores(old), _stores(new), strict=True)]
    is_known = [x in pairs for before, _, pairs in groups for x in before if ":" not in x.name]
    if old.root.namespace != new.root.namespace and 2 * sum(is_known) < len(is_known):
        message = "as another game's, since the namespace and most of the names are new"
        yield Finding(Effect.REFUSED, "every save", message, root)
    yield from _capacity("entities", old.entities, new.entities, root)
    for before, after, pairs in groups:
        yield from _unmatched("", before, after, pairs, root)
        for saved, present in pairs.items():
            at = present.location or root
            had, has = (_room(each.holds, old.entities) for each in (saved, present))
            yield from _capacity(saved.name, had, has, at)
            if not isinstance(saved.holds, model.EntityList):
                yield from _value(saved.name, saved.holds, present.holds, at)


def _holders(old: model.Schema, new: model.Schema) -> Iterator[Finding]:
    """What the new schema expects of entities that the old one made."""
    today: dict[object, model.Component] = {}
    for saved, present in match(_stores(old)[0], _stores(new)[0]).items():
        assert isinstance(saved.holds, model.Component)
        assert isinstance(present.holds, model.Component)
        today[saved.holds] = present.holds
        yield from _unique_fields(saved.name, saved.holds, present.holds)
    for before, after in today.items():
        assert isinstance(before, model.Component)
        had = {today.get(each) for each in before.requires}
        for pool in (each for each in after.requires if each.pool and each not in had):
            message = f"if more than {pool.pool} entities then hold the required {quote(pool.name)}"
            yield Finding(Effect.REFUSED, old.label(before), message, after.location)

    made, makes = (names.declared(each.prefabs, each) for each in (old, new))
    for saved, present in match(made, makes).items():
        assert isinstance(saved.holds, model.Prefab) and isinstance(present.holds, model.Prefab)
        nodes = dict(_nodes(saved.name, saved.holds.root))
        for path, node in _nodes(saved.name, present.holds.root):
            if path in nodes:
                kept = [today[each] for each, _ in nodes[path].components if each in today]
                yield from _lacking(path, kept, node, present.holds.location)


def _unique_fields(path: str, old: model.Component, new: model.Component) -> Iterator[Finding]:
    before = {field.name: field for field in old.fields}
    for field in (each for each in new.fields if each.index is model.Index.UNIQUE):
        saved = next((before[name] for name in (*field.was, field.name) if name in before), None)
        if saved and saved.index is not model.Index.UNIQUE:
            message = "if two entities have the same value, since it is now unique"
            yield Finding(Effect.REFUSED, f"{path}.{saved.name}", message, field.location)


def _nodes(path: str, node: model.Node) -> Iterator[tuple[str, model.Node]]:
    yield path, node
    for child in node.children:
        if isinstance(child.body, model.Node):
            yield from _nodes(f"{path}.{child.name}", child.body)


def _lacking(
    path: str, kept: list[model.Component], node: model.Node, at: Location
) -> Iterator[Finding]:
    loaded = {each for component in kept for each in (component, *component.requires)}
    for component in (each for each, _ in node.components if each not in loaded):
        message = f"now has {quote(component.name)}, which its saved entities will lack"
        holder = "a component that they have"
        hint = f"give {holder} `requires: [{component.name}]`, and loading will supply it"
        yield Finding(Effect.NOTE, path, message, at, hint)


def _groups(old: model.Schema, new: model.Schema) -> Iterator[Finding]:
    """No value is lost with a group, but a loaded game may play on in another order."""
    before, after = (names.declared(each.groups, each) for each in (old, new))
    pairs, root = match(before, after), Location(new.root.file, 0, 0)
    for saved in (each for each in before if each not in pairs):
        message = "is no longer a group, so its saved order is not used"
        hint = "if it was renamed, give it `was:`"
        yield Finding(Effect.NOTE, saved.name, message, root, hint)
    for present in (each for each in after if each not in pairs.values()):
        message = "is a new group, whose saved members will start in the order of their handles"
        yield Finding(Effect.NOTE, present.name, message, present.location or root)


def _capacity(path: str, before: int, after: int, at: Location) -> Iterator[Finding]:
    if after < before:
        message = f"if a save has more than {after}; there was room for {before}"
        yield Finding(Effect.REFUSED, path, message, at)


def _masks(saving: model.Schema, loading: model.Schema) -> Iterator[Finding]:
    before, after = (names.declared(each.enums, each) for each in (saving, loading))
    for saved, present in match(before, after).items():
        old, new = saved.holds, present.holds
        assert isinstance(old, model.Enum) and isinstance(new, model.Enum)
        if old in saving.mask_enums or new in loading.mask_enums:
            values, now = names.enumerators(old), names.enumerators(new)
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
    return [names.declared(group, schema) for group in groups]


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
    guesses = guess_renames(before, after, pairs)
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
    former = dict.fromkeys((*guess.was, *saved.was, saved.name))
    bare = [name.rpartition(":")[2] for name in former]
    was = bare[0] if len(bare) == 1 else f"[{', '.join(bare)}]"
    return f"if it is now {quote(guess.name)}, give that `was: {was}`"


def _value(path: str, old: names.Holds, new: names.Holds, at: Location) -> Iterator[Finding]:
    assert old and new  # only an enumerator holds nothing
    change = f"{spell(old)} became {spell(new)}"
    before, after = names.saved_fields(old), names.saved_fields(new)
    if before is not None and after is not None:
        pairs = match(before, after)
        yield from _unmatched(f"{path}.", before, after, pairs, at)
        for saved, present in pairs.items():
            inner = f"{path}.{saved.name}"
            yield from _value(inner, saved.holds, present.holds, present.location or at)
        yield from _progress(path, old, new, at)
    elif isinstance(new, OptionalType) and not isinstance(old, OptionalType):
        yield from _value(path, old, new.element, at)
    elif isinstance(old, EnumArrayType) and isinstance(new, EnumArrayType):
        assert isinstance(old.key, model.Enum) and isinstance(new.key, model.Enum)
        before, after = names.enumerators(old.key), names.enumerators(new.key)
        yield from _unmatched(f"{path}.", before, after, match(before, after), at)
        yield from _value(f"{path}[]", old.element, new.element, at)
    elif isinstance(old, model.MapType) and isinstance(new, model.MapType):
        yield from _map(path, old, new, at)
    elif isinstance(old, model.VariantType) and isinstance(new, model.VariantType):
        yield from _alternatives(path, old, new, at)
    elif isinstance(old, model.RowType) and isinstance(new, model.RowType):
        before, after = names.rows(old.table), names.rows(new.table)
        pairs = match(before, after, merging=True)
        yield from _choices(path, before, after, pairs, quote(new.table.name), new.table.location)
    elif isinstance(old, model.SequenceType) and isinstance(new, model.SequenceType):
        if (room := new.capacity) < old.capacity and not isinstance(new, SetType):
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
    elif is_number(old) and is_number(new):
        assert isinstance(old, model.Builtin) and isinstance(new, model.Builtin)
        if old not in (new, model.Builtin.BOOL) and not widens(old, new):
            yield Finding(Effect.REFUSED, path, f"if its value does not fit exactly: {change}", at)
    elif old != new:
        yield Finding(Effect.REFUSED, path, f"whatever its value: {change}", at, _BY_HAND)


def _map(
    path: str, old: model.MapType[model.Type], new: model.MapType[model.Type], at: Location
) -> Iterator[Finding]:
    possible = len(old.key.values) if isinstance(old.key, model.Enum) else old.capacity
    if new.capacity < min(old.capacity, possible):
        message = f"if it has more than {new.capacity}: {spell(old)} became {spell(new)}"
        yield Finding(Effect.REFUSED, path, message, at)
    if isinstance(old.key, model.Enum) and isinstance(new.key, model.Enum):
        sources: dict[Entry, Entry] = {}
        pairs = match(names.enumerators(old.key), names.enumerators(new.key), merging=True)
        for saved, present in pairs.items():
            if (first := sources.setdefault(present, saved)) is not saved:
                both = f"{quote(first.name)} and {quote(saved.name)}"
                message = f"if it has the keys {both}, which are now both {quote(present.name)}"
                yield Finding(Effect.REFUSED, path, message, present.location or at, _BY_HAND)
    yield from _value(f"{path}[].key", old.key, new.key, at)
    yield from _value(f"{path}[].value", old.element, new.element, at)


def _alternatives(
    path: str, old: model.VariantType[model.Type], new: model.VariantType[model.Type], at: Location
) -> Iterator[Finding]:
    before, after = names.alternatives(old), names.alternatives(new)
    pairs = match(before, after, merging=True)
    yield from _choices(path, before, after, pairs, spell(new), at)
    for saved, present in pairs.items():
        yield from _value(
            f"{path}.{saved.name}", saved.holds, present.holds, present.location or at
        )


def _progress(path: str, old: object, new: object, at: Location) -> Iterator[Finding]:
    if not isinstance(old, Routine):
        return
    if not isinstance(new, Routine):
        yield Finding(Effect.LOST, f"{path}.progress_", "is no longer a routine's", at)
    elif old.script.fingerprint != new.script.fingerprint:
        message = f"starts again, since the body of {quote(new.name)} has changed"
        yield Finding(Effect.RESTARTED, path, message, new.location)


def _enumerators(path: str, old: model.Enum, new: model.Enum) -> Iterator[Finding]:
    before, after = names.enumerators(old), names.enumerators(new)
    pairs = match(before, after, merging=True)
    yield from _choices(path, before, after, pairs, quote(new.name), new.location)


def _choices(
    path: str,
    before: list[Entry],
    after: list[Entry],
    pairs: dict[Entry, Entry],
    owner: str,
    at: Location,
) -> Iterator[Finding]:
    """For names of which a value holds one: a save is refused if it holds one that has gone."""
    guesses = guess_renames(before, after, pairs)
    for saved in before:
        if saved in pairs:
            yield from _forgotten(path, saved, pairs[saved], at)
            continue
        message = f"if it is {quote(saved.name)}, which {owner} no longer has"
        hint = f"give the value that it should become `was: {saved.name}`"
        if guess := guesses.get(saved):
            hint = _suggest(saved, guess)
        yield Finding(Effect.REFUSED, path, message, at, hint)
