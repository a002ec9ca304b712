"""Reads a field's type, and measures it."""

import re
from typing import cast

from kiln.base import limits
from kiln.base.diagnostics import closest, listing, quote
from kiln.schema import model
from kiln.schema.builtin_types import CONTAINERS
from kiln.schema.check.scope import Context, Scope
from kiln.schema.grammar import FIELD_TYPES
from kiln.schema.model import Builtin
from kiln.schema.read import Scalar

_BUILTINS = {builtin.value: builtin for builtin in Builtin}
_NAME = re.compile(r"\w+(?:::\w+)*")
_GENERIC = re.compile(r"(\w+)\s*<(.*)>", re.DOTALL)
_CONTAINERS = {container.keyword(): container for container in CONTAINERS}
_FORMS = {keyword: container.example for keyword, container in _CONTAINERS.items()}
_ALL_FORMS = f"write a type as {listing(['f32', 'Item', *_FORMS.values()], 'or')}"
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


def read_type(text: Scalar, scope: Scope, depth: int = 0) -> model.Type | None:
    """Gives None after a mistake."""
    if builtin := _builtin(text.text, scope):
        return builtin
    text = trim(text)
    found = _GENERIC.fullmatch(text.text)
    if not found or found[1] not in _CONTAINERS:
        return _named(text, scope)

    container = _CONTAINERS[found[1]]
    parameters = container.parameters()
    written = _split(text.part(*found.span(2)), len(parameters))
    if len(written) < len(parameters):
        hint = f"put a semicolon before the size: {container.example}"
        scope.report.error(text.location, f"this {found[1]} has no size after a ';'", hint)
        return None
    if depth == limits.NESTING and parameters != ["N"]:
        message = f"this type is nested deeper than the limit of {limits.NESTING}"
        scope.report.error(text.location, message, "use one longer array")
        return None
    arguments = [
        _size(each, scope) if letter == "N" else read_type(each, scope, depth + 1)
        for letter, each in zip(parameters, written, strict=True)
    ]
    return cast(model.Type, container(*arguments)) if all(arguments) else None


def _builtin(name: str, scope: Scope) -> Builtin | None:
    builtin = _BUILTINS.get(name)
    if builtin is None or builtin.is_reserved:
        return builtin
    return None if any(symbol.kind in FIELD_TYPES for symbol in scope.own(name)) else builtin


def _split(text: Scalar, most: int) -> list[Scalar]:
    """At the last semicolons that are not inside angle brackets."""
    parts: list[Scalar] = []
    end, depth = len(text.text), 0
    for at in reversed(range(end)):
        if len(parts) + 1 == most:
            break
        letter = text.text[at]
        depth += (letter == ">") - (letter == "<")
        if letter == ";" and depth <= 0:
            parts.insert(0, text.part(at + 1, end))
            end = at
    return [text.part(0, end), *parts]


def trim(text: Scalar) -> Scalar:
    start = len(text.text) - len(text.text.lstrip())
    return text.part(start, max(start, len(text.text.rstrip())))


def _size(text: Scalar, scope: Scope) -> int | None:
    return scope.shape.count(trim(text), "the size", limits.RECORD_BYTES)


def _named(text: Scalar, scope: Scope) -> model.Type | None:
    name = text.text
    if builtin := _builtin(name, scope):
        return builtin
    generic = _GENERIC.fullmatch(name)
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


def size_of(kind: model.Type, context: Context) -> int:
    """In bytes, without padding: near enough to hold against a limit."""
    if isinstance(kind, model.Container):
        return kind.size(lambda part: size_of(part, context))
    return kind.facts.size if isinstance(kind, Builtin) else context.sizes[kind]
