"""A checked routine. Every conversion is a node of its own, so nothing is left to C++'s rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from kiln.schema import model
from kiln.schema.model import Builtin

WIDE = (Builtin.I64, Builtin.U64, Builtin.F64)  # the types that arithmetic is done in


@dataclass(frozen=True, eq=False, kw_only=True)
class ActorFunction(model.Named):
    """A routine's condition or command."""

    parameters: tuple[model.Field, ...] = ()


@dataclass(frozen=True)
class Literal:
    type: model.Type
    value: model.Value


@dataclass(frozen=True)
class Variable:
    type: model.Type
    path: tuple[str, ...]  # the variable, then fields


@dataclass(frozen=True)
class Call:
    """A call of the actor, with an argument of the right type for every parameter."""

    function: ActorFunction
    operands: tuple[Expression, ...]
    type: model.Type = Builtin.BOOL


@dataclass(frozen=True)
class Operation:
    """`operator` is Python's own spelling, or one of `convert`, `negate` and `choose`.

    The operands of arithmetic have its type, which is one of `WIDE`.
    """

    type: model.Type
    operator: str
    operands: tuple[Expression, ...]


Expression: TypeAlias = Literal | Variable | Call | Operation


@dataclass(frozen=True, eq=False)
class Statement:
    lines: range  # of the body, counting from 1; for a block, those of its heading


@dataclass(frozen=True, eq=False)
class Assign(Statement):
    target: Variable
    value: Expression


@dataclass(frozen=True, eq=False)
class Command(Statement):
    call: Call


@dataclass(frozen=True, eq=False)
class Wait(Statement):
    steps: Expression


@dataclass(frozen=True, eq=False)
class Jump(Statement):
    keyword: str  # break, continue, return or pass


@dataclass(frozen=True, eq=False)
class Branch(Statement):
    test: Expression | None  # None for `else`
    body: Block


@dataclass(frozen=True, eq=False)
class If(Statement):
    branches: tuple[Branch, ...]


@dataclass(frozen=True, eq=False)
class While(Statement):
    test: Expression
    body: Block
    rounds: int | None = None  # with its inner loops', if it is a short counting loop


Block: TypeAlias = tuple[Statement, ...]


@dataclass(frozen=True, eq=False)
class Script:
    source: str
    body: Block
    stops: tuple[Statement, ...]  # where a step may end, in the order of the source
    called: frozenset[ActorFunction]
    enums: frozenset[model.Enum]  # whose values it names
    fingerprint: int


@dataclass(frozen=True, eq=False, kw_only=True)
class Routine(model.Struct):
    """A struct that can run. `fields` are its variables."""

    conditions: tuple[ActorFunction, ...]
    commands: tuple[ActorFunction, ...]
    script: Script


def walk(block: Iterable[Statement]) -> Iterator[Statement]:
    for statement in block:
        yield statement
        if isinstance(statement, If):
            yield from walk(statement.branches)
        elif isinstance(statement, Branch | While):
            yield from walk(statement.body)


def can_stick(statement: Statement) -> bool:
    return isinstance(statement, While) and statement.rounds is None


def can_stop(statement: Statement) -> bool:
    return can_stick(statement) or isinstance(statement, Command | Wait)


def asks_actor(expression: Expression) -> bool:
    if isinstance(expression, Operation):
        return any(map(asks_actor, expression.operands))
    return isinstance(expression, Call)


def number_in(expression: Expression) -> float | None:
    """The value of a literal number. A whole one stays an `int`."""
    match expression:
        case Literal(value=model.Constant(int() | float() as number)):
            return number
    return None
