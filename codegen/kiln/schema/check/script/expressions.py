"""Checks expressions and gives each its type."""

import ast
import itertools

from kiln.base import limits
from kiln.base.diagnostics import did_you_mean, listing, quote
from kiln.schema import model
from kiln.schema import script_tree as tree
from kiln.schema.check.numbers import is_number
from kiln.schema.check.script import conversions, operands
from kiln.schema.check.script.conversions import convert, describe, wide_type
from kiln.schema.check.script.parse import ScriptError
from kiln.schema.check.script.vocabulary import FUNCTIONS, Vocabulary
from kiln.schema.model import Builtin
from kiln.schema.script_tree import ActorFunction, Expression, Operation

_ARITHMETIC: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
}
_COMPARISONS: dict[type, str] = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Is: "==",
    ast.IsNot: "!=",
}
_WHAT_IT_HAS = "an expression has variables, conditions, + - * / // %, comparisons, and, or and not"


class Expressions:
    """Each method raises at the first mistake."""

    def __init__(self, words: Vocabulary) -> None:
        self._words = words
        self.called: set[ActorFunction] = set()
        self.enums: set[model.Enum] = set()

    def test(self, node: ast.expr) -> Expression:
        """Where only its truth matters: a number is true unless 0, an entity unless null."""
        if isinstance(node, ast.BoolOp):
            return _logic(node, [self.test(each) for each in node.values])
        value = self.value(node)
        if value.type is Builtin.BOOL:
            return value
        if is_number(value.type):
            zero = convert(operands.literal(node, 0, None), wide_type(value))
            return Operation(Builtin.BOOL, "!=", (convert(value, wide_type(value)), zero))
        if value.type is Builtin.ENTITY:
            return Operation(Builtin.BOOL, "!=", (value, operands.literal(node, None, None)))
        message = f"{describe(value)} is neither true nor false"
        raise ScriptError(node, message, "compare it with something")

    def as_type(self, node: ast.expr, kind: model.Type) -> Expression:
        return conversions.assignable(node, self.value(node, kind), kind)

    def number(self, node: ast.expr) -> Expression:
        value = self.value(node)
        if not is_number(value.type):
            message = f"expected a number, but this is {describe(value)}"
            raise ScriptError(node, message, "arithmetic takes numbers and bools")
        return value

    def value(self, node: ast.expr, expected: model.Type | None = None) -> Expression:
        """`expected` only gives a meaning to text and to an enum's bare value."""
        match node:
            case ast.Constant(constant):
                return operands.literal(node, constant, expected)
            case ast.Name(name) if name in self._words.conditions:
                message = f"the condition {quote(name)} is not called"
                raise ScriptError(node, message, f"write {name}()")
            case ast.Name() | ast.Attribute():
                named = operands.named(node, self._words, expected)
                self.enums.update([named.type] if isinstance(named.type, model.Enum) else [])
                return named
            case ast.UnaryOp():
                return self._unary(node)
            case ast.BinOp(left, operator, right):
                return self.arithmetic(node, left, operator, right)
            case ast.BoolOp(values=values):
                return _logic(node, [self.as_type(each, Builtin.BOOL) for each in values])
            case ast.Compare():
                return self._chain(node)
            case ast.IfExp():
                return self._choice(node, expected)
            case ast.Call(ast.Name() as name):
                return self._call(node, name)
        raise ScriptError(node, "a routine cannot use this kind of expression", _WHAT_IT_HAS)

    def arithmetic(
        self, node: ast.expr | ast.stmt, left: ast.expr, operator: ast.operator, right: ast.expr
    ) -> Expression:
        symbol = _ARITHMETIC.get(type(operator))
        if symbol is None:
            raise ScriptError(node, "a routine cannot use this operator", _WHAT_IT_HAS)
        first, second = self.number(left), self.number(right)
        if symbol in ("/", "//", "%") and tree.number_in(second) == 0:
            raise ScriptError(right, "this divides by zero", "divide by something else")
        kind = Builtin.F64 if symbol == "/" else wide_type(first, second)
        return Operation(kind, symbol, (convert(first, kind), convert(second, kind)))

    def actor_call(self, node: ast.Call, function: ActorFunction) -> tree.Call:
        self.called.add(function)
        given = bind(node, function.name, [each.name for each in function.parameters])
        arguments: list[Expression] = []
        for parameter in function.parameters:
            if parameter.name in given:
                arguments.append(self.as_type(given[parameter.name], parameter.type))
            elif parameter.default is not None:
                arguments.append(tree.Literal(parameter.type, parameter.default))
            else:
                raise missing(node, function.name, parameter.name)
        return tree.Call(function, tuple(arguments))

    def _unary(self, node: ast.UnaryOp) -> Expression:
        match node.op, node.operand:
            case ast.Not(), operand:
                return Operation(Builtin.BOOL, "not", (self.test(operand),))
            case ast.USub(), ast.Constant(int() | float() as number):
                return operands.literal(node, -number, None)
            case ast.USub() | ast.UAdd(), operand:
                value = self.number(operand)
                wide = convert(value, wide_type(value))
                is_negated = isinstance(node.op, ast.USub)
                return Operation(wide.type, "negate", (wide,)) if is_negated else wide
        raise ScriptError(node, "a routine cannot use this operator", _WHAT_IT_HAS)

    def _chain(self, node: ast.Compare) -> Expression:
        for middle in node.comparators[:-1]:
            called = (each.func for each in ast.walk(middle) if isinstance(each, ast.Call))
            if any(isinstance(x, ast.Name) and x.id in self._words.conditions for x in called):
                message = "a condition cannot stand in the middle of a chain of comparisons"
                raise ScriptError(middle, message, "keep its answer in a variable first")
            if any(isinstance(each, ast.Compare) and each.ops[1:] for each in ast.walk(middle)):
                message = "a chain of comparisons cannot stand in the middle of another"
                raise ScriptError(middle, message, "keep its answer in a variable first")
        pairs = zip(node.ops, itertools.pairwise([node.left, *node.comparators]), strict=True)
        links = tuple(self._comparison(node, operator, *sides) for operator, sides in pairs)
        return Operation(Builtin.BOOL, "and", links) if links[1:] else links[0]

    def _comparison(
        self, node: ast.expr, operator: ast.cmpop, left: ast.expr, right: ast.expr
    ) -> Expression:
        symbol = _COMPARISONS.get(type(operator))
        if symbol is None:
            hint = "join comparisons with 'or'"
            raise ScriptError(node, "a routine cannot use the operator 'in'", hint)
        first, second = self._pair(left, right, None)
        if is_number(first.type) and is_number(second.type):
            sides = conversions.comparable(first, second), conversions.comparable(second, first)
            return Operation(Builtin.BOOL, symbol, sides)
        has_equality = first.type is Builtin.ENTITY or isinstance(first.type, model.Enum)
        if first.type != second.type or not has_equality or symbol not in ("==", "!="):
            message = f"'{symbol}' cannot compare {describe(first)} with {describe(second)}"
            hint = "numbers take every comparison; two entities or values of one enum, == and !="
            raise ScriptError(node, message, hint)
        return Operation(Builtin.BOOL, symbol, (first, second))

    def _pair(
        self, left: ast.expr, right: ast.expr, expected: model.Type | None
    ) -> tuple[Expression, Expression]:
        """Two values that should be alike, so either may say which enum the other's is."""
        if expected is None and isinstance(left, ast.Name) and left.id not in self._words.variables:
            second = self.value(right)
            return self.value(left, second.type), second
        first = self.value(left, expected)
        return first, self.value(right, first.type)

    def _choice(self, node: ast.IfExp, expected: model.Type | None) -> Expression:
        first, second = self._pair(node.body, node.orelse, expected)
        test = self.test(node.test)
        both_bool = first.type is Builtin.BOOL and second.type is Builtin.BOOL
        if is_number(first.type) and is_number(second.type) and not both_bool:
            kind = wide_type(first, second)
            return Operation(kind, "choose", (test, convert(first, kind), convert(second, kind)))
        second = conversions.assignable(node.orelse, second, first.type)
        return Operation(first.type, "choose", (test, first, second))

    def _call(self, node: ast.Call, name: ast.Name) -> Expression:
        words = self._words
        if name.id in words.conditions:
            return self.actor_call(node, words.conditions[name.id])
        if name.id not in FUNCTIONS or name.id in words.commands or words.is_lost(name.id):
            raise words.misuse(name, "condition")
        if node.keywords or len(node.args) != FUNCTIONS[name.id]:
            example = f"{name.id}({', '.join('ab'[: FUNCTIONS[name.id]])})"
            raise ScriptError(node, f"wrong arguments for {quote(name.id)}", f"write {example}")
        values = [self.number(each) for each in node.args]
        kind = wide_type(*values)
        if name.id == "float":
            return convert(values[0], Builtin.F64)
        if name.id == "int":
            return convert(values[0], Builtin.I64 if kind is Builtin.F64 else kind)
        return Operation(kind, name.id, tuple(convert(each, kind) for each in values))


