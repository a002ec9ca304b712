"""world.hpp: the World class, its Capacities, and every other header."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kiln.render import modules, spelling, text
from kiln.render.layout import Layout
from kiln.render.page import Page
from kiln.schema import model

HEADER = "world.hpp"


@dataclass(frozen=True)
class WorldView:
    namespace: str
    qualifier: str
    capacities: list[tuple[str, int]]
    lists: list[str]
    hooked: list[str]


def page(schema: model.Schema) -> Page:
    layout = Layout.of(schema)
    namespace = schema.root.namespace
    contents: dict[str, Sequence[model.Declaration]] = {
        "Components": schema.components,
        "HookedComponents": layout.hooked,
        "Resources": schema.resources,
        "Events": layout.queues,
        "Inboxes": layout.inboxes,
        "EntityLists": layout.lists,
        "Prefabs": schema.prefabs,
        "Systems": schema.systems,
    }
    view = WorldView(
        namespace="::".join(namespace),
        qualifier=spelling.qualify(namespace),
        capacities=[("entities", schema.entities), *_capacities(layout, namespace)],
        lists=[
            text.listing(f"using {alias} = List<", map(spelling.name_of, listed), ">;", 2)
            for alias, listed in contents.items()
        ],
        hooked=[spelling.name_of(component) for component in layout.hooked],
    )
    everything = (*contents.values(), schema.types, schema.enums, schema.structs, schema.schedules)
    includes = [
        "<kiln/detail/state/world.hpp>",
        *(spelling.include(module.namespace, modules.ANY_PREFAB) for module in schema.modules),
        *(spelling.header_of(declaration) for group in everything for declaration in group),
    ]
    return Page(namespace, HEADER, "world.hpp.j2", view, includes)


def _capacities(layout: Layout, root: model.Namespace) -> Iterator[tuple[str, int]]:
    """A module's store takes its namespace as a prefix only where its bare name is ambiguous."""
    uses = Counter(store.name for store in layout.capacities)
    names = text.Identifiers(uses)
    for store, capacity in layout.capacities.items():
        is_clear = uses[store.name] == 1 or store.namespace == root
        yield store.name if is_clear else names.claim(*store.namespace, store.name), capacity
