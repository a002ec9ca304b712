"""Decides which layers are drawn over a game's sprites, and so their order."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from kiln.maps.rooms.model import DecorationLayer, Drawn
from kiln.maps.rooms.untyped import is_bool
from kiln.maps.tiled.element import parse_flag
from kiln.maps.tiled.files import Files
from kiln.maps.tiled.model import Group, ImageLayer, Layer, Map, ObjectLayer


class Stacker:
    def __init__(self, patterns: Sequence[str], files: Files) -> None:
        self.idle_patterns = dict.fromkeys(patterns)  # those that have matched no name
        self._patterns = patterns
        self._files = files

    def in_drawing_order(self, source: Map, decorations: Sequence[DecorationLayer]) -> list[Drawn]:
        drawn = []
        is_past_objects = False
        for layer in source.layers:
            in_front = self._is_in_front(layer, is_past_objects)
            if not isinstance(layer, ImageLayer) or layer.image:
                drawn.append(Drawn(layer, in_front))
            is_past_objects |= isinstance(layer, ObjectLayer)
        drawn += (Drawn(layer, layer.in_front) for layer in decorations)
        return sorted(drawn, key=lambda each: each.in_front)

    def _is_in_front(self, layer: Layer, is_past_objects: bool) -> bool:
        owners: list[Layer | Group] = [layer, *reversed(layer.groups)]
        matching = [x for x in self._patterns if any(fnmatchcase(y.name, x) for y in owners)]
        for pattern in matching:
            self.idle_patterns.pop(pattern, None)
        given = [owner.properties["front"] for owner in owners if "front" in owner.properties]
        # A class's default is no decision about this layer, so a pattern overrules it.
        for each in sorted(given, key=lambda each: each.is_default):
            truth = parse_flag(str(each.value)) if is_bool(each) else None
            if truth is None:
                self._files.warn(each.location, "this 'front' is not a bool, so it is ignored")
            elif not (each.is_default and matching):
                return truth
        return bool(matching) or is_past_objects
