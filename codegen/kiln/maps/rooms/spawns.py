"""Checks a map's objects against the schema's prefabs."""

import contextlib
from collections.abc import Iterator, Mapping

from kiln.base.diagnostics import Mistake, Note, Report, did_you_mean, listing, quote
from kiln.maps.rooms import geometry
from kiln.maps.rooms.exits import Exits
from kiln.maps.rooms.masks import enums_of
from kiln.maps.rooms.measures import PLACES, is_measured, measure
from kiln.maps.rooms.model import Spawn
from kiln.maps.rooms.shapes import OWN_PROPERTIES, ShapeReader
from kiln.maps.rooms.values import ValueReader
from kiln.maps.tiled.element import parse_flag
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
        self._labels = {schema.label(prefab): prefab for prefab in schema.prefabs}
        self._prefabs = {prefab.qualified_name: prefab for prefab in schema.prefabs} | self._labels

    def spawns(self, source: Map) -> list[Spawn]:
        """Of a map with mistakes, these are good for nothing."""
        objects = {item.id: item for _, item in source.objects()}
        result = []
        for layer, item in source.objects():
            if item.class_name:
                with _checking(item, self._report):
                    reader = ValueReader(self._enums, source.path.parent)
                    result.append(self._spawn(item, self._prefab(item), layer.look.offset, reader))
                    for key, given in () if source.damaged else reader.links:
                        if key not in objects or not objects[key].class_name:
                            _complain(item, _bad_link(key, given, key in objects), self._report)
        return result

    def _prefab(self, item: Object) -> model.Prefab:
        name, labels = item.class_name, self._labels
        if name in self._prefabs:
            return self._prefabs[name]
        meant = [label for label, x in labels.items() if name == x.name or name in x.was]
        hint = f"the prefabs are {listing(labels)}" if labels else "the schema has no prefabs"
        hint = f"did you mean '{meant[0]}'?" if meant else did_you_mean(name, labels, hint)
        raise Mistake(item.class_location, f"no prefab is named {quote(name)}", hint)

    def _spawn(
        self, item: Object, prefab: model.Prefab, offset: Point, reader: ValueReader
    ) -> Spawn:
        parameters = {field.name: field for field in prefab.fields}
        given = {**_from_tile(item, parameters), **item.properties}
        is_urgent = self._is_urgent(item, given.get(HIGH_PRIORITY))
        if HIGH_PRIORITY not in parameters:
            given.pop(HIGH_PRIORITY, None)
        named = {name.partition(".")[0]: value for name, value in given.items()}
        with _checking(item, self._report):
            given |= measure(item, prefab, named, self._shapes)

        arguments = reader.record(given, prefab)
        for mistake in reader.mistakes:
            _complain(item, mistake, self._report)
        values = dict(arguments.fields)
        for name, field in parameters.items():
            if not isinstance(field.type, model.Builtin) and name not in reader.damaged:
                with _checking(item, self._report):
                    at = named[name].location if name in named else item.location
                    self._exits.check(field, values.get(name), at)

        placed = PLACES.intersection(x.name for x in prefab.fields if is_measured(x)) - set(named)
        centre = geometry.bounds_of(item, offset).centre
        links = tuple(target for target, _ in reader.links)
        return Spawn(item.id, prefab, arguments, placed, centre, links, is_urgent)

    def _is_urgent(self, item: Object, given: Property | None) -> bool:
        truth = parse_flag(str(given.value)) if given and given.type == "bool" else None
        if given and truth is None:
            mistake = Mistake(
                given.location, f"'{HIGH_PRIORITY}' is not a bool", "make it a bool in Tiled"
            )
            _complain(item, mistake, self._report)
        return bool(truth)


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
                _complain(item, _bad_link(given.value, given, exists=False), report)


@contextlib.contextmanager
def _checking(item: Object, report: Report) -> Iterator[None]:
    try:
        yield
    except Mistake as error:
        _complain(item, error, report)


def _complain(item: Object, error: Mistake, report: Report) -> None:
    """Always in the map: what a template or a tile gave is shown in a note."""
    message = f"object {item.id}: {error.message}"
    if error.location.file == item.location.file:
        report.error(error.location, message, error.hint)
    else:
        report.error(item.location, message, error.hint, Note(error.location, "it is set here"))


def _bad_link(target: int | str, given: Property, exists: bool) -> Mistake:
    if exists:
        message = f"it links to object {target}, which has no class and so is never an entity"
        return Mistake(given.location, message, "give that object a class")
    message = f"it links to object {target}, which is not in this map"
    return Mistake(given.location, message, "pick another object in Tiled, or clear the link")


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
