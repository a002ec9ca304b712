"""Builds the declarations that hold data: types, enums, structs and the stores."""

from __future__ import annotations

from kiln.base import limits
from kiln.base.diagnostics import did_you_mean, listing, quote
from kiln.schema import grammar, model
from kiln.schema.check import clashes, cpp_text, names, numbers
from kiln.schema.check.field_types import size_of
from kiln.schema.check.fields import read_fields, refuse_owning
from kiln.schema.check.scope import ANY_NAME, Symbol
from kiln.schema.check.shape import Keys
from kiln.schema.read import Entry, Mapping, Scalar

_OPAQUE_BYTES = 8


def enum(symbol: Symbol) -> model.Enum:
    scope = symbol.scope
    if isinstance(symbol.node, Mapping):
        keys = scope.shape.keys(symbol.node, "an enum", grammar.ENUM)
    else:
        keys = Keys({"values": Entry(symbol.key, symbol.node)})
    listed = keys.get("values")
    values: dict[str, model.Named] = {}
    for key, details in scope.shape.named(listed, "an enum value's name"):
        if len(values) == limits.ENUM_VALUES:
            message = f"{symbol.title} has more values than the limit of {limits.ENUM_VALUES:,}"
            scope.report.error(key.location, message, "use a whole number in its place")
            keys.damaged = True
            break
        if "=" in key.text:
            hint = "remove the number: values count from 0, and saves go by name"
            scope.report.error(key.location, "an enum value cannot be given a number", hint)
            keys.damaged = True
            continue
        names.check_member(key, "enum value", scope.report)
        extras = scope.shape.keys(details, "an enum value", grammar.ENUM_VALUE)
        value = model.Named(**scope.named(key, extras))
        if (first := values.setdefault(key.text, value)) is not value:
            message, note = f"{quote(key.text)} is given twice", "it is first given here"
            scope.report.clash(key.location, message, "keep one", first.location, note)
    is_blank = not (listed.entries if isinstance(listed, Mapping) else scope.shape.items(listed))
    if is_blank and not keys.damaged:
        hint = f"list at least one: {symbol.key.text}: [first, second]"
        scope.report.error(symbol.key.location, f"{symbol.title} has no values", hint)
    clashes.check_former_names(values.values(), scope.report)
    underlying = _underlying_type(symbol, keys, len(values))
    made = model.Enum(
        **symbol.arguments(keys), values=tuple(values.values()), underlying=underlying
    )
    smallest = model.Builtin.U8 if len(values) <= 1 << 8 else model.Builtin.U16
    scope.context.sizes[made] = size_of(underlying or smallest, scope.context)
    if keys.damaged or not values:
        scope.context.lost[made] = {ANY_NAME}
    elif keys.unplaced:
        scope.context.lost[made] = keys.unplaced
    return made


def _underlying_type(symbol: Symbol, keys: Keys, count: int) -> model.Builtin | None:
    node = keys.get("type")
    if node is None:
        return None
    choices = {kind.value: kind for kind in numbers.INTEGER_RANGES}
    kind = choices.get(node.text) if isinstance(node, Scalar) else None
    if kind is None:
        symbol.scope.shape.expected(node, "a whole-number type", f"write {listing(choices, 'or')}")
    elif count - 1 > numbers.INTEGER_RANGES[kind][1]:
        message = f"the {count:,} values of {symbol.title} do not fit in {kind.value}"
        symbol.scope.report.error(node.location, message, "choose a wider type")
    return kind


def user_type(symbol: Symbol) -> model.UserType:
    scope = symbol.scope
    keys = scope.shape.keys(symbol.node, "a type", grammar.TYPE)
    fields = read_fields(symbol, keys)
    made = model.UserType(
        **symbol.arguments(keys),
        fields=fields.as_tuple(),
        cpp=cpp_text.read_type(symbol, keys),
        includes=cpp_text.read_includes(symbol, keys),
        transient=scope.shape.boolean(keys.get("transient")),
        owning=scope.shape.boolean(keys.get("owning")),
    )
    fields.register(made)
    if made.owning:
        scope.context.owning.add(made)
    if not made.fields:
        scope.context.sizes[made] = _OPAQUE_BYTES
    return made


