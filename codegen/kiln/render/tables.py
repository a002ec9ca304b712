"""detail/tables.cpp, which the runtime works from, and world.cpp, which gathers all sources."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from kiln.render import (
    contents,
    data_types,
    lookups,
    masks,
    modules,
    parts,
    spelling,
    systems,
    table_data,
    text,
    world,
)
from kiln.render.layout import Layout
from kiln.render.page import Page
from kiln.render.recipes import Instance, Kind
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
    name: str
    lenient_offsets: bool  # what a resource holds may make it other than standard-layout
    arrays: list[str]  # that rows point to
    tables: list[Table]


@dataclass(frozen=True)
class Watching:
    """How a running game compiles its tables again."""

    folder: Path  # of the generated code
    command: list[str]  # less its `-o`


def pages(schema: model.Schema, watching: Watching | None) -> Iterator[Page]:
    root = schema.root
    defined = parts.Parts(schema)
    tested = {test.resource for system in schema.systems for test in system.conditions}
    includes = [
        spelling.include(root.namespace, file) for file in (world.BARE_HEADER, parts.HEADER)
    ]
    includes += map(spelling.header_of, tested)
    enums = masks.enums_of_masks(schema)
    for place, enum in enums.items():
        includes += [spelling.header_of(place.record), spelling.header_of(enum)]
    includes += (spelling.header_of(each.table) for each in schema.tables)
    if schema.groups:
        includes.append("<kiln/detail/stores/group_movers.hpp>")
        includes += map(spelling.header_of, schema.group_of)
    watching = watching if schema.tables else None
    if watching:
        includes.append("<kiln/detail/watch/table_sources.hpp>")
    lenient_offsets = any(map(contents.needs_lenient_offsets, tested))
    view = _Tables(schema, defined, watching).view(enums, lenient_offsets)
    sources = [
        *defined.sources(),
        *table_data.sources(schema),
        Page(root.namespace, "detail/tables.cpp", root.file, "tables.cpp.j2", view, includes),
    ]
    yield defined.header()
    yield from sources
    paths = [source.file for source in sources]
    everything = [spelling.include(root.namespace, world.HEADER)]
    yield Page(root.namespace, "world.cpp", root.file, "world.cpp.j2", paths, everything)


class _Tables:
    def __init__(
        self, schema: model.Schema, defined: parts.Parts, watching: Watching | None
    ) -> None:
        self._watching = [watching] if watching else []
        self._schema = schema
        self._parts = defined
        self._layout = Layout.of(schema)
        self._cookbook = defined.cookbook
        self._capacity = {store: i for i, store in enumerate(self._layout.capacities, start=1)}
        self._dependents = lookups.dependents(schema)
        self._indexes = [(each, x) for each in schema.components for x in each.indexed_fields]
        self._watches = list(lookups.watches(schema))
        self._first_index = _first_places(component for component, _ in self._indexes)
        self._first_watch = _first_places(watch.system for watch in self._watches)
        self._arrays: list[str] = []
        self._any_prefab: dict[model.Namespace, str] = {}

    def view(self, enums: dict[masks.Place, model.Enum], lenient_offsets: bool) -> TablesView:
        schema, layout, cookbook = self._schema, self._layout, self._cookbook
        tables = [
            _table("components", "ComponentInfo", map(self._component, schema.components)),
            Table("pools", "Id", [f"    {_id(pool)}," for pool in layout.pools]),
            Table("hooked", "Id", [f"    {_id(component)}," for component in layout.hooked]),
            Table(
                "hiding", "Id", [f"    {_id(flag)}," for flag in schema.components if flag.hides]
            ),
            _table("groups", "GroupInfo", map(self._group, schema.groups)),
            _table("resources", "ResourceInfo", map(self._resource, schema.resources)),
            _table("events", "EventInfo", map(self._event, layout.queues)),
            _table("inboxes", "EventInfo", map(self._event, layout.inboxes)),
            _table("lists", "ListInfo", map(self._list, layout.lists)),
            _table("kinds", "KindInfo", [[], *map(self._kind, cookbook.kinds)]),
            _table("instances", "InstanceInfo", map(self._instance, cookbook.instances)),
            _table("prefabs", "PrefabInfo", map(self._prefab, schema.prefabs)),
            _table("systems", "SystemInfo", map(self._system, schema.systems)),
            _table("indexes", "IndexInfo", (_index(*pair) for pair in self._indexes)),
            _table("watches", "WatchInfo", map(self._watch, self._watches)),
            _table("masks", "MaskInfo", map(_mask, enums, enums.values())),
            _table("input", "InputInfo", map(self._input, schema.inputs)),
            _table("tables", "TableInfo", (self._rows(each.table) for each in schema.tables)),
            _table("table_sources", "TableSources", map(self._sources, self._watching)),
        ]
        return TablesView(
            namespace=self._parts.namespace,
            name="::".join(schema.root.namespace),
            world=spelling.qualify(schema.root.namespace, "World"),
            lenient_offsets=lenient_offsets,
            arrays=self._arrays,
            tables=[table for table in tables if table.rows],
        )

    def _name(self, declaration: model.Declaration) -> str:
        return f'.name = "{spelling.label_of(declaration, self._schema)}"'

    def _described(self, record: model.Record) -> Iterator[str]:
        yield self._name(record)
        yield f".type = {self._parts.types[record]}"

    def _was(self, declaration: model.Declaration, suffix: str = "") -> Iterator[str]:
        if labels := spelling.former_labels(declaration, self._schema):
            yield f".was = {spelling.former_names(label + suffix for label in labels)}"

    def _resource(self, resource: model.Resource) -> Iterator[str]:
        yield from self._described(resource)
        yield from self._was(resource)

    def _input(self, declared: model.Input) -> Iterator[str]:
        yield from self._described(declared)
        yield f".players = {declared.players}"
        lists = [
            self._array(
                "std::string_view", field.name, "bind", map(text.string_literal, field.bind)
            )
            if field.bind
            else "{}"
            for field in declared.fields
        ]
        row = "std::span<const std::string_view>"
        yield f".bindings = {self._array(row, declared.name, 'bindings', lists) if lists else '{}'}"

    def _rows(self, table: model.Table) -> Iterator[str]:
        yield self._name(table)
        yield f".get = &Describe<{spelling.name_of(table)}>::table"

    def _sources(self, watching: Watching) -> Iterator[str]:
        files = (str(each.table.file.absolute()) for each in self._schema.tables)
        yield f".folder = {text.string_literal(str(watching.folder))}"
        for role, words in (("command", watching.command), ("files", files)):
            array = self._array("std::string_view", "table", role, map(text.string_literal, words))
            yield f".{role} = {array}"

    def _component(self, component: model.Component) -> Iterator[str]:
        yield from self._described(component)
        yield f".storage = {data_types.storage_of(component)}"
        if component.pool is not None:
            yield f".capacity = {self._capacity[component]}"
        if component.hooks:
            yield f".hooks = {self._layout.hooked.index(component)}"
        yield from self._was(component)
        if component.requires:
            yield f".required = {_ids(component.requires)}"
        if dependents := self._dependents.get(component):
            yield f".dependents = {_ids(dependents)}"
        if component.indexed_fields:
            yield f".first_index = {self._first_index[component]}"
            yield f".indexes = {len(component.indexed_fields)}"
        if group := self._schema.group_of.get(component):
            yield f".group = {self._cookbook.groups[group]}"

    def _group(self, group: model.Group) -> Iterator[str]:
        yield self._name(group)
        yield f".components = {_ids(group.components)}"
        yield f".move = movers<Schema, {', '.join(map(spelling.name_of, group.components))}>"
        yield from self._was(group)

    def _watch(self, watch: lookups.Watch) -> Iterator[str]:
        system, store = spelling.label_of(watch.system, self._schema), watch.store
        copy = [
            f'.name = "{system}/{spelling.label_of(store, self._schema)}"',
            f".type = {self._parts.types[store]}",
        ]
        if isinstance(store, model.Resource):
            copy += [".storage = Storage::pool", ".capacity = 0"]
        else:
            copy.append(f".storage = {data_types.storage_of(store)}")
            copy += [f".capacity = {self._capacity[store]}"] if store.pool else []
        if former := [f"{system}/{each}" for each in spelling.former_labels(store, self._schema)]:
            copy.append(f".was = {spelling.former_names(former)}")
        yield f".copy = {{{', '.join(copy)}}}"
        yield f".store = {_id(store)}"
        if isinstance(store, model.Resource):
            yield ".is_resource = true"
        if watch.system.observer:
            yield ".is_observers = true"
        if watch.is_altered_by_system:
            yield ".is_altered_by_system = true"

    def _event(self, event: model.Event) -> Iterator[str]:
        yield from self._described(event)
        yield f".capacity = {self._capacity[event]}"
        reading = [system for system in self._schema.systems if event in system.reads]
        if readers := [system for system in reading if not system.observer]:
            yield f".readers = {_ids(readers)}"
        yield from self._was(event)
        if observers := [system for system in reading if system.observer]:
            yield f".observers = {_ids(observers)}"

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
            yield f".pools = {self._array('PoolDemand', prefab.name, 'pools', pools)}"
        if recipe.demand.hooked:
            yield ".hooked = true"
        if recipe.demand.indexed:
            yield ".indexed = true"
        yield f".make = {recipe.makers}"

    def _system(self, system: model.System) -> Iterator[str]:
        yield self._name(system)
        if stores := [store for group in systems.stores_of(system).values() for store in group]:
            yield f".stores = {self._array('Id', system.name, 'stores', map(_id, stores))}"
        if system.creates_any:
            yield f".prefabs = {self._prefabs_of(system.namespace)}"
        elif system.creates:
            yield f".prefabs = {_ids(system.creates)}"
        if system.is_structural:
            yield ".structural = true"
        if events := [store for store in system.reads if isinstance(store, model.Event)]:
            yield f".reads_events = {_ids(events)}"
        if conditions := [_condition(condition) for condition in system.conditions]:
            yield f".conditions = {self._array('Condition', system.name, 'conditions', conditions)}"
        if system.watches:
            yield f".first_watch = {self._first_watch[system]}"
            yield f".watches = {len(system.watches)}"
        if system.observer:
            yield ".observer = true"
        if system.sorts:
            yield ".sorts = true"

    def _prefabs_of(self, namespace: model.Namespace) -> str:
        """One array serves all of a module's systems that create any prefab."""
        if namespace not in self._any_prefab:
            module = next(each for each in self._schema.modules if each.namespace == namespace)
            ids = [_id(prefab) for prefab in modules.prefabs_of(self._schema, module)]
            array = self._array("Id", namespace[-1], "any_prefab", ids) if ids else "{}"
            self._any_prefab[namespace] = array
        return self._any_prefab[namespace]

    def _array(self, item_type: str, owner: str, role: str, items: Iterable[str]) -> str:
        name = self._parts.names.claim(owner, role)
        self._arrays.append(text.listing(f"constexpr {item_type} {name}[] = {{", items, "};"))
        return name


