"""A table as a spreadsheet saves it: a header that names fields, and then a row for each key."""

import contextlib
import itertools
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from kiln.base import limits
from kiln.base.diagnostics import Location, Mistake, Report, quote
from kiln.base.files import text_of
from kiln.base.numbers import parse_float
from kiln.base.text import decode, lines_of
from kiln.schema import model
from kiln.schema.check import numbers
from kiln.schema.check.scope import Scope
from kiln.schema.check.shape import Shape
from kiln.schema.check.tables.columns import Column, column_of, name_meant, words_of
from kiln.schema.check.tables.notation import Notation, plain_bool
from kiln.schema.check.tables.source import (
    BOUNDS,
    SPLIT_IT,
    CellReport,
    Names,
    check_row_count,
    words_for_was,
)
from kiln.schema.read import Entry, Mapping, Node, Reader, Scalar
from kiln.schema.read.csv_file import DELIMITERS, CsvFile, Record

_REMARK = "#"
_FORMULA_ERROR = re.compile(r"#(N/A|DIV/0!|(REF|VALUE|NUM|NULL|SPILL)!|NAME\?)")
_FENCE = "```"  # around a table that was pasted from Markdown
_SUM = re.compile(r"(grand )?(totals?|sum|average|summe|gesamt):?", re.IGNORECASE)
_ROWS_ABOVE_THE_HEADER = 50


class _SheetReport(CellReport):
    """The `column` of each location that it is given is the index of a cell."""

    def __init__(self, report: Report, file: CsvFile, headings: list[str]) -> None:
        super().__init__(report)
        self._file = file
        self._headings = headings

    def subject_at(self, at: Location) -> str:
        heading = self._headings[at.column] if at.column < len(self._headings) else ""
        return f"column {quote(heading)}" if heading else f"column {at.column + 1}"

    def place(self, at: Location) -> Location:
        return self._file.place(at.line, at.column)


