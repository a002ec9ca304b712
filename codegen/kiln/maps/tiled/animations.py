"""Reads a tile's animation."""

import re
from collections.abc import Container
from itertools import count

from kiln.base.diagnostics import Mistake, quote
from kiln.maps.tiled import limits
from kiln.maps.tiled.element import Element
from kiln.maps.tiled.model import GID_MASK, Frame, Properties, Property

OLD_PROPERTY = re.compile("animation-(frame|delay)[0-9]+")
_OLD_UNIT_MS = 10


def read_frames(tile: Element) -> tuple[Frame, ...]:
    return tuple(
        Frame(frame.integer("tileid", None, 0, GID_MASK), frame.integer("duration", None, 0))
        for animation in tile.all("animation")
        for frame in animation.all("frame")
    )


def old_frames(properties: Properties, tiles: Container[int]) -> tuple[Frame, ...]:
    """Before Tiled had animations, games kept them in properties, which it still reads."""
    frames = []
    for index in count():
        shown, delay = (properties.get(f"animation-{x}{index}") for x in ("frame", "delay"))
        if not shown or not delay:
            break
        frames.append(Frame(_whole(shown), _whole(delay) * _OLD_UNIT_MS))
        if frames[-1].tile not in tiles:
            raise Mistake(shown.location, f"the tileset has no tile {frames[-1].tile}")
    return tuple(frames)


def _whole(given: Property) -> int:
    text = str(given.value).strip()
    if not re.fullmatch("[0-9]{1,9}", text) or int(text) > limits.COORDINATE:
        message = f"{quote(text)} is not a whole number from 0 to {limits.COORDINATE:,}"
        raise Mistake(given.location, message)
    return int(text)
