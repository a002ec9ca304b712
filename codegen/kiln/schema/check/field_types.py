"""Reads a field's type, and measures it."""

import re

from kiln.base import limits
from kiln.base.diagnostics import closest, listing, quote
from kiln.schema import model
from kiln.schema.builtin_types import (
    CONTAINERS,
    ArrayType,
    EnumArrayType,
    OptionalType,
    SetType,
    StdMapType,
    StdStringType,
    StdVectorType,
    VectorType,
)
from kiln.schema.check import numbers
from kiln.schema.check.scope import Context, Scope
from kiln.schema.grammar import FIELD_TYPES, Kind
from kiln.schema.model import Builtin
from kiln.schema.read import Scalar
from kiln.schema.type_facts import alternative_name, spell, within

_BUILTINS = {builtin.value: builtin for builtin in Builtin}
_OTHER_KEYS = (model.Enum, model.StringType)

_NAME = re.compile(r"\w+(?:::\w+)*")
_GENERIC = re.compile(r"(\w+)\s*<(.*)>", re.DOTALL)
# The first container with a keyword is its example.
_FORMS = {each.keyword(): "" for each in CONTAINERS}
_FORMS |= {each.keyword(): each.example for each in reversed(CONTAINERS)} | {"row": "row<Table>"}
_ALL_FORMS = f"write a type as {listing(['f32', 'Item', *_FORMS.values()], 'or', most=20)}"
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
    "string": "string",
}


def read_type(text: Scalar, scope: Scope, depth: int = 0) -> model.Type | None:
    """Gives None after a mistake."""
    if builtin := _builtin(text.text, scope):
        return builtin
    text = trim(text)
    found = _GENERIC.fullmatch(text.text)
    if not found or found[1] not in _FORMS:
        return _named(text, scope)

    keyword, inside = found[1], text.part(*found.span(2))
    if keyword == "string":
        size = _size(inside, scope)
        return model.StringType(size) if size else None
    if keyword == "row":
        table = scope.resolve(trim(inside), Kind.TABLE)
        return model.RowType(table) if isinstance(table, model.Table) else None
    if depth == limits.NESTING:
        message = f"this type is nested deeper than the limit of {limits.NESTING}"
        scope.report.error(text.location, message, "use one longer array")
        return None
    return _ContainerReader(text, scope, depth + 1).read(keyword, _split(inside))


class _ContainerReader:
    """Each method gives None after a mistake."""

    def __init__(self, text: Scalar, scope: Scope, depth: int) -> None:
        self._text = text
        self._scope = scope
        self._depth = depth

    def read(self, keyword: str, arguments: list[Scalar]) -> model.Type | None:
        match keyword, arguments:
            case "array", [item, length]:
                return self._array(self._type(item), length)
            case "vector", [item, length]:
                element, size = self._type(item), _size(length, self._scope)
                return VectorType(element, size) if element and size else None
            case "vector", [item] if "," not in item.text:
                return StdVectorType(element) if (element := self._type(item)) else None
            case "optional", [item]:
                return OptionalType(element) if (element := self._type(item)) else None
            case "set", [item]:
                return self._set(item)
            case "map", [key, item, *rest] if len(rest) <= 1:
                return self._map(key, item, rest)
            case "variant", _ if "," not in arguments[0].text:
                return self._variant(arguments)
            case "array" | "vector", [_]:
                message = f"this {keyword} has no size after a ';'"
                hint = f"put a semicolon before the size: {_FORMS[keyword]}"
            case _:
                message = f"this {keyword} has the wrong number of arguments"
                hint = f"write it as {_FORMS[keyword]}, with semicolons between them"
        self._scope.report.error(self._text.location, message, hint)
        return None

    def _type(self, text: Scalar) -> model.Type | None:
        return read_type(text, self._scope, self._depth)

    def _array(self, element: model.Type | None, length: Scalar) -> model.Type | None:
        name = trim(length)
        if name.text[:1].isdigit() or not _NAME.fullmatch(name.text):
            size = _size(length, self._scope)
            return ArrayType(element, size) if element and size else None
        key = self._scope.resolve(name, Kind.ENUM)
        if element and isinstance(key, model.Enum) and key.values:
            return EnumArrayType(element, len(key.values), key)
        return None

    def _set(self, item: Scalar) -> model.Type | None:
        element = self._type(item)
        if isinstance(element, model.Enum):
            return SetType(element, len(element.values))
        if element:
            message = f"a set holds the values of an enum, and {spell(element)} is not one"
            self._scope.report.error(trim(item).location, message, "use a vector or a map")
        return None

    def _map(self, written: Scalar, item: Scalar, length: list[Scalar]) -> model.Type | None:
        key, element = self._type(written), self._type(item)
        size = _size(length[0], self._scope) if length else None
        if key and not (key in numbers.INTEGER_RANGES or isinstance(key, _OTHER_KEYS)):
            hint = "a key is an integer, an enum or a string"
            message = f"{spell(key)} cannot be the key of a map"
            self._scope.report.error(trim(written).location, message, hint)
            return None
        if length and isinstance(key, StdStringType):
            message = "the keys of a map with a size are held inline, and a string is not"
            self._scope.report.error(trim(written).location, message, "write string<16>")
            return None
        if not key or not element:
            return None
        if not length:
            return StdMapType(key, element)
        return model.MapType(key, element, size) if size else None

    def _variant(self, written: list[Scalar]) -> model.Type | None:
        if len(written) > limits.ALTERNATIVES:
            message = f"this variant has more alternatives than the limit of {limits.ALTERNATIVES}"
            self._scope.report.error(self._text.location, message, "group some in a struct")
            return None
        named: dict[str, model.Type] = {}
        for text in written:
            kind = self._type(text)
            if kind and (name := alternative_name(kind)) in named:
                message = f"this variant has two alternatives named {quote(name)}"
                hint = "saves know them by name: put one in a struct of its own"
                self._scope.report.error(trim(text).location, message, hint)
            elif kind:
                named[name] = kind
        return model.VariantType(tuple(named.values())) if len(named) == len(written) else None


def _builtin(name: str, scope: Scope) -> model.Type | None:
    builtin = _BUILTINS.get(name)
    if builtin and builtin.is_reserved:
        return builtin
    if any(symbol.kind in FIELD_TYPES for symbol in scope.own(name)):
        return None
    return StdStringType() if name == StdStringType.form else builtin


def _split(text: Scalar) -> list[Scalar]:
    """At the semicolons that are not inside angle brackets."""
    parts: list[Scalar] = []
    start = depth = 0
    for at, letter in enumerate(text.text):
        depth += (letter == "<") - (letter == ">")
        if letter == ";" and depth <= 0:
            parts.append(text.part(start, at))
            start = at + 1
    return [*parts, text.part(start, len(text.text))]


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
    form = _FORMS.get(name.removeprefix("std::"))
    if known and not scope.own(name):
        message, hint = f"no type is named {quote(name)}", f"did you mean '{known}'?"
    elif form and not scope.own(name):
        lacks = "a size" if form.startswith(("array", "vector")) else "its arguments"
        message, hint = f"the type '{name}' needs {lacks}", f"write it as {form}"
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
    if isinstance(kind, model.RowType):
        return Builtin.U64.facts.size
    return kind.facts.size if isinstance(kind, Builtin) else context.sizes[kind]


def owner_in(kind: model.Type, context: Context) -> model.Type | None:
    """The outermost part of it that owns memory, if any does."""
    for part in within(kind):
        if part.owns_memory if isinstance(part, model.Container) else part in context.owning:
            return part
    return None
