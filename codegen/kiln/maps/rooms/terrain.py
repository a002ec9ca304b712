"""Works out beforehand what a game needs to change cells: the walls of every tile, used or not."""

import functools
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product

from kiln.maps.rooms.masks import Enums
from kiln.maps.rooms.model import Drawn, Footprints, Terrain
from kiln.maps.rooms.shapes import Piece, ShapeReader
from kiln.maps.rooms.walls import colliding_layers, footprint
from kiln.maps.tiled.files import Files
from kiln.maps.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y, Map, Point, TileRef, Tileset
from kiln.schema.model import Schema

_ALL_FLIPS = [sum(bits) for bits in product((0, FLIP_X), (0, FLIP_Y), (0, FLIP_DIAGONAL))]


def changes_tiles(schema: Schema | None) -> bool:
    return any(x.qualified_name == "tiles::Change" for x in schema.components) if schema else False


class Surveyor:
    def __init__(self, files: Files, enums: Enums) -> None:
        self._files = files
        self._enums = enums
        self._footprints = functools.cache(self._measure)

    def terrain(self, source: Map, drawn: Sequence[Drawn]) -> Terrain:
        index_of = {each.layer: index for index, each in enumerate(drawn)}
        stacks: dict[Point, list[int]] = defaultdict(list)
        for layer in colliding_layers(source):
            stacks[layer.look.offset].append(index_of[layer])
        # In the map's order, so that drawing a layer in front does not change a key.
        layers = list(dict.fromkeys([*source.layers, *index_of]))
        key_of = dict(zip(layers, _keys(layer.name for layer in layers), strict=True))
        tilesets = source.tilesets.values()
        footprints = (self._footprints(tileset, source.tile_size) for tileset in tilesets)
        return Terrain(
            layer_keys=[key_of[layer] for layer in index_of],
            stacks=list(stacks.values()),
            tilesets=list(zip(_keys(x.name for x in tilesets), footprints, strict=True)),
        )

    def _measure(self, tileset: Tileset, cell_size: tuple[int, int]) -> Footprints:
        by_tile = {}
        for tile in (each for each in tileset.tiles.values() if each.shapes):
            pieces: list[Piece] = []
            with self._files.excusing(because="so it makes no wall if the game places the tile"):
                shapes = ShapeReader(self._files.report, self._enums)
                pieces = shapes.pieces(TileRef(tileset, tile, 0))
            for used in (TileRef(tileset, tile, flips) for flips in _ALL_FLIPS if pieces):
                by_tile[used] = footprint(used, pieces, cell_size)
        return Footprints(by_tile)


def _keys(names: Iterable[str]) -> list[int]:
    """Saves hold these, so they depend on names, which outlast edits better than positions do."""
    keys: dict[int, None] = {}
    for name in names:
        key = zlib.crc32(name.encode(errors="replace"))
        while key in keys or key == 0:
            key = (key + 1) % (1 << 32)
        keys[key] = None
    return list(keys)
