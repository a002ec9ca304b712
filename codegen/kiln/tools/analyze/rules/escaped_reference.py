"""A pointer or reference to a component that is kept past its system."""

from collections.abc import Collection, Iterator

from kiln.base.diagnostics import Location, Note
from kiln.schema import model
from kiln.tools.analyze.facts import Function, Terms
from kiln.tools.analyze.findings import Finding
from kiln.tools.analyze.pointers import Loan
from kiln.tools.analyze.program import cpp_name
from kiln.tools.analyze.usage import Usage

_HINT = "keep the kiln::Entity and `get` the component when it is needed, or keep a copy"
_INTO_WORLD = ("add", "emit", "send", "create")
_DEEPEST_CALLER = 6


def check(usage: Usage) -> Iterator[Finding]:
    search = _Search(usage)
    reported = set()
    for at, (loan, place) in search.escapes():
        if (at.file, at.line) not in reported:
            reported.add((at.file, at.line))
            name = usage.declarations[loan.type].name
            message = f"a reference to the component '{name}' is kept in {place}"
            notes = (Note(loan.at, "it comes from here"),) if loan.at.line != at.line else ()
            yield Finding(at, f"{message}, which outlives it", _HINT, notes)


class _Search:
    def __init__(self, usage: Usage) -> None:
        self._usage = usage
        self._program = usage.program
        self._pointers = usage.pointers
        self._lasting = self._find_lasting()
        self._drivers = {function.scope for function in self._program.leading_to("run")}

    def escapes(self) -> Iterator[tuple[Location, tuple[Loan, str]]]:
        for function in self._program.functions:
            for each in function.stores:
                if found := self._escape(function, each.target, each.source, each.pointees):
                    yield each.at, found
        for _, call in self._program.calls():
            if call.use and call.use.method in _INTO_WORLD:
                records = (self._usage.declarations.get(name) for name in call.use.named)
                record = next(filter(_can_point, records), None)
                if record and (loan := self._loan(call.use.operands, ())):
                    yield call.at, (loan, f"'{record.name}'")

    def _find_lasting(self) -> dict[str, str]:
        """The objects that outlive a system, each with what to call it."""
        roots = {
            f"{function.id}/static": f"the static '{function.name}'"
            for function in self._program.functions
            if function.kind == "static"
        }
        for node, loan in self._pointers.loans.items():
            record = self._usage.declarations.get(loan.type)
            if record and _can_point(record):
                roots[node] = f"'{record.name}'"
        reached = {
            node: f"an object that {name} leads to"
            for root, name in roots.items()
            for node in self._pointers.closure([root])
            if node not in self._pointers.loans
        }
        return reached | roots

    def _escape(
        self,
        function: Function,
        target: Terms,
        source: Terms,
        types: Collection[str],
        depth: int = 0,
    ) -> tuple[Loan, str] | None:
        place = self._lasting_place(function, target)
        loan = place and self._loan(source, types)
        if not place or not loan:
            return None
        callers = [pair for pair in self._program.callers.get(function, ()) if pair[1].passed]
        is_up_to_callers = all(_has_parameter(terms, function) for terms in (target, source))
        if not is_up_to_callers or not callers or depth == _DEEPEST_CALLER:
            return loan, place
        # One caller may pass a lasting object and another a component: both must come from one.
        for caller, call in callers:
            there = (_as_passed(terms, function, call.passed) for terms in (target, source))
            if found := self._escape(caller, next(there), next(there), types, depth + 1):
                return found
        return None

    def _lasting_place(self, function: Function, target: Terms) -> str | None:
        if (f"{function.id}/this", 1) in target and function.scope in self._drivers:
            return f"a member of '{function.scope}'"
        nodes = self._pointers.evaluate(target)
        return min((self._lasting[node] for node in nodes if node in self._lasting), default=None)

    def _loan(self, source: Terms, types: Collection[str]) -> Loan | None:
        """A component that the source may point at or into. No types means any."""
        nodes = self._pointers.evaluate(source)
        if "*" in types:  # a closure holds the addresses of variables, which hold others
            nodes = self._pointers.closure(nodes)
        for node in sorted(nodes & self._pointers.loans.keys()):
            loan = self._pointers.loans[node]
            record = self._usage.declarations.get(loan.type)
            if isinstance(record, model.Component) and (
                not types or not {"*", *_parts(record)}.isdisjoint(types)
            ):
                return loan
        return None


def _has_parameter(terms: Terms, function: Function) -> bool:
    return any(node.startswith(f"{function.id}/") and depth for node, depth in terms)


def _as_passed(terms: Terms, function: Function, passed: dict[str, Terms]) -> Terms:
    result: list[tuple[str, int]] = []
    for node, depth in terms:
        owner, _, slot = node.rpartition("/")
        if owner == function.id and depth:
            result += ((given, more + depth - 1) for given, more in passed.get(slot, ()))
        else:
            result.append((node, depth))
    return tuple(result)


def _can_point(record: model.Declaration | None) -> bool:
    """Only the user's own types can hold a pointer."""
    return isinstance(record, model.Record) and "user" in _parts(record)


def _parts(kind: model.Type | model.Record) -> Iterator[str]:
    """What a pointer into it can point at, in the extractor's words."""
    match kind:
        case model.UserType():
            yield from ("user", kind.cpp.removeprefix("::").partition("<")[0], "number")
        case model.Record():
            yield cpp_name(kind)
            for field in kind.fields:
                yield from _parts(field.type)
        case model.Container():
            yield kind.cpp.partition("<")[0].replace("std::string", "std::basic_string")
            for part in kind.parts() or [model.Builtin.U8]:  # a string holds chars
                yield from _parts(part)
        case model.Builtin.ENTITY | model.Builtin.RNG:
            yield kind.facts.cpp
        case model.RowType():
            yield "kiln::Row"
        case model.Builtin.VEC2 | model.Builtin.BUTTON:
            yield from (kind.facts.cpp, "number")
        case model.Builtin.U8 | model.Builtin.I8:
            yield "char"
        case _:
            yield "number"
