"""The order of work: find the maps, read them all, then check each as a room."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kiln.base.diagnostics import Location, Note, Report, quote
from kiln.base.limits import in_units
from kiln.maps.rooms import decor
from kiln.maps.rooms.exits import Exits
from kiln.maps.rooms.masks import enums_of
from kiln.maps.rooms.model import DecorationLayer, Room, Table, Walls
from kiln.maps.rooms.order import in_order
from kiln.maps.rooms.shapes import ShapeReader
from kiln.maps.rooms.spawns import Spawner, check_links
from kiln.maps.rooms.walls import build_walls
from kiln.maps.tiled import limits
from kiln.maps.tiled.element import Element, MapError
from kiln.maps.tiled.files import Files
from kiln.maps.tiled.maps import read_map
from kiln.maps.tiled.model import FLIP_X, FLIP_Y, Map, Placement, TileLayer, TileRef
from kiln.maps.tiled.worlds import read_world
from kiln.schema import model


@dataclass(frozen=True)
class Rooms:
    rooms: tuple[Room, ...]
    warnings: tuple[Note, ...]
    inputs: tuple[Path, ...]  # every file that was read
    absent: tuple[Path, ...]  # the decoration files that were looked for in vain
    searched: tuple[Path, ...]  # the folders that worlds' patterns were matched in


def build_rooms(paths: Iterable[Path], schema: model.Schema | None = None) -> Rooms:
    """Takes maps and worlds. Raises `SchemaError` with every mistake in them."""
    return _Builder(schema).build(paths)


class _Builder:
    def __init__(self, schema: model.Schema | None) -> None:
        self._schema = schema
        self._report = Report()
        self._files = Files(self._report)
        self._placements: dict[str, Placement] = {}
        self._maps: dict[str, Map | None] = {}
        self._cells = 0
        self._warnings: list[Note] = []
        self._absent: list[Path] = []

    def build(self, paths: Iterable[Path]) -> Rooms:
        for path in paths:
            self._add_argument(path)
        shapes = ShapeReader(self._files, enums_of(self._schema))
        exits = Exits(self._maps)
        spawner = self._schema and Spawner(self._schema, exits, shapes, self._report)
        rooms = []
        for name, source in self._maps.items():
            if source is None:
                continue
            if not spawner:
                check_links(source, self._report)
            spawns = spawner.spawns(source) if spawner else []
            decorations = tuple(self._decorations(source))
            with self._files.part():
                room = Room(
                    name=name,
                    map=source,
                    position=self._placements[name].position or (0, 0),
                    decorations=decorations,
                    walls=self._checked(build_walls(source, shapes), source),
                    spawns=tuple(spawns),
                    urgent=0,
                )
                rooms.append(room)
        self._report.raise_if_any()
        return Rooms(
            tuple(map(_ordered, rooms)),
            tuple(self._warnings),
            tuple(self._files.inputs),
            tuple(self._absent),
            tuple(self._files.folders),
        )

    def _add_argument(self, path: Path) -> None:
        at = Location(path, 0, 0)
        failures = self._files.failures
        with self._files.part():
            root = self._files.tree(path, at, *_kinds_of(path))
            if root.tag == "map":
                self._add(Placement(path, at), root)
            for placement in read_world(root, self._files) if root.tag == "world" else ():
                self._add(placement)
        if self._files.failures > failures:
            self._maps.setdefault(path.stem, None)

    def _add(self, placement: Placement, root: Element | None = None) -> None:
        name, at = placement.path.stem, placement.location
        if other := self._placements.get(name):
            self._merge(placement, other)
            return
        if len(self._placements) == limits.ROOMS:
            raise MapError(at, f"there are more than the limit of {limits.ROOMS:,} rooms")
        if self._cells * 4 > limits.PACK_BYTES:
            raise MapError(at, f"the pack is past the limit of {in_units(limits.PACK_BYTES)}")
        self._placements[name], self._maps[name] = placement, None
        with self._files.part():
            if len(name.encode(errors="replace")) > limits.ROOM_NAME_BYTES:
                message = (
                    f"{quote(name)} is longer than the limit of {limits.ROOM_NAME_BYTES} bytes"
                )
                raise MapError(at, message, "give the map a shorter file name")
            source = read_map(root or self._files.tree(placement.path, at, "map"), self._files)
            self._maps[name] = source
            self._cells += sum(len(x.cells) for x in source.layers if isinstance(x, TileLayer))

    def _merge(self, placement: Placement, other: Placement) -> None:
        """A map may be named both by a world and on the command line."""
        name, at = placement.path.stem, placement.location
        if placement.path.resolve() != other.path.resolve():
            message = f"'{placement.path}' and '{other.path}' would both be the room {quote(name)}"
            self._report.error(at, message, "a room is named after its file; rename one")
        elif other.position is None:
            self._placements[name] = placement
        elif placement.position not in (None, other.position):
            message = f"the room {quote(name)} is in two places"
            self._report.clash(at, message, "remove one", other.location, "this is the other")

    def _decorations(self, source: Map) -> Iterator[DecorationLayer]:
        path = source.path.with_suffix(decor.SUFFIX)
        if not path.exists():
            self._absent.append(path)
            return
        self._files.inputs[path] = None
        tilesets = {each.name: each for each in reversed(list(source.tilesets.values()))}
        for layer in decor.read_decor(path, self._report):
            placed = []
            for each in layer.decorations:
                tileset = tilesets.get(each.tileset)
                if tileset and each.tile in tileset.tiles:
                    flips = FLIP_X * each.flip_x | FLIP_Y * each.flip_y
                    tile = TileRef(tileset, tileset.tiles[each.tile], flips)
                    placed.append((tile, (each.x, each.y)))
                else:
                    lost = f"tile {each.tile} in the tileset" if tileset else "tileset"
                    message = f"the map has no {lost} {quote(each.tileset)}, so this is left out"
                    self._warnings.append(Note(each.location, message))
            yield DecorationLayer(layer.name, layer.in_front, layer.parallax, tuple(placed))

    def _checked(self, walls: Walls, source: Map) -> Walls:
        """A pool that is too small is only a warning, since a game may enlarge it as it starts."""
        needs = {
            "collide::Tiles": _count(x for shape, x in walls.items() if isinstance(shape, Table)),
            "collide::Hitmap": _count(
                x for shape, x in walls.items() if not isinstance(shape, Table) and shape.outline
            ),
        }
        for pool in self._schema.components if self._schema else ():
            need = needs.get(pool.qualified_name, 0)
            if pool.pool is not None and need > pool.pool:
                message = (
                    f"this room's walls need {need:,} of the pool {pool.qualified_name}, "
                    f"which holds {pool.pool:,} unless the game enlarges it"
                )
                self._warnings.append(Note(source.location, message))
        return walls


def _count(groups: Iterable[Sequence[object]]) -> int:
    return sum(map(len, groups))


def _kinds_of(path: Path) -> tuple[str, str]:
    """The first is what messages call it."""
    return ("world", "map") if path.suffix.lower() == ".world" else ("map", "world")


def _ordered(room: Room) -> Room:
    spawns, urgent = in_order(room.spawns)
    return replace(room, spawns=spawns, urgent=urgent)
