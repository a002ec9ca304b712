"""Builds tables, and checks what is the same in CSV and in YAML."""

import stat
from pathlib import Path

from kiln.base import limits
from kiln.base.diagnostics import Location, Mistake, Report, did_you_mean, quote
from kiln.schema import model
from kiln.schema.check.scope import ANY_NAME, Symbol
from kiln.schema.check.tables.csv_source import CsvSource
from kiln.schema.check.tables.source import SPLIT_IT, Names, Source
from kiln.schema.check.tables.yaml_source import YamlSource
from kiln.schema.grammar import Kind
from kiln.schema.read import Mapping, Scalar
from kiln.schema.row_ids import row_id
from kiln.schema.type_facts import records_in, within

_SOURCES: dict[str, type[CsvSource | YamlSource]] = {
    ".csv": CsvSource,
    ".tsv": CsvSource,
    ".yaml": YamlSource,
    ".yml": YamlSource,
}


class Tables:
    """A field may name a row, and a row is made of fields. So a table is built in two steps."""

    def __init__(self) -> None:
        self._begun: dict[Symbol, tuple[model.Table, Symbol, Source]] = {}

    def begin(self, symbol: Symbol) -> model.Table:
        """Reads the keys, which needs no other declaration to be built."""
        scope = symbol.scope
        row = _word(symbol, "row", "a struct's name", "row: Stats")
        file = _word(symbol, "file", "a file name", "file: foes.csv")
        struct = scope.find(row, (Kind.STRUCT,)) if row else None
        path = symbol.key.location.file.parent / file.text.replace("\\", "/") if file else Path()
        if struct and file:
            with scope.report.part():
                source = _open(path, file.location, struct, scope.report)
                _check_keys(source.names, source.report)
                were = {key.text: tuple(x.text for x in was) for key, was in source.names if was}
                keys = frozenset(key.text for key, _ in source.names)
                made = symbol.make(model.Table, file=path, keys=keys, former_keys=were)
                self._begun[symbol] = made, struct, source
                return made
        made = symbol.make(model.Table, file=path, keys=frozenset())
        scope.context.lost[made] = {ANY_NAME}
        return made

    def finish(self, symbols: list[Symbol]) -> tuple[model.TableContents, ...]:
        """Reads the cells. Call it once every struct is built."""
        contents = []
        for symbol in filter(self._begun.__contains__, symbols):
            table, named, source = self._begun[symbol]
            if isinstance(struct := named.declaration, model.Struct):
                _check_struct(symbol, struct, len(source.names))
                pairs = zip(source.names, source.values(struct, symbol.scope), strict=True)
                rows = (
                    model.Row(key.text, value, table.former_keys.get(key.text, ()))
                    for (key, _), value in pairs
                )
                contents.append(model.TableContents(table, struct, tuple(rows)))
        return tuple(contents)


def _word(symbol: Symbol, key: str, what: str, example: str) -> Scalar | None:
    if key not in symbol.keys and not symbol.keys.damaged:
        symbol.refuse(f"has no '{key}:'", f"add '{example}'")
    return symbol.scope.shape.word(symbol.keys.get(key), what, f"write '{example}'")


def _open(path: Path, at: Location, struct: Symbol, report: Report) -> Source:
    if path.suffix.lower() not in _SOURCES:
        hint = "save it as CSV or YAML, with a name that ends in .csv, .tsv, .yaml or .yml"
        raise Mistake(at, f"{quote(path.name)} is not a table's file", hint)
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Mistake(at, f"the table '{path}' is not a file")
        if status.st_size > limits.TABLE_FILE_BYTES:
            limit = limits.in_units(limits.TABLE_FILE_BYTES)
            raise Mistake(at, f"the table '{path}' is larger than the limit of {limit}", SPLIT_IT)
        fields = struct.keys.get("fields")
        names = fields.entries.keys() if isinstance(fields, Mapping) else ()
        return _SOURCES[path.suffix.lower()](path, names, report)
    except (FileNotFoundError, ValueError):
        nearby = sorted(each.name for each in at.file.parent.glob("*"))
        hint = did_you_mean(path.name, nearby, "its path starts from the folder of this file")
        raise Mistake(at, f"the table '{path}' does not exist", hint) from None
    except OSError as error:
        raise Mistake(at, f"cannot read the table '{path}': {error.strerror}") from None


def _check_keys(rows: list[Names], report: Report) -> None:
    """Each key, present or former, must lead to one row."""
    by_id: dict[int, Scalar] = {}
    former = [old for names in rows for old in names.was]
    for key in (*(names.key for names in rows), *former):
        if problem := _key_problem(key.text):
            message = f"{quote(key.text)} cannot be a key: {problem}"
            report.error(key.location, message, "choose another")
        elif (first := by_id.setdefault(row_id(key.text), key)) is not key:
            fault = "is given twice"
            if first.text != key.text:
                fault = f"has the same hash as {quote(first.text)}"
            hint = "each key, and each former key under 'was', must name one row"
            message = f"the key {quote(key.text)} {fault}"
            report.clash(key.location, message, hint, first.location, "the other is here")


def _key_problem(key: str) -> str | None:
    if key in ("", "null"):
        return "it stands for no row"
    if key.startswith("$"):
        return "in a prefab, '$' begins a parameter"
    if any(letter < " " or "\x7f" <= letter <= "\x9f" for letter in key):
        return "it holds a line break or another control character"
    if len(key.encode()) > limits.ROW_KEY_BYTES:
        return f"it is longer than the limit of {limits.ROW_KEY_BYTES} bytes"
    return None


def _check_struct(symbol: Symbol, struct: model.Struct, rows: int) -> None:
    if rows * symbol.scope.context.sizes[struct] > limits.TABLE_BYTES:
        limit = limits.in_units(limits.TABLE_BYTES)
        symbol.refuse(f"takes more than the limit of {limit}", "make its row smaller")
    records: list[model.Record] = [struct]
    for field in (field for record in records for field in record.fields):
        records += (each for each in records_in(field.type) if each not in records)
        if model.Builtin.ENTITY in within(field.type):
            symbol.scope.report.clash(
                symbol.key.location,
                f"the rows of {symbol.title} cannot hold an entity",
                "a table belongs to no world: keep the entity in a component",
                field.location,
                f"the field {quote(field.name)} holds one",
            )
