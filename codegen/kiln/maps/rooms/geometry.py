"""Where objects and tiles' shapes lie."""

import math
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from kiln.maps.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y, Object, Point, Shape, TileRef

_QUARTER_STEPS = 4  # the straight edges that stand for a quarter of an ellipse
_DIGITS = 6  # rounding to these makes right angles exact, and the same on every machine


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        right, bottom = self.x + self.width, self.y + self.height
        return [(self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom)]


def around(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def moved(points: Iterable[Point], by: Point) -> list[Point]:
    return [(round(x + by[0], _DIGITS) + 0.0, round(y + by[1], _DIGITS) + 0.0) for x, y in points]


def measured_from(origin: Point, points: Iterable[Point]) -> list[Point]:
    return moved(points, (-origin[0], -origin[1]))


def box_of(item: Object) -> Box:
    """In its layer, before it is turned."""
    if item.points:
        return around(moved(item.points, item.position))
    (x, y), (width, height) = item.position, item.size
    across, down = item.tile.tileset.anchor if item.tile else (0, 0)
    box = Box(x - across * width, y - down * height, width, height)
    return box if min(width, height) >= 0 else around(box.corners)


def bounds_of(item: Object, offset: Point) -> Box:
    """The upright box round it, as it lies in the room."""
    if item.rotation:
        return around(outline_of(item, offset))
    box = box_of(item)
    return Box(box.x + offset[0], box.y + offset[1], box.width, box.height)


def centre_of(item: Object, offset: Point) -> Point:
    """Where it is drawn in the room, which for a tile is moved by its tileset's offset."""
    centre = bounds_of(item, offset).centre
    if not item.tile or item.tile.tileset.offset == (0, 0):
        return centre
    _, _, width, height = item.tile.tile.source
    upright = item.tile._replace(flips=0)
    return turned(on_tile([(width / 2, height / 2)], upright, box_of(item)), item, offset)[0]


def outline_of(item: Object, offset: Point = (0, 0)) -> list[Point]:
    box = box_of(item)
    if item.points:
        points = moved(item.points, item.position)
    elif item.shape is Shape.ELLIPSE:
        points = _rounded(box, box.width / 2, box.height / 2)
    elif item.shape is Shape.CAPSULE:
        radius = min(box.width, box.height) / 2
        points = _rounded(box, radius, radius)
    else:
        points = box.corners
    return turned(points, item, offset)


def turned(points: Iterable[Point], item: Object, offset: Point) -> list[Point]:
    """From the object's layer, before it is turned, to the room."""
    cos, sin = math.cos(math.radians(item.rotation)), math.sin(math.radians(item.rotation))
    arms = measured_from(item.position, points)
    pivot = item.position[0] + offset[0], item.position[1] + offset[1]
    return moved(((x * cos - y * sin, x * sin + y * cos) for x, y in arms), pivot)


def on_tile(points: Iterable[Point], tile: TileRef, box: Box) -> list[Point]:
    """From a tile's image to where it is drawn, flipped and scaled, for this box."""
    width, height = tile.tile.source.width, tile.tile.source.height
    scale_x, scale_y = box.width / width, box.height / height
    left, bottom = box.x, box.y + box.height
    if tile.tileset.keeps_aspect:
        scale_x = scale_y = min(scale_x, scale_y)
        left += (box.width - width * scale_x) / 2
        bottom -= (box.height - height * scale_y) / 2
    result = [(x * scale_x, y * scale_y) for x, y in points]
    across, down = width * scale_x, height * scale_y
    if tile.flips & FLIP_DIAGONAL:
        result, across, down = [(y, x) for x, y in result], down, across
    if tile.flips & FLIP_X:
        result = [(across - x, y) for x, y in result]
    if tile.flips & FLIP_Y:
        result = [(x, down - y) for x, y in result]
    shift_x, shift_y = tile.tileset.offset
    return moved(result, (left + shift_x * scale_x, bottom - down + shift_y * scale_y))


def without_flat_corners(points: Sequence[Point]) -> list[Point]:
    """Repeated points go too. Of a shape with no area, fewer than three are left."""
    ring: list[Point] = []
    for point in points:
        while len(ring) > 1 and _turn(ring[-2], ring[-1], point) == 0:
            ring.pop()
        ring.append(point)
    first = 0
    while len(ring) - first > 2:
        if _turn(ring[-2], ring[-1], ring[first]) == 0:
            ring.pop()
        elif _turn(ring[-1], ring[first], ring[first + 1]) == 0:
            first += 1
        else:
            break
    return ring[first:]


def crosses_itself(ring: Sequence[Point]) -> bool:
    edges = list(zip(ring, [*ring[1:], ring[0]], strict=True))
    pairs = combinations(range(len(edges)), 2)
    return any(_meet(*edges[i], *edges[j]) for i, j in pairs if 1 < j - i < len(edges) - 1)


def _meet(a: Point, b: Point, c: Point, d: Point) -> bool:
    for axis in (0, 1):
        first, second = sorted((a[axis], b[axis])), sorted((c[axis], d[axis]))
        if first[1] < second[0] or second[1] < first[0]:
            return False
    return _turn(a, b, c) * _turn(a, b, d) <= 0 and _turn(c, d, a) * _turn(c, d, b) <= 0


def _turn(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _rounded(box: Box, radius_x: float, radius_y: float) -> list[Point]:
    inner = Box(
        box.x + radius_x, box.y + radius_y, box.width - 2 * radius_x, box.height - 2 * radius_y
    )
    points = []
    for quarter, (x, y) in enumerate(inner.corners):
        for step in range(_QUARTER_STEPS + 1):
            angle = (quarter + 2 + step / _QUARTER_STEPS) * math.pi / 2
            points.append((x + radius_x * math.cos(angle), y + radius_y * math.sin(angle)))
    return list(dict.fromkeys(moved(points, (0, 0))))
