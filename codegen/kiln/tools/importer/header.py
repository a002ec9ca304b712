"""A header's structs and enums, as the extractor describes them."""

from __future__ import annotations

import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from kiln.base.errors import CommandError
from kiln.tools.extractor import database, tool

# A number as text, or the items of an array or a struct. None if it is not known.
Constant: TypeAlias = "str | list[Constant] | None"


@dataclass(frozen=True)
class CppType:
    kind: str  # bool, signed, unsigned, float, array, std::array, declared, other or unsized
    cpp: str
    size: int = 0
    alignment: int = 1
    element: CppType | None = None
    length: int = 0
    id: str = ""  # of a declared type's Tag


@dataclass(frozen=True)
class Member:
    name: str
    doc: str
    type: CppType
    offset: int
    is_public: bool
    is_bit_field: bool
    is_const: bool
    default: Constant = None
    default_text: str | None = None


@dataclass(frozen=True)
class Enumerator:
    name: str
    doc: str
    value: str


@dataclass(frozen=True, eq=False)
class Tag:
    """A struct, class or union; or, with `underlying`, an enum."""

    id: str
    name: str  # qualified
    cpp: str
    doc: str
    in_header: bool
    is_library: bool
    size: int
    alignment: int
    underlying: CppType | None = None
    values: tuple[Enumerator, ...] = ()
    fields: tuple[Member, ...] = ()
    is_union: bool = False
    is_virtual: bool = False
    is_trivial: bool = True
    is_copyable: bool = True
    has_default: bool = True
    has_methods: bool = False


@dataclass(frozen=True)
class Header:
    include: str  # as a source file would name it
    tags: dict[str, Tag]  # its own, and those of their fields
    templates: list[str]


def read(path: Path, flags: Sequence[str]) -> Header:
    path = path.absolute()
    command = database.Command(path, Path.cwd(), tuple(database.clang_flags(iter(flags))))
    words = ["-w", "-std=c++20", "-fparse-all-comments", *command.flags, "-x", "c++", str(path)]
    try:
        raw = json.loads(tool.find().run(["declarations"], words, command.folder))
    except tool.ParseError as error:
        print(error, file=sys.stderr)
        raise CommandError(
            f"cannot parse '{path.name}'\n  hint: give its flags after --, as in `-- -Iinclude`"
        ) from error
    above = [f.resolve() for f in command.include_folders if path.is_relative_to(f.resolve())]
    include = path.relative_to(above[0]).as_posix() if above else path.name
    return Header(
        include, {each["id"]: _tag(each) for each in raw["declarations"]}, raw["templates"]
    )


def _tag(raw: dict[str, Any]) -> Tag:
    parts: dict[str, Any] = {
        "underlying": _type(raw["underlying"]) if "underlying" in raw else None,
        "values": tuple(Enumerator(**each) for each in raw.get("values", ())),
        "fields": tuple(
            Member(**{**each, "type": _type(each["type"])}) for each in raw.get("fields", ())
        ),
    }
    return Tag(**raw | parts)


def _type(raw: dict[str, Any]) -> CppType:
    return CppType(**{**raw, "element": _type(raw["element"]) if "element" in raw else None})
