"""Checks the properties that refer to other objects."""

from collections.abc import Container, Mapping

from kiln.base.diagnostics import Mistake, Note, Report, quote
from kiln.base.numbers import parse_integer
from kiln.maps.tiled.classes import within
from kiln.maps.tiled.model import Group, Layer, Map, Object, Property


def link_problem(
    target: int,
    given: Property,
    source: Map,
    objects: Mapping[int, Object],
    without_prefab: Container[str],
) -> Mistake | None:
    """For a link that must become an entity. `without_prefab` are classes, the empty one too."""
    if target in source.repeated_ids:
        return _ambiguous(target, given, source)
    if target not in objects:
        return _missing(target, given)
    name = objects[target].class_name
    if name not in without_prefab:
        return None
    kind = f"the ignored class {quote(name)}" if name else "no class"
    message = f"it links to object {target}, which has {kind} and so is never an entity"
    return Mistake(given.location, message, "give that object the class of a prefab")


def check_links(source: Map, report: Report) -> None:
    """All that can be checked without a schema."""
    ids = {"", "0", *(str(item.id) for _, item in source.objects())}
    for _, item in () if source.damaged else source.objects():
        for given in within(item.properties):
            if given.type == "object" and str(given.value) not in ids:
                complain(item, _missing(str(given.value), given), report)


def check_repeated_ids(source: Map, report: Report) -> None:
    """Nothing may link to an id that two objects were saved with, whether it spawns or not."""
    if not source.repeated_ids:
        return
    groups = (group for layer in source.layers for group in layer.groups)
    owners: list[Map | Layer | Group | Object] = [source, *source.layers, *groups]
    owners += (item for _, item in source.objects())
    for owner in owners:
        for given in within(owner.properties):
            target = parse_integer(str(given.value)) if given.type == "object" else None
            if target is None or target not in source.repeated_ids:
                continue
            error = _ambiguous(target, given, source)
            if isinstance(owner, Object):
                complain(owner, error, report)
            else:
                report.error(error.location, error.message, error.hint, *error.notes)


def complain(item: Object, error: Mistake, report: Report) -> None:
    """Always in the map: what a template or a tile gave is shown in a note."""
    message = f"object {item.id}: {error.message}"
    if error.location.file == item.location.file:
        report.error(error.location, message, error.hint, *error.notes)
    else:
        origin = Note(error.location, "it is set here")
        report.error(item.location, message, error.hint, origin, *error.notes)


def _missing(target: int | str, given: Property) -> Mistake:
    message = f"it links to object {target}, which is not in this map"
    return Mistake(given.location, message, "pick another object in Tiled, or clear the link")


def _ambiguous(target: int, given: Property, source: Map) -> Mistake:
    first, second = source.repeated_ids[target]
    return Mistake(
        given.location,
        f"it links to object {target}, and more than one object has that id",
        "cut one of them and paste it back in Tiled, which gives it a new id",
        (Note(first, "this is one"), Note(second, "this is another")),
    )
