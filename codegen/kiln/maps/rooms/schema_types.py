"""What the schema's types are to a map."""

from kiln.schema import model
from kiln.schema.check import numbers
from kiln.schema.model import Builtin
from kiln.schema.script_tree import Routine
from kiln.schema.type_facts import as_record, is_opaque


def fields_of(kind: model.Type | model.Record) -> tuple[model.Field, ...] | None:
    """None for what is not a record, or is one that a map cannot fill."""
    record = as_record(kind)
    return None if not record or isinstance(record, Routine) or is_opaque(record) else record.fields


def is_place(kind: model.Type | model.Prefab) -> bool:
    return (
        isinstance(kind, model.Struct)
        and kind.qualified_name == "rooms::Place"
        and [field.name for field in kind.fields] == ["room", "spot"]
    )


def is_number(kind: model.Type) -> bool:
    return kind in numbers.FLOATS or kind in numbers.INTEGER_RANGES


def is_point(kind: model.Type) -> bool:
    """A vec2, or a struct or a user's type that is just like one."""
    fields = [(field.name, field.type) for field in fields_of(kind) or ()]
    return fields == [("x", Builtin.F32), ("y", Builtin.F32)]


def tiled_type(kind: model.Type) -> str:
    """The type of property that suits it best."""
    if isinstance(kind, model.SequenceType):
        is_word = is_number(kind.element) or isinstance(kind.element, model.Enum)
        return "string" if is_word or kind.element is Builtin.BOOL else "class"
    if isinstance(kind, model.Enum | model.StringType) or is_place(kind):
        return "string"
    return kind.facts.tiled if isinstance(kind, Builtin) else "class"
