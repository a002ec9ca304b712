"""world.cpp: the functions that fill each prefab, and the tables that the runtime works from."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kiln.render import data_types, spelling, systems, text, world
from kiln.render.layout import Layout
from kiln.render.page import Page
from kiln.render.recipes import Cookbook, Instance, Kind, Recipe
from kiln.schema import model


@dataclass(frozen=True)
class Table:
    name: str
    row_type: str
    rows: list[str]


@dataclass(frozen=True)
class TablesView:
    namespace: str
    world: str
    kinds: list[str]
    instances: list[str]
    recipes: list[Recipe]
    arrays: list[str]  # that rows point to
    tables: list[Table]


def page(schema: model.Schema) -> Page:
    namespace = schema.root.namespace
    header = spelling.include(namespace, world.HEADER)
    return Page(namespace, "world.cpp", "world.cpp.j2", _Tables(schema).view(), [header])


class _Tables:
    def __init__(self, schema: model.Schema) -> None:
        self._schema = schema
        self._layout = Layout.of(schema)
        self._names = text.Identifiers(["empty_kind"])
        self._cookbook = Cookbook(schema, self._names)
        self._capacity = {store: i for i, store in enumerate(self._layout.capacities, start=1)}
        self._arrays: list[str] = []

    def view(self) -> TablesView:
        schema, layout, cookbook = self._schema, self._layout, self._cookbook
        tables = [
            _table("components", "ComponentInfo", map(self._component, schema.components)),
            Table("pools", "Id", [f"    {_id(pool)}," for pool in layout.pools]),
            Table("hooked", "Id", [f"    {_id(component)}," for component in layout.hooked]),
            Table(
                "hiding", "Id", [f"    {_id(flag)}," for flag in schema.components if flag.hides]
            ),
            _table("resources", "ResourceInfo", map(self._resource, schema.resources)),
            _table("events", "EventInfo", map(self._event, layout.queues)),
            _table("inboxes", "EventInfo", map(self._event, layout.inboxes)),
            _table("lists", "ListInfo", map(self._list, layout.lists)),
            _table("kinds", "KindInfo", [[], *map(self._kind, cookbook.kinds)]),
            _table("instances", "InstanceInfo", map(self._instance, cookbook.instances)),
            _table("prefabs", "PrefabInfo", map(self._prefab, schema.prefabs)),
            _table("systems", "SystemInfo", map(self._system, schema.systems)),
        ]
        return TablesView(
            namespace="::".join(schema.root.namespace),
            world=spelling.qualify(schema.root.namespace, "World"),
            kinds=[kind.name for kind in cookbook.kinds],
            instances=[instance.name for instance in cookbook.instances],
            recipes=list(cookbook.recipes.values()),
            arrays=self._arrays,
            tables=[table for table in tables if table.rows],
        )

    def _name(self, declaration: model.Declaration) -> str:
        return f'.name = "{spelling.label_of(declaration, self._schema)}"'

    def _described(self, record: model.Record) -> Iterator[str]:
        yield self._name(record)
        yield f".type = {spelling.descriptor(record)}"

    def _was(self, declaration: model.Declaration, suffix: str = "") -> Iterator[str]:
        if labels := spelling.former_labels(declaration, self._schema):
            yield f".was = {spelling.former_names(label + suffix for label in labels)}"

    def _resource(self, resource: model.Resource) -> Iterator[str]:
        yield from self._described(resource)
        yield from self._was(resource)

    def _component(self, component: model.Component) -> Iterator[str]:
        yield from self._described(component)
        yield f".role = Role::{data_types.role_of(component)}"
        if component.pool is not None:
            yield f".capacity = {self._capacity[component]}"
        if component.hooks:
            yield f".hooks = {self._layout.hooked.index(component)}"
        yield from self._was(component)

    def _event(self, event: model.Event) -> Iterator[str]:
        yield from self._described(event)
        yield f".capacity = {self._capacity[event]}"
        if readers := [system for system in self._schema.systems if event in system.reads]:
            yield f".readers = {_ids(readers)}"
        yield from self._was(event)

    def _list(self, entity_list: model.EntityList) -> Iterator[str]:
        yield self._name(entity_list)
        yield f".destroys_members = {_bool(entity_list.destroys_members)}"
        yield from self._was(entity_list)

    def _kind(self, kind: Kind) -> Iterator[str]:
        path = "".join(f".{child}" for child in kind.path)
        yield f'.name = "{spelling.label_of(kind.prefab, self._schema)}{path}"'
        yield f".components = {_ids(kind.components)}"
        yield from self._was(kind.prefab, path)

    def _instance(self, instance: Instance) -> Iterator[str]:
        label = ".".join([spelling.label_of(instance.prefab, self._schema), *instance.path])
        yield f'.name = "{label}"'
        yield f".kind = {instance.kind}"

    def _prefab(self, prefab: model.Prefab) -> Iterator[str]:
        recipe = self._cookbook.recipes[prefab]
        yield from self._described(prefab)
        yield f".kind = {recipe.kind}"
        yield f".entities = {recipe.demand.entities}"
        if pools := [f"{{{_id(pool)}, {count}}}" for pool, count in recipe.demand.pools.items()]:
            yield f".pools = {self._array('PoolDemand', prefab, 'pools', pools)}"
        if recipe.demand.hooked:
            yield ".hooked = true"
        arguments = f"Schema, {spelling.name_of(prefab)}, fill"
        if recipe.demand.entities == 1 and not pools and not recipe.demand.hooked:
            yield f".make = plain_makers<{arguments}, {recipe.kind}>"
        else:
            yield f".make = makers<{arguments}>"

    def _system(self, system: model.System) -> Iterator[str]:
        declared = [used for group in systems.declared_by(system).values() for used in group]
        yield self._name(system)
        yield f".ids = {self._array('Id', system, 'ids', map(_id, declared)) if declared else '{}'}"
        if system.is_structural:
            yield ".structural = true"
        if events := [store for store in system.reads if isinstance(store, model.Event)]:
            yield f".reads_events = {_ids(events)}"
        if conditions := [_condition(condition) for condition in system.conditions]:
            yield f".conditions = {self._array('Condition', system, 'conditions', conditions)}"

    def _array(self, item_type: str, owner: model.Named, role: str, items: Iterable[str]) -> str:
        name = self._names.claim(owner.name, role)
        self._arrays.append(text.listing(f"constexpr {item_type} {name}[] = {{", items, "};"))
        return name


def _table(name: str, row_type: str, rows: Iterable[Iterable[str]]) -> Table:
    return Table(name, row_type, [text.listing("{", row, "},", 4) for row in rows])


def _id(declaration: model.Declaration) -> str:
    return f"Schema::id<{spelling.name_of(declaration)}>"


def _ids(declarations: Iterable[model.Declaration]) -> str:
    return f"Schema::ids<{', '.join(map(spelling.name_of, declarations))}>"


def _bool(value: bool) -> str:
    return "true" if value else "false"


def _condition(condition: model.Condition) -> str:
    resource = condition.resource
    position = [field.name for field in resource.fields].index(condition.field)
    field = f"Describe<{spelling.name_of(resource)}>::fields[{position}]"
    return f"{{{_id(resource)}, {field}.offset, {_bool(condition.expected)}}}"
