"""The entries of `types`, which leave a C++ type as it is."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from kiln.base import limits
from kiln.schema.check import cpp_text, names
from kiln.tools.importer import naming, values
from kiln.tools.importer.draft import Entry, quote
from kiln.tools.importer.header import CppType, Member, Tag
from kiln.tools.importer.probe import Spelling, Verdicts
from kiln.tools.importer.schema_types import (
    Declaration,
    InexpressibleError,
    SchemaType,
    depth_around,
    number,
)
from kiln.tools.importer.sources import Project

NOT_SAVED = "It is not saved or hashed."

_FIRST_NAME = re.compile(r"(?<![\w:])[A-Za-z_]\w*")
_PRIVATE_NAME = re.compile(r"__|\b_[A-Z]")
_STANDARD_HEADERS = {
    **{name: name for name in ("string", "string_view", "vector", "deque", "list", "map", "set")},
    **{name: name for name in ("unordered_map", "unordered_set", "queue", "stack", "bitset")},
    **{name: name for name in ("optional", "variant", "tuple", "array", "span", "any")},
    **dict.fromkeys(("unique_ptr", "shared_ptr", "weak_ptr"), "memory"),
    **dict.fromkeys(("wstring", "u8string", "u16string", "u32string", "basic_string"), "string"),
    "function": "functional",
    "pair": "utility",
    "priority_queue": "queue",
}


def spell(kind: CppType, file: Path, project: Project, verdicts: Verdicts) -> Spelling:
    """The best way to write a type that `file` uses, of those that have no known fault."""
    fault = ""
    for spelling in _spellings(kind, file, project):
        if not (found := verdicts.fault(spelling)):
            return spelling
        fault = fault or found
    shown = re.sub(r"(?<![\w>])::", "", kind.cpp).replace("< ", "<")
    if "(unnamed" in kind.canonical or "(anonymous" in kind.canonical:
        raise InexpressibleError("its type has no name")
    raise InexpressibleError(f"{shown} {fault}" if fault else f"a schema cannot hold a '{shown}'")


def _spellings(kind: CppType, file: Path, project: Project) -> Iterator[Spelling]:
    if kind.kind in ("unsized", "array"):
        return
    # Clang leaves the names in a function's parameters as they were written.
    texts = [kind.cpp] if _in_full(kind.cpp) == kind.cpp else []
    if not _PRIVATE_NAME.search(kind.canonical):
        texts.append(_in_full(kind.canonical))
    texts = [text.replace("< ::", "<::") for text in texts if cpp_text.is_type(text)]
    for text in texts:
        used = [name.removeprefix("::std::") for name in re.findall(r"::[\w:]+", text)]
        if all(name in _STANDARD_HEADERS for name in used):
            includes = tuple(dict.fromkeys(_STANDARD_HEADERS[name] for name in used))
            yield Spelling(kind.canonical, text, includes, is_standard=True)
    for includes in project.ways_to_include(file):
        if all(map(cpp_text.is_header, includes)):
            yield from (Spelling(kind.canonical, text, includes) for text in texts)


def _in_full(cpp: str) -> str:
    """So that no name of the schema's can hide one of these."""
    return _FIRST_NAME.sub(
        lambda name: name[0] if names.is_keyword(name[0]) else f"::{name[0]}", cpp
    )


def declare(
    entry: Entry,
    spelling: Spelling,
    kind: CppType,
    tag: Tag | None,
    type_of: Callable[[CppType], SchemaType],
) -> SchemaType:
    entry.add("cpp", quote(spelling.cpp))
    includes = [quote(name) for name in spelling.includes]
    if includes:
        entry.add("include", includes[0] if len(includes) == 1 else f"[{', '.join(includes)}]")
    if not kind.is_trivial:
        entry.add("owning", "true")
    fields = _listed_fields(tag, type_of) if tag else []
    uses = tuple(used for _, part in fields for used in part.uses)
    declared = (Declaration("types", entry, uses, spelling=spelling),)
    if not tag or not fields:
        entry.add("transient", "true")
        return SchemaType(
            entry.name,
            uses=declared,
            notes=(NOT_SAVED,),
            owning=not kind.is_trivial,
            is_saved=False,
        )
    entry.below.append(Entry("fields", below=[Entry(m.name, part.text) for m, part in fields]))
    return SchemaType(
        entry.name,
        *_writer(tag, fields),
        uses=declared,
        depth=depth_around(part for _, part in fields),
        owning=not kind.is_trivial,
        is_same=True,
    )


def _writer(tag: Tag, fields: list[tuple[Member, SchemaType]]) -> tuple[values.Writer, str | None]:
    """And how the value is written that the type's own constructor gives, if that is known."""
    write = values.record({m.id: (m.name, part.write) for m, part in fields}, tag.default)
    if values.DOES_MORE in tag.default or None in tag.default.values():
        return lambda constant: "{}" if constant == values.BLANK else write(constant), "{}"
    # Some maths libraries' constructors do nothing, so even a zero must be written out.
    is_unset = any(number(m.type) and tag.default.get(m.id) == values.BLANK for m, _ in fields)
    return write, None if tag.has_constructor and is_unset else write(values.BLANK)


def _listed_fields(
    tag: Tag, type_of: Callable[[CppType], SchemaType]
) -> list[tuple[Member, SchemaType]]:
    """Its members if the schema can save them all in place. Of any that overlap, the first."""
    is_too_large = tag.type.size > limits.RECORD_BYTES or len(tag.fields) > limits.FIELDS
    if tag.has_virtual_bases or is_too_large:
        return []
    fields: list[tuple[Member, SchemaType]] = []
    end = 0
    for member in tag.fields:
        if not member.is_public or member.is_bit_field or member.is_const or member.is_volatile:
            return []
        try:
            part = type_of(member.type)
            depth_around([part])
        except InexpressibleError:
            return []
        if not part.is_saved or not _is_stored_as(member.type, part, type_of):
            return []
        if member.offset >= end:
            fields.append((member, part))
            end = member.offset + member.type.size
        elif member.offset + member.type.size > end or not tag.type.is_trivial:
            return []
    given = [member.name for member, _ in fields]
    return fields if naming.member_names(given, tag.own_name) == given else []


def _is_stored_as(
    kind: CppType, part: SchemaType, type_of: Callable[[CppType], SchemaType]
) -> bool:
    """As `stored_as` in the runtime has it."""
    if kind.kind == "array":
        return kind.is_trivial and _is_stored_as(kind.parts[0], type_of(kind.parts[0]), type_of)
    return part.is_same or (part.text != "entity" and number(kind) is not None)
