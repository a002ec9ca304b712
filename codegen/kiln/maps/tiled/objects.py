"""Reads objects, and applies their templates."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from kiln.base.diagnostics import quote
from kiln.base.numbers import parse_float
from kiln.maps.tiled import limits
from kiln.maps.tiled.element import Element, MapError
from kiln.maps.tiled.files import Files, named_path
from kiln.maps.tiled.gids import Gids
from kiln.maps.tiled.model import Object, Point, Shape
from kiln.maps.tiled.properties import read_properties

_SHAPES = {shape.value: shape for shape in Shape}
_MOST_32_BITS = (1 << 32) - 1


class ObjectReader:
    def __init__(self, files: Files, read_tilesets: Callable[[Element, Files], Gids]) -> None:
        self._files = files
        self._read_tilesets = read_tilesets  # passed in, since tilesets hold objects in turn

    def read_all(self, group: Element, gids: Gids) -> tuple[Object, ...]:
        result = []
        for element in group.all("object"):
            with self._files.part(f"object {element.string('id', '0')}"):
                result.append(_with_tile_defaults(self._read(element, gids)))
        return tuple(result)

    def _read(self, element: Element, gids: Gids) -> Object:
        if element.string("template"):
            path = named_path(element, "template")
            base = self._files.once("template", path, element.place("template"), self._template)
            self._files.expand(path, element.place("template"))
        else:
            base = Object(id=0, location=element.location, class_location=element.location)

        own_class = next((key for key in ("type", "class") if element.string(key)), None)
        drawn = next((child for child in element.children if child.tag in _SHAPES), None)
        gid = element.integer("gid", 0, 0, _MOST_32_BITS)
        return Object(
            id=element.integer("id", 0, 0, _MOST_32_BITS >> 1),
            location=element.location,
            name=element.string("name") or base.name,
            class_name=element.string(own_class) if own_class else base.class_name,
            class_location=element.place(own_class) if own_class else base.class_location,
            position=(element.number("x"), element.number("y")),
            size=(element.number("width", base.size[0]), element.number("height", base.size[1])),
            rotation=element.number("rotation", base.rotation),
            shape=_SHAPES[drawn.tag] if drawn else base.shape,
            points=_points(drawn) if drawn else base.points,
            text=drawn.text if drawn and drawn.tag == "text" else base.text,
            tile=gids.find(gid, element.place("gid")) or base.tile,
            visible=element.flag("visible", base.visible),
            opacity=element.number("opacity", base.opacity, 0, 1),
            properties={**base.properties, **read_properties(element)},
        )

    def _template(self, root: Element) -> Object:
        element = root.first("object")
        if element is None:
            raise MapError(root.location, "this template has no object", "save it from Tiled")
        if element.string("template"):
            raise MapError(element.place("template"), "a template cannot use a template")
        return self._read(element, self._read_tilesets(root, self._files))


def _with_tile_defaults(item: Object) -> Object:
    if item.tile is None:
        return item
    tile = item.tile.tile
    item = replace(
        item, size=(item.size[0] or tile.source.width, item.size[1] or tile.source.height)
    )
    if item.class_name or not tile.class_name:
        return item
    return replace(item, class_name=tile.class_name, class_location=tile.location)


def _points(shape: Element) -> tuple[Point, ...]:
    points = []
    for pair in shape.string("points").split():
        x, y = map(parse_float, pair.partition(",")[::2])
        if x is None or y is None or not all(abs(n) <= limits.COORDINATE for n in (x, y)):
            message = f"{quote(pair)} is not a point within {limits.COORDINATE:,} pixels"
            raise MapError(shape.location, message, "a point is two numbers, as in 16,-4.5")
        points.append((x, y))
    if not points and shape.tag in ("polygon", "polyline"):
        raise MapError(shape.location, f"this {shape.tag} has no points", "delete the object")
    return tuple(points)
