"""Gives Tiled's JSON the shape of its XML. This is all that Kiln knows of how the two differ."""

import json

from kiln.base.diagnostics import Location, Mistake
from kiln.base.json_tree import JsonObject
from kiln.maps.tiled.element import Element

_LAYER_TAGS = {"tilelayer": "layer"}
_TYPES_OF_VALUES = {bool: "bool", int: "int", float: "float", JsonObject: "class", list: "list"}
# What tells files apart that do not say what they are.
_TELLING_KEYS = {"layers": "map", "object": "template", "maps": "world", "patterns": "world"}


def as_element(root: JsonObject) -> Element:
    guesses = (kind for key, kind in _TELLING_KEYS.items() if key in root)
    kind = root.get("type") or next(guesses, "tileset" if "tilewidth" in root else "")
    forms = {"map": _map, "tileset": _tileset, "template": _template, "world": _world}
    return forms[kind](root) if isinstance(kind, str) and kind in forms else _plain("", root)


def class_as_element(source: JsonObject) -> Element:
    """A class of a project, with its members as properties."""
    members = [x for x in _objects(source, "members") if x.get("value") is not None]
    listed = [_listed_property("property", member) for member in members]
    for each in listed:
        each.attributes["propertytype"] = each.string("propertyType")
    group = Element("properties", source.location, children=listed)
    return Element("class", source.location, children=[group])


def _map(source: JsonObject) -> Element:
    element = _with_properties("map", source)
    element.children += map(_tileset, _objects(source, "tilesets"))
    element.children += map(_layer, _objects(source, "layers"))
    return element


def _world(source: JsonObject) -> Element:
    element = _plain("world", source)
    element.children += (_plain("map", each) for each in _objects(source, "maps"))
    element.children += (_plain("pattern", each) for each in _objects(source, "patterns"))
    return element


def _template(source: JsonObject) -> Element:
    element = _plain("template", source)
    element.children += map(_tileset, _one(source, "tileset"))
    element.children += map(_object, _one(source, "object"))
    return element


def _tileset(source: JsonObject) -> Element:
    element = _with_properties("tileset", source)
    element.children += _image(source)
    element.children += (_plain("tileoffset", each) for each in _one(source, "tileoffset"))
    if isinstance(source.get("tiles"), list):
        element.children += map(_tile, _objects(source, "tiles"))
    else:
        element.children += _keyed_tiles(source)
    return element


def _keyed_tiles(source: JsonObject) -> list[Element]:
    """Before Tiled 1.2, three objects keyed by id held the tiles."""
    tiles: dict[str, Element] = {}
    for keyed in _one(source, "tiles"):
        tiles = {key: _tile(tile) for key in keyed for tile in _one(keyed, key)}
    for keyed in _one(source, "tileproperties"):
        for key in keyed:
            types = [x for all_ in _one(source, "tilepropertytypes") for x in _one(all_, key)]
            tile = tiles.setdefault(key, Element("tile", keyed.places[key]))
            tile.children += (_keyed_properties(x, *types) for x in _one(keyed, key))
    for key, tile in tiles.items():
        tile.attributes["id"] = key
    return list(tiles.values())


def _tile(source: JsonObject) -> Element:
    element = _with_properties("tile", source)
    element.children += _image(source)
    element.children += (_layer(each, "objectgroup") for each in _one(source, "objectgroup"))
    frames = [_plain("frame", each) for each in _objects(source, "animation")]
    element.children.append(Element("animation", source.location, children=frames))
    return element


def _image(source: JsonObject) -> list[Element]:
    if not source.get("image"):
        return []
    names = {
        "image": "source",
        "imagewidth": "width",
        "imageheight": "height",
        "transparentcolor": "trans",
    }
    attributes = {name: _text(source[key]) for key, name in names.items() if key in source}
    places = {name: source.places[key] for key, name in names.items() if key in source}
    return [Element("image", source.places["image"], attributes, places=places)]


