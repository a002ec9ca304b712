"""Checks a map's objects against the schema's prefabs."""

import contextlib
from collections.abc import Container, Iterator

from kiln.base.diagnostics import Mistake, Report, did_you_mean, listing, quote
from kiln.maps.rooms import geometry
from kiln.maps.rooms.exits import Exits
from kiln.maps.rooms.links import complain, link_problem
from kiln.maps.rooms.masks import enums_of
from kiln.maps.rooms.measures import PLACES, is_measured, measure
from kiln.maps.rooms.model import Spawn
from kiln.maps.rooms.names import PropertyNames, classes_of
from kiln.maps.rooms.shapes import OWN_PROPERTIES, ShapeReader
from kiln.maps.rooms.untyped import is_bool
from kiln.maps.rooms.values import ValueReader
from kiln.maps.tiled.classes import layered
from kiln.maps.tiled.definitions import HIGH_PRIORITY
from kiln.maps.tiled.element import parse_flag
from kiln.maps.tiled.model import Map, Object, Point, Property
from kiln.schema import model


class Spawner:
    def __init__(
        self, schema: model.Schema, exits: Exits, shapes: ShapeReader, report: Report
    ) -> None:
        self._exits = exits
        self._shapes = shapes
        self._report = report
        self._enums = enums_of(schema)
        self._classes = classes_of(schema)
        self._no_prefab = {"", *schema.ignored_classes}
        self._prefabs = {x.qualified_name: x for x in schema.prefabs}
        self._prefabs |= {schema.label(x): x for x in schema.prefabs} | self._classes
        self._names = {prefab: PropertyNames(prefab) for prefab in schema.prefabs}

    def spawns(self, source: Map) -> list[Spawn]:
        """Of a map with mistakes, these are good for nothing."""
        objects = {item.id: item for _, item in source.objects()}
        result = []
        for layer, item in source.objects():
            if item.class_name not in self._no_prefab:
                with _checking(item, self._report):
                    reader = ValueReader(self._enums, source.path.parent)
                    result.append(self._spawn(item, self._prefab(item), layer.look.offset, reader))
                    for key, given in () if source.damaged else reader.links:
                        if problem := link_problem(key, given, source, objects, self._no_prefab):
                            complain(item, problem, self._report)
        return result

    def _prefab(self, item: Object) -> model.Prefab:
        name, labels = item.class_name, self._classes
        if name in self._prefabs:
            return self._prefabs[name]
        meant = [label for label, x in labels.items() if name == x.name or name in x.was]
        hint = f"the prefabs are {listing(labels)}" if labels else "the schema has no prefabs"
        hint += "; give one this 'class:', or list it under 'ignored_classes:'"
        hint = f"did you mean '{meant[0]}'?" if meant else did_you_mean(name, labels, hint)
        raise Mistake(item.class_location, f"no prefab is named {quote(name)}", hint)

    def _spawn(
        self, item: Object, prefab: model.Prefab, offset: Point, reader: ValueReader
    ) -> Spawn:
        parameters = {field.name: field for field in prefab.fields}
        names = self._names[prefab]
        given = names.by_parameter(properties_of(item, names))
        is_urgent = self._is_urgent(item, given.get(HIGH_PRIORITY))
        if HIGH_PRIORITY not in parameters:
            given.pop(HIGH_PRIORITY, None)
        named = {name.partition(".")[0]: value for name, value in given.items()}
        with _checking(item, self._report):
            given |= measure(item, prefab, named, self._shapes)

        arguments = reader.record(given, prefab)
        for mistake in reader.mistakes:
            complain(item, mistake, self._report)
        values = dict(arguments.fields)
        for name, field in parameters.items():
            if not isinstance(field.type, model.Builtin) and name not in reader.damaged:
                with _checking(item, self._report):
                    at = named[name].location if name in named else item.location
                    self._exits.check(field, values.get(name), at)

        placed = PLACES.intersection(x.name for x in prefab.fields if is_measured(x)) - set(named)
        centre = geometry.centre_of(item, offset)
        links = tuple(target for target, _ in reader.links)
        return Spawn(item.id, prefab, arguments, placed, centre, links, is_urgent)

    def _is_urgent(self, item: Object, given: Property | None) -> bool:
        truth = parse_flag(str(given.value)) if given and is_bool(given) else None
        if given and truth is None:
            mistake = Mistake(
                given.location, f"'{HIGH_PRIORITY}' is not a bool", "make it a bool in Tiled"
            )
            complain(item, mistake, self._report)
        return bool(truth)


def properties_of(item: Object, wanted: Container[str]) -> dict[str, Property]:
    """Only a tile of the object's own class is held to its parameters; others serve many ends."""
    if item.tile is None:
        return dict(item.properties)
    tile = item.tile.tile
    from_tile = {
        name: value
        for name, value in tile.properties.items()
        if name in wanted
        or name == HIGH_PRIORITY
        or (tile.class_name == item.class_name and name not in OWN_PROPERTIES)
    }
    return layered(from_tile, item.properties)


@contextlib.contextmanager
def _checking(item: Object, report: Report) -> Iterator[None]:
    try:
        yield
    except Mistake as error:
        complain(item, error, report)
