"""Parses XML into elements that know their place."""

import json
from pathlib import Path
from xml.parsers import expat

from kiln.base.diagnostics import Location, Mistake
from kiln.base.files import check_growth
from kiln.maps.tiled.element import Element


def parse_xml(data: bytes, path: Path) -> Element:
    # An editor that saves as UTF-16 leaves Tiled's encoding="UTF-8" in the first line.
    encoding = "UTF-16" if json.detect_encoding(data).startswith("utf-16") else None
    return _Builder(path, encoding).parse(data)


class _Builder:
    def __init__(self, path: Path, encoding: str | None) -> None:
        self._path = path
        self._open = [Element("file", Location(path, 0, 0))]
        self._texts: list[list[str]] = [[]]
        self._count = 0
        self._parser = expat.ParserCreate(encoding)
        self._parser.buffer_text = True
        self._parser.StartDoctypeDeclHandler = self._doctype
        self._listen()

    def parse(self, data: bytes) -> Element:
        try:
            self._parser.Parse(data, True)
        except expat.ExpatError as error:
            at = Location(self._path, error.lineno, error.offset + 1)
            message = f"this is not valid XML: {expat.ErrorString(error.code)}"
            raise Mistake(at, message, "was it cut short, or merged with a conflict?") from None
        except (LookupError, ValueError):
            message = "the encoding that this XML declares cannot be read"
            raise Mistake(Location(self._path, 1, 1), message, "save it as UTF-8") from None
        return self._open[0].children[0]

    def _listen(self) -> None:
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._text

    def _here(self, length: int = 1) -> Location:
        line, column = self._parser.CurrentLineNumber, self._parser.CurrentColumnNumber
        return Location(self._path, line, column + 1, length)

    def _doctype(self, _name: str, _system: object, _public: object, declares: object) -> None:
        if declares:
            message = "this DOCTYPE has declarations of its own, and Kiln expands no XML entities"
            raise Mistake(self._here(), message, "delete it; Tiled needs none")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        parent = self._open[-1]
        if tag == "tile" and parent.tag in ("data", "chunk"):
            self._collect_cells(parent, attributes.get("gid", "0"))
            return
        element = Element(tag, self._here(len(tag) + 1), attributes)
        self._count += 1
        check_growth(element.location, len(self._open), self._count)
        parent.children.append(element)
        self._open.append(element)
        self._texts.append([])

    def _text(self, text: str) -> None:
        self._texts[-1].append(text)

    def _end(self, _tag: str) -> None:
        self._open.pop().text = "".join(self._texts.pop())

    def _collect_cells(self, parent: Element, first: str) -> None:
        """The oldest encoding has an element for each cell: too many to build."""
        cells: list[object] = [first]
        parent.cells = cells

        def start(tag: str, attributes: dict[str, str]) -> None:
            if tag != "tile":
                raise Mistake(self._here(), f"<{tag}> cannot stand among a layer's tiles")
            cells.append(attributes.get("gid", "0"))

        def end(tag: str) -> None:
            if tag != "tile":
                self._listen()
                self._end(tag)

        self._parser.StartElementHandler = start
        self._parser.EndElementHandler = end
        self._parser.CharacterDataHandler = None
