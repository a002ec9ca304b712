"""The leaves of an expression: literals, variables with their fields, and enum values."""

import ast
import math

from kiln.base.diagnostics import did_you_mean, listing, quote
from kiln.schema import model
from kiln.schema.check import numbers
from kiln.schema.check.script.parse import ScriptError
from kiln.schema.check.script.vocabulary import Vocabulary
from kiln.schema.model import Builtin, Constant
from kiln.schema.script_tree import Literal, Variable
from kiln.schema.type_facts import as_record, spell


def literal(node: ast.expr, value: object, expected: model.Type | None) -> Literal:
    if value is None:
        return Literal(Builtin.ENTITY, model.NullEntity())
    if isinstance(value, bool):
        return Literal(Builtin.BOOL, Constant(value))
    if isinstance(value, int):
        for kind in (Builtin.I64, Builtin.U64):
            if numbers.holds(kind, value):
                return Literal(kind, Constant(value))
        raise ScriptError(node, "this number does not fit in 64 bits", "write it as a real: 1e20")
    if isinstance(value, float):
        if math.isinf(value):
            raise ScriptError(node, "this number is too large for f64", "f64 holds up to 1.7e308")
        return Literal(Builtin.F64, Constant(value))
    if isinstance(value, str) and isinstance(expected, model.StringType):
        if misfit := expected.misfit(value):
            raise ScriptError(node, *misfit)
        return Literal(expected, Constant(value))
    hint = "text can only be stored in, or passed as, a string<N>; a comment begins with '#'"
    raise ScriptError(node, "a routine cannot use this kind of value here", hint)


def named(node: ast.expr, words: Vocabulary, expected: model.Type | None) -> Variable | Literal:
    """`laps`, `home.x`, `Mood.angry`, `collide.Side.top` or, where a Mood is expected, `angry`."""
    root, path = _split(node)
    if root.id in words.variables:
        return variable(node, words)
    if path[1:]:
        qualifier = path[:-1]
        fitting = [x for x in words.enums if (*x.namespace, x.name)[-len(qualifier) :] == qualifier]
        if fitting:
            return _enumerator(node, next((x for x in fitting if x is expected), fitting[-1]))
        raise words.misuse(root, "variable", (each.name for each in words.enums))
    values = [each.name for each in expected.values] if isinstance(expected, model.Enum) else []
    if expected is not None and root.id in values:
        return Literal(expected, model.Enumerator(root.id))
    raise words.misuse(root, "variable", values)


def variable(node: ast.expr, words: Vocabulary) -> Variable:
    root, path = _split(node)
    if root.id not in words.variables:
        raise words.misuse(root, "variable")
    kind = words.variables[root.id].type
    for name in path[1:]:
        record = as_record(kind)
        fields = {each.name: each.type for each in record.fields} if record else {}
        if name not in fields:
            hint = did_you_mean(name, fields, f"it has {listing(fields) or 'no fields'}")
            raise ScriptError(node, f"{spell(kind)} has no field {quote(name)}", hint)
        kind = fields[name]
    return Variable(kind, path)


def _enumerator(node: ast.expr, enum: model.Enum) -> Literal:
    name, values = _split(node)[1][-1], [each.name for each in enum.values]
    if name not in values:
        hint = did_you_mean(name, values, f"it has {listing(values)}")
        raise ScriptError(node, f"the enum {quote(enum.name)} has no value {quote(name)}", hint)
    return Literal(enum, model.Enumerator(name))


def _split(node: ast.expr) -> tuple[ast.Name, tuple[str, ...]]:
    fields = []
    while isinstance(node, ast.Attribute):
        fields.append(node.attr)
        node = node.value
    if not isinstance(node, ast.Name):
        hint = "a routine reads and sets whole variables and their fields, one at a time"
        raise ScriptError(node, "expected a variable here", hint)
    return node, (node.id, *reversed(fields))