def _table(name: str, row_type: str, rows: Iterable[Iterable[str]]) -> Table:
    return Table(name, row_type, [text.listing("{", row, "},", 4) for row in rows])


def _first_places(owners: Iterable[model.Declaration]) -> dict[model.Declaration, int]:
    places: dict[model.Declaration, int] = {}
    for place, owner in enumerate(owners):
        places.setdefault(owner, place)
    return places


def _index(component: model.Component, field: model.Field) -> Iterator[str]:
    yield f".component = {_id(component)}"
    yield f'.field = "{field.name}"'
    if field.index is model.Index.UNIQUE:
        yield ".unique = true"


def _mask(place: masks.Place, enum: model.Enum) -> Iterator[str]:
    yield f".record = {spelling.descriptor(place.record)}"
    yield f'.field = "{place.field}"'
    yield f".bits = {spelling.descriptor(enum)}"


def _id(declaration: model.Declaration) -> str:
    return f"Schema::id<{spelling.name_of(declaration)}>"


def _ids(declarations: Iterable[model.Declaration]) -> str:
    return f"Schema::ids<{', '.join(map(spelling.name_of, declarations))}>"


def _bool(value: bool) -> str:
    return "true" if value else "false"


def _condition(condition: model.Condition) -> str:
    resource = condition.resource
    offset = f"offsetof({spelling.name_of(resource)}, {condition.field})"
    return f"{{{_id(resource)}, {offset}, {_bool(condition.expected)}}}"
