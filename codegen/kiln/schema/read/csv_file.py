"""Splits the text of a CSV file into records that know their place."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from kiln.base.diagnostics import Location, Mistake

DELIMITERS = ",;\t|"

_PADDING = " \t\n\u00a0\u202f\u200b\ufeff"


class Record(NamedTuple):
    line: int  # the first, since a cell in quotes may have several
    cells: list[str]  # without the spaces around them


@dataclass(frozen=True)
class CsvFile:
    path: Path
    lines: list[str]
    delimiter: str

    def records(self) -> Iterator[Record]:
        """Those that are not empty."""
        ended = (line + "\n" for line in self.lines)
        reader = csv.reader(ended, delimiter=self.delimiter, skipinitialspace=True, strict=True)
        line = 1
        try:
            for written in reader:
                cells = [cell.strip(_PADDING) for cell in written]
                if any(cells):
                    yield Record(line, cells)
                line = reader.line_num + 1
        except csv.Error as error:
            hint = 'a cell that opens with " must close with one, and writes any inside it as ""'
            message = f"this row is not CSV: {error}"
            raise Mistake(Location(self.path, line, 1), message, hint) from None

    def place(self, line: int, index: int) -> Location:
        """Where a record's cell stands. It is slow, and so only for messages."""
        cell = re.compile(rf' *(?:"[^"]*")*[^{re.escape(self.delimiter)}\n]*')
        text, start = "\n".join(self.lines[line - 1 : line + 99]), 0
        found = cell.match(text)
        for _ in range(index):
            if found and text.startswith(self.delimiter, found.end()):
                start = found.end() + 1
                found = cell.match(text, start)
        written = found.group().partition("\n")[0] if found else ""
        start += len(written) - len(written.lstrip())
        column = start - text.rfind("\n", 0, start)
        line += text.count("\n", 0, start)
        return Location(self.path, line, column, max(len(written.strip()), 1))