def _layer(source: JsonObject, kind: str = "") -> Element:
    kind = kind or _text(source.get("type"))
    if not kind:
        raise Mistake(source.location, "this layer has no 'type'", "save it from Tiled")
    element = _with_properties(_LAYER_TAGS.get(kind, kind), source)
    element.children += _image(source)
    element.children += map(_layer, _objects(source, "layers"))
    element.children += map(_object, _objects(source, "objects"))
    if "data" in source or "chunks" in source:
        data = _cells("data", source)
        data.children += (_cells("chunk", each) for each in _objects(source, "chunks"))
        element.children.append(data)
    return element


def _cells(tag: str, source: JsonObject) -> Element:
    data = source.get("data")
    element = _plain(tag, source)
    element.location = element.place("data")
    if isinstance(data, list):
        element.cells = data
    else:
        element.text = element.attributes.pop("data", "")
    return element


def _object(source: JsonObject) -> Element:
    element = _with_properties("object", source)
    element.location = element.place("id")
    for shape in ("ellipse", "capsule", "point"):
        if source.get(shape):
            element.children.append(Element(shape, source.places[shape]))
    for shape in ("polygon", "polyline"):
        if source.get(shape) is not None:
            pairs = (f"{_text(p.get('x'))},{_text(p.get('y'))}" for p in _objects(source, shape))
            points = {"points": " ".join(pairs)}
            element.children.append(Element(shape, source.places[shape], points))
    for text in _one(source, "text"):
        element.children.append(Element("text", text.location, text=_text(text.get("text"))))
    return element


def _with_properties(tag: str, source: JsonObject) -> Element:
    element = _plain(tag, source)
    keyed = source.get("properties")
    if isinstance(keyed, JsonObject):
        element.children.append(_keyed_properties(keyed, *_one(source, "propertytypes")))
    elif given := _objects(source, "properties"):
        # Null is how Tiled exports a default of infinity, so it counts as not set.
        listed = [_listed_property("property", x) for x in given if x.get("value") is not None]
        element.children.append(Element("properties", source.location, children=listed))
    return element


def _keyed_properties(values: JsonObject, types: JsonObject | None = None) -> Element:
    """A class's members, or all properties before Tiled 1.2."""
    element = Element("properties", values.location)
    for name, value in values.items():
        child = Element("property", values.places[name], {"name": name})
        if types and name in types:
            child.attributes["type"] = _text(types[name])
        if value is not None:
            element.children.append(_fill(child, value))
    return element


def _listed_property(tag: str, source: JsonObject) -> Element:
    return _fill(_plain(tag, source), source.get("value"))


def _fill(element: Element, value: object) -> Element:
    element.attributes.setdefault("type", _TYPES_OF_VALUES.get(type(value), "string"))
    if isinstance(value, JsonObject):
        element.children.append(_keyed_properties(value))
    elif isinstance(value, list):
        element.children += (_item(item, element.place("value")) for item in value)
    else:
        element.attributes["value"] = _text(value)
    return element


def _item(item: object, at: Location) -> Element:
    if isinstance(item, JsonObject) and "type" in item and "value" in item:
        return _listed_property("item", item)
    return _fill(Element("item", at), item)


def _plain(tag: str, source: JsonObject) -> Element:
    attributes = {key: _text(value) for key, value in source.items() if value is not None}
    return Element(tag, source.location, attributes, places=source.places)


def _text(value: object) -> str:
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    return value if isinstance(value, str) else "" if value is None else json.dumps(value)


def _objects(source: JsonObject, key: str) -> list[JsonObject]:
    items = source.get(key)
    if items is None:
        return []
    if not isinstance(items, list) or not all(isinstance(item, JsonObject) for item in items):
        raise Mistake(source.places[key], f"'{key}' must be an array of objects")
    return items


def _one(source: JsonObject, key: str) -> list[JsonObject]:
    """A list, so that what is absent needs no test."""
    value = source.get(key)
    if value is None:
        return []
    if not isinstance(value, JsonObject):
        raise Mistake(source.places[key], f"'{key}' must be an object, in braces")
    return [value]
