"""What the extractor says about one translation unit, in types.

The fields are named as the keys of its JSON, and those that it may leave out have defaults.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from kiln.base.diagnostics import Location

# A node and a depth: 0 is the node's address, 1 the addresses in it, and so on. See flow.hpp.
Term: TypeAlias = tuple[str, int]
Terms: TypeAlias = tuple[Term, ...]
Step: TypeAlias = list[Any]  # see outline.hpp
_Read: TypeAlias = Callable[[Any], Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    """A type that an API call hands out or lends."""

    type: str
    mutable: bool
    node: str | None = None  # where its address goes, if that is known
    function: str | None = None  # whose parameter that is


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class ApiUse:
    method: str  # or "kiln::Access" or "kiln::Transaction", when one is made
    receiver: str  # the class of a system or a world, or "kiln::Access"
    in_transaction: bool = False
    named: Sequence[str] = ()  # every class in its template arguments
    watched: Sequence[str] = ()  # those of them whose changes it asks about
    ignores_bool: bool = False  # it is a loop whose body returns one
    items: Sequence[Item]
    operands: Terms = ()  # the addresses that its arguments carry
    holders: frozenset[str] = frozenset()  # the classes and members in a compaction's arguments


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Call:
    name: str
    kind: str  # "call", "destructor", or "reference" for a lambda or a function's address
    at: Location
    order: int  # rises through a function, as it is evaluated
    arity: int = 0
    callee: str | None = None  # the id of a function of the user's
    passed: dict[str, Terms] = field(default_factory=dict)  # by parameter number, or "this"
    mutable: Sequence[str] = ()  # those of `passed` that are not const
    result: str | None = None
    leaves: Sequence[str] = ()  # where a call into a library ends
    callbacks: Sequence[str] = ()  # the user's functions that it comes back to
    use: ApiUse | None = None
    inner_uses: Sequence[ApiUse] = ()  # made by the library on the caller's behalf
    fallible: bool = False  # it returns a kiln::Result
    on_local_world: bool = False  # on a world that ends with the calling function


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Assignment:
    """Addresses are put somewhere."""

    target: Terms
    source: Terms
    pointees: frozenset[str]  # what the stored type can point at
    needs_mutable: bool  # it would not compile with an address of const
    at: Location


@dataclass(frozen=True, slots=True, kw_only=True)
class StaticUse:
    id: str
    name: str
    type: str  # its class, or "text" for pointers to constant characters
    mutable: bool
    at: Location
    declared: Location


@dataclass(frozen=True, slots=True, kw_only=True)
class Keeper:
    """A variable or a member that keeps entity handles."""

    name: str
    at: Location
    directly: bool
    classes: Sequence[str]  # the user's classes, inside it, that keep them
    node: str = ""
    order: int = 0
    uses: Sequence[tuple[int, bool]] = ()  # each one's order, and whether it only overwrites


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Function:
    id: str
    name: str
    kind: str  # "function", "lambda", or "static" for a static variable and its initialiser
    at: Location
    calls: Sequence[Call]
    overrides: Sequence[str] = ()
    parameter_types: Sequence[str] = ()
    stores: Sequence[Assignment]
    written: Terms
    handed_over: Terms  # to a library, which may write all that it can reach from them
    fields_read: Sequence[str]  # "demo::Health::hp", or "demo::Health::*" for all at once
    fields_overwritten: Sequence[str]
    statics: Sequence[StaticUse]
    keepers: Sequence[Keeper]
    object_keeps: Sequence[str] = ()  # its own class, if that keeps handles
    loops: Sequence[tuple[int, int]]  # the first and last order of each
    outline: Sequence[Step] = ()  # empty unless it has a fallible call
    files: list[Path]  # by the numbers in `outline`

    @property
    def scope(self) -> str:
        return self.name.rpartition("::")[0]


class Facts:
    """Those of a whole program. A function that many files define is kept once."""

    def __init__(self) -> None:
        self.functions: list[Function] = []
        self.classes: dict[str, Sequence[Keeper]] = {}
        self.uncopyable: set[str] = set()  # the qualified names of aliases
        self._known: set[tuple[str, Location]] = set()
        self._units = 0

    def add(self, text: str) -> None:
        self._units += 1
        # A name that begins with % holds in one translation unit only.
        unit = json.loads(text.replace('"%', f'"{self._units}%'))
        files = [Path(name) for name in unit["files"]]
        read = _readers(files)
        self.classes |= {name: read["keepers"](kept) for name, kept in unit["classes"].items()}
        self.uncopyable.update(unit["uncopyable"])
        for function in unit["functions"]:
            key = function["id"], read["at"](function["at"])
            if key not in self._known:
                self._known.add(key)
                self.functions += read["functions"]([{**function, "files": files}])


def _readers(files: list[Path]) -> dict[str, _Read]:
    """By the key that a value stands under. Any other value is kept as JSON gives it."""

    def record(kind: type) -> _Read:
        return lambda raw: kind(**{k: readers[k](v) if k in readers else v for k, v in raw.items()})

    def records(kind: type) -> _Read:
        return lambda raw: list(map(record(kind), raw))

    readers: dict[str, _Read] = {
        **dict.fromkeys(("at", "declared"), lambda at: Location(files[at[0]], at[1], at[2])),
        **dict.fromkeys(("target", "source", "written", "handed_over", "operands"), _terms),
        **dict.fromkeys(("holders", "pointees"), frozenset),
        "passed": lambda passed: {slot: _terms(terms) for slot, terms in passed.items()},
        "use": record(ApiUse),
        "inner_uses": records(ApiUse),
        "items": records(Item),
        "calls": records(Call),
        "stores": records(Assignment),
        "statics": records(StaticUse),
        "keepers": records(Keeper),
        "functions": records(Function),
    }
    return readers


def _terms(raw: list[list[Any]]) -> Terms:
    return tuple(dict.fromkeys((node, depth) for node, depth in raw))
