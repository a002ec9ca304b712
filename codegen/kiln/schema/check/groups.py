"""Builds a group, and says why a component cannot be in one."""

from __future__ import annotations

from kiln.base import limits
from kiln.base.diagnostics import quote
from kiln.schema import model
from kiln.schema.check.scope import Symbol
from kiln.schema.grammar import Kind
from kiln.schema.read import Scalar


def build(symbol: Symbol) -> model.Group:
    scope, listed = symbol.scope, symbol.keys.get("components")
    names = scope.shape.words(listed, "a component or a flag")
    if not scope.shape.items(listed) and not symbol.keys.damaged:
        symbol.refuse("has no components", f"list them: {symbol.key.text}: [Position, Velocity]")
    if len(names) > limits.GROUP_COMPONENTS:
        fault = f"has more components than the limit of {limits.GROUP_COMPONENTS}"
        hint = "list only those that one busy query names"
        symbol.refuse(fault, hint, names[limits.GROUP_COMPONENTS].location)
    members = []
    for name in names:
        found = scope.resolve(name, Kind.COMPONENT, Kind.FLAG)
        if isinstance(found, model.Component) and _claim(found, name, symbol):
            members.append(found)
    return symbol.make(model.Group, components=tuple(members))


def _claim(component: model.Component, name: Scalar, group: Symbol) -> bool:
    report, claims = group.scope.report, group.scope.context.grouped
    if obstacle := _obstacle(component, group.scope.unit.namespace):
        why, hint = obstacle
        report.error(name.location, f"{quote(name.text)} cannot be in a group: {why}", hint)
        return False
    if component not in claims:
        claims[component] = group, name.location
        return True
    other, first = claims[component]
    if other is group:
        message, hint = f"{quote(name.text)} is given twice", "keep one"
    else:
        message = f"{quote(name.text)} is in {other.title} already"
        hint = "its values can be packed in only one order: keep it in the busier group"
    report.clash(name.location, message, hint, first, "it is first given here")
    return False


def _obstacle(component: model.Component, namespace: model.Namespace) -> tuple[str, str] | None:
    leave_out = "leave it out; a query over the group may still name it"
    if component.namespace != namespace:
        return "it belongs to another module", leave_out
    if component.hooks:
        return "it has hooks", leave_out
    if component.indexed_fields:
        return f"its field {quote(component.indexed_fields[0].name)} has an index", leave_out
    return None
