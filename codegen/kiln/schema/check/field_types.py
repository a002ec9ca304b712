"""Reads a field's type, and answers questions about types."""

from __future__ import annotations

import re

from kiln.base import limits
from kiln.base.diagnostics import closest, quote
from kiln.schema import model
from kiln.schema.check.scope import Context, Scope
from kiln.schema.grammar import FIELD_TYPES
from kiln.schema.model import Builtin
from kiln.schema.read import Scalar

_BUILTINS = {builtin.value: builtin for builtin in Builtin}
_NAME = re.compile(r"\w+(?:::\w+)*")
_GENERIC = re.compile(r"(\w+)\s*<(.*)>", re.DOTALL)
_FORMS = {"string": "string<16>", "array": "array<i32; 4>", "vector": "vector<i32; 4>"}
_ALL_FORMS = "write a type as f32, Item, string<16>, array<i32; 4> or vector<i32; 4>"
_FROM_OTHER_LANGUAGES = {
    "int": "i32",
    "integer": "i32",
    "uint": "u32",
    "unsigned": "u32",
    "unsigned int": "u32",
    "short": "i16",
    "long": "i64",
    "char": "u8",
    "byte": "u8",
    "size_t": "u64",
    "float": "f32",
    "float32": "f32",
    "double": "f64",
    "float64": "f64",
    "boolean": "bool",
    **{f"{u}int{n}": f"{u or 'i'}{n}" for u in ("", "u") for n in (8, 16, 32, 64)},
    **{f"{u}int{n}_t": f"{u or 'i'}{n}" for u in ("", "u") for n in (8, 16, 32, 64)},
    "str": "string<16>",
}
_BYTES = {Builtin.BOOL: 1, Builtin.VEC2: 8, Builtin.ENTITY: 8}
_LENGTH_BYTES = 4


def read_type(text: Scalar, scope: Scope) -> model.Type | None:
    """Gives None after a mistake."""
    if text.text in _BUILTINS:
        return _BUILTINS[text.text]
    layers: list[tuple[str, int | None]] = []
    text = trim(text)
    while (found := _GENERIC.fullmatch(text.text)) and found[1] in ("array", "vector"):
        split = text.text.rfind(";", found.start(2))
        if split < 0 or ">" in text.text[split:-1]:
            hint = f"put a semicolon before the size: {_FORMS[found[1]]}"
            scope.report.error(text.location, f"this {found[1]} has no size after a ';'", hint)
            return None
        if len(layers) == limits.NESTING:
            message = f"this type is nested deeper than the limit of {limits.NESTING}"
            scope.report.error(text.location, message, "use one longer array")
            return None
        layers.append((found[1], _size(text.part(split + 1, found.end(2)), scope)))
        text = trim(text.part(found.start(2), split))

    result = _innermost(text, scope)
    for layer, size in reversed(layers):
        if result is None or size is None:
            return None
        result = (model.ArrayType if layer == "array" else model.VectorType)(result, size)
    return result


def trim(text: Scalar) -> Scalar:
    start = len(text.text) - len(text.text.lstrip())
    return text.part(start, max(start, len(text.text.rstrip())))


def _size(text: Scalar, scope: Scope) -> int | None:
    return scope.shape.count(trim(text), "the size", limits.RECORD_BYTES)


def _innermost(text: Scalar, scope: Scope) -> model.Type | None:
    name = text.text
    if name in _BUILTINS:
        return _BUILTINS[name]
    generic = _GENERIC.fullmatch(name)
    if generic and generic[1] == "string":
        size = _size(text.part(*generic.span(2)), scope)
        return model.StringType(size) if size else None

    known = _FROM_OTHER_LANGUAGES.get(name.removeprefix("std::"))
    if form := _FORMS.get(name.removeprefix("std::")):
        message, hint = f"the type '{name}' needs a size", f"write it as {form}"
    elif known and not scope.own(name):
        message, hint = f"no type is named {quote(name)}", f"did you mean '{known}'?"
    elif not _NAME.fullmatch(name):
        form = closest(generic[1], _FORMS) if generic else None
        message = f"{quote(name)} is not a type" if name else "the type is missing"
        hint = f"did you mean '{form}'? Write it as {_FORMS[form]}" if form else _ALL_FORMS
    else:
        foreign = None if scope.own(name) else closest(name, _FROM_OTHER_LANGUAGES)
        guess = _FROM_OTHER_LANGUAGES[foreign] if foreign else ""
        symbol = scope.find(text, FIELD_TYPES, _BUILTINS, guess)
        declared = scope.context.build(symbol, text.location) if symbol else None
        if isinstance(declared, model.Enum | model.Struct | model.UserType):
            return declared
        return None
    scope.report.error(text.location, message, hint)
    return None


def spell(kind: model.Type) -> str:
    """As a schema writes it."""
    match kind:
        case Builtin():
            return kind.value
        case model.StringType(capacity):
            return f"string<{capacity}>"
        case model.ArrayType(element, length):
            return f"array<{spell(element)}; {length}>"
        case model.VectorType(element, capacity):
            return f"vector<{spell(element)}; {capacity}>"
    return kind.name


def element_of(kind: model.Type) -> model.Type:
    """The type inside all arrays and vectors."""
    while isinstance(kind, model.ArrayType | model.VectorType):
        kind = kind.element
    return kind


def is_opaque(kind: model.Type) -> bool:
    """Whether it is one of the user's types, and the schema does not say what that holds."""
    return isinstance(kind, model.UserType) and not kind.fields


def size_of(kind: model.Type, context: Context) -> int:
    """In bytes, without padding: near enough to hold against a limit."""
    match kind:
        case Builtin():
            return _BYTES.get(kind) or int(kind.value[1:]) // 8
        case model.StringType(capacity):
            return capacity + _LENGTH_BYTES
        case model.ArrayType(element, length):
            return size_of(element, context) * length
        case model.VectorType(element, capacity):
            return size_of(element, context) * capacity + _LENGTH_BYTES
    return context.sizes[kind]
