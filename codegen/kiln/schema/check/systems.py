"""Builds systems and schedules."""

from __future__ import annotations

from kiln.base import limits
from kiln.base.diagnostics import did_you_mean, listing, quote
from kiln.schema import model
from kiln.schema.check.scope import Scope, Symbol
from kiln.schema.check.shape import Keys
from kiln.schema.grammar import READABLE, Kind
from kiln.schema.read import Node, Scalar
from kiln.schema.type_facts import spell

_ACCESS = ("reads", "writes", "changes")  # weakest first
_CHILDREN = ("Children", "kiln::Children")
_MEMBERS_OF_READERS = (
    (model.Input, "an input", ("input",)),
    (model.Table, "a table", ("row", "find_row", "rows", "TableApi")),
)


def system(symbol: Symbol) -> model.System:
    scope, keys = symbol.scope, symbol.keys
    watches = _read_watches(keys, scope)
    access = _read_access(keys, scope, watches)
    emitted = (
        scope.resolve(x, Kind.EVENT) for x in scope.shape.words(keys.get("emits"), "an event")
    )
    creates, creates_any = _read_creates(keys.get("creates"), scope)
    made = symbol.make(
        model.System,
        **access,
        watches=tuple(watches),
        emits=tuple(dict.fromkeys(event for event in emitted if isinstance(event, model.Event))),
        creates=creates,
        creates_any=creates_any,
        conditions=_read_conditions(keys, scope),
    )
    _check_observer(made, symbol)
    _check_members(made, symbol)
    return made


def schedule(symbol: Symbol) -> model.Schedule:
    scope = symbol.scope
    steps: list[model.System | model.Schedule] = []
    for name in scope.shape.words(symbol.keys.get("steps"), "a system or a schedule"):
        step = scope.resolve(name, Kind.SYSTEM, Kind.SCHEDULE)
        if isinstance(step, model.System | model.Schedule):
            steps.append(step)
    # An empty schedule counts as a step, or nesting them could grow without a limit.
    length = max(1, sum(scope.context.sizes.get(step, 1) for step in steps))
    if length > limits.SCHEDULE_STEPS:
        hint = "a nested schedule counts as all its steps; repeat it with a loop in C++"
        symbol.refuse(f"has more steps than the limit of {limits.SCHEDULE_STEPS:,}", hint)
        length = 1
    made = symbol.make(model.Schedule, steps=tuple(steps))
    scope.context.sizes[made] = length
    return made


def _check_observer(made: model.System, symbol: Symbol) -> None:
    does = {
        "writes": made.writes,
        "changes": made.changes,
        "emits": made.emits,
        "creates": made.creates or made.creates_any,
        "destroys": made.destroys,
        "clones": made.clones,
    }
    for key in (key for key, declared in does.items() if declared and made.observer):
        hint = "move that work to a system of the simulation, or remove 'observer: true'"
        symbol.refuse(f"is an observer, so it cannot have '{key}:'", hint, symbol.keys.place(key))


def _check_members(made: model.System, symbol: Symbol) -> None:
    """The calls that only some systems have would hide the schema's own names inside them."""
    for kind, what, calls in _MEMBERS_OF_READERS:
        if (name := made.name) in calls and any(type(x) is kind for x in made.reads):
            message = (
                f"'{name}' cannot name a system that reads {what}: it has a member of this name"
            )
            symbol.scope.report.error(symbol.key.location, message, "choose another name")
    members = {
        "removed": made.watches,
        "changed": made.watches,
        "clone": made.clones,
        "each_sorted": made.sorts,
        "find": made.finds,
        "find_all": made.finds,
    }
    for member in (member for member, is_there in members.items() if is_there):
        for other in symbol.scope.own(member):
            if other is symbol or other.kind.space == "type":
                message = f"{symbol.title} has a call named '{member}', as {other.title} is"
                hint, note = "rename it, with 'was:' if it is saved", "that is declared here"
                report = symbol.scope.report
                report.clash(symbol.key.location, message, hint, other.key.location, note)


def _read_watches(keys: Keys, scope: Scope) -> dict[model.Store, Scalar]:
    watches: dict[model.Store, Scalar] = {}
    for name in scope.shape.words(keys.get("watches"), "a name"):
        store = _store(name, scope)
        if isinstance(store, model.Component | model.Resource):
            watches[store] = name
        elif store:
            message = f"{quote(name.text)} is no component, flag or resource, and cannot be watched"
            scope.report.error(name.location, message, "name it under 'reads:'")
    return watches


