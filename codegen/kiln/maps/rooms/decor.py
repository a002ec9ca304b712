"""Reads the decoration files that the editor saves. docs/editor.md has their grammar."""

import re
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from kiln.base.diagnostics import Location, Mistake, Report, did_you_mean, listing, quote
from kiln.base.limits import in_units
from kiln.maps.tiled.files import Files
from kiln.maps.tiled.model import GID_MASK

SUFFIX = ".decor"
_VERSION = 1
_FILE_BYTES = 64 << 20
_LAYERS = 256
_DECORATIONS = 1_000_000
_NAME_BYTES = 255
_COORDINATE = 1 << 24
_PARALLAX = 100
_WORDS = 9  # one more than the longest line has

_WORD = re.compile(r'#.*|"(?:[^"\\]|\\.)*"?[^ \t#]*|[^ \t#]+')
_NAME = re.compile(r'"((?:[^"\\\x00-\x1f\x7f]|\\["\\])+)"')
_WHOLE_NUMBER = re.compile("-?0*[0-9]{1,20}")
_FACTOR = re.compile(r"-?[0-9]+(\.[0-9]+)?")


class Decoration(NamedTuple):
    tileset: str
    tile: int
    x: int
    y: int
    flip_x: bool
    flip_y: bool
    location: Location


@dataclass(frozen=True)
class DecorLayer:
    name: str
    in_front: bool
    parallax: tuple[float, float]
    decorations: list[Decoration] = field(default_factory=list)


def read_decor(path: Path, report: Report) -> tuple[DecorLayer, ...]:
    failures = report.failures
    layers: list[DecorLayer] = []
    with report.part():
        whole = Location(path, 0, 0)
        if path.is_file() and path.stat().st_size > _FILE_BYTES:
            raise Mistake(whole, f"this file is larger than the limit of {in_units(_FILE_BYTES)}")
        text = Files(report).text(path, whole, "decoration file")
        numbered = (_Line(path, *each) for each in enumerate(text.split("\n"), 1))
        lines = (line for line in numbered if line.has_more)
        _read_header(next(lines, None), whole)
        count = 0
        for line in lines:
            with report.part():
                if line.choice("layer", "tile") == "layer":
                    _read_layer(line, layers)
                elif layers:
                    layers[-1].decorations.append(_decoration(line))
                    count += 1
                elif report.failures == failures:
                    raise Mistake(line.location, "a tile must come after a 'layer' line")
            if len(layers) > _LAYERS or count > _DECORATIONS:
                message = f"the limit is {_LAYERS} layers and {_DECORATIONS:,} decorations"
                raise Mistake(line.location, message)
    return tuple(layers)


class _Line:
    def __init__(self, path: Path, number: int, text: str) -> None:
        self._words = [x for x in islice(_WORD.finditer(text), _WORDS) if x[0][0] != "#"]
        self._next = 0
        self.location = Location(path, number, 1, len(text))

    @property
    def has_more(self) -> bool:
        return self._next < len(self._words)

    def choice(self, *choices: str) -> str:
        word = self._take()
        if word not in choices:
            raise self._expected(listing(map(quote, choices), "or"), did_you_mean(word, choices))
        return word

    def name(self) -> str:
        found = _NAME.fullmatch(self._take())
        name = re.sub(r"\\(.)", r"\1", found[1]) if found else ""
        if not 0 < len(name.encode()) <= _NAME_BYTES:
            raise self._expected(f"a name of 1 to {_NAME_BYTES} bytes, in double quotes")
        return name

    def integer(self, least: int, most: int) -> int:
        word = self._take()
        is_number = len(word) < 1000 and _WHOLE_NUMBER.fullmatch(word)
        if not is_number or not least <= int(word) <= most or (least >= 0 and word[0] == "-"):
            raise self._expected(f"a whole number from {least} to {most}")
        return int(word)

    def factor(self) -> float:
        word = self._take()
        if not _FACTOR.fullmatch(word) or abs(float(word)) > _PARALLAX:
            raise self._expected(f"a number from -{_PARALLAX} to {_PARALLAX}, such as 0.5")
        return float(word)

    def end(self) -> None:
        if self._take():
            raise self._expected("the end of the line")

    def _take(self) -> str:
        word = self._words[self._next][0] if self.has_more else ""
        self._next += 1
        return word

    def _expected(self, what: str, hint: str = "") -> Mistake:
        path, number = self.location.file, self.location.line
        if self._next > len(self._words):
            return Mistake(
                Location(path, number, self.location.length + 1), f"expected {what} here"
            )
        word = self._words[self._next - 1]
        at = Location(path, number, word.start() + 1, len(word[0]))
        return Mistake(at, f"expected {what}, and found {quote(word[0])}", hint)


def _read_header(line: _Line | None, whole: Location) -> None:
    if line is None:
        raise Mistake(whole, "this decoration file is empty", "delete it, or restore it")
    line.choice("kiln-decor")
    version = line.integer(1, 1 << 31)
    if version > _VERSION:
        message = f"this is version {version}, written by a newer Kiln; this one reads {_VERSION}"
        raise Mistake(line.location, message)
    line.end()


def _read_layer(line: _Line, layers: list[DecorLayer]) -> None:
    name, side = line.name(), line.choice("behind", "front")
    line.choice("parallax")
    parallax = line.factor(), line.factor()
    line.end()
    if any(layer.name == name for layer in layers):
        raise Mistake(line.location, f"another layer is named {quote(name)}", "rename one")
    layers.append(DecorLayer(name, side == "front", parallax))


def _decoration(line: _Line) -> Decoration:
    tileset, tile = line.name(), line.integer(0, GID_MASK)
    line.choice("at")
    x, y = line.integer(-_COORDINATE, _COORDINATE), line.integer(-_COORDINATE, _COORDINATE)
    flip = line.choice("flip") and line.choice("x", "y", "xy") if line.has_more else ""
    line.end()
    return Decoration(tileset, tile, x, y, "x" in flip, "y" in flip, line.location)
