"""What ties a component to others, and to lookups: `requires:` and `index:`."""

from __future__ import annotations

from kiln.base.diagnostics import quote
from kiln.base.numbers import parse_bool
from kiln.schema import model
from kiln.schema.check.scope import Scope, Symbol
from kiln.schema.grammar import Kind
from kiln.schema.read import Node, Scalar
from kiln.schema.type_facts import holds_entities, is_transient, spell


def read_requires(symbol: Symbol) -> tuple[model.Component, ...]:
    """All that it requires, however indirectly, each after what that one requires."""
    required: dict[model.Component, None] = {}
    for name in symbol.scope.shape.words(symbol.keys.get("requires"), "a component or a flag"):
        found = symbol.scope.resolve(name, Kind.COMPONENT, Kind.FLAG)
        if isinstance(found, model.Component):
            required |= dict.fromkeys((*found.requires, found))
    return tuple(required)


def read_index(node: Node | None, scope: Scope) -> model.Index | None:
    if node is None:
        return None
    if isinstance(node, Scalar) and node.text == "unique":
        return model.Index.UNIQUE
    if not isinstance(node, Scalar) or parse_bool(node.text) is None:
        hint = "'true' lets many entities share a value, and 'unique' does not"
        scope.shape.expected(node, "true or unique", hint)
        return None
    return model.Index.SHARED if scope.shape.boolean(node) else None


def check_indexes(component: model.Component, scope: Scope) -> None:
    for field in component.indexed_fields:
        if component.hooks:
            why, hint = "its component has hooks", "move it to a component of its own"
        elif is_transient(field):
            why, hint = (
                "it is transient",
                "an index is rebuilt from saved fields: remove one of them",
            )
        elif field.type is not model.Builtin.ENTITY and holds_entities(field.type):
            why = f"{spell(field.type)} has an entity inside it"
            hint = "index a field of type entity, which is kept right when its target dies"
        else:
            continue
        message = f"the field {quote(field.name)} cannot have an index: {why}"
        scope.report.error(field.location, message, hint)
