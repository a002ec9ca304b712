"""Reads tilesets: sheets and collections of images, embedded or in files of their own."""

from __future__ import annotations

from kiln.base.diagnostics import AlreadyReportedError, quote
from kiln.maps.tiled import limits
from kiln.maps.tiled.element import Element, MapError
from kiln.maps.tiled.files import Files, named_path
from kiln.maps.tiled.gids import Gids
from kiln.maps.tiled.images import read_image
from kiln.maps.tiled.model import GID_MASK, Frame, Image, Rect, Tile, Tileset
from kiln.maps.tiled.objects import ObjectReader
from kiln.maps.tiled.properties import read_properties

_ANCHORS = {
    "unspecified": (0.0, 1.0),
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
}


def read_tilesets(owner: Element, files: Files) -> Gids:
    """Those of a map or a template."""
    found: dict[int, Tileset | None] = {}
    for element in owner.all("tileset"):
        first = element.integer("firstgid", None, 1, GID_MASK)
        # Tiled gives a tileset with no tiles the same first GID as the next, which then wins.
        found[first] = None
        with files.part():
            if element.string("source"):
                path, at = named_path(element, "source"), element.place("source")
                found[first] = files.once("tileset", path, at, lambda root: _tileset(root, files))
            else:
                found[first] = _tileset(element, files)
    return Gids(found)


def _tileset(element: Element, files: Files) -> Tileset:
    sheet = read_image(element, files)
    tiles = _cut(element, sheet) if sheet else {}
    failures = files.failures
    for described in element.all("tile"):
        with files.part(f"tile {described.string('id')}"):
            number = described.integer("id", None, 0, GID_MASK)
            # A sheet that has shrunk leaves descriptions of tiles that are gone.
            if sheet is None or number in tiles:
                tiles[number] = _tile(described, number, tiles.get(number), files)
    if files.failures > failures:
        raise AlreadyReportedError
    if len(tiles) > limits.TILESET_TILES:
        raise _too_many_tiles(element)

    name = element.string("name")
    for tile in tiles.values():
        for frame in tile.frames:
            if frame.tile not in tiles:
                message = f"tile {tile.id} shows tile {frame.tile}, which {quote(name)} lacks"
                raise MapError(tile.location, message, "remove the frame from its animation")
    offset = element.first("tileoffset")
    fill = element.choice("fillmode", ("stretch", "preserve-aspect-fit"), "stretch")
    return Tileset(
        name=name,
        location=element.location,
        tiles=dict(sorted(tiles.items())),
        offset=(offset.integer("x"), offset.integer("y")) if offset else (0, 0),
        anchor=_ANCHORS[element.choice("objectalignment", _ANCHORS, "unspecified")],
        fits_grid=element.choice("tilerendersize", ("tile", "grid"), "tile") == "grid",
        keeps_aspect=fill != "stretch",
    )


def _cut(element: Element, sheet: Image) -> dict[int, Tile]:
    """Like Tiled, it counts the tiles that fit, whatever `columns` and `tilecount` say."""
    width = element.integer("tilewidth", None, 1, limits.TILE_SIDE)
    height = element.integer("tileheight", None, 1, limits.TILE_SIDE)
    margin, spacing = element.integer("margin", 0, 0), element.integer("spacing", 0, 0)
    columns = range(margin, sheet.width - width + 1, width + spacing)
    rows = range(margin, sheet.height - height + 1, height + spacing)
    if len(columns) * len(rows) > limits.TILESET_TILES:
        raise _too_many_tiles(element)
    sources = (Rect(x, y, width, height) for y in rows for x in columns)
    return {n: Tile(n, sheet, source, element.location) for n, source in enumerate(sources)}


def _tile(element: Element, number: int, cut: Tile | None, files: Files) -> Tile:
    image, source = (cut.image, cut.source) if cut else _own_image(element, files)
    objects = ObjectReader(files, read_tilesets)
    groups = element.all("objectgroup")
    frames = [frame for each in element.all("animation") for frame in each.all("frame")]
    return Tile(
        number,
        image,
        source,
        element.places.get("type") or element.place("class"),
        element.string("type") or element.string("class"),
        read_properties(element),
        tuple(shape for group in groups for shape in objects.read_all(group, Gids({}))),
        tuple(
            Frame(x.integer("tileid", None, 0, GID_MASK), x.integer("duration", None, 0))
            for x in frames
        ),
    )


def _own_image(element: Element, files: Files) -> tuple[Image, Rect]:
    image = read_image(element, files)
    if image is None:
        raise MapError(element.location, "neither this tile nor its tileset has an image")
    x = element.integer("x", 0, 0, image.width - 1)
    y = element.integer("y", 0, 0, image.height - 1)
    width = element.integer("width", image.width - x, 1, image.width - x)
    height = element.integer("height", image.height - y, 1, image.height - y)
    return image, Rect(x, y, width, height)


def _too_many_tiles(element: Element) -> MapError:
    message = f"this tileset has more than the limit of {limits.TILESET_TILES:,} tiles"
    return MapError(element.location, message, "is its tile size right?")
