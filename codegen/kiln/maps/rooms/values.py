"""Reads Tiled's properties as the types of the parameters that they fill."""

import os
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from kiln.base.diagnostics import Mistake, a_or_an, closest, did_you_mean, listing, quote
from kiln.base.numbers import parse_float, parse_integer
from kiln.maps.rooms.masks import Enums, is_picked, read_mask, split_words
from kiln.maps.rooms.schema_types import fields_of, is_place, tiled_type
from kiln.maps.rooms.untyped import is_bool, is_decimal
from kiln.maps.tiled.element import parse_color, parse_flag
from kiln.maps.tiled.model import Properties, Property
from kiln.schema import model
from kiln.schema.builtin_types import EnumArrayType, OptionalType
from kiln.schema.check import numbers
from kiln.schema.model import Builtin, Constant, ListValue, RecordValue, Value
from kiln.schema.type_facts import alternative_name, as_record, default_of, spell

# A word of a string that holds a list. It has no type of its own, and is read as any.
_WORD = "word"
_TEXTS = ("string", "file", "color")
_NUMBERS = ("int", "float")


class ValueReader:
    """Reads the properties of one object. After a mistake, it leaves that part out."""

    def __init__(self, enums: Enums, folder: Path) -> None:
        """`folder` is the map's."""
        self.links: list[tuple[int, Property]] = []  # object ids, which an entity's value indexes
        self.mistakes: list[Mistake] = []
        self.damaged: set[str] = set()  # the parameters that mistakes were in, or were meant for
        self._enums = enums
        self._folder = folder

    def record(
        self, given: Properties, kind: model.Type | model.Prefab, path: str = ""
    ) -> RecordValue:
        fields = {field.name: field for field in fields_of(kind) or ()}
        given = self._nested(given)
        noun = "field" if path else "parameter"
        for name in sorted(x for x in given.keys() - fields.keys() if not given[x].is_default):
            owner = spell(kind)
            message = f"{quote(owner)} has no {noun} {quote(name)}"
            hint = f"it has {listing(fields)}" if fields else f"it has no {noun}s"
            at = given[name].name_location
            error = Mistake(at, message, did_you_mean(name, fields, hint))
            self._complain(error, path or closest(name, fields) or "")
        prefix = f"{path}." if path else ""
        values = (
            (name, self._read(given[name], field.type, prefix + name))
            for name, field in fields.items()
            if name in given and not (given[name].is_default and given[name].value == "")
        )
        return RecordValue(tuple((name, value) for name, value in values if value is not None))

    def _nested(self, given: Properties) -> Properties:
        """`stats.hp` is a member of `stats`: Tiled had no classes before 1.8."""
        members: dict[str, dict[str, Property]] = defaultdict(dict)
        result = {}
        for name, value in given.items():
            head, dot, rest = name.partition(".")
            if dot:
                members[head][rest] = value
            else:
                result[name] = value
        for head, dotted in members.items():
            first = next(iter(dotted.values()))
            whole = result.get(head, replace(first, type="class", value={}, custom_type=""))
            if isinstance(whole.value, Mapping):
                result[head] = replace(whole, value={**whole.value, **dotted})
            else:
                message = f"{quote(head)} is given both whole and in parts"
                self._complain(Mistake(first.name_location, message, "delete one"), head)
        return result

    def _read(self, given: Property, kind: model.Type, path: str) -> Value | None:
        try:
            if isinstance(kind, OptionalType):
                return self._optional(given, kind, path)
            if isinstance(kind, EnumArrayType) and isinstance(given.value, Mapping):
                return self._by_enum(given, kind, path)
            if isinstance(kind, model.MapType):
                return self._map(given, kind, path)
            if isinstance(kind, model.VariantType):
                return self._alternative(given, kind, path)
            if isinstance(kind, model.RowType):
                return _row(given, kind)
            if isinstance(kind, model.SequenceType):
                return self._list(given, kind, path)
            if isinstance(kind, model.Record) or as_record(kind):
                return self._compound(given, kind, path)
            if isinstance(kind, model.Enum):
                return self._enumerator(given, kind)
            if isinstance(kind, model.StringType):
                return self._string(given, kind)
            if kind is Builtin.ENTITY:
                return self._link(given)
            if kind is Builtin.BOOL:
                return _bool(given)
            return self._number(given, numbers.written_as(kind))
        except Mistake as error:
            self._complain(replace(error, message=f"in {quote(path)}, {error.message}"), path)
            return None

    def _complain(self, error: Mistake, path: str) -> None:
        self.mistakes.append(error)
        self.damaged.add(path.partition(".")[0])

    def _string(self, given: Property, kind: model.StringType) -> Value:
        text = _text(given, kind, *_TEXTS)
        if "\0" in text:
            raise Mistake(given.location, "a string cannot hold a NUL", "remove it")
        origin = given.location.file.parent
        if given.type == "file" and text and origin != self._folder and not Path(text).anchor:
            # A template or a tileset in another folder gave it.
            text = Path(os.path.relpath(origin / text, self._folder)).as_posix()
        size = len(text.encode(errors="surrogateescape"))
        if size > kind.capacity:
            message = f"the text takes {size} bytes, and {spell(kind)} holds {kind.capacity}"
            raise Mistake(given.location, message, "shorten it, or enlarge it in the schema")
        return Constant(text)

    def _compound(self, given: Property, kind: model.Type, path: str) -> Value:
        fields = fields_of(kind)
        if fields is None:
            message = f"a value of type {spell(kind)} cannot come from a map"
            raise Mistake(given.location, message, "delete the property")
        if isinstance(given.value, Mapping):
            return self.record(given.value, kind, path)
        names = [field.name for field in fields]
        if is_place(kind):
            room, slash, spot = _text(given, kind, "string").strip().partition("/")
            if room and not slash:
                raise Mistake(given.location, f"{quote(room)} is not written as room/spot")
            items = [replace(given, value=word) for word in (room, spot)]
        elif given.type == "color" and "".join(names) in ("rgb", "rgba"):
            channels = zip(fields, _color(given), strict=False)
            items = [_word(given, n / 255 if x.type in numbers.FLOATS else n) for x, n in channels]
        else:
            items = _items(given, kind)
        if len(items) != len(names):
            message = f"{spell(kind)} needs {listing(names)}, and this has {len(items)} values"
            raise Mistake(given.location, message, "put commas between them")
        return self.record(dict(zip(names, items, strict=True)), kind, path)

    def _list(self, given: Property, kind: model.SequenceType[model.Type], path: str) -> Value:
        if isinstance(given.value, Mapping):
            items = _numbered(self._nested(given.value), kind, kind.capacity)
        elif given.type == "int" and isinstance(kind.element, model.Enum):
            bits = read_mask(given, {})
            set_bits = (bit for bit in range(bits.bit_length()) if bits >> bit & 1)
            items = dict(enumerate(replace(given, value=str(bit)) for bit in set_bits))
        else:
            items = dict(enumerate(_items(given, kind)))
        if len(items) > kind.capacity:
            message = f"{len(items)} items do not fit in {spell(kind)}"
            raise Mistake(given.location, message, "remove some, or enlarge it in the schema")
        values = {i: self._read(item, kind.element, f"{path}.{i}") for i, item in items.items()}
        indices = items if kind.is_resizable else range(max(items, default=-1) + 1)
        return ListValue(tuple(values.get(i) or default_of(kind.element) for i in indices))

    def _optional(self, given: Property, kind: OptionalType[model.Type], path: str) -> Value:
        is_unlinked = given.type == "object" and given.value == "0"
        if is_unlinked or (given.type in ("string", _WORD) and given.value in ("", "null")):
            return ListValue(())
        item = self._read(given, kind.element, path)
        return ListValue((item,) if item else ())

    def _members(self, given: Property, kind: model.Type) -> list[tuple[Property, Property]]:
        """The names and values of a class's members, or of a string such as `a: 1, b: 2`."""
        if isinstance(given.value, Mapping):
            members = self._nested(given.value).items()
            return [(replace(_word(x, name), location=x.name_location), x) for name, x in members]
        pairs = [part.partition(":") for part in _text(given, kind, "string").split(",")]
        return [
            (_word(given, a.strip()), _word(given, b.strip())) for a, _, b in pairs if a.strip()
        ]

    def _by_enum(self, given: Property, kind: EnumArrayType[model.Type], path: str) -> Value:
        assert isinstance(kind.key, model.Enum)
        items = {
            self._enumerator(key, kind.key): self._read(item, kind.element, f"{path}.{key.value}")
            for key, item in self._members(given, kind)
        }
        found = (items.get(model.Enumerator(each.name)) for each in kind.key.values)
        return ListValue(tuple(item or default_of(kind.element) for item in found))

    def _map(self, given: Property, kind: model.MapType[model.Type], path: str) -> Value:
        entries: dict[Value, Value] = {}
        for name, item in self._members(given, kind):
            key = self._read(name, kind.key, path)
            if key in entries:
                raise Mistake(name.location, f"the key {quote(str(name.value))} is given twice")
            if (value := self._read(item, kind.element, f"{path}.{name.value}")) and key:
                entries[key] = value
        if len(entries) > kind.capacity:
            message = f"{len(entries)} keys do not fit in {spell(kind)}"
            raise Mistake(given.location, message, "remove some, or enlarge it in the schema")
        return model.MapValue(tuple(entries.items()))

    def _alternative(
        self, given: Property, kind: model.VariantType[model.Type], path: str
    ) -> Value:
        names = [alternative_name(each) for each in kind.alternatives]
        members = self._members(given, kind)
        if len(members) != 1:
            message = f"{spell(kind)} holds one alternative, and this gives {len(members)}"
            raise Mistake(given.location, message, f"set one of {listing(names, 'or')}")
        name, item = str(members[0][0].value), members[0][1]
        if name not in names:
            hint = did_you_mean(name, names, f"it has {listing(names)}")
            raise Mistake(given.location, f"{spell(kind)} has no alternative {quote(name)}", hint)
        held = kind.alternatives[names.index(name)]
        is_bare = item.type == _WORD and not item.value
        value = None if is_bare else self._read(item, held, f"{path}.{name}")
        return model.Alternative(names.index(name), value or default_of(held))

    def _enumerator(self, given: Property, kind: model.Enum) -> Value:
        text, names = _text(given, kind, "string", "int"), self._enums[kind.qualified_name]
        picked = [name for name in self._enums if is_picked(given, name)]
        if picked and kind.qualified_name not in picked:
            message = f"{quote(given.custom_type)} is the wrong enum"
            raise Mistake(given.location, message, f"change its type to {kind.name} in Tiled")
        if given.type == "int":
            index = parse_integer(text)
            text = names[index] if index is not None and 0 <= index < len(names) else text
        if text not in names:
            message = f"the enum {quote(kind.name)} has no value {quote(text)}"
            hint = did_you_mean(text, names, f"write {listing(names, 'or')}")
            raise Mistake(given.location, message, hint)
        return model.Enumerator(text)

    def _link(self, given: Property) -> Value:
        # Before 1.4, and inside a class in JSON, an object's id is a plain int.
        types = "object", "int", *["string"] * is_decimal(given)
        target = parse_integer(_text(given, Builtin.ENTITY, *types) or "0")
        if target is None:
            raise Mistake(given.location, f"{quote(str(given.value))} is not an object's id")
        if target:
            self.links.append((target, given))
        return Constant(len(self.links) if target else 0)

    def _number(self, given: Property, kind: Builtin) -> Value:
        # Tiled's ints have 32 bits and a sign, so wider numbers may come as text, as may flags.
        may_be_text = kind is Builtin.I64 or kind in numbers.UNSIGNED or is_decimal(given)
        if given.type == "color" and kind is Builtin.U32:
            red, green, blue, alpha = _color(given)
            return Constant(alpha << 24 | red << 16 | green << 8 | blue)
        if given.type == "object" and kind in numbers.INTEGER_RANGES:
            given = replace(given, type="int", value=given.value or "0")  # its id in Tiled
        text = _text(given, kind, *_NUMBERS, *["string"] * may_be_text).strip()
        real, whole = parse_float(text), parse_integer(text)
        if real is None and kind in numbers.UNSIGNED and given.type == "string":
            real = whole = read_mask(given, self._enums)
        if real is None:
            raise Mistake(given.location, f"{quote(text)} is not a number")
        if kind in numbers.FLOATS:
            if problem := numbers.float_range_problem(text, real, kind):
                raise Mistake(given.location, f"{quote(text)} is {problem} for {kind.value}")
            return Constant(real)
        if whole is None and not real.is_integer():
            raise Mistake(given.location, f"{quote(text)} is not a whole number")
        whole = int(real) if whole is None else whole
        if misfit := numbers.misfit(quote(text), whole, kind):
            raise Mistake(given.location, *misfit)
        return Constant(whole)


