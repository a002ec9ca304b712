"""What a C++ type becomes: the type of a field, and the declarations that it needs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from kiln.base import limits
from kiln.tools.importer import values
from kiln.tools.importer.draft import Entry
from kiln.tools.importer.header import CppType
from kiln.tools.importer.probe import Spelling

_PREFIXES = {"signed": "i", "unsigned": "u", "float": "f"}
# Those that are one C++ type with the schema's number on every platform. `long` and `char` are not.
_PORTABLE = frozenset(
    {"float", "double", "int", "short", "signed char"}
    | {"unsigned int", "unsigned short", "unsigned char"}
)


class InexpressibleError(Exception):
    """Its text completes "X is left out, as ..."."""


@dataclass(eq=False)
class Declaration:
    section: str  # a struct that no field holds moves to `components` or `flags`
    entry: Entry
    uses: tuple[Declaration, ...] = ()
    owning: bool = False
    spelling: Spelling | None = None  # of an entry in `types`
    fields: int = 0  # that the project's struct has
    saved_fields: int = 0


@dataclass(frozen=True)
class SchemaType:
    text: str
    write: values.Writer = values.unknown
    implied: str | None = None  # how its value is written if a field gives no default
    uses: tuple[Declaration, ...] = ()
    notes: tuple[str, ...] = ()  # for each field of this type
    depth: int = 0
    owning: bool = False
    is_saved: bool = True
    is_same: bool = False  # in C++, it is the very type that it stands for
    is_key: bool = False  # of a map
    is_enum: bool = False

    def noting(self, note: str) -> SchemaType:
        return replace(self, notes=(*self.notes, note), is_same=False)


def container(
    text: str, parts: Iterable[SchemaType], write: values.Writer, implied: str | None
) -> SchemaType:
    parts = list(parts)
    return SchemaType(
        text,
        write,
        implied,
        uses=tuple(used for part in parts for used in part.uses),
        notes=tuple(dict.fromkeys(note for part in parts for note in part.notes)),
        depth=depth_around(parts),
        owning=any(part.owning for part in parts),
        is_saved=all(part.is_saved for part in parts),
        is_same=all(part.is_same for part in parts),
    )


def depth_around(parts: Iterable[SchemaType]) -> int:
    depth = 1 + max((part.depth for part in parts), default=0)
    if depth >= limits.NESTING:
        raise InexpressibleError(f"it is nested deeper than the limit of {limits.NESTING}")
    return depth


def number(kind: CppType) -> SchemaType | None:
    if kind.kind == "bool":
        return SchemaType("bool", values.truth, "false", is_same=True)
    if kind.kind not in _PREFIXES or kind.size > 8 or (kind.kind == "float" and kind.size < 4):
        return None
    text = f"{_PREFIXES[kind.kind]}{8 * kind.size}"
    floats: dict[str, values.Writer] = {"f32": values.f32, "f64": values.f64}
    write = floats.get(text) or values.integer(8 * kind.size, is_signed=kind.kind == "signed")
    is_same = kind.canonical in _PORTABLE
    return SchemaType(text, write, "0", is_same=is_same, is_key=text not in floats)


def needed_by(roots: Iterable[Declaration]) -> list[Declaration]:
    """With the roots. Each comes after those that it uses."""
    seen: set[Declaration] = set()

    def visit(declarations: Iterable[Declaration]) -> Iterator[Declaration]:
        for each in declarations:
            if each not in seen:
                seen.add(each)
                yield from visit(each.uses)
                yield each

    return list(visit(roots))
