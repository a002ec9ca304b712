"""A prefab's signature, and the bytes of its arguments, as docs/pack-format.md gives them."""

import struct

from kiln.base.packing import counted, text, u32
from kiln.maps.rooms.schema_types import fields_of
from kiln.schema import model
from kiln.schema.model import Builtin


def signature(kind: model.Type | model.Prefab) -> str:
    if (fields := fields_of(kind)) is not None:
        return "{" + ",".join(f"{field.name}:{signature(field.type)}" for field in fields) + "}"
    match kind:
        case Builtin():
            return kind.value
        case model.Enum():
            return f"({','.join(value.name for value in kind.values)})"
        case model.Container():
            return kind.fill(kind.form.replace(" ", ""), signature)
    return "opaque"


def encode(value: model.Value, kind: model.Type | model.Prefab) -> bytes:
    match value, kind:
        case model.RecordValue(fields), _:
            given = dict(fields)
            return counted(
                u32(index) + encode(given[field.name], field.type)
                for index, field in enumerate(fields_of(kind) or ())
                if field.name in given
            )
        case model.ListValue(items), model.SequenceType(element):
            return counted(encode(item, element) for item in items)
        case model.Enumerator(name), model.Enum() as enum:
            return u32([each.name for each in enum.values].index(name))
        case model.Constant(str(string)), _:
            return text(string)
        case model.Constant(number), Builtin() as builtin:
            return struct.pack(f"<{builtin.facts.packed}", number)
    raise TypeError(f"{value} is not of the type {kind}")
