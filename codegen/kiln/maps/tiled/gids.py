"""Finds the tile that a global id stands for."""

import bisect
from collections.abc import Mapping

from kiln.base.diagnostics import Location, Mistake, quote
from kiln.maps.tiled.files import Files
from kiln.maps.tiled.model import FLIPS, GID_MASK, Flaws, TileRef, Tileset


class Gids:
    """The tilesets of one map or template, by first GID. Using a flawed one reports its flaws."""

    def __init__(self, tilesets: Mapping[int, Tileset | Flaws], files: Files) -> None:
        self._by_first = tilesets
        self._firsts = sorted(tilesets)
        self._files = files
        self.tilesets = {n: x for n in self._firsts if isinstance(x := tilesets[n], Tileset)}
        self.flaws = [flaw for x in tilesets.values() if not isinstance(x, Tileset) for flaw in x]

    def find(self, gid: int, at: Location) -> TileRef | None:
        number = gid & GID_MASK
        if number == 0:
            return None
        index = bisect.bisect_right(self._firsts, number)
        if index == 0:
            raise Mistake(at, f"gid {number} is in no tileset", "was a tileset removed?")
        first = self._firsts[index - 1]
        tileset = self._by_first[first]
        if not isinstance(tileset, Tileset):
            self._files.refuse(tileset)
        if flaws := tileset.flaws.get(number - first):
            self._files.refuse(flaws)
        if tile := tileset.tiles.get(number - first):
            return TileRef(tileset, tile, gid & FLIPS)
        message = f"the tileset {quote(tileset.name)} has no tile {number - first} (gid {number})"
        raise Mistake(at, message, "was the tile removed, or its image made smaller?")
