"""Opens the files of one run, each once, and remembers them for the build system."""

import os
import stat
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

from kiln.base.diagnostics import (
    AlreadyReportedError,
    Location,
    Mistake,
    Report,
    a_or_an,
    did_you_mean,
)
from kiln.base.limits import in_units
from kiln.base.text import UNDECODABLE, decode, lines_of
from kiln.maps.tiled import limits
from kiln.maps.tiled.element import Element
from kiln.maps.tiled.json_forms import as_element
from kiln.maps.tiled.json_tree import parse_json
from kiln.maps.tiled.xml_tree import parse_xml

_T = TypeVar("_T")
_KINDS = ("map", "tileset", "template", "world")


class Files:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.inputs: dict[Path, None] = {}  # every file that was read, in order
        self.absent: list[Path] = []  # those that were looked for in vain
        self.folders: dict[Path, None] = {}  # those that were searched for maps
        self._results: dict[tuple[str, Path], object] = {}
        self._images: dict[Path, bytes] = {}
        self._sizes: dict[Path, int] = {}
        self._expanded = 0
        self._chain: list[Path] = []

    def once(self, kind: str, path: Path, at: Location, read: Callable[[Element], _T]) -> _T:
        """Reads a tileset or a template, however many files name it."""
        key = kind, path.absolute()
        if path in self._chain:
            raise Mistake(at, f"the {kind} '{path}' is used by a file that it uses itself")
        if len(self._chain) == limits.FILE_CHAIN:
            message = f"templates and tilesets nest deeper than the limit of {limits.FILE_CHAIN}"
            raise Mistake(at, message, "detach the templates in the tiles' collision shapes")
        if key not in self._results:
            self._results[key] = None
            self._chain.append(path)
            with self.report.part():
                self._results[key] = read(self.tree(path, at, kind))
            self._chain.pop()
        if self._results[key] is None:
            raise AlreadyReportedError
        return cast(_T, self._results[key])

    def expand(self, template: Path, at: Location) -> None:
        """Counts one use of it. The limit ends the run, since every later use would pass it too."""
        self._expanded += self._sizes[template.absolute()]
        if self._expanded > limits.TEMPLATE_BYTES:
            message = f"the templates expand past the limit of {in_units(limits.TEMPLATE_BYTES)}"
            self.report.error(at, message, "make them smaller, or use them less")
            raise self.report.failure()

    def tree(self, path: Path, at: Location, *kinds: str) -> Element:
        """The root of a file of one of these kinds, which `at` names."""
        kind = kinds[0]
        data = self._source(path, at, kind)
        start = "".join(self.report.sources[path]).lstrip()[:1]
        if start == "<":
            root = self._xml(data, path, kind)
        elif start == "{":
            root = as_element(parse_json(_text(data, path, kind), path))
        else:
            problem = "is neither XML nor JSON" if start else "is empty"
            raise Mistake(Location(path, 0, 0), f"this {kind} {problem}", "save it from Tiled")
        if root.tag not in kinds:
            found = a_or_an(root.tag) if root.tag in _KINDS else "not a file of Tiled's"
            raise Mistake(root.location, f"{a_or_an(kind)} is needed, and this is {found}")
        return root

    def text(self, path: Path, at: Location, kind: str) -> str:
        return _text(self._source(path, at, kind), path, kind)

    def image_data(self, path: Path, at: Location) -> bytes:
        if path not in self._images:
            self._images[path] = self._data(path, at, "image")
        return self._images[path]

    def _source(self, path: Path, at: Location, kind: str) -> bytes:
        """Also keeps its lines, for messages to quote."""
        data = self._data(path, at, kind)
        self.report.sources[path] = lines_of(decode(data))
        return data

    def _xml(self, data: bytes, path: Path, kind: str) -> Element:
        try:
            return parse_xml(data, path)
        except Mistake as error:
            at, lines = error.location, self.report.sources[path]
            if at.line <= len(lines) and lines[at.line - 1].startswith(UNDECODABLE, at.column - 1):
                raise _not_text(at, kind, "UTF-8") from None  # the parser says "invalid token"
            raise

    def _data(self, path: Path, at: Location, kind: str) -> bytes:
        try:
            status = path.stat()
            if not stat.S_ISREG(status.st_mode):
                raise Mistake(at, f"the {kind} '{path}' is not a file")
            self.inputs[path] = None
            self._sizes[path.absolute()] = status.st_size
            if status.st_size > limits.FILE_BYTES:
                limit = in_units(limits.FILE_BYTES)
                raise Mistake(at, f"the {kind} '{path}' is larger than the limit of {limit}")
            return path.read_bytes()
        except (FileNotFoundError, ValueError):
            raise Mistake(at, f"the {kind} '{path}' does not exist", _nearby(path)) from None
        except OSError as error:
            raise Mistake(at, f"cannot read the {kind} '{path}': {error.strerror}") from None


def named_path(element: Element, attribute: str) -> Path:
    """As Tiled does it: from the file that names it, and with no regard for symbolic links."""
    name = element.string(attribute, None).replace("\\", "/")
    return Path(os.path.normpath(element.location.file.parent / name))


def _text(data: bytes, path: Path, kind: str) -> str:
    try:
        return "\n".join(lines_of(decode(data, "strict")))
    except UnicodeDecodeError as error:
        lines = lines_of(error.object[: error.start].decode(error.encoding))
        at = Location(path, len(lines), len(lines[-1]) + 1)
        raise _not_text(at, kind, error.encoding.upper()) from None


def _not_text(at: Location, kind: str, encoding: str) -> Mistake:
    return Mistake(at, f"this {kind} is not {encoding} text", "save it as UTF-8")


def _nearby(path: Path) -> str:
    hint = "a path starts from the folder of the file that holds it"
    try:
        return did_you_mean(path.name, sorted(x.name for x in path.parent.iterdir()), hint)
    except (OSError, ValueError):
        return hint