class CsvSource:
    def __init__(self, path: Path, fields: Collection[str], report: Report) -> None:
        data = path.read_bytes()
        report.sources[path] = lines_of(decode(data))
        lines = text_of(data, path, "table").split("\n")
        self._file, self._header = _find_header(path, lines, [*fields, *words_for_was(fields)])
        self.report: CellReport = _SheetReport(report, self._file, self._header.cells)
        self._fragments = Reader(self.report, BOUNDS)
        self._rows = list(self._read_rows())

        # A table need not start in a sheet's first column, and its keys need no heading.
        used = (_first_filled(record) for record in (self._header, *self._rows))
        self._key = min(used)
        self._rows = [row for row in self._rows if self._has_key(row)]
        self._check_last_row()
        was = [
            index
            for index, heading in self._headings()
            if name_meant(heading, words_for_was(fields))
        ]
        self._was = was[0] if was else None
        self.names = [Names(self._cell(row, self._key), self._former(row)) for row in self._rows]

    def _at(self, record: Record, index: int) -> Location:
        return Location(self._file.path, record.line, index)

    def _cell(self, record: Record, index: int) -> Scalar:
        return Scalar(self._at(record, index), record.cells[index])

    def _headings(self) -> Iterator[tuple[int, str]]:
        """Those after the key's, without the columns of notes."""
        for index, heading in enumerate(self._header.cells):
            if index > self._key and heading and not heading.startswith(_REMARK):
                yield index, heading

    def _read_rows(self) -> Iterator[Record]:
        width, count = len(self._header.cells), 0
        for record in self._file.records():
            if _is_remark(record) or record.line == self._header.line:
                continue
            if record.line < self._header.line:
                self._check_title(record)
                continue
            count += 1
            at = Location(self._file.path, record.line, 1)
            check_row_count(count, at)
            if count * width > limits.TABLE_VALUES:
                message = f"this table has more cells than the limit of {limits.TABLE_VALUES:,}"
                raise Mistake(at, message, SPLIT_IT)
            record.cells.extend([""] * (width - len(record.cells)))
            yield record

    def _check_title(self, record: Record) -> None:
        """Sorting a whole sheet moves its header down, and the rows above must not be lost."""
        filled = [cell for cell in record.cells if cell]
        is_wide = len(filled) >= min(3, sum(map(bool, self._header.cells)))
        if is_wide and any(parse_float(cell.replace(",", ".")) is not None for cell in filled[1:]):
            raise Mistake(
                Location(self._file.path, record.line, 1),
                f"this looks like a row, but it is above the header on line {self._header.line}",
                f"move it below the header or, if it is a title, begin it with '{_REMARK}'",
            )

    def _check_last_row(self) -> None:
        if len(self._rows) > 2 and _SUM.fullmatch(key := self._rows[-1].cells[self._key]):
            hint = f"write '{_REMARK}{key}' to leave it out; if it is a row, move it up"
            message = f"the last row, {quote(key)}, looks like a sum of the others"
            self.report.error(self._at(self._rows[-1], self._key), message, hint)

    def _has_key(self, row: Record) -> bool:
        """Also reports the cells that no column would read."""
        headings = self._header.cells
        for index in range(self._key + 1, len(row.cells)):
            if row.cells[index] and (index >= len(headings) or not headings[index]):
                hint = (
                    f"put a cell that holds {quote(self._file.delimiter)} in double quotes, or "
                    f"give the column a heading; one that begins with '{_REMARK}' is for notes"
                )
                message = f"{quote(row.cells[index])} is under no heading"
                self.report.error(self._at(row, index), message, hint)
                break
        if not row.cells[self._key]:
            hint = f"give it one, or write '{_REMARK}' there to leave the row out"
            self.report.error(self._at(row, self._key), "this row has no key", hint)
        return bool(row.cells[self._key]) and self._is_sound(row, self._key)

    def _is_sound(self, row: Record, index: int) -> bool:
        if _FORMULA_ERROR.fullmatch(row.cells[index]):
            message = f"{quote(row.cells[index])} is the spreadsheet's error, and not a value"
            self.report.error(self._at(row, index), message, "mend the cell's formula")
            return False
        return True

    def _former(self, row: Record) -> list[Scalar]:
        if self._was is None or not row.cells[self._was]:
            return []
        cell, shape = self._cell(row, self._was), Shape(self.report)
        if not cell.text.startswith("["):
            return [cell]
        items = shape.items(self._fragments.read_fragment(cell))
        return list(filter(None, (shape.word(item, "a key", "write [a, b]") for item in items)))

    def values(self, struct: model.Struct, scope: Scope) -> list[model.RecordValue]:
        columns = self._columns(struct, scope)
        numeric = [column.index for column in columns if _is_numeric(column.type)]
        notation = Notation(
            {row.cells[index] for row in self._rows for index in numeric}, self._file.delimiter
        )
        reader = self.report.value_reader(scope)
        rows: list[list[tuple[str, model.Value]]] = [[] for _ in self._rows]
        for field in struct.fields:
            own = [column for column in columns if column.path[0] == field.name]
            known: dict[tuple[str, ...], tuple[str, model.Value]] = {}
            for row, given in zip(self._rows, rows, strict=True) if own else ():
                texts = tuple([row.cells[column.index] for column in own])
                if texts in known:
                    given.append(known[texts])
                    continue
                mistakes = self.report.mistakes
                node = self._tree(row, own, notation).get(field.name)
                value = reader.read(node.value, field.type, field.default) if node else None
                if value is not None and self.report.mistakes == mistakes:
                    given.append(known.setdefault(texts, (field.name, value)))
        return [model.RecordValue(tuple(given)) for given in rows]

    def _columns(self, struct: model.Struct, scope: Scope) -> list[Column]:
        columns: list[Column] = []
        for index, heading in self._headings():
            if index == self._was:
                continue
            at = self._at(self._header, index)
            with self.report.part():
                column = column_of(index, heading, at, struct, scope.context)
                for other in columns:
                    if all(a == b for a, b in zip(column.path, other.path, strict=False)):
                        name = quote(self._header.cells[other.index])
                        raise Mistake(at, f"the column {name} fills the same field", "keep one")
                columns.append(column)
        # The keys fill a field too if their heading names one that no other column does.
        keyed = name_meant(self._header.cells[self._key], scope.context.positions(struct))
        if keyed and all(column.path[0] != keyed for column in columns):
            at = self._at(self._header, self._key)
            columns.append(column_of(self._key, keyed, at, struct, scope.context))
        return columns

    def _tree(self, row: Record, columns: list[Column], notation: Notation) -> dict[str, Entry]:
        """The cells as YAML would have them: `at.x` and `at.y` become `at: {x: ..., y: ...}`."""
        root: dict[str, Entry] = {}
        for column in columns:
            if node := self._node(row, column, notation):
                entries, at = root, node.location
                for name in column.path[:-1]:
                    inner = entries.setdefault(name, Entry(Scalar(at, name), Mapping(at))).value
                    assert isinstance(inner, Mapping)  # no column's path begins another's
                    entries = inner.entries
                entries[column.path[-1]] = Entry(Scalar(at, column.path[-1]), node)
        return root

    def _node(self, row: Record, column: Column, notation: Notation) -> Node | None:
        """None for an empty cell, which keeps its default, and after a mistake."""
        cell, kind = self._cell(row, column.index), column.type
        if not cell.text or not self._is_sound(row, column.index):
            return None
        if cell.text.startswith("$"):
            cell.text = f"${cell.text}"  # a table has no parameters, so it is plain text
        elif cell.text[0] in "[{" and not isinstance(kind, model.StringType):
            return self._fragments.read_fragment(cell)
        elif kind is model.Builtin.BOOL:
            cell.text = plain_bool(cell.text)
        elif isinstance(kind, model.Enum):  # A spreadsheet may have capitalised it.
            cell.text = name_meant(cell.text, (each.name for each in kind.values)) or cell.text
        elif _is_numeric(kind):
            try:
                cell.text = notation.plain(cell.text, kind not in numbers.FLOATS, cell.location)
            except Mistake as mistake:
                self.report.error(mistake.location, mistake.message, mistake.hint)
                return None
        return cell


