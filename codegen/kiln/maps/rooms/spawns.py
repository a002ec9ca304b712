"""Checks a map's objects against the schema's prefabs."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Mapping

from kiln.base.diagnostics import Note, Report, did_you_mean, listing, quote
from kiln.maps.rooms import geometry
from kiln.maps.rooms.exits import Exits
from kiln.maps.rooms.masks import enums_of
from kiln.maps.rooms.measures import PLACES, is_measured, measure
from kiln.maps.rooms.model import Spawn
from kiln.maps.rooms.schema_types import label_of
from kiln.maps.rooms.shapes import OWN_PROPERTIES, ShapeReader
from kiln.maps.rooms.values import ValueReader
from kiln.maps.tiled.element import MapError, parse_flag
from kiln.maps.tiled.model import Map, Object, Point, Property
from kiln.schema import model

HIGH_PRIORITY = "high_priority"


class Spawner:
    def __init__(
        self, schema: model.Schema, exits: Exits, shapes: ShapeReader, report: Report
    ) -> None:
        self._exits = exits
        self._shapes = shapes
        self._report = report
        self._enums = enums_of(schema)
        self._labels = {label_of(prefab, schema): prefab for prefab in schema.prefabs}
        self._prefabs = {prefab.qualified_name: prefab for prefab in schema.prefabs} | self._labels

    def spawns(self, source: Map) -> list[Spawn]:
        """Of a map with mistakes, these are good for nothing."""
        objects = {item.id: item for _, item in source.objects()}
        folder = source.path.parent
        result = []
        for layer, item in source.objects():
            if item.class_name and (prefab := self._prefab(item)):
                reader = ValueReader(self._enums, folder)
                result.append(self._spawn(item, prefab, layer.look.offset, reader))
                for target, given in () if source.damaged else reader.links:
                    self._check_link(item, objects.get(target), target, given)
        return result

    def _prefab(self, item: Object) -> model.Prefab | None:
        name = item.class_name
        if name not in self._prefabs:
            labels = self._labels
            meant = [label for label, x in labels.items() if name == x.name or name in x.was]
            hint = f"the prefabs are {listing(labels)}" if labels else "the schema has no prefabs"
            hint = f"did you mean '{meant[0]}'?" if meant else did_you_mean(name, labels, hint)
            message = f"no prefab is named {quote(name)}"
            self._complain(item, MapError(item.class_location, message, hint))
        return self._prefabs.get(name)

    def _spawn(
        self, item: Object, prefab: model.Prefab, offset: Point, reader: ValueReader
    ) -> Spawn:
        parameters = {field.name: field for field in prefab.fields}
        given = {**_from_tile(item, parameters), **item.properties}
        is_urgent = self._is_urgent(item, given.get(HIGH_PRIORITY))
        if HIGH_PRIORITY not in parameters:
            given.pop(HIGH_PRIORITY, None)
        named = {name.partition(".")[0]: value for name, value in given.items()}
        with self._checking(item):
            given |= measure(item, prefab, named, self._shapes)

        arguments = reader.record(given, prefab)
        for mistake in reader.mistakes:
            self._complain(item, mistake)
        values = dict(arguments.fields)
        for name, field in parameters.items():
            if not isinstance(field.type, model.Builtin) and name not in reader.damaged:
                with self._checking(item):
                    at = named[name].location if name in named else item.location
                    self._exits.check(field, values.get(name), at)

        placed = PLACES.intersection(x.name for x in prefab.fields if is_measured(x)) - set(named)
        centre = geometry.bounds_of(item, offset).centre
        links = tuple(target for target, _ in reader.links)
        return Spawn(item.id, prefab, arguments, placed, centre, links, is_urgent)

    def _is_urgent(self, item: Object, given: Property | None) -> bool:
        truth = parse_flag(str(given.value)) if given and given.type == "bool" else None
        if given and truth is None:
            message = f"'{HIGH_PRIORITY}' is not a bool"
            self._complain(item, MapError(given.location, message, "make it a bool in Tiled"))
        return bool(truth)

    @contextlib.contextmanager
    def _checking(self, item: Object) -> Iterator[None]:
        try:
            yield
        except MapError as error:
            self._complain(item, error)

    def _check_link(self, item: Object, target: Object | None, key: int, given: Property) -> None:
        if target is None:
            self._complain(item, _dangling(key, given))
        elif not target.class_name:
            message = f"it links to object {key}, which has no class and so is never an entity"
            self._complain(item, MapError(given.location, message, "give that object a class"))

    def _complain(self, item: Object, error: MapError) -> None:
        complain(item, error, self._report)


def check_links(source: Map, report: Report) -> None:
    """All that can be checked without a schema."""
    ids = {"", "0", *(str(item.id) for _, item in source.objects())}
    for _, item in () if source.damaged else source.objects():
        waiting = list(item.properties.values())
        while waiting:
            given = waiting.pop()
            if not isinstance(given.value, str):
                waiting += given.value.values() if isinstance(given.value, Mapping) else given.value
            elif given.type == "object" and given.value not in ids:
                complain(item, _dangling(given.value, given), report)


def complain(item: Object, error: MapError, report: Report) -> None:
    """Always in the map: what a template or a tile gave is shown in a note."""
    message = f"object {item.id}: {error}"
    if error.location.file == item.location.file:
        report.error(error.location, message, error.hint)
    else:
        report.error(item.location, message, error.hint, Note(error.location, "it is set here"))


def _dangling(target: int | str, given: Property) -> MapError:
    message = f"it links to object {target}, which is not in this map"
    return MapError(given.location, message, "pick another object in Tiled, or clear the link")


def _from_tile(item: Object, parameters: Mapping[str, model.Field]) -> dict[str, Property]:
    """Only a tile of the object's own class is held to its parameters; others serve many ends."""
    if item.tile is None:
        return {}
    tile = item.tile.tile
    return {
        name: value
        for name, value in tile.properties.items()
        if name.partition(".")[0] in parameters
        or name == HIGH_PRIORITY
        or (tile.class_name == item.class_name and name not in OWN_PROPERTIES)
    }
