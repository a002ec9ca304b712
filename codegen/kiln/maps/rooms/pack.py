"""Writes rooms as the bytes that docs/pack-format.md describes."""

import functools
import os
import struct
import sys
import zlib
from array import array
from collections.abc import Iterator, Mapping
from pathlib import Path

from kiln.base.packing import blob, counted, text, u32
from kiln.maps.rooms import geometry
from kiln.maps.rooms.build import Rooms
from kiln.maps.rooms.model import DecorationLayer, Room, Spawn, Table, Walls
from kiln.maps.rooms.order import in_order
from kiln.maps.tiled import model as tiled
from kiln.maps.tiled.model import Shape
from kiln.schema import model
from kiln.schema.encoding import encode, signature

_MAGIC = b"KILNPACK"
_VERSION = 1
_TILES, _OBJECTS, _IMAGE, _DECORATIONS = range(4)
_TABLE, _BOX, _OUTLINE = range(3)
_SHAPES = (
    *(Shape.RECTANGLE, Shape.ELLIPSE, Shape.POINT, Shape.POLYGON, Shape.POLYLINE, Shape.TEXT),
    *(None, Shape.CAPSULE),  # None is a tile
)
_FLIPS = (tiled.FLIP_X, tiled.FLIP_Y, tiled.FLIP_DIAGONAL)

_f32 = struct.Struct("<f").pack
_vec2 = struct.Struct("<2f").pack
_rect = struct.Struct("<4f").pack
_area = struct.Struct("<4i").pack


def pack_bytes(rooms: Rooms, folder: Path) -> bytes:
    """`folder` is where the pack will be; it names its sources from there."""
    body = _Writer(rooms.schema, folder).pack(rooms)
    return _MAGIC + struct.pack("<3I", _VERSION, len(body), zlib.crc32(body)) + body


class _Shared:
    """A list in which equal items are stored once."""

    def __init__(self) -> None:
        self.items: dict[bytes, int] = {}

    def add(self, item: bytes) -> bytes:
        return u32(self.items.setdefault(item, len(self.items)))


