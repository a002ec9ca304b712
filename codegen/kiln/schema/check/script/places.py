"""Finds where each character of a scalar stands in its file.

YAML's styles differ only in what they do to white space and, in quotes, in their escapes. So the
n-th visible character of the text is the n-th visible character or escape of the source.
"""

import bisect
import itertools
import re
from collections.abc import Iterator, Sequence

from kiln.base.diagnostics import Location
from kiln.schema.read import Scalar

# An anchor, a tag or a comment may stand between a key and its text.
_BEFORE_TEXT = re.compile(r"(?:\s+|[&!]\S*|#.*)*")
_VISIBLE = {
    '"': re.compile(r"\\(?:x..|u.{4}|U.{8}|.|$)|\S"),
    "'": re.compile(r"''|\S"),
    "": re.compile(r"\S"),
}
_ESCAPED_SPACES = {"", *" \tntrfvN_LP"}


class Places:
    def __init__(self, scalar: Scalar, lines: Sequence[str]) -> None:
        self._start = scalar.origin or scalar.location
        self._lines = lines
        self.style, line, column = self._opening()
        self._offsets = [found.start() for found in re.finditer(r"\S", scalar.text)]
        self._spots = list(itertools.islice(self._visible(line, column), len(self._offsets)))

    def locate(self, start: int, end: int) -> Location:
        """The place of `text[start:end]`. For white space, the place after what precedes it."""
        first = bisect.bisect_left(self._offsets, start)
        last = bisect.bisect_left(self._offsets, end) - 1
        if not 0 <= last < len(self._spots):
            return self._start
        last_line, _, last_end = self._spots[last]
        if last < first:
            return Location(self._start.file, last_line + 1, last_end + 1)
        line, column, _ = self._spots[first]
        stop = last_end if last_line == line else len(self._lines[line].rstrip())
        return Location(self._start.file, line + 1, column + 1, stop - column)

    def _opening(self) -> tuple[str, int, int]:
        """The character that gives the style, if any, and where the text begins."""
        column = self._start.column - 1
        for line in range(self._start.line - 1, len(self._lines)):
            skipped = _BEFORE_TEXT.match(self._lines[line], column)
            column = skipped.end() if skipped else column
            match self._lines[line][column : column + 1]:
                case "":
                    column = 0
                case "|" | ">" as style:
                    return style, line + 1, 0
                case '"' | "'" as style:
                    return style, line, column + 1
                case _:
                    return "", line, column
        return "", len(self._lines), 0

    def _visible(self, first_line: int, column: int) -> Iterator[tuple[int, int, int]]:
        pattern = _VISIBLE.get(self.style, _VISIBLE[""])
        for line in range(first_line, len(self._lines)):
            for found in pattern.finditer(self._lines[line], column if line == first_line else 0):
                if not (self.style == '"' and _is_escaped_space(found.group())):
                    yield line, *found.span()


def _is_escaped_space(written: str) -> bool:
    if not written.startswith("\\"):
        return False
    return chr(int(written[2:], 16)).isspace() if written[2:] else written[1:] in _ESCAPED_SPACES
