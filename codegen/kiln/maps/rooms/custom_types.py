"""Describes a schema's prefabs and enums as the custom types that Tiled offers designers."""

import colorsys
import math
import zlib
from collections.abc import Iterable, Iterator

from kiln.maps.rooms.measures import is_measured
from kiln.maps.rooms.names import classes_of
from kiln.maps.rooms.schema_types import fields_of, is_place, tiled_type
from kiln.maps.tiled.definitions import HIGH_PRIORITY, ClassType, EnumType, Member, Scalar
from kiln.schema import model
from kiln.schema.builtin_types import EnumArrayType, OptionalType, SetType, VectorType
from kiln.schema.model import Constant, ListValue, RecordValue, Value
from kiln.schema.type_facts import alternative_name, records_in, spell

_MOST_FLAGS = 31
_MOST_ITEMS = 16  # of a list that is offered as numbered members
_TILED_INTS = range(-(1 << 31), 1 << 31)
_EMPTY: dict[str, Scalar] = {"string": "", "bool": False, "float": 0.0, "int": 0, "object": 0}


def custom_types(schema: model.Schema) -> list[EnumType | ClassType]:
    """Each comes after those that it uses."""
    return _Describer(schema).describe()


class _Describer:
    def __init__(self, schema: model.Schema) -> None:
        self._schema = schema
        self._types: dict[object, EnumType | ClassType] = {}
        # Tiled has one set of names, and a prefab's must stay as it is.
        self._classes = classes_of(schema)
        self._names = {*self._classes, *schema.ignored_classes}

    def describe(self) -> list[EnumType | ClassType]:
        for enum in self._schema.enums:
            self._enum(enum, is_set=False)
            if enum.qualified_name == "collide::Side":
                self._enum(enum, is_set=True)
        for name, prefab in self._classes.items():
            # A designer sets the others by placing the object, but only a text object has text.
            offered = [x for x in prefab.fields if x.name == "text" or not is_measured(x)]
            named = (((x.properties or [x.name])[0], x.type, x.default) for x in offered)
            members = list(self._members(named))
            if all(member.name != HIGH_PRIORITY for member in members):
                members.append(Member(HIGH_PRIORITY, "bool", False))
            self._types[name] = ClassType(name, tuple(members), _color(name), is_object=True)
        return list(self._types.values())

    def _members(self, fields: Iterable[tuple[str, model.Type, Value | None]]) -> Iterator[Member]:
        for name, kind, default in fields:
            if all(fields_of(inner) is not None for inner in records_in(kind)):
                yield self._member(name, kind, default)

    def _member(self, name: str, kind: model.Type, default: Value | None) -> Member:
        if isinstance(kind, OptionalType):
            held = default.items if isinstance(default, ListValue) else ()
            return self._member(name, kind.element, held[0] if held else None)
        form = "string" if isinstance(kind, model.MapType) and not _keys(kind) else tiled_type(kind)
        if form == "class":
            parts = tuple(self._members(_parts(kind, default)))
            return Member(name, form, parts, self._class(kind))
        value = _scalar(default, kind)
        if isinstance(kind, model.Enum):
            return Member(name, form, value or kind.values[0].name, self._enum(kind, is_set=False))
        custom_type = ""
        if isinstance(kind, VectorType | SetType) and isinstance(kind.element, model.Enum):
            fits = len(kind.element.values) <= _MOST_FLAGS
            custom_type = self._enum(kind.element, is_set=True) if fits else ""
        elif form == "int" and isinstance(value, int) and value not in _TILED_INTS:
            form, value = "string", str(value)
        return Member(name, form, _EMPTY[form] if value is None else value, custom_type)

    def _enum(self, enum: model.Enum, is_set: bool) -> str:
        if (enum, is_set) not in self._types:
            name = self._claim(self._schema.label(enum) + " set" * is_set)
            values = tuple(value.name for value in enum.values)
            self._types[enum, is_set] = EnumType(name, values, is_set)
        return self._types[enum, is_set].name

    def _class(self, kind: model.Type) -> str:
        if kind not in self._types:
            label = self._schema.label(kind) if isinstance(kind, model.Record) else spell(kind)
            name = self._claim(label)
            members = tuple(self._members(_parts(kind, None)))
            self._types[kind] = ClassType(name, members, _color(name), is_object=False)
        return self._types[kind].name

    def _claim(self, name: str) -> str:
        while name in self._names:
            name += " value"
        self._names.add(name)
        return name


def _keys(kind: model.Type) -> list[str]:
    """Of an array or a map over an enum."""
    key = kind.key if isinstance(kind, EnumArrayType | model.MapType) else None
    return [each.name for each in key.values] if isinstance(key, model.Enum) else []


def _parts(kind: model.Type, value: Value | None) -> Iterator[tuple[str, model.Type, Value | None]]:
    if isinstance(kind, model.VariantType):
        held = {value.index: value.value} if isinstance(value, model.Alternative) else {}
        yield from ((alternative_name(x), x, held.get(i)) for i, x in enumerate(kind.alternatives))
    elif isinstance(kind, model.MapType):
        entries = dict(value.entries) if isinstance(value, model.MapValue) else {}
        yield from ((x, kind.element, entries.get(model.Enumerator(x))) for x in _keys(kind))
    elif isinstance(kind, model.SequenceType):
        items = dict(enumerate(value.items)) if isinstance(value, ListValue) else {}
        names = _keys(kind) or map(str, range(min(kind.capacity, _MOST_ITEMS)))
        yield from ((name, kind.element, items.get(i)) for i, name in enumerate(names))
    given = dict(value.fields) if isinstance(value, RecordValue) else {}
    yield from ((x.name, x.type, given.get(x.name, x.default)) for x in fields_of(kind) or ())


def _scalar(value: Value | None, kind: model.Type) -> Scalar | None:
    match value:
        case Constant(float(number)) if not math.isfinite(number):
            return str(number)  # JSON has no such number
        case Constant(plain):
            return plain
        case model.Enumerator(name):
            return name
        case ListValue(items) if isinstance(kind, model.SequenceType):
            words = (_scalar(item, kind.element) for item in items)
            return ",".join(map(_word, words))
        case model.MapValue(entries) if isinstance(kind, model.MapType):
            pairs = ((_scalar(key, kind.key), _scalar(x, kind.element)) for key, x in entries)
            return ", ".join(f"{key}: {_word(item)}" for key, item in pairs)
        case RecordValue(fields) if fields and is_place(kind):
            return "/".join(str(_scalar(part, kind)) for _, part in fields)
    return None


def _word(value: Scalar | None) -> str:
    if value is None:
        return ""
    return str(value).lower() if isinstance(value, bool) else str(value)


def _color(name: str) -> str:
    hue = zlib.crc32(name.encode()) % 360 / 360
    return "#ff" + bytes(round(255 * x) for x in colorsys.hsv_to_rgb(hue, 0.65, 0.9)).hex()
