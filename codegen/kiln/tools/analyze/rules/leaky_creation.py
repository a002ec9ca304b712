"""Fallible creations outside a transaction, with a way out that leaves earlier ones behind.

Each function's outline is walked path by path. A path forks only where a result is tested.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from kiln.base.diagnostics import Location, Note
from kiln.tools.analyze.facts import Call, Function, Step
from kiln.tools.analyze.findings import Finding
from kiln.tools.analyze.usage import CREATES, Usage

_UNDOES = ("destroy", "clear", "restore")
_MAKES = (*CREATES, "clone")
_COMPLETES = ("add", "link")
_MOST_PATHS = 256
_HINT = "make them in one kiln::Transaction, or destroy the earlier ones on this path"


@dataclass(frozen=True)
class _Path:
    """Numbers are those of the function's calls."""

    made: frozenset[int] = frozenset()  # what may have created something that is still there
    carried: frozenset[int] = frozenset()  # those of them from an earlier turn of a loop
    succeeded: frozenset[int] = frozenset()
    failed: frozenset[int] = frozenset()
    names: frozenset[tuple[str, int]] = frozenset()  # which variable has which call's result

    def calls_in(self, keys: Iterable[str | int]) -> frozenset[int]:
        given = set(keys)
        direct = {key for key in given if isinstance(key, int)}
        return frozenset(direct | {number for name, number in self.names if name in given})


_Paths: TypeAlias = list[_Path]


@dataclass
class _Block:
    """A loop or a switch, and the paths that leave it early."""

    before: frozenset[int]
    is_loop: bool
    broken: _Paths
    continued: _Paths


def check(usage: Usage) -> Iterator[Finding]:
    program = usage.program
    creators = program.leading_to(*_MAKES)
    undoers = program.leading_to(*_UNDOES)

    def does(call: Call, methods: tuple[str, ...], helpers: set[Function]) -> bool:
        if call.use:
            return call.use.method in methods and not call.use.in_transaction
        return not helpers.isdisjoint(program.callees(call))

    for function in (each for each in program.functions if each.outline):
        calls = list(enumerate(function.calls))
        fallible = [(n, call) for n, call in calls if call.fallible and not call.on_local_world]
        creations = {n for n, call in fallible if does(call, _MAKES, creators)}
        undoings = {n for n, call in calls if does(call, _UNDOES, undoers)} - creations
        has_guard = any(function.calls[n].kind == "destructor" for n in undoings)
        if creations and not has_guard:
            completions = {n for n, call in fallible if does(call, _COMPLETES, set())}
            walk = _Walk(function, creations, completions, undoings)
            walk.steps(function.outline, [_Path()], frozenset())
            yield from walk.findings.values()


