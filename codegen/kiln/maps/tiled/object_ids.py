"""Gives each object of a map an id of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

from kiln.base.diagnostics import Location
from kiln.base.files import too_many
from kiln.maps.tiled import limits
from kiln.maps.tiled.files import Files
from kiln.maps.tiled.model import Layer, Object, ObjectLayer


def with_unique_ids(
    layers: Sequence[Layer], at: Location, files: Files
) -> tuple[tuple[Layer, ...], Mapping[int, tuple[Location, Location]]]:
    """Other tools leave ids out, and merges repeat them. Also gives those that were repeated."""
    objects = [x for each in layers if isinstance(each, ObjectLayer) for x in each.objects]
    if len(objects) > limits.OBJECTS:
        raise too_many(at, "map", limits.OBJECTS, "objects", "split it into rooms")
    first = {item.id: item for item in reversed(objects)}
    fresh = count(max(first, default=0) + 1)
    repeated: dict[int, tuple[Location, Location]] = {}

    def numbered(item: Object) -> Object:
        if item.id and first[item.id] is item:
            return item
        number = next(fresh)
        if item.id:
            repeated.setdefault(item.id, (first[item.id].location, item.location))
            message = f"another object has this id, so this one gets the id {number}"
            files.warn(item.location, f"object {item.id}: {message}")
        return replace(item, id=number)

    result = tuple(
        replace(x, objects=tuple(map(numbered, x.objects))) if isinstance(x, ObjectLayer) else x
        for x in layers
    )
    return result, repeated