def _text(given: Property, kind: model.Type, *types: str) -> str:
    if isinstance(given.value, str) and given.type in (*types, _WORD):
        return given.value
    shown = f" {quote(given.value)}" if isinstance(given.value, str) else ""
    message = f"the {given.type}{shown} is not of type {spell(kind)}"
    raise Mistake(given.location, message, f"make it {a_or_an(tiled_type(kind))} in Tiled")


def _items(given: Property, kind: model.Type) -> list[Property]:
    if isinstance(given.value, tuple):
        return list(given.value)
    return [_word(given, word) for word in split_words(_text(given, kind, "string"))]


def _word(given: Property, value: object) -> Property:
    return replace(given, type=_WORD, value=str(value))


def _numbered(members: Properties, kind: model.Type, room: int) -> dict[int, Property]:
    """Tiled had no lists before 1.12, so a class's members 0, 1, 2... serve as one."""
    items = {}
    for name, member in members.items():
        index = parse_integer(name)
        if index is None or not 0 <= index < room:
            message = f"{spell(kind)} has no item {quote(name)}"
            raise Mistake(member.name_location, message, f"number them from 0 to {room - 1}")
        items[index] = member
    return dict(sorted(items.items()))


def _row(given: Property, kind: model.RowType) -> Value:
    key, table = _text(given, kind, "string").strip(), kind.table
    if key in ("", "null"):
        return Constant("")
    if key not in table.keys:
        hint = did_you_mean(key, sorted(table.keys), f"write a key of {table.file.name}")
        raise Mistake(
            given.location, f"the table {quote(table.name)} has no row {quote(key)}", hint
        )
    return Constant(key)


def _bool(given: Property) -> Value:
    truth = parse_flag(_text(given, Builtin.BOOL, "bool", *["string"] * is_bool(given)))
    if truth is None:
        raise Mistake(given.location, f"{quote(str(given.value))} is neither true nor false")
    return Constant(truth)


def _color(given: Property) -> tuple[int, int, int, int]:
    color = parse_color(str(given.value) or "#00000000")
    if color is None:
        raise Mistake(given.location, f"{quote(str(given.value))} is not a colour")
    return color
