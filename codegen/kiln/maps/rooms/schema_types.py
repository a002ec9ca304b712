"""What the schema's types are to a map."""

from __future__ import annotations

from kiln.schema import model
from kiln.schema.check import numbers
from kiln.schema.model import Builtin
from kiln.schema.script_tree import Routine

_VEC2_FIELDS = tuple(
    model.Field(name=name, location=model.CHILDREN.location, type=Builtin.F32) for name in "xy"
)


def label_of(declaration: model.Declaration, schema: model.Schema) -> str:
    """As the root schema writes it."""
    is_local = declaration.namespace == schema.root.namespace
    return declaration.name if is_local else declaration.qualified_name


def fields_of(kind: model.Type | model.Prefab) -> tuple[model.Field, ...] | None:
    """None for what is not a record, or is one that a map cannot fill."""
    if kind is Builtin.VEC2:
        return _VEC2_FIELDS
    if not isinstance(kind, model.Record) or isinstance(kind, Routine):
        return None
    return None if isinstance(kind, model.UserType) and not kind.fields else kind.fields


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
    if isinstance(kind, model.ArrayType | model.VectorType):
        is_word = is_number(kind.element) or isinstance(kind.element, model.Enum)
        return "string" if is_word or kind.element is Builtin.BOOL else "class"
    if isinstance(kind, model.Enum | model.StringType) or is_place(kind):
        return "string"
    if isinstance(kind, model.Record) or kind is Builtin.VEC2:
        return "class"
    if kind in numbers.FLOATS:
        return "float"
    return {Builtin.BOOL: "bool", Builtin.ENTITY: "object"}.get(kind, "int")
