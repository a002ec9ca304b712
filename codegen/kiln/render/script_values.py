"""A script's expressions as C++.

Numbers in arithmetic are wrapped in `Int`, `Uint` or `Real` of <kiln/detail/script.hpp>, whose
operators have a result for every input.
"""

from __future__ import annotations

import enum
from collections.abc import Callable, Sequence
from typing import NamedTuple

from kiln.render import spelling, text, values
from kiln.schema import model
from kiln.schema import script_tree as tree
from kiln.schema.model import Builtin
from kiln.schema.script_tree import Expression, Operation

_WRAPPERS: dict[model.Type, str] = {Builtin.I64: "Int", Builtin.U64: "Uint", Builtin.F64: "Real"}
_FUNCTIONS = {"//": "floor_divide", "abs": "magnitude", "min": "least", "max": "greatest"}
# A literal of these types has that type in C++ as it stands.
_SELF_TYPED = (Builtin.BOOL, Builtin.F32, Builtin.F64)


class _Binding(enum.IntEnum):
    LOGIC = enum.auto()
    COMPARISON = enum.auto()
    SUM = enum.auto()
    PRODUCT = enum.auto()
    UNARY = enum.auto()
    ATOM = enum.auto()


_INFIX = {
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">="), _Binding.COMPARISON),
    **dict.fromkeys("+-", _Binding.SUM),
    **dict.fromkeys("*/%", _Binding.PRODUCT),
}


class _Code(NamedTuple):
    text: str
    binding: _Binding = _Binding.ATOM

    def above(self, binding: _Binding) -> str:
        """As an operand that must bind tighter than `binding`."""
        return self.text if self.binding > binding else f"({self.text})"


class ValueWriter:
    def __init__(self, names: text.Identifiers) -> None:
        self.actor = names.claim("actor")
        self.op = names.claim("op")
        self.copies: dict[str, str] = {}  # the local that stands in for a variable, for now
        self._names = names

    def plain(self, value: Expression) -> str:
        """As exactly its C++ type."""
        return self._plain(value).text

    def loose(self, value: Expression) -> str:
        """A number as whatever is shortest, for a function that takes any."""
        return self._loose(value).text

    def stored(self, value: Expression) -> str:
        """For the right of `=`, where a literal number needs no type."""
        return self.plain(value) if tree.number_in(value) is None else self.loose(value)

    def _plain(self, value: Expression) -> _Code:
        match value:
            case tree.Literal():
                return _Code(_literal(value))
            case tree.Variable(path=path):
                return _Code(".".join((self.copies.get(path[0], path[0]), *path[1:])))
            case tree.Call(function, operands):
                return self._in_order(
                    operands,
                    [self._plain(each) for each in operands],
                    lambda given: _call(f"{self.actor}.{function.name}", given),
                )
            case Operation(kind, operator, operands) if operator == "convert" or kind in _WRAPPERS:
                inner = operands[0] if operator == "convert" else value
                return _call(f"{self.op}::to<{spelling.type_name(kind)}>", [self._loose(inner)])
        return self._operation(value)

    def _loose(self, value: Expression) -> _Code:
        if isinstance(value, tree.Literal) and tree.number_in(value) is not None:
            return _Code(values.Writer().value(value.value, value.type))
        if isinstance(value, Operation) and value.type in _WRAPPERS:
            return self._wrapped(value)
        return self._plain(value)

    def _wrapped(self, value: Expression) -> _Code:
        """As an operand: a number in its wrapper, anything else as it is."""
        if value.type not in _WRAPPERS:
            return self._plain(value)
        if isinstance(value, Operation) and value.operator != "convert":
            return self._operation(value)
        inner = value.operands[0] if isinstance(value, Operation) else value
        return _Code(f"{self.op}::{_WRAPPERS[value.type]}{{{self.loose(inner)}}}")

    def _operation(self, value: Operation) -> _Code:
        operator, operands = value.operator, value.operands
        if operator in _INFIX:
            return self._infix(value)
        codes = [self._wrapped(each) for each in operands]
        if operator in _FUNCTIONS:
            name = f"{self.op}::{_FUNCTIONS[operator]}"
            return self._in_order(operands, codes, lambda given: _call(name, given))
        if operator in ("not", "negate"):
            sign = "!" if operator == "not" else "-"
            return _Code(sign + codes[0].above(_Binding.UNARY), _Binding.UNARY)
        parts = [code.above(_Binding.LOGIC) for code in codes]
        if operator == "choose":
            return _Code("{} ? {} : {}".format(*parts), _Binding.LOGIC)
        return _Code((" && " if operator == "and" else " || ").join(parts), _Binding.LOGIC)

    def _infix(self, value: Operation) -> _Code:
        left, right = value.operands
        binding, operator = _INFIX[value.operator], value.operator
        if left.type != right.type:
            codes = [self._wrapped(left), self._wrapped(right)]
            order = self._in_order(value.operands, codes, lambda x: _call(f"{self.op}::order", x))
            return _Code(f"{order.text} {operator} 0", binding)

        def join(sides: Sequence[_Code]) -> _Code:
            chains = sides[0].binding == binding != _Binding.COMPARISON
            first = sides[0].text if chains else sides[0].above(binding)
            return _Code(f"{first} {operator} {sides[1].above(binding)}", binding)

        # One wrapped side is enough to choose the operator.
        is_bare = tree.number_in(right) is not None
        first = (
            self._wrapped(left) if is_bare or tree.number_in(left) is None else self._loose(left)
        )
        second = self._loose(right) if is_bare else self._wrapped(right)
        return self._in_order(value.operands, [first, second], join)

    def _in_order(
        self,
        operands: Sequence[Expression],
        codes: Sequence[_Code],
        combine: Callable[[Sequence[_Code]], _Code],
    ) -> _Code:
        """C++ works out operands in any order, which shows if several of them ask the actor."""
        asking = [n for n, each in enumerate(operands) if tree.asks_actor(each)]
        if len(asking) < 2:
            return combine(codes)
        names = {n: self._names.claim("asked") for n in asking[:-1]}
        steps = "".join(f"const auto {name} = {codes[n].text}; " for n, name in names.items())
        result = combine([_Code(names[n]) if n in names else code for n, code in enumerate(codes)])
        return _Code(f"[&] {{ {steps}return {result.text}; }}()")


def _call(name: str, arguments: Sequence[_Code]) -> _Code:
    return _Code(f"{name}({', '.join(each.text for each in arguments)})")


def _literal(literal: tree.Literal) -> str:
    written = values.Writer().typed(literal.value, literal.type)
    number = tree.number_in(literal)
    is_int = literal.type is Builtin.I32 and number != -(2**31)
    if number is None or is_int or literal.type in _SELF_TYPED:
        return written
    return f"{spelling.type_name(literal.type)}{{{written}}}"
