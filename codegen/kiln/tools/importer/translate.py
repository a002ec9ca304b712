"""Decides what each struct and enum of a header becomes. Sizes and offsets never change."""

import re
from dataclasses import replace

from kiln.tools.importer import naming
from kiln.tools.importer.draft import Draft, Entry, quote
from kiln.tools.importer.header import CppType, Header, Member, Tag
from kiln.tools.importer.values import (
    SchemaType,
    array_value,
    as_written,
    f32,
    is_zero,
    number_type,
    record_value,
)

_POOL = "1024"
_STANDARD_HEADERS = frozenset(
    {"string", "string_view", "vector", "deque", "list", "map", "set", "bitset", "optional"}
    | {"unordered_map", "unordered_set", "variant", "tuple", "array"}
)


class _InexpressibleError(Exception):
    """Its text completes "X is left out, as ..."."""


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
        self._declared: dict[object, SchemaType] = {}
        own = [tag for tag in header.tags.values() if not tag.is_library]
        self._own_names = {tag: self._names.claim(tag.name) for tag in own if _last(tag)}
        self._nested = {_innermost(field.type).id for tag in own for field in tag.fields}

    def declare(self, tag: Tag) -> SchemaType:
        if tag not in self._declared:
            self._declared[tag] = self._enum(tag) if tag.underlying else self._record(tag)
        return self._declared[tag]

    def _type(self, kind: CppType) -> SchemaType:
        if number := number_type(kind):
            return number
        if kind.element and kind.length:
            element = self._type(kind.element)
            note = element.note
            if kind.element.cpp == "char":
                note = f"If it is text, string<{kind.length - 1}> is handier, but has another size."
            text = f"array<{element.text}; {kind.length}>"
            return SchemaType(text, array_value(kind, element), element.owning, note)
        if kind.kind == "declared":
            tag = self._header.tags[kind.id]
            if tag.is_library and tag not in self._declared:
                # As the field spells it: std::string, not std::basic_string<char, ...>.
                self._declared[tag] = self.declare(replace(tag, cpp=kind.cpp))
            return self.declare(tag)
        if kind.kind not in ("other", "float") or re.search(r"::\*|\[|\.\.\.|__|\b_", kind.cpp):
            raise _InexpressibleError(f"a schema cannot hold a '{kind.cpp}'")
        if kind.cpp not in self._declared:
            entry = Entry(self._names.claim(naming.for_cpp_type(kind.cpp)))
            self._describe_cpp(entry, kind.cpp)
            entry.add("transient", "true")
            self._declared[kind.cpp] = SchemaType(entry.name, note="It is not saved or hashed.")
        return self._declared[kind.cpp]

    def _entry(self, tag: Tag) -> Entry:
        wanted = naming.for_cpp_type(tag.cpp) if _last(tag) else f"{tag.name}Part"
        entry = Entry(self._own_names.get(tag) or self._names.claim(wanted))
        if _last(tag) not in ("", entry.name) and not tag.is_library:
            entry.notes.append(f"This is {tag.name}, whose name is taken or refused.")
        entry.add_doc("" if tag.is_library else tag.doc)
        return entry

    def _enum(self, tag: Tag) -> SchemaType:
        assert tag.underlying
        integer = f"{'i' if tag.underlying.kind == 'signed' else 'u'}{8 * tag.size}"
        numbers = [int(each.value) for each in tag.values]
        if not numbers or numbers != list(range(len(numbers))) or not _last(tag):
            values = ", ".join(f"{each.name} = {each.value}" for each in tag.values) or "no names"
            if tag.in_header and _last(tag):
                reason = f"a schema's enum counts from 0 in ones, and it has {values}"
                self.draft.notes.append(f"{tag.name} becomes the number {integer}, as {reason}.")
            note = f"This was a {tag.name}." if _last(tag) else f"Its values were {values}."
            if _last(tag).lower() in ("entity", "entityid"):
                note += " Kiln's own handle is the type `entity`, of 8 bytes."
            return SchemaType(integer, as_written, note=note)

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
        return SchemaType(entry.name, lambda constant: by_number.get(str(constant)))

    def _record(self, tag: Tag) -> SchemaType:
        if tag.name == "kiln::Entity":
            return SchemaType("entity")
        if tag.name == "kiln::Vec2":
            coordinate = SchemaType("f32", f32)
            return SchemaType("vec2", record_value(["x", "y"], [coordinate, coordinate]))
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
        return SchemaType(entry.name, record_value(names, types), owning)

    def _kept(self, tag: Tag, reason: str) -> SchemaType:
        """A `types:` entry, which leaves the C++ as it is."""
        if not _last(tag):
            raise _InexpressibleError("it has a member whose type has no name")
        is_fixed = any(field.is_const or field.type.kind == "unsized" for field in tag.fields)
        if is_fixed or not tag.is_copyable or not tag.has_default:
            lack = "has no default constructor" if tag.is_copyable else "cannot be copied"
            lack = "has a member that cannot be assigned" if is_fixed else lack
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
            return SchemaType(
                entry.name, owning=not tag.is_trivial, note="It is not saved or hashed."
            )
        types = [self._type(field.type) for field in fields]
        names = [field.name for field in fields]
        entry.below.append(Entry("fields", below=list(map(Entry, names, (t.text for t in types)))))
        return SchemaType(entry.name, record_value(names, types))

    def _describe_cpp(self, entry: Entry, cpp: str) -> None:
        # A type made of the standard library's alone needs no more of the old header.
        scoped = dict.fromkeys(
            name.removeprefix("::std::") for name in re.findall(r"::[\w:]+", cpp)
        )
        is_standard = scoped and _STANDARD_HEADERS.issuperset(scoped)
        includes = list(scoped) if is_standard else [quote(self._header.include)]
        entry.add("cpp", quote(cpp))
        entry.add("include", includes[0] if len(includes) == 1 else f"[{', '.join(includes)}]")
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
        if (
            not is_plain
            or not number_type(_innermost(field.type))
            or field.type.kind == "std::array"
        ):
            return []
        end = fields[-1].offset + fields[-1].type.size if fields else 0
        if field.offset >= end:
            fields.append(field)
        elif field.offset + field.type.size > end:
            return []
    names = [field.name for field in fields]
    is_usable = tag.is_trivial and naming.member_names(names, _last(tag)) == names
    return fields if is_usable else []


def _field(name: str, member: Member, kind: SchemaType) -> Entry:
    entry = Entry(name, notes=[kind.note] if kind.note else [])
    if name != member.name:
        entry.notes.append(f"This is {member.name}, whose name is refused.")
    default = kind.value(member.default) if member.default is not None else None
    is_blank = member.default_text in (None, "{}") or is_zero(member.default)
    if default is None and not is_blank:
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
