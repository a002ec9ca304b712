"""Decides what each struct and enum of a header becomes. Sizes and offsets never change."""

from __future__ import annotations

import math
import struct
from collections.abc import Callable
from dataclasses import dataclass, replace

from kiln.importer import naming
from kiln.importer.draft import Draft, Entry, quote
from kiln.importer.header import Constant, CppType, Header, Member, Tag

_POOL = "1024"
_PREFIXES = {"signed": "i", "unsigned": "u", "float": "f"}


class _InexpressibleError(Exception):
    """Its text completes "X is left out, as ..."."""


def _no_value(_constant: Constant) -> str | None:
    return None


@dataclass(frozen=True)
class _Type:
    """A field's type in the schema."""

    text: str
    value: Callable[[Constant], str | None] = _no_value  # a default in YAML, if it has a form there
    owning: bool = False
    note: str = ""


def translate(header: Header, namespace: str) -> Draft:
    translator = _Translator(header, namespace)
    notes = translator.draft.notes
    for tag in (tag for tag in header.tags.values() if tag.in_header and not tag.is_library):
        try:
            translator.declare(tag)
        except _InexpressibleError as reason:
            notes.append(f"{tag.name} is left out, as {reason}.")
    notes += (f"{name} is left out, as it is a template." for name in header.templates)
    return translator.draft