def _is_numeric(kind: model.Type) -> bool:
    return kind in numbers.INTEGER_RANGES or kind in numbers.FLOATS


def _first_filled(record: Record) -> int:
    return next(index for index, cell in enumerate(record.cells) if cell)


def _is_remark(record: Record) -> bool:
    first = record.cells[_first_filled(record)]
    return first.startswith((_REMARK, _FENCE)) and not _FORMULA_ERROR.fullmatch(first)


def _rank_as_header(record: Record, names: list[str]) -> tuple[int, int] | None:
    filled = [cell for cell in record.cells if cell.strip(DELIMITERS)]
    if not filled or (_is_remark(record) and filled[0] != _REMARK):  # '#' may head the keys
        return None
    named = sum(bool(name_meant(words_of(cell)[0], names)) for cell in filled)
    # A title may be a field's name, but it is one cell. With no names, the widest wins.
    return named, min(len(filled), 2) if named else len(filled)


def _find_header(path: Path, lines: list[str], names: list[str]) -> tuple[CsvFile, Record]:
    """The record that names the most fields, under the delimiter that makes it do so."""
    best: tuple[tuple[int, int], CsvFile, Record] | None = None
    for delimiter in DELIMITERS:
        file = CsvFile(path, lines, delimiter)
        with contextlib.suppress(Mistake):  # the wrong delimiter makes nonsense of quotes
            for record in itertools.islice(file.records(), _ROWS_ABOVE_THE_HEADER):
                rank = _rank_as_header(record, names)
                if rank and (best is None or rank > best[0]):
                    best = rank, file, record
    if best is None:
        next(CsvFile(path, lines, DELIMITERS[0]).records(), None)  # raises, if that is the cause
        hint = f"begin it with a row such as {quote(','.join(['key', *names[:2]]))}"
        raise Mistake(Location(path, 1, 1), "this table has no header", hint)
    return best[1:]
