"""A type's signature, and the bytes of its values, as docs/pack-format.md gives them."""

import struct

from kiln.base.packing import counted, text, u32
from kiln.schema import model
from kiln.schema.model import Builtin
from kiln.schema.row_ids import row_id
from kiln.schema.script_tree import Routine
from kiln.schema.type_facts import as_record, is_opaque


def fields_of(kind: model.Type | model.Record) -> tuple[model.Field, ...] | None:
    """None for what is not a record, or is one that no encoded value can fill."""
    record = as_record(kind)
    return None if not record or isinstance(record, Routine) or is_opaque(record) else record.fields


def signature(kind: model.Type | model.Prefab) -> str:
    if (fields := fields_of(kind)) is not None:
        return "{" + ",".join(f"{field.name}:{signature(field.type)}" for field in fields) + "}"
    match kind:
        case Builtin():
            return kind.value
        case model.Enum():
            return f"({','.join(value.name for value in kind.values)})"
        case model.Container():
            return kind.fill(kind.form, signature).replace(" ", "")
        case model.RowType():
            return "row"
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
        case model.MapValue(entries), model.MapType(key, element):
            return counted(encode(k, key) + encode(item, element) for k, item in entries)
        case model.Alternative(index, held), model.VariantType(alternatives):
            return u32(index) + encode(held, alternatives[index])
        case model.Enumerator(name), model.Enum() as enum:
            return u32(enum.places[name])
        case model.NullEntity(), _:
            return u32(0)
        case model.Constant(str(row)), model.RowType():
            return struct.pack("<Q", row_id(row) if row else 0)
        case model.Constant(str(string)), _:
            return text(string)
        case model.Constant(number), Builtin() as builtin:
            return struct.pack(f"<{builtin.facts.packed}", number)
    raise TypeError(f"{value} is not of the type {kind}")
