"""The order of work: load the files, declare the names, build each declaration."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from kiln.base import limits
from kiln.base.diagnostics import Location, Report
from kiln.schema import grammar, model
from kiln.schema.check import (
    clashes,
    data,
    groups,
    inputs,
    names,
    prefabs,
    routines,
    systems,
    tiled_names,
)
from kiln.schema.check.files import Loader, Unit
from kiln.schema.check.scope import Builder, Context, Scope, Symbol
from kiln.schema.check.shape import Shape
from kiln.schema.check.tables import Tables
from kiln.schema.grammar import Kind
from kiln.schema.read import Reader
from kiln.schema.script_tree import Routine

_D = TypeVar("_D", bound=model.Declaration)

_BUILDERS: dict[Kind, Builder] = {
    Kind.ENUM: data.enum,
    Kind.TYPE: data.user_type,
    Kind.STRUCT: data.struct,
    Kind.ROUTINE: routines.routine,
    Kind.FLAG: data.flag,
    Kind.COMPONENT: data.component,
    Kind.GROUP: groups.build,
    Kind.RESOURCE: data.resource,
    Kind.INPUT: inputs.build,
    Kind.EVENT: data.event,
    Kind.LIST: data.entity_list,
    Kind.PREFAB: prefabs.prefab,
    Kind.SYSTEM: systems.system,
    Kind.SCHEDULE: systems.schedule,
}


def load_schema(
    path: str | os.PathLike[str], import_dirs: Iterable[str | os.PathLike[str]] = ()
) -> model.Schema:
    """Reads a schema with its imports. Raises `SchemaError` with every mistake in them."""
    report = Report()
    reader = Reader(report)
    loader = Loader([Path(folder) for folder in import_dirs], reader, report)
    root = loader.load(Path(path))
    if root is None:
        raise report.failure()

    tables = Tables()
    builders = {**_BUILDERS, Kind.TABLE: tables.begin}
    context = Context(report, reader, builders, _read_entities(root, loader, report))
    for unit in loader.units.values():
        context.scopes[unit] = Scope(unit, context)
    scopes = list(context.scopes.values())
    clashes.check_namespaces(scopes, report)
    for scope in scopes:
        clashes.check_declarations(scope)
    _apply_resizes(scopes, context)

    symbols = [symbol for scope in scopes for symbol in scope.symbols]
    for kind in Kind:
        for symbol in symbols:
            if symbol.kind is kind:
                context.build(symbol, symbol.key.location)
    for scope in scopes:
        for space in ("type", "routine", "group", "list", "prefab"):
            built = (each.declaration for each in scope.symbols if each.kind.space == space)
            clashes.check_former_names(filter(None, built), report)

    schema = replace(_assemble(loader, symbols, context), tables=tables.finish(symbols))
    pools = [component for component in schema.components if component.pool]
    clashes.check_capacity_names([*pools, *schema.events], report)
    inputs.check_single(schema.inputs, report)
    listed = (keys.get("ignored_classes") for unit in loader.units.values() for keys in unit.files)
    ignored = [word for node in listed for word in tiled_names.read_words(node, Shape(report))]
    tiled_names.check(schema.prefabs, ignored, report)
    report.raise_if_any()
    return replace(schema, ignored_classes=frozenset(word.text for word in ignored))


def _read_entities(root: Unit, loader: Loader, report: Report) -> int:
    """The root file's number, else that of the last file that joins it. A module's is not used."""
    shape = Shape(report)
    entities = grammar.DEFAULT_ENTITIES
    for unit in loader.units.values():
        for keys in unit.files:
            given = shape.count(keys.get("entities"), "'entities'", limits.CAPACITY)
            if given and unit is root:
                entities = given
    return entities


def _apply_resizes(scopes: list[Scope], context: Context) -> None:
    """An importer overrules the modules that it imports. Among the rest, the largest wins."""
    requests: dict[Symbol, list[tuple[Unit, int, Location]]] = {}
    for scope in scopes:
        for imported, node in scope.unit.resizes:
            for key, value in scope.shape.entries(node, "capacities", "{Touch: 1024}"):
                symbol = context.scopes[imported].find(key, (Kind.COMPONENT, Kind.EVENT))
                capacity = scope.shape.count(value, "a capacity", limits.CAPACITY)
                if symbol and capacity:
                    earlier = requests.get(symbol, [])
                    kept = [x for x in earlier if x[0].namespace not in scope.unit.visible]
                    requests[symbol] = [*kept, (scope.unit, capacity, key.location)]
    for symbol, standing in requests.items():
        symbol.resized = max(standing, key=lambda request: request[1])[1:]


def _all_names(
    declarations: Iterable[model.Declaration], namespaces: Iterable[model.Namespace]
) -> Iterator[str]:
    for namespace in namespaces:
        yield from namespace
    for declaration in declarations:
        yield declaration.name
        if isinstance(declaration, Routine):
            yield "Status"
            for function in (*declaration.conditions, *declaration.commands):
                yield function.name
                yield from (each.name for each in function.parameters)
        if isinstance(declaration, model.Record):
            yield from (field.name for field in declaration.fields)
        elif isinstance(declaration, model.Enum):
            yield from (value.name for value in declaration.values)


def _assemble(loader: Loader, symbols: list[Symbol], context: Context) -> model.Schema:
    modules: dict[model.Namespace, model.Module] = {}
    for unit in loader.units.values():
        modules[unit.namespace] = model.Module(
            namespace=unit.namespace,
            file=unit.location.file,
            imports=tuple(modules[namespace] for namespace in unit.visible),
        )

    def every(kind: type[_D]) -> tuple[_D, ...]:
        return tuple(x.declaration for x in symbols if isinstance(x.declaration, kind))

    return model.Schema(
        modules=tuple(modules.values()),
        files=tuple(loader.documents),
        entities=context.entities,
        types=every(model.UserType),
        enums=every(model.Enum),
        structs=every(model.Struct),
        components=every(model.Component),
        groups=every(model.Group),
        resources=every(model.Resource),
        inputs=every(model.Input),
        events=every(model.Event),
        lists=every(model.EntityList),
        prefabs=every(model.Prefab),
        systems=every(model.System),
        schedules=every(model.Schedule),
        platform_macros=names.platform_macros(_all_names(every(model.Declaration), modules)),
        mask_enums=frozenset(context.mask_enums),
    )
