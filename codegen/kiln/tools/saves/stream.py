"""The frame of a save, and the numbers, names and typed values in it. See docs/save-format.md."""

import enum
import math
import struct
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from kiln.base.numbers import shortest_f32
from kiln.schema.builtin_types import (
    CONTAINERS,
    EnumArrayType,
    MapType,
    SequenceType,
    StringType,
    VariantType,
)
from kiln.tools.saves.checksum import checksum

MAGIC = b"KILNSAVE"
VERSION = 3
_HEADER = struct.Struct("<8sII")
_CHECKSUM_SIZE = 8
_MAX_SIZE = 2**30
_MAX_DEPTH = 128
_SEQUENCES = {each.code: each for each in CONTAINERS if issubclass(each, SequenceType)}

Json: TypeAlias = "bool | int | float | str | list[Json] | dict[str, Json] | None"
ValueReader: TypeAlias = Callable[[], Json]


class SaveError(Exception):
    """Why a file cannot be read as a save."""


class StoreCode(enum.IntEnum):
    FLAG, COLUMN, POOL, RESOURCE, EVENT, INBOX, LIST, GROUP = range(8)


class TypeCode(enum.IntEnum):
    """Each container has its own as well."""

    BOOL, SIGNED, UNSIGNED, FLOAT, ENTITY, ENUM = range(6)
    RECORD, ROUTINE = 9, 10
    ROW, NUMBERED_ENUM = 16, 17


def read_body(path: Path) -> bytes:
    """What stands between the header and the checksum, once both have been found right."""
    with path.open("rb") as file:
        header = file.read(_HEADER.size)
        if not header:
            raise SaveError("the save is empty")
        if not MAGIC.startswith(header[: len(MAGIC)]):
            raise SaveError("it is not a Kiln save")
        if len(header) < _HEADER.size:
            raise SaveError("the save is truncated")
        _, version, size = _HEADER.unpack(header)
        if version > VERSION:
            raise SaveError(
                f"the save is from a newer Kiln: its format is version {version}, "
                f"and this reads up to {VERSION}"
            )
        if size > _MAX_SIZE:
            raise SaveError(f"the save is too large: the limit is {_MAX_SIZE} bytes")
        expect(version != 0 and size >= _HEADER.size + _CHECKSUM_SIZE, "its header is wrong")
        data = header + file.read(size + 1 - _HEADER.size)
    if len(data) < size:
        raise SaveError(f"the save is truncated: it has {len(data)} of {size} bytes")
    expect(len(data) == size, "it is longer than it says")
    summed, stated = data[:-_CHECKSUM_SIZE], data[-_CHECKSUM_SIZE:]
    expect(checksum(summed) == int.from_bytes(stated, "little"), "its checksum is wrong")
    return summed[_HEADER.size :]


def expect(sound: bool, fault: str) -> None:
    if not sound:
        raise SaveError(f"the save is damaged: {fault}")


def handle_text(slot: int, generation: int) -> str:
    """As C++ prints an entity."""
    return f"#{slot}.{generation}"


class Stream:
    def __init__(self, body: bytes) -> None:
        self._body = body
        self._at = 0

    def has_ended(self) -> bool:
        return self._at == len(self._body)

    def take(self, size: int) -> bytes:
        self._at += size
        expect(self._at <= len(self._body), "it ends too soon")
        return self._body[self._at - size : self._at]

    def number(self, size: int = 4, signed: bool = False) -> int:
        return int.from_bytes(self.take(size), "little", signed=signed)

    def numbers(self, count: int) -> tuple[int, ...]:
        data = self.take(4 * count)
        return struct.unpack(f"<{count}I", data)

    def text(self) -> str:
        return self.take(self.number()).decode(errors="backslashreplace")

    def name(self) -> str:
        name, _former = self.text(), self.text()
        return name

    def names(self) -> list[str]:
        return [self.name() for _ in range(self.number())]

    def value_reader(self, depth: int = 1) -> ValueReader:
        """Reads a type. Each call of the result then reads one value of it."""
        expect(depth <= _MAX_DEPTH, "its types are nested too deeply")
        match code := self.number(1):
            case TypeCode.BOOL:
                return lambda: bool(self.number(1))
            case TypeCode.SIGNED | TypeCode.UNSIGNED:
                size = self._size(1, 2, 4, 8)
                return lambda: self.number(size, signed=code == TypeCode.SIGNED)
            case TypeCode.FLOAT:
                size = self._size(4, 8)
                return lambda: _real(self.take(size))
            case TypeCode.ENTITY:
                return self._entity
            case TypeCode.ENUM:
                size, names = self._size(1, 2, 4, 8), self.names()
                return lambda: names[at] if (at := self.number(size)) < len(names) else at
            case TypeCode.NUMBERED_ENUM:
                return self._numbered_enum_reader()
            case TypeCode.ROW:
                return lambda: self.text() or self.number(8) or None
            case StringType.code:
                return self.text
            case VariantType.code:
                alternatives = self._named_readers(depth)
                return lambda: self._alternative(alternatives)
            case MapType.code:
                entry = self.value_reader(depth + 1)
                return lambda: dict(_pair(entry()) for _ in range(self.number()))
            case EnumArrayType.code:
                keys, each = self.names(), self.value_reader(depth + 1)
                expect(bool(keys), "an array has no items")
                return lambda: {key: each() for key in keys}
        if sequence := _SEQUENCES.get(code):
            length = None if sequence.is_resizable else self.number()
            expect(length != 0, "an array has no items")
            item = self.value_reader(depth + 1)
            return lambda: sequence.shown([item() for _ in range(length or self.number())])
        expect(code in (TypeCode.RECORD, TypeCode.ROUTINE), "a type is of an unknown kind")
        self.take(8 if code == TypeCode.ROUTINE else 0)
        fields = self._named_readers(depth)
        return lambda: self._record(fields)

    def _named_readers(self, depth: int) -> list[tuple[str, ValueReader]]:
        return [(self.name(), self.value_reader(depth + 1)) for _ in range(self.number())]

    def _numbered_enum_reader(self) -> ValueReader:
        signed, size = bool(self.number(1)), self._size(1, 2, 4, 8)
        names = {self.number(size, signed): name for name in self.names()}
        return lambda: names.get(number := self.number(size, signed), number)

    def _alternative(self, alternatives: list[tuple[str, ValueReader]]) -> Json:
        index = self.number()
        expect(index < len(alternatives), "a variant holds none of its alternatives")
        name, read = alternatives[index]
        return {name: read()}

    def _size(self, *possible: int) -> int:
        size = self.number(1)
        expect(size in possible, "a number has an impossible size")
        return size

    def _entity(self) -> Json:
        number, generation = self.numbers(2)
        return handle_text(number - 1, generation) if number else None

    def _record(self, fields: list[tuple[str, ValueReader]]) -> Json:
        self.take(0 if fields else 1)
        return {name: read() for name, read in fields}


def _pair(entry: Json) -> tuple[str, Json]:
    parts = list(entry.values()) if isinstance(entry, dict) else []
    expect(len(parts) == 2, "a map's items are not keys and values")
    return str(parts[0]), parts[1]


def _real(data: bytes) -> Json:
    """With the fewest digits that mean the same; as text where JSON has no such number."""
    value: float = struct.unpack("<f" if len(data) == 4 else "<d", data)[0]
    if not math.isfinite(value):
        return str(value)
    return shortest_f32(value) if len(data) == 4 else value