def struct(symbol: Symbol) -> model.Struct:
    keys = symbol.scope.shape.keys(symbol.node, "a struct", grammar.STRUCT)
    fields = read_fields(symbol, keys)
    made = model.Struct(**symbol.arguments(keys), fields=fields.as_tuple())
    fields.register(made)
    return made


def flag(symbol: Symbol) -> model.Component:
    keys = symbol.scope.shape.keys(symbol.node, "a flag", grammar.FLAG)
    hides = symbol.scope.shape.boolean(keys.get("hides"))
    made = model.Component(**symbol.arguments(keys), is_flag=True, hides=hides)
    if keys.damaged:
        symbol.scope.context.lost[made] = {ANY_NAME}
    return made


def component(symbol: Symbol) -> model.Component:
    scope = symbol.scope
    keys = scope.shape.keys(symbol.node, "a component", grammar.COMPONENT)
    fields = read_fields(symbol, keys)
    made = model.Component(
        **symbol.arguments(keys),
        fields=fields.as_tuple(),
        pool=_capacity(symbol, keys, "pool") if "pool" in keys else None,
        hooks=scope.shape.boolean(keys.get("hooks")),
    )
    _check_store_size(symbol, fields.register(made), made.pool or scope.context.entities)
    if made.pool is None and not keys.damaged:
        refuse_owning(fields, "add 'pool: N' to the component")
        if symbol.resized:
            message = f"{symbol.title} has no pool to resize"
            scope.report.error(symbol.resized[1], message, "every entity has room for it already")
    return made


def resource(symbol: Symbol) -> model.Resource:
    keys = symbol.scope.shape.keys(symbol.node, "a resource", grammar.RESOURCE)
    fields = read_fields(symbol, keys)
    made = model.Resource(**symbol.arguments(keys), fields=fields.as_tuple())
    fields.register(made)
    return made


def event(symbol: Symbol) -> model.Event:
    scope = symbol.scope
    keys = scope.shape.keys(symbol.node, "an event", grammar.EVENT)
    if "capacity" not in keys and not keys.damaged:
        hint = "add 'capacity: 64', the most that may wait at once"
        scope.report.error(symbol.key.location, f"{symbol.title} has no capacity", hint)
    fields = read_fields(symbol, keys)
    made = model.Event(
        **symbol.arguments(keys),
        fields=fields.as_tuple(),
        capacity=_capacity(symbol, keys, "capacity"),
        inbox=scope.shape.boolean(keys.get("inbox")),
    )
    _check_store_size(symbol, fields.register(made), made.capacity)
    refuse_owning(fields, "use string<N> or vector<T; N>, or name an entity that holds the value")
    return made


def entity_list(symbol: Symbol) -> model.EntityList:
    scope = symbol.scope
    keys = scope.shape.keys(symbol.node, "a list", grammar.LIST)
    node = keys.get("on_owner_destroyed")
    policy = node.text if isinstance(node, Scalar) else ""
    if node is not None and policy not in grammar.OWNER_DESTROYED:
        hint = did_you_mean(
            policy, grammar.OWNER_DESTROYED, "members are released, or destroyed too"
        )
        scope.shape.expected(node, "release or destroy", hint)
    return model.EntityList(**symbol.arguments(keys), destroys_members=policy == "destroy")


def _capacity(symbol: Symbol, keys: Keys, key: str) -> int:
    declared = symbol.scope.shape.count(keys.get(key), f"'{key}'", limits.CAPACITY)
    return symbol.resized[0] if symbol.resized else declared or 1


def _check_store_size(symbol: Symbol, size: int, count: int) -> None:
    if size * count > limits.STORE_BYTES:
        symbol.scope.report.error(
            symbol.key.location,
            f"{count:,} of {symbol.title} take more than the limit of "
            f"{limits.in_units(limits.STORE_BYTES)} for one store",
            "make it smaller, or keep fewer with a lower 'pool:' or 'capacity:'",
        )
