"""Reads a map and its layers."""

from collections.abc import Iterator, Sequence

from kiln.base.diagnostics import Mistake, quote
from kiln.base.files import too_many
from kiln.maps.tiled import limits, model
from kiln.maps.tiled.cells import CellReader, check_size, enclosing
from kiln.maps.tiled.element import Element
from kiln.maps.tiled.files import Files
from kiln.maps.tiled.images import read_image
from kiln.maps.tiled.model import Group, Look, Rect
from kiln.maps.tiled.object_ids import with_unique_ids
from kiln.maps.tiled.properties import with_class_defaults
from kiln.maps.tiled.tilesets import read_objects, read_tilesets

_CHUNK = 16  # in tiles, whatever size the file's chunks have


def read_map(root: Element, files: Files) -> model.Map:
    orientation = root.string("orientation", None)
    if orientation != "orthogonal":
        message = f"this map's orientation is {quote(orientation)}; Kiln reads only orthogonal maps"
        raise Mistake(root.place("orientation"), message)
    is_infinite = root.flag("infinite")
    area = Rect(0, 0, root.integer("width", None, 0), root.integer("height", None, 0))
    if not is_infinite:
        check_size(area, root.place("width"), "this map")
    tile_width = root.integer("tilewidth", None, 1, limits.TILE_SIDE)
    tile_height = root.integer("tileheight", None, 1, limits.TILE_SIDE)

    failures = files.report.failures
    reader = _LayerReader(root, files, is_infinite)
    layers, repeated_ids = with_unique_ids(reader.read(), root.location, files)
    if is_infinite:
        area = _infinite_area(area, layers)
        check_size(area, root.location, "this map")
    return model.Map(
        path=root.location.file,
        location=root.location,
        area=area,
        tile_size=(tile_width, tile_height),
        render_order=root.choice("renderorder", model.RENDER_ORDERS, "right-down"),
        background=root.color("backgroundcolor"),
        parallax_origin=(root.number("parallaxoriginx"), root.number("parallaxoriginy")),
        tilesets=reader.gids.tilesets,
        layers=layers,
        properties=with_class_defaults(root, files.classes),
        flaws=reader.gids.flaws,
        repeated_ids=repeated_ids,
        damaged=files.report.failures > failures,
    )


class _LayerReader:
    def __init__(self, root: Element, files: Files, is_infinite: bool) -> None:
        self.gids = read_tilesets(root, files)
        self._root = root
        self._files = files
        self._is_infinite = is_infinite
        self._cells = CellReader()

    def read(self) -> list[model.Layer]:
        readers = {"layer": self._tiles, "objectgroup": self._group, "imagelayer": self._image}
        found = [each for each in self._flatten(self._root, Look(), ()) if each[0].tag in readers]
        if len(found) > limits.LAYERS:
            raise too_many(
                found[limits.LAYERS][0].location, "map", limits.LAYERS, "layers", "merge some"
            )
        layers = []
        for element, outer, groups in found:
            with self._files.report.part(f"layer {quote(element.string('name'))}"):
                look = _look(element, outer)
                properties = with_class_defaults(element, self._files.classes)
                common = model.Layer(element.string("name"), look, properties, groups)
                layers.append(readers[element.tag](element, common))
        return layers

    def _flatten(
        self, parent: Element, look: Look, groups: tuple[Group, ...]
    ) -> Iterator[tuple[Element, Look, tuple[Group, ...]]]:
        for child in parent.children:
            if child.tag == "group":
                group = Group(child.string("name"), {})
                with self._files.excusing(because="so this group's properties are left out"):
                    group = Group(group.name, with_class_defaults(child, self._files.classes))
                yield from self._flatten(child, _look(child, look), (*groups, group))
            else:
                yield child, look, groups

    def _tiles(self, element: Element, common: model.Layer) -> model.Layer:
        area, cells = self._cells.read(element, self._is_infinite)
        tiles = {}
        for gid in sorted(set(cells)):
            try:
                if tile := self.gids.find(gid, element.location):
                    tiles[gid] = tile
            except Mistake as error:
                row, column = divmod(cells.index(gid), area.width)
                message = f"at cell ({area.x + column}, {area.y + row}), {error.message}"
                raise Mistake(error.location, message, error.hint) from None
        return model.TileLayer(**vars(common), area=area, cells=cells, tiles=tiles)

    def _group(self, element: Element, common: model.Layer) -> model.Layer:
        order = element.choice("draworder", ("topdown", "index"), "topdown")
        objects = read_objects(element, self.gids, self._files)
        return model.ObjectLayer(**vars(common), objects=objects, sorts_by_y=order == "topdown")

    def _image(self, element: Element, common: model.Layer) -> model.Layer:
        repeats = element.flag("repeatx"), element.flag("repeaty")
        image = None
        with self._files.excusing(because="but its layer is hidden") as flaws:
            image = read_image(element, self._files)
        if flaws and common.look.visible and common.look.opacity > 0:
            raise flaws[0]
        return model.ImageLayer(**vars(common), image=image, repeats=repeats)


def _infinite_area(stated: Rect, layers: Sequence[model.Layer]) -> Rect:
    """Its stated size while its tiles fit in that; otherwise whole chunks, as Tiled shows it."""
    filled = enclosing(x.area for x in layers if isinstance(x, model.TileLayer))
    if enclosing([stated, filled]) == stated:
        return stated
    left, top = filled.x - filled.x % _CHUNK, filled.y - filled.y % _CHUNK
    width, height = filled.x + filled.width - left, filled.y + filled.height - top
    return Rect(left, top, width + -width % _CHUNK, height + -height % _CHUNK)


def _look(element: Element, outer: Look) -> Look:
    tint = element.color("tintcolor") or model.WHITE
    if not element.string("tintcolor").startswith("#"):
        tint = model.WHITE  # Tiled shows no tint then
    # An image layer's offset was once its position.
    x, y = (element.number(key) if element.tag == "imagelayer" else 0 for key in "xy")
    look = Look(
        offset=(
            outer.offset[0] + element.number("offsetx", x),
            outer.offset[1] + element.number("offsety", y),
        ),
        parallax=(
            outer.parallax[0] * element.number("parallaxx", 1),
            outer.parallax[1] * element.number("parallaxy", 1),
        ),
        opacity=outer.opacity * element.number("opacity", 1, 0, 1),
        tint=tuple(a * b / 255 for a, b in zip(outer.tint, tint, strict=True)),
        visible=element.flag("visible", True) and outer.visible,
        blend=element.choice("mode", model.BLEND_MODES, "normal"),
    )
    if max(map(abs, look.parallax)) > limits.COORDINATE:
        message = f"with its groups', this parallax passes the limit of {limits.COORDINATE:,}"
        raise Mistake(element.location, message)
    return look
