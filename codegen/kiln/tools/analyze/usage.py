"""What the code really does with each store and prefab, and on which system's behalf."""

import enum
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from kiln.base.diagnostics import Location
from kiln.schema import model
from kiln.tools.analyze.facts import ApiUse, Call, Function, Item
from kiln.tools.analyze.pointers import Pointers
from kiln.tools.analyze.program import Program, cpp_name


class Level(enum.IntEnum):
    """Each includes those below it."""

    NONE = 0
    READS = 1
    WRITES = 2
    CHANGES = 3

    @property
    def key(self) -> str:
        return self.name.lower()


_LEVELS = {
    **dict.fromkeys(("has", "count", "first", "holders", "owner", "members"), Level.READS),
    **dict.fromkeys(("each", "each_parallel", "each_sorted", "events"), Level.READS),
    **dict.fromkeys(("removed", "changed", "find", "find_all"), Level.READS),
    **dict.fromkeys(("row", "find_row", "rows"), Level.READS),
    **dict.fromkeys(("add", "remove", "link", "unlink"), Level.CHANGES),
    "receive": Level.WRITES,
}
EMITS = ("emit", "send")
CREATES = ("create", "create_many")


@dataclass(frozen=True)
class Touch:
    """One API call's use of one declaration, or of none, as with `destroy`."""

    method: str
    subject: model.Declaration | None
    level: Level = Level.NONE
    needs: Level = Level.NONE  # to compile: a mutable reference that is only read needs WRITES
    needed_at: Location | None = None
    watches: bool = False  # it asks what has changed


class Usage:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.schema = schema = program.schema
        self.pointers = Pointers(program)
        self.declarations: dict[str, model.Declaration] = {
            cpp_name(each): each for each in (*schema.stores, model.CHILDREN, *schema.prefabs)
        }
        self.touches: list[Touch] = []
        self.of_system: dict[model.System, list[Touch]] = {system: [] for system in program.runs}
        self.outside: list[Touch] = []  # through the world itself
        self._attribute()

    def _attribute(self) -> None:
        systems = {cpp_name(system): system for system in self.of_system}
        world = "::".join((*self.schema.root.namespace, "World"))
        reachers: dict[Function, list[model.System]] = defaultdict(list)
        for system, runs in self.program.runs.items():
            for function in self.program.reach(runs):
                reachers[function].append(system)
        lent: dict[Function, list[Touch]] = defaultdict(list)
        borrowers = []
        for function, call in self.program.calls():
            for use in (call.use,) if call.use else call.inner_uses:
                touches = list(self._touches(call, use))
                self.touches += touches
                if use.receiver in systems:
                    self.of_system[systems[use.receiver]] += touches
                elif use.receiver == world:
                    self.outside += touches
                    if use.method == "kiln::Access":
                        borrowers += self._called_with_result(function, call)
                elif use.receiver == "kiln::Access":
                    lent[function] += touches
        for function, touches in lent.items():
            for system in reachers[function]:
                self.of_system[system] += touches
        for function in self.program.reach(borrowers):
            self.outside += lent.get(function, ())

    def _called_with_result(self, function: Function, call: Call) -> list[Function]:
        """The helpers that may get the kiln::Access which this call makes."""
        later = (each for each in function.calls if each.order > call.order and each.callee)
        called = (body for each in later for body in self.program.callees(each))
        return [function, *(body for body in called if "kiln::Access" in body.parameter_types)]

    def _touches(self, call: Call, use: ApiUse) -> Iterator[Touch]:
        named = [self.declarations[name] for name in use.named if name in self.declarations]
        level = _LEVELS.get(use.method, Level.NONE)
        for subject in named:
            yield Touch(
                use.method, subject, level, level, call.at, cpp_name(subject) in use.watched
            )
        if not named and not use.items:
            yield Touch(use.method, None)
        for item in use.items:
            if item.type in self.declarations:
                levels = self._levels(call, use, item)
                yield Touch(use.method, self.declarations[item.type], *levels)

    def _levels(self, call: Call, use: ApiUse, item: Item) -> tuple[Level, Level, Location]:
        asked = Level.WRITES if item.mutable else Level.READS
        if use.method == "kiln::Access":
            return Level.NONE, asked, call.at
        is_followed = use is call.use and item.node is not None
        if item.function and not self.program.bodies(item.function):
            is_followed = False
        loan = self.pointers.loan_of(item, call.at)
        if not item.mutable or not is_followed or loan in self.pointers.written:
            return asked, asked, call.at
        if item.function:
            return Level.READS, asked, call.at
        # `get` and `resource` turn const with the declaration, unless something insists.
        insisted = self.pointers.needed_mutable.get(loan)
        return Level.READS, asked if insisted else Level.READS, insisted or call.at