class _Writer:
    def __init__(self, schema: model.Schema | None, folder: Path) -> None:
        self._schema = schema
        self._folder = folder.resolve()
        self._images, self._tilesets, self._prefabs = _Shared(), _Shared(), _Shared()
        self._arguments, self._tables, self._outlines = _Shared(), _Shared(), _Shared()
        # Each of these is written once, and then stands as its index.
        self._image = functools.cache(self._add_image)
        self._tileset = functools.cache(self._add_tileset)
        self._prefab = functools.cache(self._add_prefab)

    def pack(self, rooms: Rooms) -> bytes:
        written = counted(map(self._room, rooms.rooms))
        sources = map(self._path, (*rooms.files.inputs, *rooms.files.absent, *rooms.files.folders))
        shared = (self._images, self._tilesets, self._prefabs, self._arguments)
        lists = (counted(each.items) for each in (*shared, self._tables, self._outlines))
        return b"".join([counted(dict.fromkeys(sources)), *lists, written])

    def _path(self, path: Path) -> bytes:
        real = path.parent.resolve() / path.name
        same_drive = real.anchor == self._folder.anchor
        return text(Path(os.path.relpath(real, self._folder) if same_drive else real).as_posix())

    def _add_image(self, image: tiled.Image) -> bytes:
        name = text(image.path.name if image.path else "an embedded image")
        key = bytes([True, *image.color_key]) if image.color_key else bytes(5)
        return self._images.add(name + key + blob(image.data))

    def _add_tileset(self, tileset: tiled.Tileset) -> bytes:
        head = text(tileset.name) + _vec2(*tileset.offset)
        flags = bytes([tileset.fits_grid, tileset.keeps_aspect])
        return self._tilesets.add(head + flags + counted(map(self._tile, tileset.tiles.values())))

    def _add_prefab(self, prefab: model.Prefab) -> bytes:
        assert self._schema  # without one, nothing is spawned
        return self._prefabs.add(text(self._schema.label(prefab)) + text(signature(prefab)))

    def _tile(self, tile: tiled.Tile) -> bytes:
        frames = counted(u32(frame.tile) + u32(frame.milliseconds) for frame in tile.frames)
        picture = self._image(tile.image) + _area(*tile.source)
        return u32(tile.id) + text(tile.class_name) + picture + frames

    def _tile_ref(self, used: tiled.TileRef) -> bytes:
        flips = sum(1 << index for index, bit in enumerate(_FLIPS) if used.flips & bit)
        return self._tileset(used.tileset) + u32(used.tile.id) + bytes([flips])

    def _room(self, room: Room) -> bytes:
        source, (width, height) = room.map, room.map.tile_size
        x, y, columns, rows = source.area
        spawns, urgent = in_order(room.spawns)
        index_of = {spawn.object_id: index for index, spawn in enumerate(spawns)}
        parts = [
            text(room.name) + self._path(source.path) + _vec2(*room.position),
            _rect(x * width, y * height, columns * width, rows * height),
            u32(width) + u32(height) + bytes([tiled.RENDER_ORDERS.index(source.render_order)]),
            bytes(source.background or (0, 0, 0, 0)) + _vec2(*source.parallax_origin),
            counted(text(name) + text(value) for name, value in _flat(source.properties)),
            counted(u32(first) + self._tileset(each) for first, each in source.tilesets.items()),
            counted(self._layers(room)),
            counted(self._walls(room.walls)),
            u32(urgent),
            counted(self._spawn(spawn, index_of) for spawn in spawns),
        ]
        return b"".join(parts)

    def _layers(self, room: Room) -> Iterator[bytes]:
        layers = room.map.layers
        ends = (n for n, layer in enumerate(layers, 1) if isinstance(layer, tiled.ObjectLayer))
        under = next(ends, len(layers))
        for front, part in ((False, layers[:under]), (True, layers[under:])):
            decorations = (each for each in room.decorations if each.in_front == front)
            yield from filter(None, (self._layer(layer, front) for layer in (*part, *decorations)))

    def _layer(self, layer: tiled.Layer, front: bool) -> bytes | None:
        if isinstance(layer, tiled.TileLayer):
            cells = array("I", layer.cells)
            if sys.byteorder == "big":
                cells.byteswap()
            kind, body = _TILES, _area(*layer.area) + cells.tobytes()
        elif isinstance(layer, tiled.ObjectLayer):
            objects = sorted(layer.objects, key=lambda x: x.position[1] * layer.sorts_by_y)
            kind, body = _OBJECTS, counted(self._object(x, layer.look.offset) for x in objects)
        elif isinstance(layer, tiled.ImageLayer) and layer.image:
            kind, body = _IMAGE, self._image(layer.image) + bytes(layer.repeats)
        elif isinstance(layer, DecorationLayer):
            placed = (self._tile_ref(tile) + _vec2(*corner) for tile, corner in layer.decorations)
            kind, body = _DECORATIONS, counted(placed)
        else:
            return None
        look = layer.look
        choices = bytes([kind, look.visible, front, tiled.BLEND_MODES.index(look.blend)])
        colors = _f32(look.opacity) + bytes(map(round, look.tint))
        placing = _vec2(*look.offset) + _vec2(*look.parallax)
        return text(layer.name) + choices + colors + placing + body

    def _object(self, item: tiled.Object, offset: tiled.Point) -> bytes:
        spawns = bool(self._schema and item.class_name)
        parts = [
            u32(item.id) + text(item.class_name) + text(item.name),
            bytes([_SHAPES.index(None if item.tile else item.shape), item.visible, spawns]),
            _f32(item.opacity) + _rect(*geometry.bounds_of(item, offset)),
            _rect(*geometry.box_of(item)) + _vec2(*item.position) + _f32(item.rotation),
            counted(_vec2(*point) for point in item.points) + text(item.text),
            self._tile_ref(item.tile) if item.tile else b"",
        ]
        return b"".join(parts)

    def _walls(self, walls: Walls) -> Iterator[bytes]:
        for shape, places in walls.items():
            if isinstance(shape, Table):
                table = _vec2(*shape.tile) + u32(shape.columns) + blob(shape.cells)
                kind, tail = _TABLE, self._tables.add(table)
            else:
                kind, tail = _BOX, _vec2(*shape.half) + bytes([shape.sides, shape.levels])
                if shape.outline:
                    outline = counted(_vec2(*point) for point in shape.outline)
                    kind, tail = _OUTLINE, tail + self._outlines.add(outline)
            wall = struct.Struct(f"<B2f{len(tail)}s").pack
            yield from [wall(kind, x, y, tail) for x, y in places]

    def _spawn(self, spawn: Spawn, index_of: Mapping[int, int]) -> bytes:
        prefab = spawn.prefab
        places = bytes(name in spawn.placed for name in ("at", "x", "y"))
        arguments = self._prefab(prefab) + places + blob(encode(spawn.arguments, prefab))
        links = counted(u32(index_of[target]) for target in spawn.links)
        return u32(spawn.object_id) + self._arguments.add(arguments) + _vec2(*spawn.at) + links


def _flat(properties: tiled.Properties, prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, given in properties.items():
        if isinstance(given.value, str):
            yield prefix + name, given.value
        elif isinstance(given.value, tuple):
            yield from _flat({str(i): x for i, x in enumerate(given.value)}, f"{prefix}{name}.")
        else:
            yield from _flat(given.value, f"{prefix}{name}.")
