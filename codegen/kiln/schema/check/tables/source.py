"""What the two kinds of file have in common."""

from __future__ import annotations

import copy
from collections.abc import Collection
from typing import NamedTuple, Protocol

from kiln.base import limits
from kiln.base.diagnostics import Location, Mistake, Note, Report, SchemaError
from kiln.schema import model
from kiln.schema.check.scope import Scope
from kiln.schema.check.shape import Shape
from kiln.schema.check.values import ValueReader
from kiln.schema.read import Scalar
from kiln.schema.read.source import Bounds

SPLIT_IT = "split it into several tables"
BOUNDS = Bounds("table", limits.TABLE_FILE_BYTES, limits.TABLE_VALUES, SPLIT_IT)


class Names(NamedTuple):
    key: Scalar
    was: list[Scalar]


class CellReport(Report):
    """Passes each mistake on, with the name of the column that it is in."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.sources = report.sources
        self.mistakes = 0
        self.subject = ""
        self._report = report

    def error(self, at: Location, message: str, hint: str = "", *notes: Note) -> None:
        self.mistakes += 1
        subject = self.subject_at(at)
        placed = (Note(self.place(note.location), note.message) for note in notes)
        message = f"{subject}: {message}" if subject else message
        self._report.error(self.place(at), message, hint, *placed)

    def failure(self) -> SchemaError:
        return self._report.failure()

    def subject_at(self, _at: Location) -> str:
        return self.subject

    def place(self, at: Location) -> Location:
        return at

    def value_reader(self, scope: Scope) -> ValueReader:
        own = copy.copy(scope)
        own.report, own.shape = self, Shape(self)
        return ValueReader(own)


class Source(Protocol):
    report: CellReport  # for the locations in `names`
    names: list[Names]  # of each row

    def values(self, struct: model.Struct, scope: Scope) -> list[model.RecordValue]:
        """Of each row."""


def words_for_was(fields: Collection[str]) -> tuple[str, ...]:
    """A struct's own field `was` wins over the list of a row's former keys."""
    return ("$was",) if "was" in fields else ("was", "$was")


def check_row_count(count: int, at: Location) -> None:
    if count > limits.TABLE_ROWS:
        message = f"this table has more rows than the limit of {limits.TABLE_ROWS:,}"
        raise Mistake(at, message, SPLIT_IT)
