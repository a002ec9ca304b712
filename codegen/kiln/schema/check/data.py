"""Builds the declarations that hold data: types, enums, structs and the stores."""

from kiln.base import limits
from kiln.base.diagnostics import did_you_mean, listing, quote
from kiln.base.numbers import parse_integer
from kiln.schema import grammar, model
from kiln.schema.check import clashes, components, cpp_text, names, numbers
from kiln.schema.check.field_types import size_of
from kiln.schema.check.fields import read_fields, refuse_owning
from kiln.schema.check.scope import ANY_NAME, Scope, Symbol
from kiln.schema.check.shape import is_empty
from kiln.schema.read import Mapping, Node, Scalar

_OPAQUE_BYTES = 8


def enum(symbol: Symbol) -> model.Enum:
    scope, keys = symbol.scope, symbol.keys
    listed = keys.get("values")
    values: dict[str, model.Named] = {}
    numbered: dict[int, model.Named] = {}
    for key, details in scope.shape.named(listed, "an enum value's name"):
        if len(values) == limits.ENUM_VALUES:
            fault = f"has more values than the limit of {limits.ENUM_VALUES:,}"
            symbol.refuse(fault, "use a whole number in its place", key.location)
            keys.damaged = True
            break
        if "=" in key.text:
            hint = "write the values as a mapping: {cellar: -1, roof: 8}"
            scope.report.error(key.location, "an enum value's number cannot follow a '='", hint)
            keys.damaged = True
            continue
        names.check_member(key, "enum value", scope.report)
        given = None if is_empty(details) else details
        extras = scope.shape.keys(given, "an enum value", grammar.ENUM_VALUE)
        value = model.Named(**scope.named(key, extras))
        if (first := values.setdefault(key.text, value)) is not value:
            message, note = f"{quote(key.text)} is given twice", "it is first given here"
            scope.report.clash(key.location, message, "keep one", first.location, note)
        else:
            _number(value, extras.get("number"), numbered, scope)
    is_blank = not (listed.entries if isinstance(listed, Mapping) else scope.shape.items(listed))
    if is_blank and not keys.damaged:
        symbol.refuse("has no values", f"list at least one: {symbol.key.text}: [first, second]")
    clashes.check_former_names(values.values(), scope.report)
    is_plain = len(numbered) < len(values) or list(numbered) == list(range(len(values)))
    underlying = _underlying_type(symbol, len(values))
    if not is_plain:
        underlying = _type_for_numbers(symbol, numbered, underlying)
    made = symbol.make(
        model.Enum,
        values=tuple(values.values()),
        underlying=underlying,
        numbers=() if is_plain else tuple(numbered),
    )
    smallest = model.Builtin.U8 if len(values) <= 1 << 8 else model.Builtin.U16
    scope.context.sizes[made] = size_of(underlying or smallest, scope.context)
    if keys.damaged or not values:
        scope.context.lost[made] = {ANY_NAME}
    elif keys.unplaced:
        scope.context.lost[made] = keys.unplaced
    return made


def _number(
    value: model.Named, node: Node | None, taken: dict[int, model.Named], scope: Scope
) -> None:
    """Adds the value to `taken`, unless its number is a mistake."""
    number: int | None = next(reversed(taken), -1) + 1
    if node is not None:
        number = parse_integer(node.text) if isinstance(node, Scalar) else None
        if number is None:
            scope.shape.expected(node, "a whole number", "write it as 8, or {doc: ..., number: 8}")
    if number is not None and (first := taken.setdefault(number, value)) is not value:
        message = f"{quote(value.name)} has the number {number}, as {quote(first.name)} does"
        hint = "give each value its own; to rename one, use 'was:'"
        scope.report.clash(value.location, message, hint, first.location, "that is declared here")


def _type_for_numbers(
    symbol: Symbol, values: dict[int, model.Named], given: model.Builtin | None
) -> model.Builtin:
    """The type that is given, or else the smallest that holds them all."""
    is_signed = min(values) < 0
    family = [
        kind for kind in numbers.INTEGER_RANGES if (kind not in numbers.UNSIGNED) == is_signed
    ]
    fitting = (kind for kind in family if all(numbers.holds(kind, each) for each in values))
    kind = given or next(fitting, family[-1])
    for number, value in values.items():
        if misfit := numbers.misfit(f"the number {number} of {quote(value.name)}", number, kind):
            symbol.scope.report.error(value.location, *misfit)
            break
    return kind


def _underlying_type(symbol: Symbol, count: int) -> model.Builtin | None:
    node = symbol.keys.get("type")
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
    fields = read_fields(symbol)
    cpp, includes = cpp_text.read_type(symbol), cpp_text.read_includes(symbol)
    made = fields.make(model.UserType, cpp=cpp, includes=includes)
    if made.owning:
        symbol.scope.context.owning.add(made)
    if not made.fields:
        symbol.scope.context.sizes[made] = _OPAQUE_BYTES
    return made


def struct(symbol: Symbol) -> model.Struct:
    return read_fields(symbol).make(model.Struct)


def flag(symbol: Symbol) -> model.Component:
    made = symbol.make(model.Component, is_flag=True, requires=components.read_requires(symbol))
    if symbol.keys.damaged:
        symbol.scope.context.lost[made] = {ANY_NAME}
    return made


def component(symbol: Symbol) -> model.Component:
    fields = read_fields(symbol)
    pool = _capacity(symbol, "pool") if "pool" in symbol.keys else None
    made = fields.make(model.Component, pool=pool, requires=components.read_requires(symbol))
    components.check_indexes(made, symbol.scope)
    _check_store_size(symbol, made, pool or symbol.scope.context.entities)
    if pool is None and not symbol.keys.damaged:
        refuse_owning(fields, "add 'pool: N' to the component")
        if symbol.resized:
            hint = "every entity has room for it already"
            symbol.refuse("has no pool to resize", hint, symbol.resized[1])
    return made


def resource(symbol: Symbol) -> model.Resource:
    return read_fields(symbol).make(model.Resource)


def event(symbol: Symbol) -> model.Event:
    if "capacity" not in symbol.keys and not symbol.keys.damaged:
        symbol.refuse("has no capacity", "add 'capacity: 64', the most that may wait at once")
    fields = read_fields(symbol)
    made = fields.make(model.Event, capacity=_capacity(symbol, "capacity"))
    _check_store_size(symbol, made, made.capacity)
    refuse_owning(fields, "use string<N> or vector<T; N>, or name an entity that holds the value")
    return made


def entity_list(symbol: Symbol) -> model.EntityList:
    node, policies = symbol.keys.get("on_owner_destroyed"), grammar.OWNER_DESTROYED
    policy = node.text if isinstance(node, Scalar) else ""
    if node is not None and policy not in policies:
        hint = did_you_mean(policy, policies, "members are released, or destroyed too")
        symbol.scope.shape.expected(node, "release or destroy", hint)
    return symbol.make(model.EntityList, destroys_members=policy == "destroy")


def _capacity(symbol: Symbol, key: str) -> int:
    declared = symbol.scope.shape.count(symbol.keys.get(key), f"'{key}'", limits.CAPACITY)
    return symbol.resized[0] if symbol.resized else declared or 1


def _check_store_size(symbol: Symbol, store: model.Record, count: int) -> None:
    if symbol.scope.context.sizes[store] * count > limits.STORE_BYTES:
        symbol.scope.report.error(
            symbol.key.location,
            f"{count:,} of {symbol.title} take more than the limit of "
            f"{limits.in_units(limits.STORE_BYTES)} for one store",
            "make it smaller, or keep fewer with a lower 'pool:' or 'capacity:'",
        )
