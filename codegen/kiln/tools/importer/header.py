"""The structs and enums of some headers, as the extractor describes them."""

from __future__ import annotations

import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from kiln.base.errors import CommandError
from kiln.tools.extractor import tool
from kiln.tools.importer.compiler import Compiler

# A default. analyzer/defaults.hpp lists its forms.
Constant: TypeAlias = Any


@dataclass(frozen=True)
class CppType:
    kind: str  # bool, signed, unsigned, float, array, reference, declared, other or unsized
    cpp: str  # as it was written, with its names in full; for a reference, the pointer
    canonical: str  # with no aliases
    aliases: Sequence[str] = ()
    size: int = 0
    alignment: int = 1
    is_trivial: bool = True
    id: str = ""  # of a declared type's Tag
    # Of an array, or of a template of the standard library's or Kiln's.
    parts: tuple[CppType, ...] = ()
    sizes: tuple[int, ...] = ()


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    type: CppType
    offset: int
    is_public: bool
    doc: str = ""
    is_bit_field: bool = False
    is_const: bool = False
    is_volatile: bool = False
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
    name: str  # qualified, without template arguments
    doc: str
    type: CppType
    file: Path
    is_listed: bool  # it has a public name of its own, and was not only found through a field
    is_library: bool  # in a system header, or Kiln's
    is_instance: bool  # of a template

    underlying: CppType | None = None
    values: tuple[Enumerator, ...] = ()
    is_scoped: bool = False
    has_or_operator: bool = False

    fields: tuple[Member, ...] = ()
    default: dict[str, Constant] = field(default_factory=dict)
    is_union: bool = False
    is_virtual: bool = False
    has_bases: bool = False
    has_virtual_bases: bool = False
    has_methods: bool = False
    has_constructor: bool = False  # a default one, written by hand

    @property
    def own_name(self) -> str:
        """Empty if it has none."""
        return self.name.rpartition("::")[2]


@dataclass(frozen=True)
class Headers:
    tags: dict[str, Tag]  # all but those of system headers, and those of their fields
    templates: dict[str, Path]
    read: set[Path]

    def defining(self) -> set[Path]:
        return {tag.file for tag in self.tags.values() if tag.is_listed} | {
            *self.templates.values()
        }


def read(files: Sequence[Path], compiler: Compiler) -> Headers:
    """All in one run, so that a type that they share is found once."""
    source = "".join(f'#include "{file.as_posix()}"\n' for file in files)
    try:
        raw = json.loads(compiler.describe(f'#line 1 "<import>"\n{source}'))
    except tool.ParseError as error:
        for line in str(error).splitlines():
            if not line.startswith("In file included from <import>"):
                print(line, file=sys.stderr)
        hint = "  hint: give its flags after --, as in `-- -Iinclude`, or name its build with -p"
        if len(files) == 1:
            raise CommandError(f"cannot parse '{files[0].name}'\n{hint}") from error
        raise CommandError(
            f"cannot parse the {len(files)} files together\n{hint.replace('its', 'their')}\n"
            "  hint: leave one out with --exclude, or put one first with `-- -include FILE`"
        ) from error
    paths = [Path(each) for each in raw["files"]]
    return Headers(
        {each["id"]: _tag(each, paths) for each in raw["declarations"]},
        {each["name"]: paths[each["file"]] for each in raw["templates"]},
        {Path(each).resolve() for each in raw["inputs"]},
    )


def _tag(raw: dict[str, Any], paths: list[Path]) -> Tag:
    parts: dict[str, Any] = {
        "type": _type(raw["type"]),
        "file": paths[raw["file"]],
        "underlying": _type(raw["underlying"]) if "underlying" in raw else None,
        "values": tuple(Enumerator(**each) for each in raw.get("values", ())),
        "fields": tuple(
            Member(**{**each, "type": _type(each["type"])}) for each in raw.get("fields", ())
        ),
    }
    return Tag(**raw | parts)


def _type(raw: dict[str, Any]) -> CppType:
    arguments = raw.pop("arguments", ())
    return CppType(
        **raw,
        parts=tuple(_type(each) for each in arguments if isinstance(each, dict)),
        sizes=tuple(each for each in arguments if isinstance(each, int)),
    )
