"""What the extractor says about one translation unit, in types."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from kiln.base.diagnostics import Location

# A node and a depth: 0 is the node's address, 1 the addresses in it, and so on. See flow.hpp.
Term: TypeAlias = tuple[str, int]
Terms: TypeAlias = tuple[Term, ...]
Step: TypeAlias = list[Any]  # see outline.hpp


@dataclass(frozen=True, slots=True)
class Item:
    """A type that an API call hands out or lends."""

    type: str
    mutable: bool
    node: str | None  # where its address goes, if that is known
    function: str | None  # whose parameter that is


@dataclass(frozen=True, slots=True, eq=False)
class ApiUse:
    method: str  # or "kiln::Access" or "kiln::Transaction", when one is made
    receiver: str  # the class of a system or a world, or "kiln::Access"
    in_transaction: bool
    named: tuple[str, ...]  # every class in its template arguments
    items: tuple[Item, ...]
    operands: Terms  # the addresses that its arguments carry
    holders: frozenset[str]  # the classes and members in a compaction's arguments


@dataclass(frozen=True, slots=True, eq=False)
class Call:
    name: str
    kind: str  # "call", "destructor", or "reference" for a lambda or a function's address
    at: Location
    order: int  # rises through a function, as it is evaluated
    arity: int
    callee: str | None  # the id of a function of the user's
    passed: dict[str, Terms]  # by parameter number, or "this"
    mutable: tuple[str, ...]  # those of `passed` that are not const
    result: str | None
    leaves: tuple[str, ...]  # where a call into a library ends
    callbacks: tuple[str, ...]  # the user's functions that it comes back to
    use: ApiUse | None
    inner_uses: tuple[ApiUse, ...]  # made by the library on the caller's behalf
    fallible: bool  # it returns a kiln::Result
    on_local_world: bool  # on a world that ends with the calling function


@dataclass(frozen=True, slots=True, eq=False)
class Assignment:
    """Addresses are put somewhere."""

    target: Terms
    source: Terms
    pointees: frozenset[str]  # what the stored type can point at
    needs_mutable: bool  # it would not compile with an address of const
    at: Location


@dataclass(frozen=True, slots=True)
class StaticUse:
    id: str
    name: str
    type: str  # its class, or "text" for pointers to constant characters
    mutable: bool
    at: Location
    declared: Location


@dataclass(frozen=True, slots=True)
class Keeper:
    """A variable or a member that keeps entity handles."""

    name: str
    at: Location
    directly: bool
    classes: tuple[str, ...]  # the user's classes, inside it, that keep them
    node: str
    order: int
    uses: tuple[tuple[int, bool], ...]  # each one's order, and whether it only overwrites


@dataclass(frozen=True, slots=True, eq=False)
class Function:
    id: str
    name: str
    kind: str  # "function", "lambda", or "static" for a static variable and its initialiser
    at: Location
    calls: tuple[Call, ...]
    overrides: tuple[str, ...]
    parameter_types: tuple[str, ...]
    assignments: tuple[Assignment, ...]
    written: Terms
    handed_over: Terms  # to a library, which may write all that it can reach from them
    fields_read: tuple[str, ...]  # "demo::Health::hp", or "demo::Health::*" for all at once
    fields_overwritten: tuple[str, ...]
    statics: tuple[StaticUse, ...]
    keepers: tuple[Keeper, ...]
    object_keeps: tuple[str, ...]  # its own class, if that keeps handles
    loops: tuple[tuple[int, int], ...]  # the first and last order of each
    outline: list[Step]  # empty unless it has a fallible call
    files: list[Path]  # by the numbers in `outline`

    @property
    def scope(self) -> str:
        return self.name.rpartition("::")[0]


class Facts:
    """Those of a whole program. A function that many files define is kept once."""

    def __init__(self) -> None:
        self.functions: list[Function] = []
        self.classes: dict[str, tuple[Keeper, ...]] = {}
        self._known: set[tuple[str, Location]] = set()
        self._units = 0

    def add(self, text: str) -> None:
        self._units += 1
        # A name that begins with % holds in one translation unit only.
        unit = json.loads(text.replace('"%', f'"{self._units}%'))
        reader = _Reader([Path(name) for name in unit["files"]])
        for name, members in unit["classes"].items():
            self.classes[name] = tuple(map(reader.keeper, members))
        for function in unit["functions"]:
            key = function["id"], reader.location(function["at"])
            if key not in self._known:
                self._known.add(key)
                self.functions.append(reader.function(function))


@dataclass(frozen=True)
class _Reader:
    files: list[Path]

    def location(self, place: list[int]) -> Location:
        return Location(self.files[place[0]], place[1], place[2])

    def function(self, raw: dict[str, Any]) -> Function:
        return Function(
            id=raw["id"],
            name=raw["name"],
            kind=raw["kind"],
            at=self.location(raw["at"]),
            calls=tuple(map(self.call, raw["calls"])),
            overrides=tuple(raw.get("overrides", ())),
            parameter_types=tuple(raw.get("parameter_types", ())),
            assignments=tuple(map(self.assignment, raw["stores"])),
            written=_terms(raw["written"]),
            handed_over=_terms(raw["handed_over"]),
            fields_read=tuple(raw["fields_read"]),
            fields_overwritten=tuple(raw["fields_overwritten"]),
            statics=tuple(map(self.static, raw["statics"])),
            keepers=tuple(map(self.keeper, raw["keepers"])),
            object_keeps=tuple(raw.get("object_keeps", ())),
            loops=tuple((first, last) for first, last in raw["loops"]),
            outline=raw.get("outline", []),
            files=self.files,
        )

    def call(self, raw: dict[str, Any]) -> Call:
        return Call(
            name=raw["name"],
            kind=raw["kind"],
            at=self.location(raw["at"]),
            order=raw["order"],
            arity=raw.get("arity", 0),
            callee=raw.get("callee"),
            passed={slot: _terms(terms) for slot, terms in raw.get("passed", {}).items()},
            mutable=tuple(raw.get("mutable", ())),
            result=raw.get("result"),
            leaves=tuple(raw.get("leaves", ())),
            callbacks=tuple(raw.get("callbacks", ())),
            use=_use(raw["use"]) if "use" in raw else None,
            inner_uses=tuple(map(_use, raw.get("inner_uses", ()))),
            fallible=raw.get("fallible", False),
            on_local_world=raw.get("on_local_world", False),
        )

    def assignment(self, raw: dict[str, Any]) -> Assignment:
        return Assignment(
            target=_terms(raw["target"]),
            source=_terms(raw["source"]),
            pointees=frozenset(raw["pointees"]),
            needs_mutable=raw["needs_mutable"],
            at=self.location(raw["at"]),
        )

    def static(self, raw: dict[str, Any]) -> StaticUse:
        at, declared = self.location(raw["at"]), self.location(raw["declared"])
        return StaticUse(raw["id"], raw["name"], raw["type"], raw["mutable"], at, declared)

    def keeper(self, raw: dict[str, Any]) -> Keeper:
        return Keeper(
            name=raw["name"],
            at=self.location(raw["at"]),
            directly=raw["directly"],
            classes=tuple(raw["classes"]),
            node=raw.get("node", ""),
            order=raw.get("order", 0),
            uses=tuple((order, overwrites) for order, overwrites in raw.get("uses", ())),
        )


def _use(raw: dict[str, Any]) -> ApiUse:
    return ApiUse(
        method=raw["method"],
        receiver=raw["receiver"],
        in_transaction=raw.get("in_transaction", False),
        named=tuple(raw.get("named", ())),
        items=tuple(
            Item(item["type"], item["mutable"], item.get("node"), item.get("function"))
            for item in raw["items"]
        ),
        operands=_terms(raw.get("operands", [])),
        holders=frozenset(raw.get("holders", ())),
    )


def _terms(raw: list[list[Any]]) -> Terms:
    return tuple(dict.fromkeys((node, depth) for node, depth in raw))
