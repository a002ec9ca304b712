"""A map as Tiled means it: templates applied, groups flattened and every reference followed.

Lengths are in pixels unless they say otherwise, and y grows downwards.
"""

from __future__ import annotations

import enum
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeAlias

from kiln.base.diagnostics import Location, Mistake

# The high bits of a GID. The fourth turns hexagonal tiles, and means nothing here.
FLIP_X = 0x8000_0000
FLIP_Y = 0x4000_0000
FLIP_DIAGONAL = 0x2000_0000
FLIPS = FLIP_X | FLIP_Y | FLIP_DIAGONAL
GID_MASK = 0x0FFF_FFFF

Point: TypeAlias = tuple[float, float]
Flaws: TypeAlias = Sequence[Mistake]  # they are errors only if a map shows what has them


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Color(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: int = 255


RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")
BLEND_MODES = (
    *("normal", "add", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge"),
    *("color-burn", "hard-light", "soft-light", "difference", "exclusion"),
)
WHITE = Color(255, 255, 255)


@dataclass(frozen=True)
class Property:
    """A scalar is still text: only the schema knows what it must be."""

    type: str  # Tiled's word: string, int, float, bool, color, file, object, class or list
    value: str | Properties | tuple[Property, ...]
    name_location: Location
    location: Location
    custom_type: str = ""  # the enum or class that was picked in Tiled
    is_default: bool = False  # nobody set it: it comes from a class in the project


Properties: TypeAlias = Mapping[str, Property]


@dataclass(frozen=True)
class Image:
    path: Path | None  # None if it is embedded
    data: bytes = field(repr=False)
    width: int
    height: int
    color_key: Color | None = None


class Frame(NamedTuple):
    tile: int
    milliseconds: int


@dataclass(frozen=True, eq=False, slots=True)
class Tile:
    id: int
    image: Image
    source: Rect
    location: Location
    class_name: str = ""
    properties: Properties = field(default_factory=dict)
    shapes: tuple[Object, ...] = ()
    frames: tuple[Frame, ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Tileset:
    name: str
    tiles: Mapping[int, Tile]  # in order of id
    offset: tuple[int, int]
    anchor: Point  # of its tile objects, as fractions of their size
    fits_grid: bool  # tile layers draw its tiles at the map's tile size
    keeps_aspect: bool
    properties: Properties
    flaws: Mapping[int, Flaws]  # by tile


class TileRef(NamedTuple):
    tileset: Tileset
    tile: Tile
    flips: int


class Shape(enum.Enum):
    RECTANGLE = "rectangle"
    ELLIPSE = "ellipse"
    CAPSULE = "capsule"
    POINT = "point"
    POLYGON = "polygon"
    POLYLINE = "polyline"
    TEXT = "text"


@dataclass(frozen=True, eq=False, kw_only=True)
class Object:
    """It turns clockwise about `position`, which is its top left corner unless it has a tile."""

    id: int
    location: Location
    name: str = ""
    class_name: str = ""  # its own, its template's or its tile's
    class_location: Location
    position: Point = (0, 0)
    size: Point = (0, 0)
    rotation: float = 0  # in degrees
    shape: Shape = Shape.RECTANGLE
    points: tuple[Point, ...] = ()  # from `position`
    text: str = ""
    tile: TileRef | None = None
    visible: bool = True
    opacity: float = 1
    properties: Properties = field(default_factory=dict)  # over its template's and its class's


@dataclass(frozen=True)
class Look:
    """How a layer is drawn, with its groups' share included."""

    offset: Point = (0, 0)
    parallax: Point = (1, 1)
    opacity: float = 1
    tint: tuple[float, ...] = WHITE  # as a Color, but Tiled rounds the product only once
    visible: bool = True
    blend: str = "normal"


class Group(NamedTuple):
    name: str
    properties: Properties


@dataclass(frozen=True, eq=False)
class Layer:
    name: str
    look: Look
    properties: Properties
    groups: tuple[Group, ...]  # those that it is in, from the outermost


@dataclass(frozen=True, eq=False, kw_only=True)
class TileLayer(Layer):
    area: Rect  # in tiles; of an infinite map's layer, the least that holds all that it has
    cells: Sequence[int]  # GIDs, row by row
    tiles: Mapping[int, TileRef]  # for each GID in `cells` but the empty ones


@dataclass(frozen=True, eq=False, kw_only=True)
class ObjectLayer(Layer):
    objects: tuple[Object, ...]
    sorts_by_y: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class ImageLayer(Layer):
    image: Image | None
    repeats: tuple[bool, bool]


@dataclass(frozen=True, eq=False, kw_only=True)
class Map:
    path: Path
    location: Location
    area: Rect  # in tiles; only an infinite map's may start elsewhere than at zero
    tile_size: tuple[int, int]
    render_order: str
    background: Color | None
    parallax_origin: Point
    tilesets: Mapping[int, Tileset]  # by rising first GID
    layers: tuple[Layer, ...]
    properties: Properties
    flaws: Flaws  # of the tilesets that could not be read
    repeated_ids: Mapping[int, tuple[Location, Location]]  # two objects that were saved with each
    damaged: bool  # a mistake in it has been reported, and objects may be lost

    def objects(self) -> Iterator[tuple[ObjectLayer, Object]]:
        for layer in self.layers:
            if isinstance(layer, ObjectLayer):
                yield from ((layer, item) for item in layer.objects)


@dataclass(frozen=True)
class Placement:
    """A map that a world or the command line names."""

    path: Path
    location: Location
    position: tuple[int, int] | None = None
