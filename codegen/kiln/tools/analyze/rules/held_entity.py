"""A handle kept outside the world, in a program that compacts, by something that is no holder."""

from collections.abc import Iterable, Iterator

from kiln.base.diagnostics import Note
from kiln.tools.analyze.facts import Call, Function, Keeper
from kiln.tools.analyze.findings import Finding
from kiln.tools.analyze.usage import Usage

_COMPACTS = ("compact", "compact_if_due", "compact_between_systems")
_PLAIN_HOLDERS = {"std::span", "std::array", "std::vector", "kiln::Vector", "kiln::Entity"}
_HINT = "pass it to the compaction as a holder, or keep the handle in a resource"


def check(usage: Usage) -> Iterator[Finding]:
    program = usage.program
    compactions = [call for _, call in program.calls() if call.use and call.use.method in _COMPACTS]
    if not compactions:
        return
    holders = _Holders(usage, compactions)
    compacting = program.leading_to(*_COMPACTS)
    for function in program.functions:
        points = [
            call
            for call in function.calls
            if call.kind == "call"
            and (call in compactions or not compacting.isdisjoint(program.callees(call)))
        ]
        for keeper in function.keepers:
            if function.kind == "static":
                yield from holders.check_variable(keeper, compactions[0])
            elif point := next((p for p in points if _lives_across(keeper, p, function)), None):
                yield from holders.check_variable(keeper, point)
        if points and not function.name.rpartition("::")[2].startswith("~"):
            yield from holders.check_classes(function.object_keeps, points[0], set())


def _lives_across(keeper: Keeper, point: Call, function: Function) -> bool:
    """Whether a value from before the call can be read after it."""
    if keeper.order > point.order:
        return False
    later = [use for use in keeper.uses if use[0] > point.order]
    for first, last in function.loops:
        if keeper.order < first < point.order < last:
            inside = [use for use in keeper.uses if first < use[0] < last]
            again = sorted(inside, key=lambda use: (use[0] < point.order, use[0]))
            if again and not again[0][1]:
                return True
    return bool(later) and not later[0][1]


def _passes_on_parameter(compaction: Call, function: Function) -> bool:
    """Whether its holder is a span or an array that the function's caller chose."""
    if compaction.use is None or not compaction.use.holders & _PLAIN_HOLDERS:
        return False
    slots = (node.removeprefix(f"{function.id}/") for node, _ in compaction.use.operands)
    return any(map(str.isdecimal, slots))


class _Holders:
    """What the program's compactions rewrite."""

    def __init__(self, usage: Usage, compactions: list[Call]) -> None:
        program = usage.program
        uses = [call.use for call in compactions if call.use]
        remaps = program.reach(body for call in compactions for body in program.callees(call))
        given = [usage.pointers.evaluate(use.operands) for use in uses]
        self._classes = program.classes
        self._passed = {name for use in uses for name in use.holders}
        for function, call in program.calls():
            if call in compactions and _passes_on_parameter(call, function):
                callers = (caller for caller, _ in program.callers.get(function, ()))
                self._passed.update(name for caller in callers for name in caller.fields_read)
        self._remapped = {
            name for each in remaps for name in (*each.fields_read, *each.fields_overwritten)
        }
        self._with_remap = {f.scope for f in program.functions if f.name.endswith("::remap")}
        self._objects = usage.pointers.closure(set().union(*given))
        self._objects |= {f"{static.id}/static" for each in remaps for static in each.statics}
        self._pointers = usage.pointers
        untraced = (use for found, use in zip(given, uses, strict=True) if not found)
        self._traced = self._passed.difference(*(use.holders for use in untraced))

    def check_variable(self, keeper: Keeper, point: Call) -> Iterator[Finding]:
        is_given = not self._objects.isdisjoint(self._pointers.closure([keeper.node]))
        # Of a class that is a holder elsewhere, this is an instance that was forgotten.
        is_forgotten = not self._traced.isdisjoint(keeper.classes)
        if not is_given and (keeper.directly or is_forgotten):
            yield self._finding(keeper, point, "is no holder", _HINT)
        else:
            yield from self.check_classes(keeper.classes, point, set())

    def check_classes(self, names: Iterable[str], point: Call, seen: set[str]) -> Iterator[Finding]:
        for name in sorted(set(names) - seen):
            seen.add(name)
            for member in self._classes.get(name, ()):
                if member.directly and member.name not in self._passed | self._remapped:
                    yield self._member_finding(name, member, point)
                yield from self.check_classes(member.classes, point, seen)

    def _member_finding(self, owner: str, member: Keeper, point: Call) -> Finding:
        if owner not in self._with_remap:
            hint = f"give '{owner}' a remap(const kiln::Remap&) and {_HINT}"
            return self._finding(member, point, "is no holder", hint)
        if owner in self._passed:
            hint = "assign it `map(handle)` there"
            return self._finding(member, point, f"'{owner}::remap' leaves it out", hint)
        return self._finding(member, point, f"no compaction is given the '{owner}'", _HINT)

    @staticmethod
    def _finding(keeper: Keeper, point: Call, fault: str, hint: str) -> Finding:
        message = f"'{keeper.name}' keeps an entity handle across a compaction, and {fault}"
        return Finding(keeper.at, message, hint, (Note(point.at, "the world compacts here"),))
