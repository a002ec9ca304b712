"""What the schema's types are to a map."""

from kiln.schema import model
from kiln.schema.builtin_types import EnumArrayType, OptionalType
from kiln.schema.check import numbers
from kiln.schema.encoding import fields_of as fields_of
from kiln.schema.model import Builtin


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
    if isinstance(kind, OptionalType):
        return tiled_type(kind.element)
    if isinstance(kind, model.SequenceType) and not isinstance(kind, EnumArrayType):
        is_word = is_number(kind.element) or isinstance(kind.element, model.Enum)
        return "string" if is_word or kind.element is Builtin.BOOL else "class"
    if isinstance(kind, model.Enum | model.StringType | model.RowType) or is_place(kind):
        return "string"
    return kind.facts.tiled if isinstance(kind, Builtin) else "class"
