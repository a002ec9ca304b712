"""Writes rooms as the bytes that docs/pack-format.md describes."""

import functools
import os
import struct
import sys
import zlib
from array import array
from collections.abc import Container, Iterator, Mapping
from pathlib import Path

from kiln.base.packing import blob, counted, text, u32
from kiln.maps.rooms import geometry
from kiln.maps.rooms.build import Rooms
from kiln.maps.rooms.model import DecorationLayer, Footprints, Room, Spawn, Table, Terrain, Walls
from kiln.maps.rooms.order import in_order
from kiln.maps.rooms.untyped import number_in
from kiln.maps.tiled import model as tiled
from kiln.maps.tiled.classes import layered
from kiln.maps.tiled.model import Shape
from kiln.schema import model
from kiln.schema.encoding import encode, signature

_MAGIC = b"KILNPACK"
_VERSION = 2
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
        self._footprint_lists = _Shared()
        # Each of these is written once, and then stands as its index.
        self._image = functools.cache(self._add_image)
        self._tileset = functools.cache(self._add_tileset)
        self._prefab = functools.cache(self._add_prefab)
        self._footprints = functools.cache(self._add_footprints)

    def pack(self, rooms: Rooms) -> bytes:
        written = counted(map(self._room, rooms.rooms))
        sources = map(self._path, (*rooms.files.inputs, *rooms.files.absent, *rooms.files.folders))
        shared = (self._images, self._tilesets, self._prefabs, self._arguments)
        walls = (self._tables, self._outlines, self._footprint_lists)
        lists = (counted(each.items) for each in (*shared, *walls))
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
        tiles = counted(map(self._tile, tileset.tiles.values()))
        return self._tilesets.add(head + flags + tiles + _properties(tileset.properties))

    def _add_footprints(self, footprints: Footprints) -> bytes:
        entries = sorted(footprints.by_tile.items(), key=lambda x: (x[0].tile.id, _flips(x[0])))
        return self._footprint_lists.add(
            counted(
                u32(used.tile.id)
                + bytes([_flips(used), whole])
                + counted(wall for solid, at in parts for wall in self._walls({solid: [at]}))
                for used, (whole, parts) in entries
            )
        )

    def _add_prefab(self, prefab: model.Prefab) -> bytes:
        assert self._schema  # without one, nothing is spawned
        return self._prefabs.add(text(self._schema.label(prefab)) + text(signature(prefab)))

    def _tile(self, tile: tiled.Tile) -> bytes:
        frames = counted(u32(frame.tile) + u32(frame.milliseconds) for frame in tile.frames)
        picture = self._image(tile.image) + _area(*tile.source)
        return (
            u32(tile.id) + text(tile.class_name) + picture + frames + _properties(tile.properties)
        )

    def _tile_ref(self, used: tiled.TileRef) -> bytes:
        return self._tileset(used.tileset) + u32(used.tile.id) + bytes([_flips(used)])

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
            _properties(source.properties),
            counted(u32(first) + self._tileset(each) for first, each in source.tilesets.items()),
            counted(self._layer(layer, front, index_of) for layer, front in room.layers),
            counted(self._walls(room.walls)),
            u32(urgent),
            counted(self._spawn(spawn, index_of) for spawn in spawns),
            self._terrain(room.terrain or Terrain((), (), ())),
        ]
        return b"".join(parts)

    def _layer(self, layer: tiled.Layer, front: bool, spawned: Container[int]) -> bytes:
        if isinstance(layer, tiled.TileLayer):
            cells = array("I", layer.cells)
            if sys.byteorder == "big":
                cells.byteswap()
            kind, body = _TILES, _area(*layer.area) + cells.tobytes()
        elif isinstance(layer, tiled.ObjectLayer):
            objects = sorted(layer.objects, key=lambda x: x.position[1] * layer.sorts_by_y)
            kind, body = (
                _OBJECTS,
                counted(self._object(x, layer.look.offset, x.id in spawned) for x in objects),
            )
        elif isinstance(layer, tiled.ImageLayer):
            assert layer.image  # or it would not be drawn
            kind, body = _IMAGE, self._image(layer.image) + bytes(layer.repeats)
        else:
            assert isinstance(layer, DecorationLayer)
            placed = (self._tile_ref(tile) + _vec2(*corner) for tile, corner in layer.decorations)
            kind, body = _DECORATIONS, counted(placed)
        look = layer.look
        choices = bytes([kind, look.visible, front, tiled.BLEND_MODES.index(look.blend)])
        colors = _f32(look.opacity) + bytes(map(round, look.tint))
        placing = _vec2(*look.offset) + _vec2(*look.parallax)
        owners = (*(group.properties for group in layer.groups), layer.properties)
        properties = _properties(functools.reduce(layered, owners))
        return text(layer.name) + choices + colors + placing + properties + body

    def _object(self, item: tiled.Object, offset: tiled.Point, spawns: bool) -> bytes:
        own = item.properties
        if item.tile:  # the game looks in the tile for what the object lacks
            merged = layered(item.tile.tile.properties, own)
            own = {name: merged[name] for name in own}
        parts = [
            u32(item.id) + text(item.class_name) + text(item.name),
            bytes([_SHAPES.index(None if item.tile else item.shape), item.visible, spawns]),
            _f32(item.opacity) + _rect(*geometry.bounds_of(item, offset)),
            _rect(*geometry.box_of(item)) + _vec2(*item.position) + _f32(item.rotation),
            counted(_vec2(*point) for point in item.points) + text(item.text),
            _properties(own),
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

    def _terrain(self, terrain: Terrain) -> bytes:
        stacks = counted(counted(map(u32, stack)) for stack in terrain.stacks)
        tilesets = counted(u32(key) + self._footprints(each) for key, each in terrain.tilesets)
        return counted(map(u32, terrain.layer_keys)) + stacks + tilesets

    def _spawn(self, spawn: Spawn, index_of: Mapping[int, int]) -> bytes:
        prefab = spawn.prefab
        places = bytes(name in spawn.placed for name in ("at", "x", "y"))
        arguments = self._prefab(prefab) + places + blob(encode(spawn.arguments, prefab))
        links = counted(u32(index_of[target]) for target in spawn.links)
        return u32(spawn.object_id) + self._arguments.add(arguments) + _vec2(*spawn.at) + links


def _flips(used: tiled.TileRef) -> int:
    return sum(1 << index for index, bit in enumerate(_FLIPS) if used.flips & bit)


def _properties(properties: tiled.Properties) -> bytes:
    return counted(_flat(properties))


def _flat(properties: tiled.Properties, prefix: str = "") -> Iterator[bytes]:
    for name, given in properties.items():
        if isinstance(given.value, str):
            number = number_in(given)
            tail = bytes([False]) if number is None else bytes([True]) + _f32(number)
            yield text(prefix + name) + text(given.value) + tail
        elif isinstance(given.value, tuple):
            yield from _flat({str(i): x for i, x in enumerate(given.value)}, f"{prefix}{name}.")
        else:
            yield from _flat(given.value, f"{prefix}{name}.")
