"""The order of work: find the maps, read them all, then check each as a room."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from kiln.base.diagnostics import Location, Mistake, Note, Report, quote
from kiln.base.limits import in_units
from kiln.maps.rooms import decor
from kiln.maps.rooms.exits import Exits
from kiln.maps.rooms.masks import enums_of
from kiln.maps.rooms.model import DecorationLayer, Room, Table, Walls
from kiln.maps.rooms.shapes import ShapeReader
from kiln.maps.rooms.spawns import Spawner, check_links
from kiln.maps.rooms.walls import build_walls
from kiln.maps.tiled import limits
from kiln.maps.tiled.element import Element
from kiln.maps.tiled.files import Files
from kiln.maps.tiled.maps import read_map
from kiln.maps.tiled.model import FLIP_X, FLIP_Y, Look, Map, Placement, TileLayer, TileRef
from kiln.maps.tiled.worlds import read_world
from kiln.schema import model


class Rooms:
    """The rooms of some maps and worlds. Making it raises `SchemaError` with every mistake."""

    def __init__(self, paths: Iterable[Path], schema: model.Schema | None) -> None:
        self._report = Report()
        self.schema = schema
        self.files = Files(self._report)
        self.warnings: list[Note] = []
        self._placements: dict[str, Placement] = {}
        self._maps: dict[str, Map | None] = {}
        self._cells = 0
        for path in paths:
            self._add_argument(path)
        self.rooms = tuple(self._checked_rooms())
        self._report.raise_if_any()

    def _checked_rooms(self) -> Iterator[Room]:
        shapes = ShapeReader(self._report, enums_of(self.schema))
        spawner = self.schema and Spawner(self.schema, Exits(self._maps), shapes, self._report)
        for name, source in self._maps.items():
            if source is None:
                continue
            if not spawner:
                check_links(source, self._report)
            spawns = spawner.spawns(source) if spawner else []
            decorations = tuple(self._decorations(source))
            with self._report.part():
                walls = build_walls(source, shapes)
                self._check_pools(walls, source)
                position = self._placements[name].position or (0, 0)
                yield Room(name, source, position, decorations, walls, spawns)

    def _add_argument(self, path: Path) -> None:
        at = Location(path, 0, 0)
        failures = self._report.failures
        with self._report.part():
            root = self.files.tree(path, at, *_kinds_of(path))
            if root.tag == "map":
                self._add(Placement(path, at), root)
            for placement in read_world(root, self.files) if root.tag == "world" else ():
                self._add(placement)
        if self._report.failures > failures:
            self._maps.setdefault(path.stem, None)

    def _add(self, placement: Placement, root: Element | None = None) -> None:
        name, at = placement.path.stem, placement.location
        if other := self._placements.get(name):
            self._merge(placement, other)
            return
        if len(self._placements) == limits.ROOMS:
            raise Mistake(at, f"there are more than the limit of {limits.ROOMS:,} rooms")
        if self._cells * 4 > limits.PACK_BYTES:
            raise Mistake(at, f"the pack is past the limit of {in_units(limits.PACK_BYTES)}")
        self._placements[name], self._maps[name] = placement, None
        with self._report.part():
            if len(name.encode(errors="replace")) > limits.ROOM_NAME_BYTES:
                message = (
                    f"{quote(name)} is longer than the limit of {limits.ROOM_NAME_BYTES} bytes"
                )
                raise Mistake(at, message, "give the map a shorter file name")
            source = read_map(root or self.files.tree(placement.path, at, "map"), self.files)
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
            self.files.absent.append(path)
            return
        self.files.inputs[path] = None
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
                    self.warnings.append(Note(each.location, message))
            look = Look(parallax=layer.parallax)
            yield DecorationLayer(layer.name, look, {}, layer.in_front, tuple(placed))

    def _check_pools(self, walls: Walls, source: Map) -> None:
        """A pool that is too small is only a warning, since a game may enlarge it as it starts."""
        needs: Counter[str] = Counter()
        for shape, places in walls.items():
            if isinstance(shape, Table) or shape.outline:
                needs["collide::Tiles" if isinstance(shape, Table) else "collide::Hitmap"] += len(
                    places
                )
        for pool in self.schema.components if self.schema else ():
            need = needs[pool.qualified_name]
            if pool.pool is not None and need > pool.pool:
                message = (
                    f"this room's walls need {need:,} of the pool {pool.qualified_name}, "
                    f"which holds {pool.pool:,} unless the game enlarges it"
                )
                self.warnings.append(Note(source.location, message))


def _kinds_of(path: Path) -> tuple[str, str]:
    """The first is what messages call it."""
    return ("world", "map") if path.suffix.lower() == ".world" else ("map", "world")
