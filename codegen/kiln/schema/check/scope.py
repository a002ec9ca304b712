"""The declared names: finding them, and building each declaration when it is first needed."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from kiln.base import limits
from kiln.base.diagnostics import Location, Report, a_or_an, closest, did_you_mean, listing, quote
from kiln.schema import model
from kiln.schema.check import names
from kiln.schema.check.files import Unit
from kiln.schema.check.shape import Keys, Shape, is_whole_mapping
from kiln.schema.grammar import FIELD_TYPES, Kind, block_of
from kiln.schema.read import Entry, Node, Reader, Scalar, Sequence

ANY_NAME = "*"  # among a declaration's lost members: there is no telling which were lost
_RARE = (Kind.INPUT, Kind.TABLE)  # a message offers these only to a schema that has one
_D = TypeVar("_D", bound=model.Declaration)


@dataclass(eq=False)
class Symbol:
    kind: Kind
    key: Scalar
    node: Node
    scope: Scope
    declaration: model.Declaration | None = None
    is_built: bool = False
    depth: int = 1  # of the longest chain of its own kind that starts here
    resized: tuple[int, Location] | None = None  # by an importer

    @property
    def title(self) -> str:
        return f"the {self.kind.value} {quote(self.key.text)}"

    @functools.cached_property
    def keys(self) -> Keys:
        return self.scope.shape.keys(self.node, a_or_an(self.kind.value), block_of(self.kind))

    def make(self, kind: type[_D], **own: Any) -> _D:
        """Its declaration. `own` is whatever `Scope.named` does not read."""
        named = self.scope.named(self.key, self.keys)
        return kind(**named, namespace=self.scope.unit.namespace, **own)

    def refuse(self, fault: str, hint: str, at: Location | None = None) -> None:
        """`fault` completes a sentence that begins with its title."""
        self.scope.report.error(at or self.key.location, f"{self.title} {fault}", hint)


Builder = Callable[[Symbol], model.Declaration | None]


@dataclass
class Context:
    """What all the modules of one run share."""

    report: Report
    reader: Reader
    builders: Mapping[Kind, Builder]
    entities: int
    scopes: dict[Unit, Scope] = field(default_factory=dict)
    # Members that a reported mistake kept out of the model. Using one is not a second mistake.
    lost: dict[model.Declaration, set[str]] = field(default_factory=dict)
    # Records' bytes, prefabs' entities and schedules' steps, kept so that sums stay linear.
    sizes: dict[model.Declaration, int] = field(default_factory=dict)
    owning: set[model.Declaration] = field(default_factory=set)
    mask_enums: set[model.Enum] = field(default_factory=set)
    grouped: dict[model.Component, tuple[Symbol, Location]] = field(default_factory=dict)
    counts: Counter[str] = field(default_factory=Counter)
    _positions: dict[model.Declaration, dict[str, int]] = field(default_factory=dict)
    _building: list[Symbol] = field(default_factory=list)

    def is_lost(self, owner: model.Declaration, member: str) -> bool:
        return not self.lost.get(owner, set()).isdisjoint((member, ANY_NAME))

    def positions(self, owner: model.Record | model.Enum) -> dict[str, int]:
        """Where each field or value stands, by name."""
        if owner not in self._positions:
            members = owner.values if isinstance(owner, model.Enum) else owner.fields
            self._positions[owner] = {each.name: n for n, each in enumerate(members)}
        return self._positions[owner]

    def build(self, symbol: Symbol, used_at: Location) -> model.Declaration | None:
        user = self._building[-1] if self._building else None
        if symbol in self._building:
            cycle = [*self._building[self._building.index(symbol) :], symbol]
            chain = " -> ".join(step.key.text for step in cycle)
            hint = "remove one of these uses"
            if symbol.kind in FIELD_TYPES:
                hint = "a value cannot hold itself; refer to another entity with an 'entity' field"
            verb = "contains"
            if symbol.kind in (Kind.COMPONENT, Kind.FLAG):
                verb, hint = "requires", "what always goes together can be one component"
            self.report.error(used_at, f"{symbol.title} {verb} itself: {chain}", hint)
            return None
        nests = user is not None and _nests(user.kind, symbol.kind)
        if not symbol.is_built and len(self._building) < limits.NESTING:
            self._building.append(symbol)
            symbol.declaration = self.builders[symbol.kind](symbol)
            symbol.is_built = True
            self._building.pop()
        if not symbol.is_built or (nests and symbol.depth >= limits.NESTING):
            message = f"{symbol.kind.section} are nested deeper than the limit of {limits.NESTING}"
            self.report.error(used_at, message, "flatten some of the levels")
            return None
        if user and nests:
            user.depth = max(user.depth, symbol.depth + 1)
        return symbol.declaration


def _nests(outer: Kind, inner: Kind) -> bool:
    return outer is inner or {outer, inner} <= {Kind.STRUCT, Kind.TYPE, Kind.ROUTINE}


class Scope:
    """The names that one module can use: its own, and its imports' with their namespace."""

    def __init__(self, unit: Unit, context: Context) -> None:
        self.unit = unit
        self.context = context
        self.report = context.report
        self.shape = Shape(context.report)
        self.symbols: list[Symbol] = []  # in declared order, those that clash too
        self._by_name: dict[str, list[Symbol]] = {}
        self._lost_kinds: set[Kind] = set()
        for keys in unit.files:
            for kind in Kind:
                self._declare_section(kind, keys.get(kind.section))

    @property
    def visible(self) -> list[Scope]:
        """Its imports, then itself."""
        return [*(self.context.scopes[unit] for unit in self.unit.visible.values()), self]

    @functools.cached_property
    def prefabs(self) -> tuple[model.Prefab, ...]:
        """All that it can name. Ask only once prefabs are built."""
        built = (symbol.declaration for scope in self.visible for symbol in scope.symbols)
        return tuple(each for each in built if isinstance(each, model.Prefab))

    @functools.cached_property
    def enums(self) -> tuple[model.Enum, ...]:
        """Likewise. Enums are built first of all."""
        built = (symbol.declaration for scope in self.visible for symbol in scope.symbols)
        return tuple(each for each in built if isinstance(each, model.Enum))

    def may_have_lost(self, *kinds: Kind) -> bool:
        return self.unit.damaged or not self._lost_kinds.isdisjoint(kinds)

    def has(self, kind: Kind) -> bool:
        return any(symbol.kind is kind for scope in self.visible for symbol in scope.symbols)

    def own(self, name: str) -> list[Symbol]:
        return self._by_name.get(name, [])

    def named(self, key: Scalar, keys: Keys) -> dict[str, Any]:
        """The arguments of a `model.Named`, and one for each key that the grammar makes a bool."""
        was = self.shape.words(keys.get("was"), "a former name")
        for old in was:
            if not names.IDENTIFIER.fullmatch(old.text):
                hint = "give the name as it was declared, with no namespace"
                self.report.error(old.location, f"{quote(old.text)} is not a name", hint)
        return {
            "name": key.text,
            "location": key.location,
            "doc": self.shape.doc(keys),
            "was": tuple(dict.fromkeys(old.text for old in was)),
            **{name: self.shape.boolean(keys.entries[name].value) for name in keys.switches},
        }

    def resolve(self, name: Scalar, *kinds: Kind) -> model.Declaration | None:
        symbol = self.find(name, kinds)
        return self.context.build(symbol, name.location) if symbol else None

    def find(
        self, name: Scalar, kinds: tuple[Kind, ...], builtins: Iterable[str] = (), guess: str = ""
    ) -> Symbol | None:
        """`builtins` and `guess` are only for the hint, should the name be unknown."""
        *path, last = name.text.split("::")
        home = self._module(tuple(path)) if path else self
        candidates = home.own(last) if home else []
        for symbol in candidates:
            if symbol.kind in kinds:
                return symbol
        searched = home or self
        if last in searched.unit.unplaced:
            return None
        may_be_lost = searched.may_have_lost(*kinds)
        if may_be_lost and not self._is_surely_misspelt(name.text, kinds, builtins):
            return None
        named = (x.value for x in kinds if x not in _RARE or x is kinds[0] or searched.has(x))
        what = "field type" if kinds == FIELD_TYPES else listing(named, "or")
        if candidates:
            other = candidates[0]
            self.report.clash(
                name.location,
                f"{quote(name.text)} is {a_or_an(other.kind.value)}, not {a_or_an(what)}",
                _KIND_HINTS.get((other.kind, kinds[0]), f"name {a_or_an(what)} here"),
                other.key.location,
                "it is declared here",
            )
        else:
            hint = self._hint(name.text, kinds, builtins, guess)
            self.report.error(name.location, f"no {what} is named {quote(name.text)}", hint)
        return None

    def _module(self, path: model.Namespace) -> Scope | None:
        """Looks outwards from its own namespace, as C++ does."""
        own = self.unit.namespace
        for length in range(len(own), -1, -1):
            namespace = (*own[:length], *path)
            if namespace == own:
                return self
            if namespace in self.unit.visible:
                return self.context.scopes[self.unit.visible[namespace]]
        return None

    def _spellings(self, kinds: tuple[Kind, ...]) -> Iterator[str]:
        for scope in reversed(self.visible):
            prefix = "" if scope is self else f"{scope.unit.name}::"
            yield from (prefix + each.key.text for each in scope.symbols if each.kind in kinds)

    def _is_surely_misspelt(
        self, name: str, kinds: tuple[Kind, ...], builtins: Iterable[str]
    ) -> bool:
        self.context.counts["doubts"] += 1  # each costs a search, and none counts as a mistake
        if self.context.counts["doubts"] > limits.ERRORS:
            return False
        return closest(name, [*builtins, *self._spellings(kinds)]) is not None

    def _hint(self, name: str, kinds: tuple[Kind, ...], builtins: Iterable[str], guess: str) -> str:
        last = name.rpartition("::")[2]
        visible = self.visible
        for scope in [*reversed(visible), *self.context.scopes.values()]:
            if any(symbol.kind in kinds for symbol in scope.own(last)):
                if scope in visible:
                    prefix = "" if scope is self else f"{scope.unit.name}::"
                    return f"did you mean '{prefix}{last}'?"
                file = scope.unit.location.file.name
                return f"{file} declares one, but a module can name only what it imports"
        otherwise = f"declare it under '{kinds[0].section}:'"
        if guess:
            otherwise = f"did you mean '{guess}'?"
        elif builtins:
            otherwise += f", or use {listing(builtins, 'or', most=20)}"
        return did_you_mean(name, [*builtins, *self._spellings(kinds)], otherwise)

    def _declare_section(self, kind: Kind, node: Node | None) -> None:
        entries: Iterable[Entry]
        if kind is Kind.FLAG:
            entries = self.shape.named(node, "a flag's name")
        else:
            entries = self.shape.entries(node, kind.section, "{Name: {...}}")
        is_list = kind is Kind.FLAG and isinstance(node, Sequence | Scalar)
        if not is_list and not is_whole_mapping(node):
            self._lost_kinds.add(kind)
        for key, value in entries:
            self._count(kind, key)
            symbol = Symbol(kind, key, value, self)
            self.symbols.append(symbol)
            self._by_name.setdefault(key.text, []).append(symbol)

    def _count(self, kind: Kind, key: Scalar) -> None:
        what = "components and flags" if kind in (Kind.COMPONENT, Kind.FLAG) else kind.section
        self.context.counts[what] += 1
        if self.context.counts[what] > limits.DECLARATIONS:
            message = f"the schema has more {what} than the limit of {limits.DECLARATIONS:,}"
            self.report.error(key.location, message, "remove some, or use several worlds")
            raise self.report.failure()


# By what was named and what was wanted.
_KIND_HINTS = {
    (Kind.COMPONENT, Kind.STRUCT): "declare the shared fields under 'structs:', and use that",
    (Kind.PREFAB, Kind.STRUCT): "to refer to an entity, use the type 'entity'",
    (Kind.PREFAB, Kind.COMPONENT): "a prefab goes under 'creates:', 'extends:' or 'prefab:'",
    (Kind.STRUCT, Kind.COMPONENT): "declare a component with a field of this type",
}
