"""Opens Tiled's files, each once, and keeps the warnings about them."""

import contextlib
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NoReturn, TypeVar, cast

from kiln.base.diagnostics import (
    AlreadyReportedError,
    Location,
    Mistake,
    Note,
    Report,
    a_or_an,
)
from kiln.base.files import InputFiles, not_text, text_of
from kiln.base.json_tree import parse_json
from kiln.base.limits import in_units
from kiln.base.text import UNDECODABLE
from kiln.maps.tiled import limits
from kiln.maps.tiled.classes import Classes
from kiln.maps.tiled.element import Element
from kiln.maps.tiled.json_forms import as_element
from kiln.maps.tiled.model import Flaws
from kiln.maps.tiled.xml_tree import parse_xml

_T = TypeVar("_T")
_KINDS = ("map", "tileset", "template", "world")


class Files(InputFiles):
    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.absent: list[Path] = []  # those that were looked for in vain
        self.folders: dict[Path, None] = {}  # those that were searched for maps
        self.warnings: dict[Note, None] = {}
        self.classes = Classes()  # of the project of the map that is being read
        self._results: dict[tuple[str, Path, Classes], tuple[object, Flaws]] = {}
        self._images: dict[Path, bytes] = {}
        self._sizes: dict[Path, int] = {}
        self._expanded = 0
        self._chain: list[Path] = []

    def once(self, kind: str, path: Path, at: Location, read: Callable[[Element], _T]) -> _T:
        """Reads a tileset or a template, however many files name it."""
        key = kind, path.absolute(), self.classes
        if path in self._chain:
            raise Mistake(at, f"the {kind} '{path}' is used by a file that it uses itself")
        if len(self._chain) == limits.FILE_CHAIN:
            message = f"templates and tilesets nest deeper than the limit of {limits.FILE_CHAIN}"
            raise Mistake(at, message, "detach the templates in the tiles' collision shapes")
        if key not in self._results:
            result = None
            self._chain.append(path)
            with self.excusing() as flaws:
                result = read(self.tree(path, at, kind))
            self._chain.pop()
            self._results[key] = result, flaws
        kept, known = self._results[key]
        if known:
            self.refuse(known)
        return cast(_T, kept)

    def warn(self, at: Location, message: str) -> None:
        self.warnings[Note(at, message)] = None

    @contextlib.contextmanager
    def excusing(
        self, subject: str = "", because: str = "but no map shows it"
    ) -> Iterator[list[Mistake]]:
        """Mistakes inside become warnings, and fill the list, for whoever may `refuse` them."""
        flaws: list[Mistake] = []
        outer, inner = self.report, Report()
        inner.sources = outer.sources
        self.report = inner
        try:
            with inner.part(subject):
                yield flaws
        finally:
            self.report = outer
        flaws += inner.failure().diagnostics if inner.failures else ()
        for flaw in flaws:
            self.warn(flaw.location, f"{flaw.message}, {because}")

    def refuse(self, flaws: Flaws) -> NoReturn:
        for flaw in flaws:
            self.report.error(flaw.location, flaw.message, flaw.hint, *flaw.notes)
        raise AlreadyReportedError

    def data(self, path: Path, at: Location, kind: str) -> bytes:
        try:
            return super().data(path, at, kind)
        except Mistake:
            if path not in self.inputs and "\0" not in str(path):
                self.absent.append(path)
            raise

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
        data = self.source(path, at, kind)
        self._sizes[path.absolute()] = len(data)
        start = "".join(self.report.sources[path]).lstrip()[:1]
        if start == "<":
            root = self._xml(data, path, kind)
        elif start == "{":
            root = as_element(parse_json(text_of(data, path, kind), path))
        else:
            problem = "is neither XML nor JSON" if start else "is empty"
            raise Mistake(Location(path, 0, 0), f"this {kind} {problem}", "save it from Tiled")
        if root.tag not in kinds:
            found = a_or_an(root.tag) if root.tag in _KINDS else "not a file of Tiled's"
            raise Mistake(root.location, f"{a_or_an(kind)} is needed, and this is {found}")
        return root

    def image_data(self, path: Path, at: Location) -> bytes:
        if path not in self._images:
            self._images[path] = self.data(path, at, "image")
        return self._images[path]

    def _xml(self, data: bytes, path: Path, kind: str) -> Element:
        try:
            return parse_xml(data, path)
        except Mistake as error:
            at, lines = error.location, self.report.sources[path]
            if at.line <= len(lines) and lines[at.line - 1].startswith(UNDECODABLE, at.column - 1):
                raise not_text(at, kind, "UTF-8") from None  # the parser says "invalid token"
            raise


def named_path(element: Element, attribute: str) -> Path:
    """As Tiled does it: from the file that names it, and with no regard for symbolic links."""
    name = element.string(attribute, None).replace("\\", "/")
    return Path(os.path.normpath(element.location.file.parent / name))