class _Translator:
    def __init__(self, header: Header, namespace: str) -> None:
        self.draft = Draft(namespace)
        self._header = header
        self._names = naming.DeclarationNames(namespace)
        self._declared: dict[object, _Type] = {}
        own = [tag for tag in header.tags.values() if not tag.is_library]
        self._own_names = {tag: self._names.claim(tag.name) for tag in own if _last(tag)}
        self._nested = {_innermost(field.type).id for tag in own for field in tag.fields}

    def declare(self, tag: Tag) -> _Type:
        if tag not in self._declared:
            self._declared[tag] = self._enum(tag) if tag.underlying else self._record(tag)
        return self._declared[tag]

    def _type(self, kind: CppType) -> _Type:
        if number := _number(kind):
            return number
        if kind.element and kind.length:
            element = self._type(kind.element)
            note = element.note
            if kind.element.cpp == "char":
                note = f"If it is text, string<{kind.length - 1}> is handier, but has another size."
            text = f"array<{element.text}; {kind.length}>"
            return _Type(text, _array_value(kind, element), element.owning, note)
        if kind.kind == "declared":
            tag = self._header.tags[kind.id]
            if tag.is_library and tag not in self._declared:
                # As the field spells it: std::string, not std::basic_string<char, ...>.
                self._declared[tag] = self.declare(replace(tag, cpp=kind.cpp))
            return self.declare(tag)
        if kind.kind != "other" or any(mark in kind.cpp for mark in ("::*", "[", "(*)(...")):
            raise _InexpressibleError(f"a schema cannot hold a '{kind.cpp}'")
        if kind.cpp not in self._declared:
            entry = self._user_type(naming.for_cpp_type(kind.cpp), kind.cpp)
            entry.add("transient", "true")
            self._declared[kind.cpp] = _Type(entry.name, note="It is not saved or hashed.")
        return self._declared[kind.cpp]

    def _entry(self, tag: Tag) -> Entry:
        entry = Entry(self._own_names.get(tag) or self._names.claim(naming.for_cpp_type(tag.cpp)))
        if entry.name != _last(tag) and not tag.is_library:
            entry.notes.append(f"This is {tag.name}, whose name is taken or refused.")
        entry.add_doc("" if tag.is_library else tag.doc)
        return entry

    def _enum(self, tag: Tag) -> _Type:
        assert tag.underlying
        integer = f"{'i' if tag.underlying.kind == 'signed' else 'u'}{8 * tag.size}"
        numbers = [int(each.value) for each in tag.values]
        if not numbers or numbers != list(range(len(numbers))) or not _last(tag):
            values = ", ".join(f"{each.name} = {each.value}" for each in tag.values) or "no names"
            if tag.in_header:
                reason = f"a schema's enum counts from 0 in ones, and it has {values}"
                self.draft.notes.append(f"{tag.name} becomes the number {integer}, as {reason}.")
            note = f"This was a {tag.name or 'nameless enum'}."
            if _last(tag).lower() in ("entity", "entityid"):
                note += " Kiln's own handle is the type `entity`, of 8 bytes."
            return _Type(integer, _as_written, note=note)

        entry = self._entry(tag)
        names = naming.member_names(each.name for each in tag.values)
        entry.add("type", integer)
        listed = Entry("values")
        for name, each in zip(names, tag.values, strict=True):
            listed.below.append(Entry(name))
            listed.below[-1].add_doc(each.doc)
            if name != each.name:
                entry.notes.append(f"{name} is {each.name}, whose name is refused.")
        if not any(each.below for each in listed.below):
            listed = Entry("values", f"[{', '.join(names)}]")
        entry.below.append(listed)
        self.draft.add("enums", entry)
        by_number = {str(number): name for number, name in enumerate(names)}
        return _Type(entry.name, lambda constant: by_number.get(str(constant)))

    def _record(self, tag: Tag) -> _Type:
        if tag.name == "kiln::Entity":
            return _Type("entity")
        if tag.name == "kiln::Vec2":
            coordinate = _Type("f32", _f32)
            return _Type("vec2", _record_value(["x", "y"], [coordinate, coordinate]))
        if not tag.in_header or tag.is_library:
            return self._kept(tag, "")
        if obstacle := _obstacle(tag):
            return self._kept(tag, obstacle)
        try:
            types = [self._type(field.type) for field in tag.fields]
        except _InexpressibleError as reason:
            return self._kept(tag, str(reason))

        entry = self._entry(tag)
        if tag.has_methods:
            entry.notes.append(
                "Its member functions are left out, with any defaults in their bodies."
            )
        names = naming.member_names((field.name for field in tag.fields), entry.name)
        owning = any(each.owning for each in types)
        section = "structs" if tag.id in self._nested else "components" if names else "flags"
        if owning and section == "components":
            entry.notes.append("It owns memory, and so needs a pool. Set the size that you need.")
            entry.add("pool", _POOL)
        if names:
            entry.below.append(Entry("fields", below=list(map(_field, names, tag.fields, types))))
        self.draft.add(section, entry)
        return _Type(entry.name, _record_value(names, types), owning)

    def _kept(self, tag: Tag, reason: str) -> _Type:
        """A `types:` entry, which leaves the C++ as it is."""
        if not _last(tag):
            raise _InexpressibleError("it has a member whose type has no name")
        if not tag.is_copyable or not tag.has_default:
            lack = "has no default constructor" if tag.is_copyable else "cannot be copied"
            subject = "it" if tag.in_header else tag.cpp.removeprefix("::")
            raise _InexpressibleError(f"{subject} {lack}")
        entry = self._entry(tag)
        self._describe_cpp(entry, tag.cpp)
        if reason:
            entry.notes.append(f"It stays your C++ type, as {reason}.")
        if not tag.is_trivial:
            entry.add("owning", "true")
        fields = _plain_fields(tag)
        if not fields:
            entry.add("transient", "true")
            return _Type(entry.name, owning=not tag.is_trivial, note="It is not saved or hashed.")
        types = [self._type(field.type) for field in fields]
        names = [field.name for field in fields]
        entry.below.append(Entry("fields", below=list(map(Entry, names, (t.text for t in types)))))
        return _Type(entry.name, _record_value(names, types))

    def _user_type(self, name: str, cpp: str) -> Entry:
        entry = Entry(self._names.claim(name))
        self._describe_cpp(entry, cpp)
        return entry

    def _describe_cpp(self, entry: Entry, cpp: str) -> None:
        is_string = cpp == "::std::string"
        entry.add("cpp", quote(cpp))
        entry.add("include", quote("string" if is_string else self._header.include))
        self.draft.add("types", entry)


def _last(tag: Tag) -> str:
    return tag.name.rpartition("::")[2]


def _innermost(kind: CppType) -> CppType:
    return _innermost(kind.element) if kind.element else kind


def _obstacle(tag: Tag) -> str:
    """Why a generated struct would differ from it."""
    if tag.is_union:
        return "it is a union"
    if tag.is_virtual:
        return "it has virtual functions or bases"
    if any(field.is_bit_field for field in tag.fields):
        return "it has bit-fields"
    if not all(field.is_public for field in tag.fields):
        return "it has private members"
    end, alignment = 0, 1
    for field in tag.fields:
        if field.type.kind == "unsized":
            return f"a schema cannot hold a '{field.type.cpp}'"
        if field.offset != _round_up(end, field.type.alignment):
            return (
                f"'{field.name}' is packed, aligned or overlaid in a way that a schema cannot say"
            )
        end, alignment = field.offset + field.type.size, max(alignment, field.type.alignment)
    if (tag.size, tag.alignment) != (_round_up(max(end, 1), alignment), alignment):
        return "it is packed or aligned in a way that a schema cannot say"
    return ""


