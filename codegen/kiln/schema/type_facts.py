"""Questions about types and their values that more than one stage asks."""

from collections.abc import Iterator

from kiln.schema import model
from kiln.schema.builtin_types import Builtin, Container

_NOWHERE = model.CHILDREN.location
_BUILTIN_RECORDS: dict[object, model.Record] = {
    builtin: model.Record(
        name=builtin.value,
        namespace=(),
        location=_NOWHERE,
        fields=tuple(model.Field(name=name, location=_NOWHERE, type=kind) for name in names),
    )
    for builtin, kind, names in (
        (Builtin.VEC2, Builtin.F32, ("x", "y")),
        (Builtin.BUTTON, Builtin.BOOL, ("held", "pressed")),
    )
}


def spell(kind: model.Type | model.Declaration) -> str:
    """As a schema writes it."""
    if isinstance(kind, Container):
        return kind.fill(kind.form, spell)
    if isinstance(kind, model.RowType):
        return f"row<{kind.table.name}>"
    return kind.value if isinstance(kind, Builtin) else kind.name


def alternative_name(kind: model.Type) -> str:
    """What a variant calls it, in values and in saves. A container's size is no part of that."""
    return spell(kind).partition("<")[0]


def default_of(kind: model.Type) -> model.Value:
    """The value of a field that gives no default."""
    match kind:
        case model.SequenceType():
            return model.ListValue(())
        case model.MapType():
            return model.MapValue()
        case model.VariantType():
            return model.Alternative(0, default_of(kind.alternatives[0]))
        case model.Enum():
            return model.Enumerator(kind.values[0].name)
        case model.StringType() | model.RowType():
            return model.Constant("")
        case Builtin.ENTITY:
            return model.NullEntity()
        case Builtin.BOOL:
            return model.Constant(False)
        case Builtin.F32 | Builtin.F64:
            return model.Constant(0.0)
    return model.RecordValue() if as_record(kind) else model.Constant(0)


def within(kind: model.Type) -> Iterator[model.Type]:
    """The type and all that its spelling names, outermost first. It does not enter records."""
    yield kind
    if isinstance(kind, Container):
        for part in kind.parts():
            yield from within(part)


def records_in(kind: model.Type) -> list[model.Record]:
    return [each for each in within(kind) if isinstance(each, model.Record)]


def as_record(kind: object) -> model.Record | None:
    """A vec2 is a record of `x` and `y`, and a button one of `held` and `pressed`."""
    if isinstance(kind, Builtin):
        return _BUILTIN_RECORDS.get(kind)
    return kind if isinstance(kind, model.Record) else None


def is_opaque(kind: object) -> bool:
    """Whether it is one of the user's types, and the schema does not say what that holds."""
    return isinstance(kind, model.UserType) and not kind.fields


def is_transient(field: model.Field) -> bool:
    """Whether it is left out of hashes and saves, by its own word or by its type's."""
    inner = records_in(field.type)
    return field.transient or any(isinstance(x, model.UserType) and x.transient for x in inner)


def values_in(value: model.Value) -> Iterator[model.Value]:
    """The value and all its parts, outermost first."""
    yield value
    if isinstance(value, model.RecordValue):
        yield from (inner for _, part in value.fields for inner in values_in(part))
    elif isinstance(value, model.ListValue):
        yield from (inner for item in value.items for inner in values_in(item))
    elif isinstance(value, model.MapValue):
        yield from (inner for entry in value.entries for part in entry for inner in values_in(part))
    elif isinstance(value, model.Alternative):
        yield from values_in(value.value)


def parts_of(value: model.Value, kind: model.Type) -> Iterator[tuple[str, model.Value, model.Type]]:
    """What the value of a container holds, each with a word for its place. Keys are left out."""
    match value, kind:
        case model.ListValue(items), model.SequenceType(element):
            yield from ((str(index), item, element) for index, item in enumerate(items))
        case model.MapValue(entries), model.MapType(_, element):
            yield from ((str(index), item, element) for index, (_, item) in enumerate(entries))
        case model.Alternative(index, held), model.VariantType(alternatives):
            yield alternative_name(alternatives[index]), held, alternatives[index]


def holds_entities(kind: model.Type) -> bool:
    """Whether there is an entity anywhere in it. It enters each record once."""
    seen: set[model.Record] = set()
    waiting = [kind]
    while waiting:
        for part in within(waiting.pop()):
            if part is Builtin.ENTITY:
                return True
            if isinstance(part, model.Record) and part not in seen:
                seen.add(part)
                waiting += (field.type for field in part.fields)
    return False
