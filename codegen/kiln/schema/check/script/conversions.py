"""Which values may become which types, and the type that arithmetic is done in."""

import ast
import struct

from kiln.schema import model
from kiln.schema import script_tree as tree
from kiln.schema.check import numbers
from kiln.schema.check.script.parse import ScriptError
from kiln.schema.model import Builtin
from kiln.schema.script_tree import Expression, Literal, Operation
from kiln.schema.type_facts import spell


def is_real(kind: model.Type) -> bool:
    return kind in numbers.FLOATS


def describe(value: Expression) -> str:
    if isinstance(value, Literal | Operation) and value.type in tree.WIDE:
        return "a real number" if is_real(value.type) else "a whole number"
    return f"a value of type {spell(value.type)}"


def wide_type(*operands: Expression) -> Builtin:
    if any(is_real(each.type) for each in operands):
        return Builtin.F64
    return Builtin.U64 if any(each.type is Builtin.U64 for each in operands) else Builtin.I64


def convert(value: Expression, kind: Builtin) -> Expression:
    """From one number type to another."""
    if value.type is kind:
        return value
    number = tree.number_in(value)
    if number is not None and is_real(kind):
        return Literal(kind, model.Constant(float(number)))
    if isinstance(number, int) and numbers.holds(kind, number):
        return Literal(kind, model.Constant(int(number)))
    return Operation(kind, "convert", (value,))


def assignable(node: ast.expr | ast.stmt, value: Expression, kind: model.Type) -> Expression:
    """`value` as the type of the variable or parameter that takes it."""
    if value.type == kind:
        return value
    wanted = f"expected a value of type {spell(kind)}, but this is {describe(value)}"
    if kind is Builtin.BOOL and numbers.is_number(value.type):
        raise ScriptError(node, wanted, "compare it with something, or write True or False")
    if not (
        isinstance(kind, Builtin) and numbers.is_number(kind) and numbers.is_number(value.type)
    ):
        raise ScriptError(node, wanted, "only numbers are converted from one type to another")
    if is_real(value.type) and not is_real(kind):
        raise ScriptError(node, wanted, "drop the fraction with int(...), or divide with '//'")
    number = tree.number_in(value)
    if number is not None and (misfit := numbers.misfit(str(number), number, kind)):
        raise ScriptError(node, *misfit)
    return convert(value, kind)


def comparable(value: Expression, other: Expression) -> Expression:
    """One side of a comparison of numbers. Whole numbers keep their sign, so they are exact."""
    number = tree.number_in(value)
    if (
        isinstance(number, float)
        and other.type is Builtin.F32
        and numbers.holds(Builtin.F32, number)
    ):
        # Or `speed = 0.1` would leave `speed == 0.1` false.
        rounded = struct.unpack("f", struct.pack("f", number))[0]
        return Literal(Builtin.F64, model.Constant(rounded))
    wide = wide_type(value, other)
    if wide is Builtin.U64 and not (number is not None and number >= 0):
        wide = wide_type(value)
    return convert(value, wide)
