"""Decides what each struct and enum of a project becomes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from kiln.tools.importer import enums, kept, known_types, layout, naming, values
from kiln.tools.importer.draft import Entry
from kiln.tools.importer.header import Constant, CppType, Headers, Member, Tag
from kiln.tools.importer.probe import Verdicts
from kiln.tools.importer.schema_types import (
    Declaration,
    InexpressibleError,
    SchemaType,
    depth_around,
    number,
)
from kiln.tools.importer.sources import Project

# These are libraries even where a copy of one lies among the project's headers.
_LIBRARIES = ("entt::", "flecs::", "glm::", "ecs_")


@dataclass(frozen=True)
class _Place:
    """Where a type is used."""

    owner: Tag
    file: Path  # the project's header that leads there
    field: str = ""


class Translator:
    def __init__(
        self, headers: Headers, project: Project, verdicts: Verdicts, namespace: str
    ) -> None:
        self._tags = headers.tags
        self._project = project
        self._verdicts = verdicts
        self._names = naming.DeclarationNames(namespace)
        self._made: dict[object, SchemaType] = {}
        self.listed = [
            tag
            for tag in headers.tags.values()
            if tag.is_listed and tag.file in project.named and self._is_own(tag)
        ]
        self._listed_names = {tag: self._names.claim(tag.name) for tag in self.listed}

    def declare(self, tag: Tag) -> SchemaType:
        """One of `listed`. It raises `InexpressibleError` for one that must be left out."""
        place = _Place(tag, tag.file)
        if tag.underlying:
            if reason := enums.obstacle(tag):
                raise InexpressibleError(f"{reason}; its fields are {enums.integer(tag).text}")
            return self._enum(tag, place)
        return self._own(tag, tag.type, place)

    def struct_for(self, tag: Tag) -> Declaration | None:
        """One that `declare` refused may still have been copied, for a field that holds it."""
        return self._made[tag].uses[0] if tag in self._made else None

    def _is_own(self, tag: Tag) -> bool:
        is_library = tag.is_library or tag.name.startswith(_LIBRARIES)
        return not is_library and self._project.owns(tag.file)

    def _header_of(self, tag: Tag | None, place: _Place) -> Path:
        """One that declares the type and all its parts. A template's own may lack the arguments."""
        return tag.file if tag and tag.is_listed and self._is_own(tag) else place.file

    def _type(self, kind: CppType, place: _Place) -> SchemaType:
        tag = self._tags.get(kind.id)
        if known_types.is_handle(kind, tag):
            return known_types.ENTITY
        if made := number(kind):
            return made
        if kind.kind == "array":
            return known_types.array(kind, self._type(kind.parts[0], place))
        if kind.kind == "reference":
            return self._kept(kind, place).noting("This was a reference.")
        if tag is None:
            return self._kept(kind, place)
        if tag.underlying:
            return self._enum_field(tag, place)
        if tag.name in known_types.KNOWN:
            return self._known(tag, kind, place)
        if not self._is_own(tag):
            return self._kept(kind, place)
        try:
            return self._own(tag, kind, place)
        except InexpressibleError:
            if layout.firm_obstacle(tag):
                raise
            return self._struct(tag, kind, place)  # its data, at least

    def _known(self, tag: Tag, kind: CppType, place: _Place) -> SchemaType:
        try:
            if self._leads_to(kind, place.owner, set()):
                raise InexpressibleError("a schema's type cannot hold itself")
            use = known_types.Use(tag, kind, lambda part: self._type(part, place), self._struct_of)
            return known_types.KNOWN[tag.name](use)
        except InexpressibleError as reason:
            made = self._kept(kind, place)
            return replace(made, notes=(f"It is not saved or hashed, as {reason}.",))

    def _leads_to(self, kind: CppType, owner: Tag, seen: set[str]) -> bool:
        """Whether a value of the type may have an `owner` inside it."""
        tag = self._tags.get(kind.id)
        if tag is owner:
            return True
        if tag is None or tag.name in known_types.KNOWN:
            return any(self._leads_to(part, owner, seen) for part in kind.parts)
        if tag.id in seen:
            return False
        seen.add(tag.id)
        return any(self._leads_to(member.type, owner, seen) for member in tag.fields)

    def _entry(self, kind: CppType, field: str = "") -> Entry:
        tag = self._tags.get(kind.id)
        if tag is None or tag.is_instance or tag.name.startswith("std::"):
            entry = Entry(self._names.claim(naming.for_cpp_type(kind.cpp)))
        elif not tag.own_name:
            wanted = naming.for_field(field) if tag.underlying else "Part"
            entry = Entry(self._names.claim(tag.name + wanted))
        else:
            entry = Entry(self._listed_names.get(tag) or self._names.claim(tag.name))
            if entry.name != tag.own_name:
                entry.notes.append(f"This is {tag.name}, whose name is taken or refused.")
        if tag and self._is_own(tag):
            entry.add_doc(tag.doc)
        return entry

    def _enum(self, tag: Tag, place: _Place) -> SchemaType:
        if tag not in self._made:
            self._made[tag] = enums.declare(tag, self._entry(tag.type, place.field))
        return self._made[tag]

    def _enum_field(self, tag: Tag, place: _Place) -> SchemaType:
        if enums.obstacle(tag):
            note = f"This was a {tag.name}."
            if tag.own_name.lower() in ("entity", "entityid"):
                note += " Kiln's own handle is the type `entity`, of 8 bytes."
            return enums.integer(tag).noting(note)
        made = self._enum(tag, place)
        return _as_number(tag, made, "may combine several") if enums.is_mask(tag) else made

    def _own(self, tag: Tag, kind: CppType, place: _Place) -> SchemaType:
        reason = layout.obstacle(tag)
        return self._kept(kind, place, reason) if reason else self._struct(tag, kind, place)

    def _kept(self, kind: CppType, place: _Place, reason: str = "") -> SchemaType:
        if kind.canonical not in self._made:
            tag = self._tags.get(kind.id)
            file = self._header_of(tag, place)
            spelling = kept.spell(kind, file, self._project, self._verdicts)
            entry = self._entry(kind)
            if reason:
                entry.notes.append(f"It stays your C++ type, as {reason}.")
            inside = _Place(tag or place.owner, file)
            made = kept.declare(entry, spelling, kind, tag, lambda part: self._type(part, inside))
            if tag and self._is_own(tag):
                made.uses[0].fields = len(tag.fields)
                made.uses[0].saved_fields = len(tag.fields) if made.is_saved else 0
            elif tag and not made.is_saved and not tag.is_library and not layout.obstacle(tag):
                entry.notes.append(f"To have it saved, import {tag.file.name} too.")
            self._made[kind.canonical] = made
        return self._made[kind.canonical]

    def _struct(self, tag: Tag, kind: CppType, place: _Place) -> SchemaType:
        if tag in self._made:
            return self._made[tag]
        entry = self._entry(kind)
        entry.notes += _losses(tag)
        given = [member.name or "value" for member in tag.fields]
        file = self._header_of(tag, place)
        fields = Entry("fields")
        parts: dict[str, tuple[str, SchemaType]] = {}
        for name, member in zip(naming.member_names(given, entry.name), tag.fields, strict=True):
            default = tag.default.get(member.id, values.BLANK)
            try:
                part = self._field_type(member, default, _Place(tag, file, member.name))
            except InexpressibleError as reason:
                entry.notes.append(f"The field {member.name} is left out, as {reason}.")
                continue
            parts[member.id] = (name, part)
            fields.below.append(_field(name, member, part, default))
        if fields.below:
            entry.below.append(fields)
        made = self._made[tag] = _declare_struct(entry, parts, tag.default)
        made.uses[0].fields = len(tag.fields)
        made.uses[0].saved_fields = sum(part.is_saved for _, part in parts.values())
        return made

    def _field_type(self, member: Member, default: Constant, place: _Place) -> SchemaType:
        made = self._type(member.type, place)
        if made.is_enum and isinstance(default, str) and made.write(default) is None:
            made = _as_number(self._tags[member.type.id], made, "starts as none")
        depth_around([made])  # refuses what the struct could not hold
        return made.noting("It was const.") if member.is_const else made

    def _struct_of(self, noun: str, parts: Mapping[str, SchemaType]) -> SchemaType:
        """A struct that the project does not have, such as one for a `std::pair`."""
        key = (noun, *(part.text for part in parts.values()))
        if key not in self._made:
            entry = Entry(self._names.claim(naming.for_cpp_type(" ".join(key))))
            if parts:
                fields = [
                    _entry_of(name, part, part.write(values.BLANK)) for name, part in parts.items()
                ]
                entry.below.append(Entry("fields", below=fields))
            self._made[key] = _declare_struct(entry, {n: (n, p) for n, p in parts.items()}, {})
        return self._made[key]


