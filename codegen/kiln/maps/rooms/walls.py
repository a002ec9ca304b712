"""Turns the collision shapes of a map's tiles into tables, boxes and hitmaps."""

import functools
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from itertools import compress, count

from kiln.base.diagnostics import Mistake
from kiln.maps.rooms import geometry
from kiln.maps.rooms.geometry import Box
from kiln.maps.rooms.model import Footprint, Solid, Table, Walls
from kiln.maps.rooms.shapes import ALL, Piece, ShapeReader
from kiln.maps.tiled import limits
from kiln.maps.tiled.cells import check_size, enclosing
from kiln.maps.tiled.element import parse_flag
from kiln.maps.tiled.model import Layer, Map, Object, Point, Rect, TileLayer, TileRef

_TABLE_CELLS = 1024
_NO_CELL_HOLDS_BOTH = 0xF0  # no solid side: not otherwise a cell's value
_LEFT, _RIGHT, _TOP, _BOTTOM = 1, 2, 4, 8
_NORMALS = {_LEFT: (-1, 0), _RIGHT: (1, 0), _TOP: (0, -1), _BOTTOM: (0, 1)}


def build_walls(source: Map, shapes: ShapeReader, ignored_classes: Container[str]) -> Walls:
    builder = _Builder(source, shapes)
    by_offset: dict[Point, list[TileLayer]] = defaultdict(list)
    for layer in colliding_layers(source):
        if any(map(shapes.pieces, layer.tiles.values())):
            by_offset[layer.look.offset].append(layer)
    for offset, layers in by_offset.items():
        builder.add_layers(layers, offset)
    for group, item in source.objects():
        is_scenery = not item.class_name or item.class_name in ignored_classes
        if item.tile and is_scenery and _collides(group):
            builder.add_scenery(item, item.tile, group.look.offset)
    return builder.walls


def colliding_layers(source: Map) -> list[TileLayer]:
    """Those with the same offset share their tables."""
    return [layer for layer in source.layers if _collides(layer) and isinstance(layer, TileLayer)]


def footprint(tile: TileRef, pieces: Sequence[Piece], cell_size: tuple[int, int]) -> Footprint:
    cell = Box(0, 0, *cell_size)
    _, _, width, height = tile.tile.source
    box = cell if tile.tileset.fits_grid else Box(0, cell.height - height, width, height)
    whole, parts = 0, []
    for piece in pieces:
        points, compass = (geometry.on_tile(x, tile, box) for x in (piece.points, _COMPASS))
        solid, at = _solid(piece, points, compass)
        if not whole and not solid.outline and solid.half == at == cell.centre:
            whole = solid.sides | (ALL & ~solid.levels) << 4
        elif min(solid.half) > 0:
            parts.append((solid, at))
    return Footprint(whole, parts)


def _collides(layer: Layer) -> bool:
    """A hidden layer does; one with parallax is never where it is drawn."""
    given = layer.properties.get("collides")
    collides = parse_flag(str(given.value)) if given else layer.look.parallax == (1, 1)
    if given and collides is None:
        raise Mistake(given.location, "a layer's 'collides' must be a bool")
    return bool(collides)