class _Walk:
    def __init__(
        self, function: Function, creations: set[int], completions: set[int], undoings: set[int]
    ) -> None:
        self.findings: dict[Location, Finding] = {}
        self._function = function
        self._creations = creations
        self._completions = completions
        self._undoings = undoings
        self._attempts = set(creations)  # and the completions of what was created here
        self._blocks: list[_Block] = []

    def steps(self, steps: Sequence[Step], paths: _Paths, guards: frozenset[int]) -> _Paths:
        """`guards` are the calls whose results decided that these steps run."""
        for step in steps:
            match step:
                case ["call", number, keys]:
                    paths = [self._call(path, number, keys) for path in paths]
                case ["bind", name, keys]:
                    paths = [self._bind(path, name, keys) for path in paths]
                case ["if", test, then, otherwise]:
                    tested: set[int] = set()
                    true, false = self._test(test, paths, tested)
                    inner = guards | tested
                    true, false = self.steps(then, true, inner), self.steps(otherwise, false, inner)
                    if not true or not false:
                        guards = inner  # as after `if (made) return;`
                    paths = true + false
                case ["loop", body]:
                    paths = self._loop(body, paths, guards)
                case ["switch", cases]:
                    block = self._enter(paths, is_loop=False)
                    ends = [end for case in cases for end in self.steps(case, paths, guards)]
                    paths = [*paths, *ends, *block.broken]
                    self._blocks.pop()
                case ["exit", how, place, keys]:
                    at = Location(self._function.files[place[0]], place[1], place[2])
                    for path in paths:
                        self._exit(path, how, at, keys, guards)
                    paths = []
            paths = list(dict.fromkeys(paths))[:_MOST_PATHS]
        return paths

    def _call(self, path: _Path, number: int, keys: list[str | int]) -> _Path:
        named = path.calls_in(keys) - {number}
        if number in self._undoings:
            undone = named & self._creations or path.made | path.carried
            return replace(path, made=path.made - undone, carried=path.carried - undone)
        if number in self._completions and named & path.made:
            self._attempts.add(number)
        fresh = replace(path, succeeded=path.succeeded - {number}, failed=path.failed - {number})
        return replace(fresh, made=path.made | {number}) if number in self._creations else fresh

    def _bind(self, path: _Path, name: str, keys: list[str | int]) -> _Path:
        kept = {pair for pair in path.names if pair[0] != name}
        numbers = self._subject(path, keys)
        return replace(path, names=frozenset(kept | {(name, number) for number in numbers}))

    def _subject(self, path: _Path, keys: list[str | int]) -> frozenset[int]:
        """The calls whose result an expression is: its own, or else those of its variables."""
        own = path.calls_in(key for key in keys if isinstance(key, int))
        relevant = self._creations | self._completions
        return own & relevant or path.calls_in(keys) & relevant

    def _test(self, test: list[Any], paths: _Paths, tested: set[int]) -> tuple[_Paths, _Paths]:
        match test:
            case ["not", inner]:
                true, false = self._test(inner, paths, tested)
                return false, true
            case ["and", left, right]:
                true, false = self._test(left, paths, tested)
                both, second_false = self._test(right, true, tested)
                return both, false + second_false
            case ["or", left, right]:
                true, false = self._test(left, paths, tested)
                second_true, neither = self._test(right, false, tested)
                return true + second_true, neither
        true, false = [], []
        for path in self.steps(test[1], paths, frozenset()):
            numbers = self._subject(path, test[2])
            tested |= numbers
            if not numbers & path.failed:
                true.append(replace(path, succeeded=path.succeeded | numbers))
            if not numbers or not numbers <= path.succeeded:
                false.append(replace(path, made=path.made - numbers, failed=path.failed | numbers))
        return true, false

    def _enter(self, paths: _Paths, is_loop: bool) -> _Block:
        before = frozenset(number for path in paths for number in path.made)
        self._blocks.append(_Block(before, is_loop, [], []))
        return self._blocks[-1]

    def _loop(self, body: list[Step], paths: _Paths, guards: frozenset[int]) -> _Paths:
        """Two turns show what one leaves to the next. A clean-up loop is taken to run."""
        block = self._enter(paths, is_loop=True)
        for _ in range(2):
            ends = self.steps(body, paths, guards) + block.continued
            paths = [self._carry(path, block) for path in ends]
        self._blocks.pop()
        return paths + [self._carry(path, block) for path in block.broken]

    @staticmethod
    def _carry(path: _Path, block: _Block) -> _Path:
        new = path.made - block.before
        return replace(path, made=path.made - new, carried=path.carried | new)

    def _exit(
        self, path: _Path, how: str, at: Location, keys: list[str | int], guards: frozenset[int]
    ) -> None:
        left = path.made
        failures = path.failed & guards & self._attempts
        if how in ("break", "continue"):
            block = next((b for b in self._blocks[::-1] if b.is_loop or how == "break"), None)
            if block is None:
                return
            (block.broken if how == "break" else block.continued).append(path)
            left = left - block.before if block.is_loop else frozenset()
        elif how == "forward":  # `return create(...)` passes a failure on
            returned = self._subject(path, keys)
            failures = returned & self._attempts - path.succeeded
            left = (left - returned) | path.carried
        elif how == "fail":
            left |= path.carried
            if not failures and left:  # it gives up between two creations
                failures = frozenset(number for number in self._creations if number > max(left))
        else:
            left -= path.calls_in(keys)  # the caller gets it
        if left and failures:
            self._report(at, min(left), min(failures))

    def _report(self, at: Location, earlier: int, later: int) -> None:
        first, second = self._function.calls[earlier], self._function.calls[later]
        notes = [Note(first.at, "this has been created by then")]
        if second.at.line not in (at.line, first.at.line):
            notes.append(Note(second.at, "and this has not"))
        message = f"this way out leaves behind what was created on line {first.at.line}"
        self.findings.setdefault(at, Finding(at, message, _HINT, tuple(notes), declared=second.at))
