"""Reads each of a game's files as what its suffix says, and gives it its name."""

import struct
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from kiln.assets import formats
from kiln.assets.model import Asset, Kind, Point
from kiln.assets.sheets import cut_grid, image_of, read_sheet
from kiln.base.diagnostics import Location, Mistake, Note, Report, listing, quote
from kiln.base.files import InputFiles
from kiln.base.json_tree import parse_json

SUFFIXES = (".json", ".png", ".ttf", ".otf", ".wav", ".ogg")

_T = TypeVar("_T")
_LONGEST_EFFECT = 10  # in seconds


class Assets:
    """Raises `SchemaError` with the mistakes of all the files."""

    def __init__(self, paths: Iterable[Path], grids: Mapping[str, Point]) -> None:
        report = Report()
        self.files = InputFiles(report)
        self.items: list[Asset] = []
        self._grids = grids
        self._owners: dict[tuple[str, str], tuple[Path, Asset]] = {}
        # Sheets come first, so that their images are known for theirs.
        for path in sorted(paths, key=lambda path: path.suffix.lower() != ".json"):
            with report.part():
                self._add(path, self._read(path))
        report.raise_if_any()

    def _add(self, path: Path, asset: Asset) -> None:
        owner, other = self._owners.setdefault((asset.kind.noun, asset.name), (path, asset))
        if other is asset:
            self.items.append(asset)
            return
        # A list made by a pattern may hold a file twice, or both a sheet and its image.
        is_its_image = path == asset.path and path.samefile(other.path)
        if not (path.samefile(owner) or (is_its_image and asset.name not in self._grids)):
            message = f"there is already a {asset.kind.noun} named {quote(asset.name)}"
            note = Note(_whole(owner), "this is the other")
            raise Mistake(_whole(path), message, "rename one of the files", (note,))

    def _read(self, path: Path) -> Asset:
        at = _whole(path)
        match path.suffix.lower():
            case ".json":
                root = parse_json(self.files.text(path, at, "sheet"), path)
                image, named_at = image_of(root)
                data, size = self._checked(image, named_at, "image", formats.png_size)
                return Asset(Kind.SHEET, path.stem, image, data, read_sheet(root, path.stem, size))
            case ".png":
                data, size = self._checked(path, at, "image", formats.png_size)
                grid = cut_grid(size, self._grids.get(path.stem, size), at)
                return Asset(Kind.SHEET, path.stem, path, data, grid)
            case ".ttf" | ".otf":
                data, _ = self._checked(path, at, "font", formats.check_font)
                return Asset(Kind.FONT, path.stem, path, data)
            case ".wav" | ".ogg":
                data, seconds = self._checked(path, at, "sound", formats.sound_seconds)
                kind = Kind.EFFECT if seconds <= _LONGEST_EFFECT else Kind.LONG_SOUND
                return Asset(kind, path.stem, path, data)
        hint = f"export it as {listing(SUFFIXES, 'or')}"
        raise Mistake(at, "this is no kind of file that Kiln packs", hint)

    def _checked(
        self, path: Path, at: Location, noun: str, check: Callable[[bytes], _T]
    ) -> tuple[bytes, _T]:
        data = self.files.data(path, at, noun)
        try:
            return data, check(data)
        except formats.DamageError as error:
            problem = str(error) if data else "is empty"
        except struct.error:
            problem = "is cut short"
        is_pointer = data.startswith(b"version https://git-lfs")
        hint = "it is a Git LFS pointer: run `git lfs pull`" if is_pointer else "export it again"
        raise Mistake(_whole(path), f"this {noun} {problem}", hint)


def _whole(path: Path) -> Location:
    return Location(path, 0, 0)
