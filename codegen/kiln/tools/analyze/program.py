"""A whole program: its functions, who calls whom, and which of them the systems reach."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from kiln.base.diagnostics import Location, Note
from kiln.render import spelling
from kiln.schema import model
from kiln.tools.analyze.facts import Call, Facts, Function
from kiln.tools.extractor.tool import KILN_ROOT

_SHIPPED = (KILN_ROOT / "schema/kiln", KILN_ROOT / "runtime")


def cpp_name(declaration: model.Declaration) -> str:
    if declaration is model.CHILDREN:
        return declaration.qualified_name
    return "::".join((*spelling.namespace_of(declaration), declaration.name))


def is_shipped(at: Location) -> bool:
    """Whether it is in one of Kiln's own modules, which a game's author cannot change."""
    return any(map(at.file.resolve().is_relative_to, _SHIPPED))


@dataclass(frozen=True)
class Chain:
    """How a function comes to run: the functions on the way, each with the call that led to it."""

    links: tuple[tuple[Function, Call | None], ...] = ()

    def to(self, function: Function, call: Call | None = None) -> Chain:
        """A lambda counts as the function around it."""
        return Chain((*self.links, (function, call))) if function.kind == "function" else self

    def describe(self) -> str:
        return " -> ".join(_short(function.name) for function, _ in self.links)

    def notes(self) -> tuple[Note, ...]:
        return tuple(
            Note(call.at, f"'{_short(function.name)}' is reached from here")
            for function, call in reversed(self.links)
            if call
        )


class Program:
    def __init__(self, schema: model.Schema, facts: Facts) -> None:
        self.schema = schema
        self.facts = facts
        self.functions = facts.functions
        self.classes = facts.classes
        self._bodies: dict[str, list[Function]] = defaultdict(list)  # with its overriders
        named: dict[str, list[Function]] = defaultdict(list)
        for function in self.functions:
            named[function.name].append(function)
            for each in (function.id, *function.overrides):
                self._bodies[each].append(function)
        self.runs = {
            system: found
            for system in schema.systems
            if (found := named.get(f"{cpp_name(system)}::run"))
        }

    def bodies(self, function_id: str | None) -> list[Function]:
        return self._bodies.get(function_id or "", [])

    def callees(self, call: Call) -> list[Function]:
        return [body for each in (call.callee, *call.callbacks) for body in self.bodies(each)]

    def calls(self) -> Iterator[tuple[Function, Call]]:
        return ((function, call) for function in self.functions for call in function.calls)

    @cached_property
    def callers(self) -> dict[Function, list[tuple[Function, Call]]]:
        found = defaultdict(list)
        for function, call in self.calls():
            for callee in self.callees(call):
                found[callee].append((function, call))
        return found

    def undefined(self) -> set[str]:
        """The names of the functions that are needed, and that no file so far defines."""
        called = {call.name for _, call in self.calls() if call.callee and not self.callees(call)}
        systems = (system for system in self.schema.systems if system not in self.runs)
        return called | {f"{system.name}::run" for system in systems}

    def reach(self, starts: Iterable[Function]) -> dict[Function, Chain]:
        """All that they can call, each by its shortest chain."""
        found = {start: Chain().to(start) for start in starts}
        queue = deque(found)
        while queue:
            caller = queue.popleft()
            for call, callee in self._steps(caller):
                if callee not in found:
                    found[callee] = found[caller].to(callee, call)
                    queue.append(callee)
        return found

    def _steps(self, function: Function) -> Iterator[tuple[Call | None, Function]]:
        for call in calls_when_reached(function):
            yield from ((call, callee) for callee in self.callees(call))
        for static in function.statics:
            yield from ((None, variable) for variable in self.bodies(static.id))

    @cached_property
    def in_systems(self) -> dict[Function, Chain]:
        return self.reach(run for runs in self.runs.values() for run in runs)

    def leading_to(self, *methods: str) -> set[Function]:
        """The functions that can come to call one of these parts of the API."""
        found = {each for each, call in self.calls() if call.use and call.use.method in methods}
        queue = deque(found)
        while queue:
            callee = queue.popleft()
            if any(callee in runs for runs in self.runs.values()):
                continue  # running a system is not doing what it does
            for caller, _ in self.callers.get(callee, ()):
                if caller not in found:
                    found.add(caller)
                    queue.append(caller)
        return found


def calls_when_reached(function: Function) -> Iterable[Call]:
    """Using a static variable does not run its initialiser, but may call what that names."""
    if function.kind == "static":
        return (call for call in function.calls if call.kind == "reference")
    return function.calls


def _short(name: str) -> str:
    return name.rpartition("::system::")[2]
