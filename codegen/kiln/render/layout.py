"""The order of a world's stores, which its ids and its tables must share."""

from __future__ import annotations

from dataclasses import dataclass

from kiln.schema import model


@dataclass(frozen=True)
class Layout:
    pools: list[model.Component]
    hooked: list[model.Component]
    queues: list[model.Event]
    inboxes: list[model.Event]
    lists: list[model.EntityList]
    capacities: dict[model.Declaration, int]  # the members of Capacities after `entities`

    @staticmethod
    def of(schema: model.Schema) -> Layout:
        capacities: dict[model.Declaration, int] = {
            component: component.pool
            for component in schema.components
            if component.pool is not None
        }
        required_first = (x for each in schema.components for x in (*each.requires, each))
        return Layout(
            pools=[component for component in schema.components if component in capacities],
            hooked=list(dict.fromkeys(each for each in required_first if each.hooks)),
            queues=[event for event in schema.events if not event.inbox],
            inboxes=[event for event in schema.events if event.inbox],
            lists=[model.CHILDREN, *schema.lists],
            capacities=capacities | {event: event.capacity for event in schema.events},
        )
