"""The rows that tell the runtime of requirements, indexes and what systems watch."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from kiln.schema import model


@dataclass(frozen=True)
class Watch:
    system: model.System
    store: model.Component | model.Resource

    @property
    def is_altered_by_system(self) -> bool:
        """Otherwise comparing once, when the system begins, is enough."""
        return self.system.is_structural or self.store in self.system.writes


def watches(schema: model.Schema) -> Iterator[Watch]:
    return (Watch(system, store) for system in schema.systems for store in system.watches)


def dependents(schema: model.Schema) -> dict[model.Component, list[model.Component]]:
    """All that require each component, in an order in which they can be removed."""
    found: dict[model.Component, list[model.Component]] = {}
    for component in sorted(schema.components, key=lambda each: -len(each.requires)):
        for required in component.requires:
            found.setdefault(required, []).append(component)
    return found
