"""Recognises short counting loops.

They are sure to end soon, so they are never stuck. Without that way out, such a loop is as open to
the C++ optimiser as a hand-written `for`.
"""

from collections.abc import Sequence

from kiln.schema import script_tree as tree
from kiln.schema.check import numbers
from kiln.schema.model import Builtin
from kiln.schema.script_tree import Assign, Block, Expression, Operation, Statement, Variable

SHORT = 4096  # rounds, with those of inner loops

_PAST_THE_END = {"<": 0, "<=": 1, ">": 0, ">=": -1}


def short_rounds(before: Sequence[Statement], test: Expression, body: Block) -> int | None:
    """The most rounds of `i = 0`, `while i < 8:`, ..., `i += 1`; None for any other loop."""
    if not (before and body and isinstance(test, Operation) and test.operator in _PAST_THE_END):
        return None
    counter, bound = _unconverted(test.operands[0]), tree.number_in(test.operands[1])
    first, last = before[-1], body[-1]
    if not (isinstance(first, Assign) and isinstance(last, Assign)):
        return None
    start, stride = tree.number_in(first.value), _stride(last)
    if not (isinstance(start, int) and isinstance(bound, int) and isinstance(stride, int)):
        return None
    if not first.target == last.target == counter or not _leaves_alone(body[:-1], last.target):
        return None
    if stride == 0 or (stride > 0) != test.operator.startswith("<"):
        return None
    rounds = max(0, -((start - bound - _PAST_THE_END[test.operator]) // stride))
    kind = last.target.type
    if not isinstance(kind, Builtin) or kind not in numbers.INTEGER_RANGES:
        return None
    total = rounds * (1 + _inner_rounds(body))
    return total if numbers.holds(kind, start + rounds * stride) and total <= SHORT else None


def _unconverted(value: Expression) -> Expression:
    """Looks through a conversion that keeps a whole number whole."""
    match value:
        case Operation(kind, "convert", (inner,)) if not {kind, inner.type} & {*numbers.FLOATS}:
            return inner
    return value


def _stride(step: Assign) -> float | None:
    match _unconverted(step.value):
        case Operation(_, "+" | "-" as sign, (left, right)) if _unconverted(left) == step.target:
            amount = tree.number_in(right)
            return -amount if amount is not None and sign == "-" else amount
    return None


def _leaves_alone(block: Block, counter: Variable) -> bool:
    """Whether it cannot run on and on, change the counter or skip what follows it."""
    for each in tree.walk(block):
        path = each.target.path if isinstance(each, Assign) else None
        skips = isinstance(each, tree.Jump) and each.keyword == "continue"
        if tree.can_stick(each) or skips or (path and counter.path[: len(path)] == path):
            return False
    return True


def _inner_rounds(block: Block) -> int:
    total = 0
    for each in block:
        if isinstance(each, tree.While):
            total += each.rounds or 0
        elif isinstance(each, tree.If):
            total += sum(_inner_rounds(branch.body) for branch in each.branches)
    return total
