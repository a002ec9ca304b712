"""Reads custom properties."""

from kiln.base.diagnostics import Mistake, quote
from kiln.maps.tiled.classes import Classes
from kiln.maps.tiled.element import Element
from kiln.maps.tiled.model import Properties, Property


def read_properties(owner: Element) -> dict[str, Property]:
    result: dict[str, Property] = {}
    for group in owner.all("properties"):
        for element in group.all("property"):
            name = element.string("name", None)
            if name in result:
                message = f"the property {quote(name)} is given twice"
                raise Mistake(element.place("name"), message, "delete one")
            result[name] = _property(element)
    return result


def with_class_defaults(owner: Element, classes: Classes) -> Properties:
    """The properties of a map, a layer or a tileset."""
    return classes.with_defaults(read_properties(owner), owner.string("class"))


def _property(element: Element) -> Property:
    kind = element.string("type") or "string"
    value: str | Properties | tuple[Property, ...]
    if kind == "class":
        value = read_properties(element)
    elif kind == "list":
        value = tuple(map(_property, element.all("item")))
    else:
        value = element.string("value", element.text)
    custom_type = element.string("propertytype")
    return Property(kind, value, element.place("name"), element.place("value"), custom_type)
