"""Reads the `bind` list of an input's field."""

from __future__ import annotations

from kiln.base.diagnostics import quote
from kiln.schema import model
from kiln.schema.check.scope import Scope
from kiln.schema.read import Node, Scalar


def read_bindings(node: Node | None, kind: model.Type, scope: Scope) -> tuple[str, ...]:
    bound: dict[str, Scalar] = {}
    for name in scope.shape.words(node, "a binding"):
        if (first := bound.setdefault(name.text, name)) is not name:
            message, note = f"{quote(name.text)} is given twice", "it is first given here"
            scope.report.clash(name.location, message, "keep one", first.location, note)
        else:
            check_binding(name, kind, scope)
    return tuple(bound)


def check_binding(name: Scalar, _kind: model.Type, scope: Scope) -> None:
    """Reports a name that cannot be bound to a field of this type."""
    device, _, control = name.text.partition(".")
    if not device or not control:
        hint = "name a device and one of its controls: key.space"
        scope.report.error(name.location, f"{quote(name.text)} is not a binding", hint)
