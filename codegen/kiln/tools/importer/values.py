"""Types of the schema, each of which knows how to write a C++ constant as a default."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from kiln.base.numbers import shortest_f32
from kiln.tools.importer.header import Constant, CppType

_PREFIXES = {"signed": "i", "unsigned": "u", "float": "f"}


def _no_value(_constant: Constant) -> str | None:
    return None


@dataclass(frozen=True)
class SchemaType:
    """A field's type in the schema."""

    text: str
    value: Callable[[Constant], str | None] = _no_value  # a default in YAML, if it has a form there
    owning: bool = False
    note: str = ""


def is_zero(constant: Constant) -> bool:
    return all(map(is_zero, constant)) if isinstance(constant, list) else constant == "0"


def number_type(kind: CppType) -> SchemaType | None:
    if kind.kind == "bool":
        return SchemaType("bool", lambda constant: {"0": "false", "1": "true"}.get(str(constant)))
    if kind.kind not in _PREFIXES or kind.size > 8 or (kind.kind == "float" and kind.size < 4):
        return None
    text = f"{_PREFIXES[kind.kind]}{8 * kind.size}"
    return SchemaType(text, {"f32": f32, "f64": _f64}.get(text, as_written))


def as_written(constant: Constant) -> str | None:
    return constant if isinstance(constant, str) else None


def _f64(constant: Constant) -> str | None:
    if not isinstance(constant, str):
        return None
    text = repr(float(constant))
    return text.replace("inf", ".inf").replace("nan", ".nan").removesuffix(".0")


def f32(constant: Constant) -> str | None:
    """The fewest digits that give the same float."""
    if not isinstance(constant, str) or not math.isfinite(number := float(constant)):
        return _f64(constant)
    return _f64(repr(shortest_f32(number)))


def array_value(kind: CppType, element: SchemaType) -> Callable[[Constant], str | None]:
    def value(constant: Constant) -> str | None:
        if kind.kind == "std::array" and isinstance(constant, list) and len(constant) == 1:
            constant = constant[0]
        if not isinstance(constant, list):
            return None
        items = [element.value(item) for item in constant]
        return None if None in items else f"[{', '.join(map(str, items))}]"

    return value


def record_value(names: list[str], types: list[SchemaType]) -> Callable[[Constant], str | None]:
    def value(constant: Constant) -> str | None:
        if not isinstance(constant, list) or len(constant) != len(names):
            return None
        pairs = []
        for name, kind, part in zip(names, types, constant, strict=True):
            if (text := kind.value(part)) is not None:
                pairs.append(f"{name}: {text}")
            elif not is_zero(part):
                return None
        return f"{{{', '.join(pairs)}}}"

    return value
