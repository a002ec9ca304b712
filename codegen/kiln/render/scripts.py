"""What a routine's header has beyond a struct's: its script, as a function that can resume."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from kiln.render import spelling, text
from kiln.render.script_values import ValueWriter
from kiln.schema import model
from kiln.schema import script_tree as tree
from kiln.schema.script_tree import Routine
from kiln.schema.type_facts import within

_FIRST_STOP = 2  # after Progress::start and Progress::finished


@dataclass(frozen=True)
class Requirement:
    comment: str
    call: str
    result: str


@dataclass(frozen=True)
class ScriptView:
    actor: str
    actor_type: str
    speed: str
    op: str
    step: str
    check: str  # the function that only a fitting actor can be passed to
    requires: str  # down to the brace that opens its requirements
    requirements: list[Requirement]
    anywhere: str  # the template parameter of the copy that resumes at rare stops, if any
    usual_stops: list[tuple[int, str]]  # each place and its label
    rare_stops: list[tuple[int, str]]
    code: list[str]
    source: list[str]  # a literal for each line
    lines: str
    fingerprint: str


def view(routine: Routine) -> ScriptView:
    script = routine.script
    names = text.Identifiers([routine.name, *_names_in_scope(routine)])
    writer = _Writer(script, names)
    actor, actor_type = writer.values.actor, names.claim("Actor")
    parameters, requirements = _requirements(routine, actor, actor_type)
    first_line = script.body[0].lines[0] if script.body else 0
    lines = [first_line, 0, *(stop.lines[0] for stop in script.stops)]
    rare = _rare_stops(script)
    return ScriptView(
        actor=actor,
        actor_type=actor_type,
        speed=names.claim("speed"),
        op=writer.values.op,
        step=writer.step,
        check=names.claim("check_actor"),
        requires=text.listing("requires requires(", parameters, ") {", 4),
        requirements=requirements,
        anywhere=names.claim("Anywhere") if rare else "",
        usual_stops=[entry for stop, entry in writer.stops.items() if stop not in rare],
        rare_stops=[entry for stop, entry in writer.stops.items() if stop in rare],
        code=[part for line in writer.block(script.body, 1) for part in text.broken(line)],
        source=[text.string_literal(f"{line}\n") for line in script.source.split("\n")],
        lines=textwrap.fill(
            f"  static constexpr std::uint32_t lines[] = {{{', '.join(map(str, lines))}}};",
            text.COLUMNS,
            subsequent_indent=" " * 6,
        ),
        fingerprint=f"0x{script.fingerprint:016x}U",
    )


def _rare_stops(script: tree.Script) -> set[tree.Statement]:
    """Those that only a second copy of the function resumes at.

    A jump into a loop keeps the optimiser from knowing its variables' ranges. That matters in
    nested loops, which do their work within one step and are seldom left halfway.
    """
    loops = [each for each in tree.walk(script.body) if isinstance(each, tree.While)]
    nested = {x for loop in loops for x in tree.walk(loop.body) if isinstance(x, tree.While)}
    rare = {x for x in tree.walk(nested) if tree.can_stop(x) and not isinstance(x, tree.Wait)}
    return rare | set(filter(tree.can_stick, loops)) if rare else rare


def _asks_actor(statement: tree.Statement) -> bool:
    if isinstance(statement, tree.If):
        return any(each.test and tree.asks_actor(each.test) for each in statement.branches)
    return isinstance(statement, tree.Assign) and tree.asks_actor(statement.value)


def headers(routine: Routine) -> Iterator[str]:
    yield "<kiln/detail/script.hpp>"
    yield from spelling.headers_for_fields(_fields_and_parameters(routine))
    yield from map(spelling.header_of, routine.script.enums)


def _fields_and_parameters(routine: Routine) -> list[model.Field]:
    functions = (*routine.conditions, *routine.commands)
    return [*routine.fields, *(each for one in functions for each in one.parameters)]


def _declarations_used(routine: Routine) -> Iterator[model.Declaration]:
    for field in _fields_and_parameters(routine):
        yield from (used for used in within(field.type) if isinstance(used, model.Declaration))
    yield from routine.script.enums


def _names_in_scope(routine: Routine) -> Iterator[str]:
    """What a local name of the generated functions must not hide."""
    yield from (field.name for field in routine.fields)
    yield from (used.namespace[0] for used in (routine, *_declarations_used(routine)))


def _requirements(
    routine: Routine, actor: str, actor_type: str
) -> tuple[list[str], list[Requirement]]:
    """With their parameters, which the functions share where name and type agree."""
    names = text.Identifiers([actor, actor_type, *(field.name for field in routine.fields)])
    shared: dict[tuple[str, str], str] = {}

    def argument(parameter: model.Field) -> str:
        key = (spelling.type_name(parameter.type), parameter.name)
        if key not in shared:
            shared[key] = names.claim(parameter.name)
        return shared[key]

    requirements = [
        Requirement(
            comment=text.comment(function.doc, 6, "//"),
            call=f"{actor}.{function.name}({', '.join(map(argument, function.parameters))})",
            result=result,
        )
        for functions, result in ((routine.conditions, "bool"), (routine.commands, "kiln::Status"))
        for function in functions
        if function in routine.script.called
    ]
    parameters = (f"const {kind}& {name}" for (kind, _), name in shared.items())
    return [f"{actor_type}& {actor}", *parameters], requirements


class _Writer:
    def __init__(self, script: tree.Script, names: text.Identifiers) -> None:
        self.values = ValueWriter(names)
        self.step = names.claim("step")
        self._can_stick = any(isinstance(stop, tree.While) for stop in script.stops)
        labels = text.Identifiers()
        self.stops = {
            stop: (place, labels.claim("line", str(stop.lines[0])))
            for place, stop in enumerate(script.stops, _FIRST_STOP)
        }
        self._names = names
        self._source = script.source.split("\n")
        self._quoted = 0  # lines of the source

    def block(self, block: tree.Block, depth: int) -> Iterator[str]:
        for statement in block:
            yield from self._quote(statement, depth)
            if _asks_actor(statement):
                yield from self._write_back(depth)  # the actor may read the variables
            if isinstance(statement, tree.If):
                yield from self._if(statement, depth)
            elif isinstance(statement, tree.While):
                is_closed = not any(map(tree.can_stop, tree.walk([statement])))
                write = self._on_copies if is_closed and not self.values.copies else self._while
                yield from write(statement, depth)
            else:
                yield from self._simple(statement, depth)

    def _quote(self, statement: tree.Statement, depth: int) -> Iterator[str]:
        """The script down to this statement, its own comments included."""
        end = statement.lines[-1]
        for line in self._source[self._quoted : end]:
            yield from text.comment(line, 2 * depth, "//").splitlines()
        self._quoted = max(self._quoted, end)

    def _if(self, statement: tree.If, depth: int) -> Iterator[str]:
        margin = "  " * depth
        for branch in statement.branches:
            test = "" if branch.test is None else f"if ({self.values.plain(branch.test)}) "
            yield from self._quote(branch, depth)
            yield f"{margin}{'' if branch is statement.branches[0] else '} else '}{test}{{"
            yield from self.block(branch.body, depth + 1)
        yield f"{margin}}}"

    def _on_copies(self, loop: tree.While, depth: int) -> Iterator[str]:
        """A loop that no step can stop in works on locals, which stay in registers."""
        margin = "  " * depth
        targets = (each.target for each in tree.walk(loop.body) if isinstance(each, tree.Assign))
        whole = (each for each in targets if len(each.path) == 1)
        names = dict.fromkeys(x.path[0] for x in whole if isinstance(x.type, model.Builtin))
        self.values.copies = {name: self._names.claim("local", name) for name in names}
        yield f"{margin}{{"
        for name, copy in self.values.copies.items():
            yield f"{margin}  auto {copy} = {name};"
        yield from self._while(loop, depth + 1)
        yield from self._write_back(depth + 1)
        yield f"{margin}}}"
        self.values.copies = {}

    def _write_back(self, depth: int) -> Iterator[str]:
        return (f"{'  ' * depth}{name} = {copy};" for name, copy in self.values.copies.items())

    def _while(self, loop: tree.While, depth: int) -> Iterator[str]:
        margin = "  " * depth
        yield f"{margin}while ({self.values.plain(loop.test)}) {{"
        if loop in self.stops:
            place, label = self.stops[loop]
            yield f"{margin}{label}:"
            yield from self._stop_if(f"is_stuck_at({place})", depth + 1)
        elif self._can_stick:
            yield f"{margin}  {self.step}.count_round();"
        yield from self.block(loop.body, depth + 1)
        yield f"{margin}}}"

    def _simple(self, statement: tree.Statement, depth: int) -> Iterator[str]:
        margin, outdented = "  " * depth, "  " * (depth - 1)
        match statement:
            case tree.Assign(target=target, value=value) if target != value:
                yield f"{margin}{self.values.plain(target)} = {self.values.stored(value)};"
            case tree.Command(call=call):
                place, label = self.stops[statement]
                yield f"{outdented}{label}:"
                yield from self._stop_if(f"stops_at({place}, {self.values.plain(call)})", depth)
            case tree.Wait(steps=steps):
                place, label = self.stops[statement]
                yield from self._stop_if(f"waits_at({place}, {self.values.loose(steps)})", depth)
                yield f"{outdented}{label}:;"
            case tree.Jump(keyword="return"):
                yield from self._write_back(depth)
                yield f"{margin}return {self.step}.finish();"
            case tree.Jump(keyword="break" | "continue" as keyword):
                yield f"{margin}{keyword};"

    def _stop_if(self, question: str, depth: int) -> list[str]:
        margin = "  " * depth
        test, stop = f"{margin}if ({self.step}.{question})", f"return {self.step}.status();"
        if len(line := f"{test} {stop}") <= text.COLUMNS:
            return [line]
        return [f"{test} {{", f"{margin}  {stop}", f"{margin}}}"]
