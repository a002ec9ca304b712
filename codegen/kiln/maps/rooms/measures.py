"""The parameters that an object fills by its place, size, shape and name."""

import math
from collections.abc import Collection, Sequence

from kiln.base.diagnostics import Mistake
from kiln.maps.rooms import geometry
from kiln.maps.rooms.schema_types import is_number, is_point
from kiln.maps.rooms.shapes import ShapeReader, checked_ring
from kiln.maps.tiled.model import Object, Point, Property, Shape
from kiln.schema import model
from kiln.schema.builtin_types import VectorType
from kiln.schema.check import numbers

PLACES = frozenset({"at", "x", "y"})  # the game fills these, since it adds the room's origin
MEASURES = PLACES | {"size", "half", "width", "height", "rotation", "outline", "name", "text"}


def is_measured(parameter: model.Field) -> bool:
    name, kind = parameter.name, parameter.type
    if name in ("at", "size", "half"):
        return is_point(kind)
    if name in ("x", "y", "width", "height", "rotation"):
        return is_number(kind)
    if name == "outline":
        return isinstance(kind, VectorType) and is_point(kind.element)
    return name in ("name", "text") and isinstance(kind, model.StringType)


def measure(
    item: Object, prefab: model.Prefab, given: Collection[str], shapes: ShapeReader
) -> dict[str, Property]:
    """As properties, so that they are checked like any. What it lacks keeps its default."""
    types = {field.name: field.type for field in prefab.fields if is_measured(field)}
    # A prefab that cannot turn gets the upright box that a turned object takes up.
    box = geometry.box_of(item) if "rotation" in types else geometry.bounds_of(item, (0, 0))
    size = (box.width, box.height) if box.width or box.height else None

    def scalar(kind: str, value: object) -> Property:
        return Property(kind, str(value), item.location, item.location)

    def listed(items: Sequence[Property]) -> Property:
        return Property("list", tuple(items), item.location, item.location)

    def point(value: Point) -> Property:
        return listed([scalar("float", number) for number in value])

    result = {}
    for name in (types.keys() - PLACES).difference(given):
        if name in ("size", "half") and size:
            result[name] = point(size if name == "size" else (size[0] / 2, size[1] / 2))
        elif name == "rotation" or (name in ("width", "height") and size):
            number = {"rotation": item.rotation, "width": box.width, "height": box.height}[name]
            is_float = types[name] in numbers.FLOATS
            result[name] = scalar("float", number if is_float else math.floor(number + 0.5))
        elif name == "outline" and size:
            result[name] = listed([point(each) for each in outline(item, shapes)])
        elif name in ("name", "text") and (text := item.name if name == "name" else item.text):
            result[name] = scalar("string", text)
    return result


def outline(item: Object, shapes: ShapeReader) -> list[Point]:
    points = geometry.outline_of(item)
    if item.tile and (pieces := shapes.pieces(item.tile)):
        if len(pieces) > 1:
            message = f"its tile has {len(pieces)} collision shapes, and 'outline' takes one"
            raise Mistake(item.location, message, "draw them as one polygon")
        placed = geometry.on_tile(pieces[0].points, item.tile, geometry.box_of(item))
        points = geometry.turned(placed, item, (0, 0))
        return geometry.measured_from(geometry.centre_of(item, (0, 0)), points)
    if item.shape is not Shape.POLYLINE and not checked_ring(points, item):
        raise Mistake(item.location, "this shape has no area", "a path should be a polyline")
    return geometry.measured_from(geometry.bounds_of(item, (0, 0)).centre, points)