class _Builder:
    def __init__(self, source: Map, shapes: ShapeReader) -> None:
        self.walls: dict[Table | Solid, list[Point]] = defaultdict(list)
        self._map = source
        self._shapes = shapes
        self._cell = Box(0, 0, *source.tile_size)
        self._count = 0

    def add_layers(self, layers: Sequence[TileLayer], offset: Point) -> None:
        area = enclosing(layer.area for layer in layers)
        check_size(area, self._map.location, "this map")
        grid = bytearray(area.width * area.height)
        for layer in layers:
            self._overlay(grid, area, layer, self._add_partial_shapes(layer))
        for x, y, columns, cells in _tables(grid, area):
            corner = self._corner(x, y, offset)
            self.walls[Table(self._map.tile_size, columns, cells)].append(corner)

    def add_scenery(self, item: Object, tile: TileRef, offset: Point) -> None:
        box = geometry.box_of(item)

        def place(points: Sequence[Point]) -> list[Point]:
            return geometry.turned(geometry.on_tile(points, tile, box), item, offset)

        for piece in self._shapes.pieces(tile):
            solid, at = _solid(piece, place(piece.points), place(_COMPASS))
            self._add(solid, [at])

    def _add_partial_shapes(self, layer: TileLayer) -> dict[int, int]:
        """Gives the table's byte for each GID, for the shapes that fill a cell."""
        whole: dict[int, int] = defaultdict(int)
        partial: dict[int, Sequence[tuple[Solid, Point]]] = {}
        for gid, tile in layer.tiles.items():
            whole[gid], parts = footprint(tile, self._shapes.pieces(tile), self._map.tile_size)
            if parts:
                partial[gid] = parts

        indices: dict[int, list[int]] = {gid: [] for gid in partial}
        for index in compress(count(), map(partial.__contains__, layer.cells)) if partial else ():
            indices[layer.cells[index]].append(index)
        columns, (width, height) = layer.area.width, self._map.tile_size
        left, top = self._corner(layer.area.x, layer.area.y, layer.look.offset)
        for gid, solids in partial.items():
            for solid, (x, y) in solids:
                places = [
                    (left + x + i % columns * width, top + y + i // columns * height)
                    for i in indices[gid]
                ]
                self._add(solid, places)
        return whole

    def _overlay(
        self, grid: bytearray, area: Rect, layer: TileLayer, whole: dict[int, int]
    ) -> None:
        cells, width = bytes(map(whole.__getitem__, layer.cells)), layer.area.width
        for row in range(layer.area.height):
            new = cells[row * width : (row + 1) * width]
            start = (layer.area.y + row - area.y) * area.width + layer.area.x - area.x
            old = grid[start : start + width]
            merged = bytearray(map(_both, old, new)) if any(old) and any(new) else None
            column = -1
            while merged and (column := merged.find(_NO_CELL_HOLDS_BOTH, column + 1)) >= 0:
                merged[column] = old[column]
                corner = self._corner(layer.area.x + column, layer.area.y + row, layer.look.offset)
                solid = Solid(self._cell.centre, new[column] & ALL, ALL & ~new[column] >> 4)
                self._add(solid, geometry.moved([self._cell.centre], corner))
            if any(new):
                grid[start : start + width] = merged or new

    def _corner(self, column: int, row: int, offset: Point) -> Point:
        return offset[0] + column * self._cell.width, offset[1] + row * self._cell.height

    def _add(self, solid: Solid, places: Sequence[Point]) -> None:
        self._count += len(places)
        if self._count > limits.WALLS:
            message = f"this map's tiles make more than the limit of {limits.WALLS:,} walls"
            raise Mistake(self._map.location, message, "shapes that fill a cell do not count")
        if min(solid.half) > 0:
            self.walls[solid] += places


# An origin, and a step right and down: placed like a shape, they show where its sides now face.
_COMPASS = ((0, 0), (1, 0), (0, 1))


def _solid(piece: Piece, points: Sequence[Point], compass: Sequence[Point]) -> tuple[Solid, Point]:
    right, down = geometry.measured_from(compass[0], compass[1:])
    sides = 0
    for side, (across, along) in _NORMALS.items():
        if piece.sides & side:
            x, y = across * right[0] + along * down[0], across * right[1] + along * down[1]
            sideways, upright = _RIGHT if x > 0 else _LEFT, _BOTTOM if y > 0 else _TOP
            sides |= sideways if abs(x) > abs(y) else upright
    box = geometry.around(points)
    half, *outline = geometry.measured_from(box.centre, [box.corners[2], *points])
    is_box = len(outline) == 4 and all((abs(x), abs(y)) == half for x, y in outline)
    sides = ALL if piece.sides == ALL else sides
    return Solid(half, sides, piece.levels, () if is_box else tuple(outline)), box.centre


@functools.cache
def _both(a: int, b: int) -> int:
    """The cell that blocks just what either does. The high bits are the levels that pass.

    `walls_at` in the runtime does the same when a game changes a cell.
    """
    if not a or not b:
        return a or b
    merged = (a | b) & ALL | a & b & ~ALL
    is_exact = merged in (a, b) or a & ALL == b & ALL or a >> 4 == b >> 4
    return merged if is_exact else _NO_CELL_HOLDS_BOTH


def _tables(grid: bytearray, area: Rect) -> Iterator[tuple[int, int, int, bytes]]:
    """As few as can be, since each takes a place in a pool. Empty ones are left out."""

    def cost(columns: int) -> tuple[int, int]:
        rows = _TABLE_CELLS // columns
        return -(-area.width // columns) * -(-area.height // rows), abs(columns - rows)

    columns = min(range(1, min(area.width, _TABLE_CELLS) + 1), key=cost)
    rows = _TABLE_CELLS // columns
    for top in range(0, area.height, rows):
        for left in range(0, area.width, columns):
            width = min(columns, area.width - left)
            starts = (y * area.width + left for y in range(top, min(top + rows, area.height)))
            cells = b"".join(grid[start : start + width] for start in starts)
            if any(cells):
                yield area.x + left, area.y + top, width, cells