def _read_access(
    keys: Keys, scope: Scope, watches: dict[model.Store, Scalar]
) -> dict[str, tuple[model.Store, ...]]:
    strongest = {store: ("reads", name) for store, name in watches.items()}
    for level in _ACCESS:
        for name in scope.shape.words(keys.get(level), "a name"):
            if store := _store(name, scope):
                strongest[store] = (level, name)
    for store, (level, name) in strongest.items():
        if refusal := _refusal(store, level):
            what, hint = refusal
            message = f"{quote(name.text)} is {what}, and cannot stand under '{level}:'"
            scope.report.error(name.location, message, hint)
    return {
        level: tuple(store for store, (named_under, _) in strongest.items() if named_under == level)
        for level in _ACCESS
    }


def _store(name: Scalar, scope: Scope) -> model.Store | None:
    if name.text in _CHILDREN:
        return model.CHILDREN
    symbol = scope.find(name, READABLE, _CHILDREN[:1])
    found = scope.context.build(symbol, name.location) if symbol else None
    return found if isinstance(found, model.Store) else None


def _refusal(store: model.Store, level: str) -> tuple[str, str] | None:
    """What the store is and where it belongs, if it cannot stand under this key."""
    match store, level:
        case model.Event(inbox=True), "reads" | "changes":
            return "an inbox event", "receiving takes a message away, so name it under 'writes:'"
        case model.Event(inbox=False), "writes" | "changes":
            return "an event", "name it under 'emits:' to emit it, or 'reads:' to read it"
        case model.Component(is_flag=True), "writes":
            return "a flag", "name it under 'changes:' to add and remove it, or 'reads:' to test it"
        case model.Component(), "writes" if store.indexed_fields:
            hint = "only add can replace it, so name it under 'changes:', or 'reads:' to look at it"
            return "a component with an index", hint
        case model.EntityList(), "writes":
            return "a list", "name it under 'changes:' to link and unlink, or 'reads:' to walk it"
        case model.Input(), "writes" | "changes":
            return "an input", "only the game sets it, between ticks, so name it under 'reads:'"
        case model.Table(), "writes" | "changes":
            return "a table", "only its file changes it, so name it under 'reads:'"
        case model.Resource(), "changes":
            return "a resource", "it is never added or removed, so name it under 'writes:'"
    return None


def _read_creates(node: Node | None, scope: Scope) -> tuple[tuple[model.Prefab, ...], bool]:
    words = scope.shape.words(node, "a prefab, or any")
    named = [word for word in words if word.text != "any"]
    symbols = [scope.find(word, (Kind.PREFAB,), ["any"]) for word in named]
    if len(named) < len(words):
        return scope.prefabs, True
    found = (symbol.declaration for symbol in symbols if symbol)
    return tuple(dict.fromkeys(x for x in found if isinstance(x, model.Prefab))), False


def _read_conditions(keys: Keys, scope: Scope) -> tuple[model.Condition, ...]:
    conditions: dict[model.Condition, Scalar] = {}
    for key, expected in (("when", True), ("unless", False)):
        for text in scope.shape.words(keys.get(key), "Resource.field"):
            if switch := _read_switch(text, scope):
                conditions[model.Condition(*switch, expected)] = text
                if opposite := conditions.get(model.Condition(*switch, not expected)):
                    message = f"{quote(text.text)} is under both 'when:' and 'unless:'"
                    hint, note = "the system would never run: keep one", "the other is here"
                    scope.report.clash(text.location, message, hint, opposite.location, note)
    return tuple(conditions)


def _read_switch(text: Scalar, scope: Scope) -> tuple[model.Resource, str] | None:
    parts = text.text.split(".")
    if len(parts) != 2 or not all(part.replace("::", "_").isidentifier() for part in parts):
        hint = "name one bool field of a resource, such as Clock.paused"
        scope.shape.expected(text, "Resource.field", hint)
        return None
    resource = scope.resolve(text.part(0, len(parts[0])), Kind.RESOURCE)
    name = text.part(len(parts[0]) + 1, len(text.text))
    if not isinstance(resource, model.Resource):
        return None
    types = {field.name: field.type for field in resource.fields}
    if types.get(name.text) is model.Builtin.BOOL:
        return resource, name.text
    bools = [field for field, kind in types.items() if kind is model.Builtin.BOOL]
    hint = f"use {listing(bools, 'or')}" if bools else "give the resource a bool field"
    if name.text in types:
        message = f"{quote(text.text)} is {spell(types[name.text])}, and a condition must be bool"
        scope.report.error(name.location, message, hint)
    elif not scope.context.is_lost(resource, name.text):
        message = f"{quote(resource.name)} has no field {quote(name.text)}"
        scope.report.error(name.location, message, did_you_mean(name.text, types, hint))
    return None
