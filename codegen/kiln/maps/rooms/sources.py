"""Finds the maps that files and worlds name, and reads them all."""

from collections.abc import Iterable
from pathlib import Path

from kiln.base.diagnostics import Location, Mistake, Report, quote
from kiln.base.limits import in_units
from kiln.maps.tiled import limits
from kiln.maps.tiled.element import Element
from kiln.maps.tiled.files import Files
from kiln.maps.tiled.maps import read_map
from kiln.maps.tiled.model import Map, Placement, TileLayer
from kiln.maps.tiled.projects import Projects
from kiln.maps.tiled.worlds import read_world


class Sources:
    """Its mistakes are left in `report`."""

    def __init__(self, paths: Iterable[Path], project: Path | None = None) -> None:
        self.report = Report()
        self.files = Files(self.report)
        self.placements: dict[str, Placement] = {}
        self.maps: dict[str, Map | None] = {}  # by room. None is one that could not be read.
        self.projects = Projects(self.files, project)
        self._cells = 0
        for path in paths:
            self._add_argument(path)

    def _add_argument(self, path: Path) -> None:
        at = Location(path, 0, 0)
        failures = self.report.failures
        with self.report.part():
            root = self.files.tree(path, at, *_kinds_of(path))
            if root.tag == "map":
                self._add(Placement(path, at), root)
            for placement in read_world(root, self.files) if root.tag == "world" else ():
                self._add(placement)
        if self.report.failures > failures:
            self.maps.setdefault(path.stem, None)

    def _add(self, placement: Placement, root: Element | None = None) -> None:
        name, at = placement.path.stem, placement.location
        if other := self.placements.get(name):
            self._merge(placement, other)
            return
        if len(self.placements) == limits.ROOMS:
            raise Mistake(at, f"there are more than the limit of {limits.ROOMS:,} rooms")
        if self._cells * 4 > limits.PACK_BYTES:
            raise Mistake(at, f"the pack is past the limit of {in_units(limits.PACK_BYTES)}")
        self.placements[name], self.maps[name] = placement, None
        with self.report.part():
            if len(name.encode(errors="replace")) > limits.ROOM_NAME_BYTES:
                message = (
                    f"{quote(name)} is longer than the limit of {limits.ROOM_NAME_BYTES} bytes"
                )
                raise Mistake(at, message, "give the map a shorter file name")
            root = root or self.files.tree(placement.path, at, "map")
            self.files.classes = self.projects.classes_for(placement.path)
            source = read_map(root, self.files)
            self.maps[name] = source
            self._cells += sum(len(x.cells) for x in source.layers if isinstance(x, TileLayer))

    def _merge(self, placement: Placement, other: Placement) -> None:
        """A map may be named both by a world and on the command line."""
        name, at = placement.path.stem, placement.location
        if placement.path.resolve() != other.path.resolve():
            message = f"'{placement.path}' and '{other.path}' would both be the room {quote(name)}"
            self.report.error(at, message, "a room is named after its file; rename one")
        elif other.position is None:
            self.placements[name] = placement
        elif placement.position not in (None, other.position):
            message = f"the room {quote(name)} is in two places"
            self.report.clash(at, message, "remove one", other.location, "this is the other")


def _kinds_of(path: Path) -> tuple[str, str]:
    """The first is what messages call it."""
    return ("world", "map") if path.suffix.lower() == ".world" else ("map", "world")