def check_depth(root: ast.expr) -> None:
    """Comes first, since everything else here recurses."""
    level = [root]
    for _ in range(limits.ROUTINE_EXPRESSION_DEPTH):
        children = (child for node in level for child in ast.iter_child_nodes(node))
        inner = (child.value if isinstance(child, ast.keyword) else child for child in children)
        level = [child for child in inner if isinstance(child, ast.expr)]
        if not level:
            return
    message = f"this expression is deeper than the limit of {limits.ROUTINE_EXPRESSION_DEPTH}"
    raise ScriptError(root, message, "keep a part of it in a variable")


def bind(node: ast.Call, name: str, parameters: list[str]) -> dict[str, ast.expr]:
    """Each argument by the name of its parameter."""
    takes = f"it takes {listing(parameters) or 'none'}"
    if extra := node.args[len(parameters) :]:
        raise ScriptError(extra[0], f"too many arguments for {quote(name)}", takes)
    given = dict(zip(parameters, node.args, strict=False))
    for keyword in node.keywords:
        key = keyword.arg or "**"
        if key in given:
            raise ScriptError(keyword, f"{quote(key)} is given twice", "keep one")
        if key not in parameters:
            message = f"{quote(name)} has no parameter {quote(key)}"
            raise ScriptError(keyword, message, did_you_mean(key, parameters, takes))
        given[key] = keyword.value
    return given


def missing(node: ast.Call, name: str, parameter: str) -> ScriptError:
    message = f"{quote(name)} needs a value for {quote(parameter)}"
    return ScriptError(node, message, "give it between the brackets")


def _logic(node: ast.BoolOp, values: list[Expression]) -> Expression:
    return Operation(Builtin.BOOL, "and" if isinstance(node.op, ast.And) else "or", tuple(values))