def _declare_struct(
    entry: Entry, parts: Mapping[str, tuple[str, SchemaType]], default: Mapping[str, Constant]
) -> SchemaType:
    """`parts` has a name and a type for each field's id."""
    types = [part for _, part in parts.values()]
    owning = any(part.owning for part in types)
    uses = tuple(used for part in types for used in part.uses)
    write = values.record({key: (name, part.write) for key, (name, part) in parts.items()}, default)
    return SchemaType(
        entry.name,
        write,
        write(values.BLANK),
        uses=(Declaration("structs", entry, uses, owning),),
        depth=depth_around(types),
        owning=owning,
    )


def _as_number(tag: Tag, made: SchemaType, reason: str) -> SchemaType:
    note = f"It is a number, as it {reason} of the values of {made.text}."
    return replace(enums.integer(tag), uses=made.uses).noting(note)


def _losses(tag: Tag) -> list[str]:
    notes = []
    if reason := layout.obstacle(tag):
        notes.append(f"Only its fields are copied, and their layout may differ, as {reason}.")
    elif not layout.is_natural(tag):
        notes.append("Its layout differs, as its bases had padding of their own.")
    if tag.has_methods:
        notes.append("Its member functions are left out.")
    if values.DOES_MORE in tag.default:
        notes.append(
            "Check its defaults: its constructor is defined elsewhere, or calls other code."
        )
    return notes


def _field(name: str, member: Member, kind: SchemaType, default: Constant) -> Entry:
    written = kind.write(default)
    entry = _entry_of(name, kind, written, member.doc)
    if member.name not in (name, ""):
        entry.notes.append(f"This is {member.name}, whose name is taken or refused.")
    if written is None and not values.is_zero(default) and member.default_text != "{}":
        source = f": {member.default_text}" if member.default_text else ", as code works it out."
        entry.notes.append(f"Its default is left out{source}")
    return entry


def _entry_of(name: str, kind: SchemaType, default: str | None, doc: str = "") -> Entry:
    entry = Entry(name, notes=list(kind.notes))
    if default == kind.implied:
        default = None
    if doc.strip() or (default and default[0] in '[{"'):
        entry.add("type", kind.text)
        if default:
            entry.add("default", default)
        entry.add_doc(doc)
    else:
        entry.value = f"{kind.text} = {default}" if default else kind.text
    return entry
