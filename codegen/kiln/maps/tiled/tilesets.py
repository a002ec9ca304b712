"""Reads tilesets and objects, which hold each other.

A tile's collision shapes are objects, and an object's template has a tileset of its own.
"""

from dataclasses import replace

from kiln.base.diagnostics import Mistake, quote
from kiln.base.files import too_many
from kiln.base.numbers import parse_float
from kiln.maps.tiled import limits
from kiln.maps.tiled.animations import OLD_PROPERTY, old_frames, read_frames
from kiln.maps.tiled.element import Element
from kiln.maps.tiled.files import Files, named_path
from kiln.maps.tiled.gids import Gids
from kiln.maps.tiled.images import read_image
from kiln.maps.tiled.model import (
    GID_MASK,
    Flaws,
    Image,
    Object,
    Point,
    Properties,
    Rect,
    Shape,
    Tile,
    Tileset,
)
from kiln.maps.tiled.properties import read_properties, with_class_defaults

_SHAPES = {shape.value: shape for shape in Shape}
_MOST_32_BITS = (1 << 32) - 1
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
    found: dict[int, Tileset | Flaws] = {}
    for element in owner.all("tileset"):
        first = element.integer("firstgid", None, 1, GID_MASK)
        # Tiled gives a tileset with no tiles the same first GID as the next, which then wins.
        with files.excusing() as flaws:
            if element.string("source"):
                path, at = named_path(element, "source"), element.place("source")
                found[first] = files.once("tileset", path, at, lambda root: _tileset(root, files))
            else:
                found[first] = _tileset(element, files)
        if flaws:
            found[first] = flaws
    return Gids(found, files)


