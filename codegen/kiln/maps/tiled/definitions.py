"""Writes custom types in the three forms that Tiled takes them in."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import TypeAlias
from xml.etree import ElementTree

from kiln.base.diagnostics import Mistake
from kiln.base.json_tree import JsonObject
from kiln.maps.tiled.element import parse_color

PROJECT_SUFFIX = ".tiled-project"
HIGH_PRIORITY = "high_priority"  # every class of objects that Kiln writes has this member
OBJECT_TYPES = "objecttypes.xml"
PROPERTY_TYPES = "propertytypes.json"
MARK = "kiln tiled"  # in both, to tell them from files that a designer has exported

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_NEW_PROJECT = {
    "automappingRulesFile": "",
    "commands": [],
    "extensionsPath": "extensions",
    "folders": ["."],
}

Scalar: TypeAlias = bool | int | float | str


@dataclass(frozen=True)
class Member:
    name: str
    type: str
    default: Scalar | tuple[Member, ...]
    custom_type: str = ""


@dataclass(frozen=True)
class EnumType:
    name: str
    values: tuple[str, ...]
    is_flags: bool


@dataclass(frozen=True)
class ClassType:
    name: str
    members: tuple[Member, ...]
    color: str  # as #AARRGGBB
    is_object: bool  # or else a property's value


Types: TypeAlias = Sequence[EnumType | ClassType]


def object_types(types: Types) -> str:
    """For Tiled 1.0 to 1.8. Few of those have classes, so members get dotted names."""
    root = ElementTree.Element("objecttypes")
    root.append(ElementTree.Comment(f" Written by `{MARK}` from the schema. Do not edit. "))
    for each in types:
        if isinstance(each, ClassType) and each.is_object:
            color = "#" + each.color[-6:]
            element = ElementTree.SubElement(root, "objecttype", name=each.name, color=color)
            for attributes in _flat(each.members):
                ElementTree.SubElement(element, "property", attributes)
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def property_types(types: Types) -> str:
    """For Tiled 1.8 and later to import."""
    return _json([{**_entry(each, key), "writtenBy": MARK} for key, each in enumerate(types, 1)])


def project(types: Types, old: JsonObject | None, stale: Collection[str], object_file: str) -> str:
    """Keeps every setting, and every type of the designer's own. `stale` names Kiln's last ones."""
    settings: dict[str, object] = dict(_NEW_PROJECT if old is None else old)
    # Tiled from 1.9 on has no use for that file, and drops the setting.
    if not settings.get("objectTypesFile") and "compatibilityVersion" not in settings:
        settings["objectTypesFile"] = object_file
    entries = entries_of(old)
    ids = {x["name"]: key for x in entries if isinstance(key := x.get("id"), int)}
    fresh = count(max(ids.values(), default=0) + 1)
    written = {each.name: _entry(each, ids.get(each.name) or next(fresh)) for each in types}
    kept = [
        {**entry, **written.pop(str(entry["name"]), {})}
        for entry in entries
        if entry["name"] in written or entry["name"] not in stale
    ]
    return _json({**settings, "propertyTypes": [*kept, *written.values()]})


def with_colors_of(old: JsonObject | None, types: Types) -> Types:
    """A colour is the designer's to choose."""
    colors = {
        x["name"]: str(x["color"]) for x in entries_of(old) if parse_color(str(x.get("color")))
    }
    return [
        replace(x, color=colors.get(x.name, x.color)) if isinstance(x, ClassType) else x
        for x in types
    ]


def entries_of(old: JsonObject | None) -> list[JsonObject]:
    if old is None:
        return []
    entries = old.get("propertyTypes") or []
    if isinstance(entries, list) and all(
        isinstance(x, JsonObject) and isinstance(x.get("name"), str) for x in entries
    ):
        return entries
    raise Mistake(old.places["propertyTypes"], "'propertyTypes' must be an array of named types")


def _entry(each: EnumType | ClassType, key: int) -> dict[str, object]:
    if isinstance(each, EnumType):
        # Stored by name, so that maps outlive a change of order.
        rest = {"storageType": "string", "values": each.values, "valuesAsFlags": each.is_flags}
        return {"id": key, "name": each.name, "type": "enum", **rest}
    members = [
        {"name": x.name, "type": x.type, "value": _value(x)}
        | ({"propertyType": x.custom_type} if x.custom_type else {})
        for x in each.members
    ]
    uses = ["object", "tile"] if each.is_object else ["property"]
    rest = {"color": each.color, "useAs": uses, "members": members}
    return {"id": key, "name": each.name, "type": "class", **rest}


def _value(member: Member) -> object:
    default = member.default
    return {x.name: _value(x) for x in default} if isinstance(default, tuple) else default


def _flat(members: Iterable[Member], prefix: str = "") -> Iterator[dict[str, str]]:
    for member in members:
        name, default = prefix + member.name, member.default
        if isinstance(default, tuple):
            yield from _flat(default, f"{name}.")
            continue
        text = (
            _NOT_IN_XML.sub("\ufffd", default) if isinstance(default, str) else str(default).lower()
        )
        custom = {"propertytype": member.custom_type} if member.custom_type else {}
        yield {"name": name, "type": member.type, **custom, "default": text}


def _json(value: object) -> str:
    return json.dumps(value, indent=4, ensure_ascii=False) + "\n"
