"""The checked rooms: what `build` makes and `pack` writes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from kiln.maps.tiled.model import Layer, Map, Point, TileRef
from kiln.schema.model import Prefab, RecordValue


class Table(NamedTuple):
    """A `collide::Tiles`, placed by its top left corner."""

    tile: Point
    columns: int
    cells: bytes


class Solid(NamedTuple):
    """A `collide::Body`, placed by its centre. With an outline, it is a hitmap."""

    half: Point
    sides: int
    levels: int
    outline: tuple[Point, ...] = ()


Walls: TypeAlias = Mapping[Table | Solid, Sequence[Point]]  # each shape, and where it stands


@dataclass(frozen=True)
class Spawn:
    object_id: int
    prefab: Prefab
    arguments: RecordValue  # an entity is 0 for null, or n for the nth of `links`
    placed: frozenset[str]  # which of at, x and y the game fills from `at`
    at: Point
    links: tuple[int, ...]  # object ids
    high_priority: bool


@dataclass(frozen=True, eq=False)
class DecorationLayer(Layer):
    in_front: bool
    decorations: tuple[tuple[TileRef, Point], ...]


class Drawn(NamedTuple):
    layer: Layer
    in_front: bool  # of the game's sprites


class Footprint(NamedTuple):
    """The walls that a tile makes in a cell."""

    whole: int  # the table's byte, for a shape that fills the cell
    parts: Sequence[tuple[Solid, Point]]  # the others, from the cell's corner


@dataclass(frozen=True, eq=False)
class Footprints:
    """Those of a tileset's tiles that make walls, however they are flipped, at one size of cell."""

    by_tile: Mapping[TileRef, Footprint]


@dataclass(frozen=True)
class Terrain:
    """What a game needs to change a room's cells."""

    layer_keys: Sequence[int]  # for each layer that is drawn
    stacks: Sequence[Sequence[int]]  # the indexes of the layers that share their tables
    tilesets: Sequence[tuple[int, Footprints]]  # the key of each of the map's


@dataclass(frozen=True)
class Room:
    name: str
    map: Map
    position: Point
    layers: Sequence[Drawn]  # in drawing order
    walls: Walls
    spawns: Sequence[Spawn]  # in the order of the map
    terrain: Terrain | None  # only if the schema imports kiln/tiles.yaml
