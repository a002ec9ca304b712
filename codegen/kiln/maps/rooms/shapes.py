"""Reads a tile's collision shapes as polygons with solid sides and levels."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from kiln.base.diagnostics import Mistake, Report, quote
from kiln.maps.rooms import geometry
from kiln.maps.rooms.masks import Enums, read_mask
from kiln.maps.rooms.untyped import is_bool
from kiln.maps.tiled import limits
from kiln.maps.tiled.classes import layered
from kiln.maps.tiled.element import parse_flag
from kiln.maps.tiled.model import Object, Point, Property, Shape, Tile, TileRef

ALL = 0b1111  # of the sides, or of the levels
OWN_PROPERTIES = ("solid", "levels")
_SIDES = ("left", "right", "top", "bottom")
_LINE_THICKNESS = 1


class Piece(NamedTuple):
    points: Sequence[Point]  # in the tile's image
    sides: int
    levels: int


class ShapeReader:
    """Reads each tile's once, and only if a map uses it."""

    def __init__(self, report: Report, enums: Enums) -> None:
        self._report = report
        self._enums = enums
        self._pieces: dict[Tile, list[Piece]] = {}

    def pieces(self, used: TileRef) -> list[Piece]:
        tile = used.tile
        if tile not in self._pieces:
            self._pieces[tile] = []
            for shape in tile.shapes:
                subject = f"tile {tile.id} of {quote(used.tileset.name)}, object {shape.id}"
                with self._report.part(subject):
                    self._pieces[tile] += self._read(shape, tile)
        return self._pieces[tile]

    def _read(self, shape: Object, tile: Tile) -> list[Piece]:
        properties = layered(tile.properties, shape.properties)
        sides = _four_bits(properties.get("solid"), {"Side": _SIDES})
        levels = _four_bits(properties.get("levels"), self._enums)
        return [Piece(x, sides, levels) for x in _polygons(shape)] if sides and levels else []


def checked_ring(points: Sequence[Point], item: Object) -> list[Point]:
    """As a hitmap needs it; empty if it has no area."""
    ring = geometry.without_flat_corners(points)
    if len(ring) > limits.OUTLINE_POINTS:
        message = f"this shape has {len(ring)} corners, and the limit is {limits.OUTLINE_POINTS}"
        raise Mistake(item.location, message, "draw it as several shapes")
    if len(ring) < 3:
        return []
    if geometry.crosses_itself(ring):
        raise Mistake(item.location, "this shape crosses itself", "draw it as several shapes")
    return ring


def _four_bits(given: Property | None, enums: Enums) -> int:
    if given is None:
        return ALL
    if is_bool(given):
        return ALL if parse_flag(str(given.value)) else 0
    bits = read_mask(given, enums)
    if bits > ALL:
        raise Mistake(given.location, f"{bits} is not a mask of four bits", "use 0 to 15")
    return bits


def _polygons(shape: Object) -> Iterator[list[Point]]:
    if shape.shape in (Shape.POINT, Shape.TEXT):
        return
    points = geometry.outline_of(shape)
    if shape.shape is Shape.POLYLINE and points[0] != points[-1]:
        yield from (_thick_line(a, b) for a, b in pairwise(points) if a != b)
    elif ring := checked_ring(points, shape):
        yield ring


def _thick_line(a: Point, b: Point) -> list[Point]:
    scale = _LINE_THICKNESS / 2 / math.dist(a, b)
    x, y = (a[1] - b[1]) * scale, (b[0] - a[0]) * scale
    return [*geometry.moved([a, b], (x, y)), *geometry.moved([b, a], (-x, -y))]
