"""The headers of the whole: the ids of its types, the World, and world.hpp, which has it all."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kiln.render import modules, spelling, systems, text
from kiln.render.layout import Layout
from kiln.render.page import Page
from kiln.schema import model

HEADER = "world.hpp"
BARE_HEADER = "bare_world.hpp"
IDS_HEADER = "detail/ids.hpp"


@dataclass(frozen=True)
class IdsView:
    namespace: str
    world: str
    systems: dict[str, list[str]]  # by namespace
    tables: list[list[str]]


@dataclass(frozen=True)
class WorldView:
    namespace: str
    qualifier: str
    capacities: list[tuple[str, int]]
    hooked: list[str]
    hooked_list: str
    head: str  # of the class


def pages(schema: model.Schema) -> Iterator[Page]:
    layout = Layout.of(schema)
    root = schema.root
    tables: list[Sequence[model.Declaration]] = [
        schema.components,
        schema.resources,
        schema.inputs,
        layout.queues,
        layout.inboxes,
        layout.lists,
        schema.prefabs,
        schema.systems,
        [each.table for each in schema.tables],
    ]
    names = spelling.include(root.namespace, modules.NAMES)
    includes = [names, "<kiln/children.hpp>", "<kiln/detail/stores/tables.hpp>"]
    yield Page(root.namespace, IDS_HEADER, root.file, "ids.hpp.j2", _ids(schema, tables), includes)

    includes = [spelling.include(root.namespace, IDS_HEADER), "<kiln/detail/state/world.hpp>"]
    view = _world(schema, layout)
    yield Page(root.namespace, BARE_HEADER, root.file, "bare_world.hpp.j2", view, includes)

    everything = (*tables, schema.types, schema.enums, schema.structs, schema.schedules)
    includes = [
        spelling.include(root.namespace, BARE_HEADER),
        *(spelling.include(module.namespace, modules.ANY_PREFAB) for module in schema.modules),
        *(spelling.header_of(declaration) for group in everything for declaration in group),
    ]
    yield Page(root.namespace, HEADER, root.file, "world.hpp.j2", None, includes)


def _ids(schema: model.Schema, tables: list[Sequence[model.Declaration]]) -> IdsView:
    by_namespace: dict[str, list[str]] = {}
    for system in schema.systems:
        by_namespace.setdefault("::".join(spelling.namespace_of(system)), []).append(system.name)
    return IdsView(
        namespace="::".join(schema.root.namespace),
        world=spelling.qualify(schema.root.namespace, "World"),
        systems=by_namespace,
        tables=[[spelling.name_of(row) for row in table] for table in tables if table],
    )


def _world(schema: model.Schema, layout: Layout) -> WorldView:
    namespace = schema.root.namespace
    hooked = [spelling.name_of(component) for component in layout.hooked]
    return WorldView(
        namespace="::".join(namespace),
        qualifier=spelling.qualify(namespace),
        capacities=[("entities", schema.entities), *_capacities(layout, namespace)],
        hooked=hooked,
        hooked_list=text.listing("using HookedComponents = List<", hooked, ">;", 2),
        head=systems.class_head("World", "WorldBase", *systems.store_calls(schema.stores)),
    )


def _capacities(layout: Layout, root: model.Namespace) -> Iterator[tuple[str, int]]:
    """A module's store takes its namespace as a prefix only where its bare name is ambiguous."""
    uses = Counter(store.name for store in layout.capacities)
    names = text.Identifiers(uses)
    for store, capacity in layout.capacities.items():
        is_clear = uses[store.name] == 1 or store.namespace == root
        yield store.name if is_clear else names.claim(*store.namespace, store.name), capacity