def _round_up(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment


def _plain_fields(tag: Tag) -> list[Member]:
    """Its members if they are all public numbers, taking the first of those that overlap."""
    fields: list[Member] = []
    for field in tag.fields:
        is_plain = field.is_public and not field.is_bit_field and not field.is_const
        if not is_plain or not _number(_innermost(field.type)) or field.type.kind == "std::array":
            return []
        end = fields[-1].offset + fields[-1].type.size if fields else 0
        if field.offset >= end:
            fields.append(field)
        elif field.offset + field.type.size > end:
            return []
    names = [field.name for field in fields]
    is_usable = tag.is_trivial and naming.member_names(names, _last(tag)) == names
    return fields if is_usable else []


def _field(name: str, member: Member, kind: _Type) -> Entry:
    entry = Entry(name, notes=[kind.note] if kind.note else [])
    if name != member.name:
        entry.notes.append(f"This is {member.name}, whose name is refused.")
    default = kind.value(member.default) if member.default is not None else None
    is_zero = member.default_text in (None, "{}") or _is_zero(member.default)
    if default is None and not is_zero:
        entry.notes.append(f"Its default is left out: {member.default_text}")
    if default in ("[]", "{}"):
        default = None
    if member.doc.strip() or (default and default[0] in "[{"):
        entry.add("type", kind.text)
        if default:
            entry.add("default", default)
        entry.add_doc(member.doc)
    else:
        entry.value = f"{kind.text} = {default}" if default else kind.text
    return entry


# Values


def _is_zero(constant: Constant) -> bool:
    return all(map(_is_zero, constant)) if isinstance(constant, list) else constant == "0"


def _number(kind: CppType) -> _Type | None:
    if kind.kind == "bool":
        return _Type("bool", lambda constant: {"0": "false", "1": "true"}.get(str(constant)))
    if kind.kind not in _PREFIXES or kind.size > 8 or (kind.kind == "float" and kind.size < 4):
        return None
    text = f"{_PREFIXES[kind.kind]}{8 * kind.size}"
    return _Type(text, {"f32": _f32, "f64": _f64}.get(text, _as_written))


def _as_written(constant: Constant) -> str | None:
    return constant if isinstance(constant, str) else None


def _f64(constant: Constant) -> str | None:
    if not isinstance(constant, str):
        return None
    text = repr(float(constant))
    return text.replace("inf", ".inf").replace("nan", ".nan").removesuffix(".0")


def _f32(constant: Constant) -> str | None:
    """The fewest digits that give the same float."""
    if not isinstance(constant, str) or not math.isfinite(number := float(constant)):
        return _f64(constant)
    exact = struct.unpack("f", struct.pack("f", number))[0]
    for text in (f"{exact:.{digits}g}" for digits in range(1, 10)):
        if abs(float(text)) <= 3.4028234663852886e38 and struct.pack(
            "f", float(text)
        ) == struct.pack("f", exact):
            return _f64(text)
    return _f64(repr(exact))


def _array_value(kind: CppType, element: _Type) -> Callable[[Constant], str | None]:
    def value(constant: Constant) -> str | None:
        if kind.kind == "std::array" and isinstance(constant, list) and len(constant) == 1:
            constant = constant[0]
        if not isinstance(constant, list):
            return None
        items = [element.value(item) for item in constant]
        return None if None in items else f"[{', '.join(map(str, items))}]"

    return value


def _record_value(names: list[str], types: list[_Type]) -> Callable[[Constant], str | None]:
    def value(constant: Constant) -> str | None:
        if not isinstance(constant, list) or len(constant) != len(names):
            return None
        pairs = []
        for name, kind, part in zip(names, types, constant, strict=True):
            if (text := kind.value(part)) is not None:
                pairs.append(f"{name}: {text}")
            elif not _is_zero(part):
                return None
        return f"{{{', '.join(pairs)}}}"

    return value
