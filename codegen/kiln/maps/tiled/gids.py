"""Finds the tile that a global id stands for."""

import bisect
from collections.abc import Mapping

from kiln.base.diagnostics import AlreadyReportedError, Location, Mistake, quote
from kiln.maps.tiled.model import FLIPS, GID_MASK, TileRef, Tileset


class Gids:
    """The tilesets of one map or template, by first GID. None is one that could not be read."""

    def __init__(self, tilesets: Mapping[int, Tileset | None]) -> None:
        self._by_first = tilesets
        self._firsts = sorted(tilesets)
        self.tilesets = {first: each for first in self._firsts if (each := tilesets[first])}

    def find(self, gid: int, at: Location) -> TileRef | None:
        number = gid & GID_MASK
        if number == 0:
            return None
        index = bisect.bisect_right(self._firsts, number)
        if index == 0:
            raise Mistake(at, f"gid {number} is in no tileset", "was a tileset removed?")
        first = self._firsts[index - 1]
        tileset = self._by_first[first]
        if tileset is None:
            raise AlreadyReportedError
        if tile := tileset.tiles.get(number - first):
            return TileRef(tileset, tile, gid & FLIPS)
        message = f"the tileset {quote(tileset.name)} has no tile {number - first} (gid {number})"
        raise Mistake(at, message, "was the tile removed, or its image made smaller?")
