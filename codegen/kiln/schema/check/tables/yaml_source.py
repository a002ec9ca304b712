"""A table in YAML: a mapping from each key to its row."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from kiln.base.diagnostics import AlreadyReportedError, Mistake, Report, quote
from kiln.schema import model
from kiln.schema.check.scope import Scope
from kiln.schema.check.shape import Shape, describe
from kiln.schema.check.tables.source import (
    BOUNDS,
    CellReport,
    Names,
    check_row_count,
    words_for_was,
)
from kiln.schema.read import Entry, Mapping, Node, Reader, Scalar


class YamlSource:
    def __init__(self, path: Path, fields: Collection[str], report: Report) -> None:
        self.report = CellReport(report)
        self.names: list[Names] = []
        self._rows: list[Node] = []
        root = Reader(report, BOUNDS).read(path)
        if root is None:
            raise AlreadyReportedError
        if not isinstance(root, Mapping):
            message = f"expected a mapping from keys to rows, but found {describe(root)}"
            raise Mistake(root.location, message, "write 'bat: {hp: 3}', or {} for no rows")
        shape, words = Shape(report), words_for_was(fields)
        for key, written in root.entries.values():
            row = written
            was: list[Scalar] = []
            if isinstance(row, Mapping) and not row.entries.keys().isdisjoint(words):
                entries = dict(row.entries)  # an alias may share them
                for word in entries.keys() & words:
                    items = shape.items(entries.pop(word).value)
                    was += filter(None, (shape.word(x, "a key", "write [a, b]") for x in items))
                row = replace(row, entries=entries)
            self.names.append(Names(key, was))
            self._rows.append(row)
            check_row_count(len(self._rows), key.location)

    def values(self, struct: model.Struct, scope: Scope) -> list[model.RecordValue]:
        reader, order = self.report.value_reader(scope), scope.context.positions(struct)
        known: dict[tuple[str, str, bool], tuple[tuple[str, model.Value], ...]] = {}

        def read(key: Scalar, entry: Entry) -> tuple[tuple[str, model.Value], ...]:
            name, node = entry
            text = (name.text, node.text, node.plain) if isinstance(node, Scalar) else None
            if text in known:
                return known[text]
            self.report.subject = f"column {quote(name.text)} of {quote(key.text)}"
            mistakes = self.report.mistakes
            given = reader.record(Mapping(name.location, {name.text: entry}), struct, None).fields
            if text and self.report.mistakes == mistakes:
                known[text] = given
            return given

        values = []
        for (key, _), row in zip(self.names, self._rows, strict=True):
            if isinstance(row, Mapping):
                given = [pair for entry in row.entries.values() for pair in read(key, entry)]
                given.sort(key=lambda pair: order[pair[0]])
                values.append(model.RecordValue(tuple(given)))
            else:
                self.report.subject = f"row {quote(key.text)}"
                whole = reader.read(row, struct)
                values.append(
                    whole if isinstance(whole, model.RecordValue) else model.RecordValue()
                )
        return values
