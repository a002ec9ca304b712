"""Which pointers and references may point at which objects, across the whole program.

An inclusion-based analysis that ignores the order of statements. Each API call that hands out a
component stands for an object of its own, so what is written can be told call by call.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kiln.base.diagnostics import Location
from kiln.tools.analyze.facts import Item, Terms
from kiln.tools.analyze.program import Program


@dataclass(frozen=True)
class Loan:
    """A component or a resource, as one call hands it out."""

    type: str
    at: Location


class Pointers:
    def __init__(self, program: Program) -> None:
        self.loans: dict[str, Loan] = {}
        self._program = program
        self._contents: dict[str, set[str]] = defaultdict(set)
        self._solve(list(self._constraints()))
        self.written = self._find_written()
        self.needed_mutable = self._find_needed_mutable()

    @staticmethod
    def loan_of(item: Item, at: Location) -> str:
        return f"{item.node}@{item.type}@{at.file}:{at.line}:{at.column}"

    def evaluate(self, terms: Terms, consulted: set[str] | None = None) -> set[str]:
        found: set[str] = set()
        for node, depth in terms:
            objects = {node}
            for _ in range(depth):
                places = set(map(self._place, objects))
                if consulted is not None:
                    consulted |= places
                objects = {each for place in places for each in self._contents.get(place, ())}
            found |= objects
        return found

    def closure(self, objects: Iterable[str]) -> set[str]:
        """The objects, and all that can be reached from them."""
        found = set(objects)
        queue = list(found)
        while queue:
            new = self._contents.get(self._place(queue.pop()), set()) - found
            found |= new
            queue += new
        return found

    def _place(self, node: str) -> str:
        """What is stored through one loan can be read through any other of that type."""
        return self.loans[node].type if node in self.loans else node

    def _constraints(self) -> Iterator[tuple[Terms, Terms]]:
        for function in self._program.functions:
            yield from ((each.target, each.source) for each in function.stores)
            for call in function.calls:
                for item in call.use.items if call.use else ():
                    if item.node and item.type:
                        loan = self.loan_of(item, call.at)
                        self.loans[loan] = Loan(item.type, call.at)
                        for node in self._receivers(item):
                            yield ((node, 0),), ((loan, 0),)
                for body in self._program.bodies(call.callee):
                    for slot, terms in call.passed.items():
                        yield ((f"{body.id}/{slot}", 0),), terms
                    if call.result:
                        yield ((call.result, 0),), ((f"{body.id}/result", 1),)

    def _receivers(self, item: Item) -> set[str]:
        node = item.node or ""
        slot = node.rpartition("/")[2]
        return {node, *(f"{body.id}/{slot}" for body in self._program.bodies(item.function))}

    def _solve(self, constraints: list[tuple[Terms, Terms]]) -> None:
        readers: dict[str, set[int]] = defaultdict(set)
        queue = deque(range(len(constraints)))
        waiting = set(queue)
        while queue:
            number = queue.popleft()
            waiting.discard(number)
            consulted: set[str] = set()
            targets, sources = (self.evaluate(terms, consulted) for terms in constraints[number])
            for node in consulted:
                readers[node].add(number)
            for place in map(self._place, targets if sources else ()):
                if not sources <= self._contents[place]:
                    self._contents[place] |= sources
                    queue += readers[place] - waiting
                    waiting |= readers[place]

    def _find_written(self) -> set[str]:
        written: set[str] = set()
        handed_over: set[str] = set()
        for function in self._program.functions:
            written |= self.evaluate(function.written)
            handed_over |= self.evaluate(function.handed_over)
            for call in function.calls:
                if not self._program.bodies(call.callee):
                    for slot in call.mutable:
                        handed_over |= self.evaluate(call.passed[slot])
        return written | self.closure(handed_over)

    def _find_needed_mutable(self) -> dict[str, Location]:
        """For each object, a place that would not compile if the object were const."""
        needs = [
            (each.source, each.at)
            for function in self._program.functions
            for each in function.stores
            if each.needs_mutable
        ]
        for _, call in self._program.calls():
            needs += ((call.passed[slot], call.at) for slot in call.mutable)
        return {node: at for terms, at in reversed(needs) for node in self.evaluate(terms)}