def _tileset(element: Element, files: Files) -> Tileset:
    sheet = read_image(element, files)
    tiles = _cut(element, sheet) if sheet else {}
    flaws: dict[int, Flaws] = {}
    for described in element.all("tile"):
        number = described.integer("id", None, 0, GID_MASK)
        # A sheet that has shrunk leaves descriptions of tiles that are gone.
        if sheet is None or number in tiles:
            with files.excusing(f"tile {number}") as found:
                tiles[number] = _tile(described, number, tiles.get(number), files)
            if found:
                flaws[number] = found
    if len(tiles) > limits.TILESET_TILES:
        raise _too_many_tiles(element)

    name = element.string("name")
    _animate(tiles, flaws, name, files)
    properties: Properties = {}
    with files.excusing(because="so this tileset's properties are left out"):
        properties = with_class_defaults(element, files.classes)
    offset = element.first("tileoffset")
    fill = element.choice("fillmode", ("stretch", "preserve-aspect-fit"), "stretch")
    return Tileset(
        name=name,
        tiles=dict(sorted(tiles.items())),
        offset=(offset.integer("x"), offset.integer("y")) if offset else (0, 0),
        anchor=_ANCHORS[element.choice("objectalignment", _ANCHORS, "unspecified")],
        fits_grid=element.choice("tilerendersize", ("tile", "grid"), "tile") == "grid",
        keeps_aspect=fill != "stretch",
        properties=properties,
        flaws=flaws,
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
    groups = element.all("objectgroup")
    class_name = element.string("type") or element.string("class")
    no_gids = Gids({}, files)
    return Tile(
        number,
        image,
        source,
        element.places.get("type") or element.place("class"),
        class_name,
        files.classes.with_defaults(read_properties(element), class_name),
        tuple(shape for group in groups for shape in read_objects(group, no_gids, files)),
        read_frames(element),
    )


def _animate(tiles: dict[int, Tile], flaws: dict[int, Flaws], name: str, files: Files) -> None:
    """Checks the frames. A tile that lacks one of them is flawed, and keeps only its picture."""
    for number, tile in tiles.items():
        if lost := next((x for x in tile.frames if x.tile not in tiles), None):
            with files.excusing() as flaws[number]:
                if lost.tile in flaws:
                    files.refuse(flaws[lost.tile])
                message = f"tile {number} shows tile {lost.tile}, which {quote(name)} lacks"
                raise Mistake(tile.location, message, "remove the frame from its animation")
            tiles[number] = replace(tile, frames=())
        elif not tile.frames and "animation-frame0" in tile.properties:
            others = {k: x for k, x in tile.properties.items() if not OLD_PROPERTY.fullmatch(k)}
            with files.excusing(f"tile {number}", because="so it is not animated"):
                frames = old_frames(tile.properties, tiles)
                tiles[number] = replace(tile, frames=frames, properties=others)


def _own_image(element: Element, files: Files) -> tuple[Image, Rect]:
    image = read_image(element, files)
    if image is None:
        raise Mistake(element.location, "neither this tile nor its tileset has an image")
    x = element.integer("x", 0, 0, image.width - 1)
    y = element.integer("y", 0, 0, image.height - 1)
    width = element.integer("width", image.width - x, 1, image.width - x)
    height = element.integer("height", image.height - y, 1, image.height - y)
    return image, Rect(x, y, width, height)


def _too_many_tiles(element: Element) -> Mistake:
    return too_many(
        element.location, "tileset", limits.TILESET_TILES, "tiles", "is its tile size right?"
    )


def read_objects(group: Element, gids: Gids, files: Files) -> tuple[Object, ...]:
    result = []
    for element in group.all("object"):
        with files.report.part(f"object {element.string('id', '0')}"):
            item = _with_tile_defaults(_object(element, gids, files))
            properties = files.classes.with_defaults(item.properties, item.class_name)
            is_same = properties is item.properties
            result.append(item if is_same else replace(item, properties=properties))
    return tuple(result)


def _object(element: Element, gids: Gids, files: Files) -> Object:
    if element.string("template"):
        path, at = named_path(element, "template"), element.place("template")
        base = files.once("template", path, at, lambda root: _template(root, files))
        files.expand(path, at)
    else:
        base = Object(id=0, location=element.location, class_location=element.location)

    own_class = next((key for key in ("type", "class") if element.string(key)), None)
    drawn = next((child for child in element.children if child.tag in _SHAPES), None)
    gid = element.integer("gid", 0, 0, _MOST_32_BITS)
    return Object(
        id=element.integer("id", 0, 0, _MOST_32_BITS >> 1),
        location=element.location,
        name=element.string("name") or base.name,
        class_name=element.string(own_class) if own_class else base.class_name,
        class_location=element.place(own_class) if own_class else base.class_location,
        position=(element.number("x"), element.number("y")),
        size=(element.number("width", base.size[0]), element.number("height", base.size[1])),
        rotation=element.number("rotation", base.rotation),
        shape=_SHAPES[drawn.tag] if drawn else base.shape,
        points=_points(drawn) if drawn else base.points,
        text=drawn.text if drawn and drawn.tag == "text" else base.text,
        tile=gids.find(gid, element.place("gid")) or base.tile,
        visible=element.flag("visible", base.visible),
        opacity=element.number("opacity", base.opacity, 0, 1),
        properties={**base.properties, **read_properties(element)},
    )


def _template(root: Element, files: Files) -> Object:
    element = root.first("object")
    if element is None:
        raise Mistake(root.location, "this template has no object", "save it from Tiled")
    if element.string("template"):
        raise Mistake(element.place("template"), "a template cannot use a template")
    return _object(element, read_tilesets(root, files), files)


def _with_tile_defaults(item: Object) -> Object:
    if item.tile is None:
        return item
    tile = item.tile.tile
    item = replace(
        item, size=(item.size[0] or tile.source.width, item.size[1] or tile.source.height)
    )
    if item.class_name or not tile.class_name:
        return item
    return replace(item, class_name=tile.class_name, class_location=tile.location)


def _points(shape: Element) -> tuple[Point, ...]:
    points = []
    for pair in shape.string("points").split():
        x, y = map(parse_float, pair.partition(",")[::2])
        if x is None or y is None or not all(abs(n) <= limits.COORDINATE for n in (x, y)):
            message = f"{quote(pair)} is not a point within {limits.COORDINATE:,} pixels"
            raise Mistake(shape.location, message, "a point is two numbers, as in 16,-4.5")
        points.append((x, y))
    if not points and shape.tag in ("polygon", "polyline"):
        raise Mistake(shape.location, f"this {shape.tag} has no points", "delete the object")
    return tuple(points)
