"""Checks each map as a room."""

from collections import Counter
from collections.abc import Iterator, Sequence

from kiln.base.diagnostics import quote
from kiln.maps.rooms import decor
from kiln.maps.rooms.exits import Exits
from kiln.maps.rooms.layers import Stacker
from kiln.maps.rooms.links import check_links, check_repeated_ids
from kiln.maps.rooms.masks import enums_of
from kiln.maps.rooms.model import DecorationLayer, Room, Table, Walls
from kiln.maps.rooms.shapes import ShapeReader
from kiln.maps.rooms.sources import Sources
from kiln.maps.rooms.spawns import Spawner
from kiln.maps.rooms.terrain import Surveyor, changes_tiles
from kiln.maps.rooms.walls import build_walls
from kiln.maps.tiled.model import FLIP_X, FLIP_Y, Look, Map, TileRef
from kiln.schema import model


class Rooms:
    """The rooms of some maps and worlds. Making it raises `SchemaError` with every mistake."""

    def __init__(
        self, sources: Sources, schema: model.Schema | None, front: Sequence[str] = ()
    ) -> None:
        """`front` are the patterns of the layers that are drawn over the sprites."""
        self._report = sources.report
        self.schema = schema
        self.files = sources.files
        stacker = Stacker(front, self.files)
        self.rooms = tuple(self._checked_rooms(sources, stacker))
        self.idle_patterns = stacker.idle_patterns
        self._report.raise_if_any()

    def _checked_rooms(self, sources: Sources, stacker: Stacker) -> Iterator[Room]:
        enums = enums_of(self.schema)
        shapes = ShapeReader(self._report, enums)
        spawner = self.schema and Spawner(self.schema, Exits(sources.maps), shapes, self._report)
        surveyor = Surveyor(self.files, enums) if changes_tiles(self.schema) else None
        for name, source in sources.maps.items():
            if source is None:
                continue
            check_repeated_ids(source, self._report)
            if not spawner:
                check_links(source, self._report)
            spawns = spawner.spawns(source) if spawner else []
            layers = stacker.in_drawing_order(source, tuple(self._decorations(source)))
            ignored = self.schema.ignored_classes if self.schema else frozenset()
            with self._report.part():
                walls = build_walls(source, shapes, ignored)
                self._check_pools(walls, source)
                position = sources.placements[name].position or (0, 0)
                terrain = surveyor.terrain(source, layers) if surveyor else None
                yield Room(name, source, position, layers, walls, spawns, terrain)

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
                if flaws := tileset.flaws.get(each.tile) if tileset else source.flaws:
                    with self._report.part():
                        self.files.refuse(flaws)
                elif tileset and each.tile in tileset.tiles:
                    flips = FLIP_X * each.flip_x | FLIP_Y * each.flip_y
                    tile = TileRef(tileset, tileset.tiles[each.tile], flips)
                    placed.append((tile, (each.x, each.y)))
                else:
                    lost = f"tile {each.tile} in the tileset" if tileset else "tileset"
                    message = f"the map has no {lost} {quote(each.tileset)}, so this is left out"
                    self.files.warn(each.location, message)
            look = Look(parallax=layer.parallax)
            yield DecorationLayer(layer.name, look, {}, (), layer.in_front, tuple(placed))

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
                self.files.warn(source.location, message)
