"""Designers' tables: a header for each, and its rows as bytes in a source of their own.

A compiler takes bytes far faster than initialisers, and a running game reloads the same bytes.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass

from kiln.base import packing
from kiln.render import spelling, text
from kiln.render.page import Page
from kiln.schema import encoding, model

_PACK_MAGIC = b"KILNROWS"
_BYTES_A_PIECE = 16_000  # MSVC refuses a longer literal
_BYTES_A_LINE = 22
# Letters and digits stand for themselves. All else is escaped, so that nothing can be code.
_SPELLING = [chr(byte) if bytes([byte]).isalnum() else f"\\{byte:03o}" for byte in range(256)]


@dataclass(frozen=True)
class TableView:
    name: str
    namespace: str
    comment: str
    qualified: str
    row: str
    row_name: str
    row_namespace: str


@dataclass(frozen=True)
class RowsView:
    table: TableView
    count: int
    pieces: list[tuple[str, int]]  # each literal, and its length


def headers(schema: model.Schema) -> Iterator[Page]:
    """They depend on nothing in the tables' files."""
    includes = ["<kiln/detail/systems/table_reading.hpp>"]
    for contents in schema.tables:
        yield Page.of(contents.table, "table.hpp.j2", _view(contents), includes)


def sources(schema: model.Schema) -> Iterator[Page]:
    stems = text.Identifiers()
    for contents in schema.tables:
        table, data = contents.table, _edition(contents)
        pieces = (data[at : at + _BYTES_A_PIECE] for at in range(0, len(data), _BYTES_A_PIECE))
        view = RowsView(
            _view(contents), len(contents.rows), [(_literal(x), len(x)) for x in pieces]
        )
        file = f"detail/parts/{stems.claim(table.name.lower(), 'rows')}.cpp"
        includes = [spelling.header_of(table), spelling.header_of(contents.struct)]
        yield Page(schema.root.namespace, file, table.file, "rows.cpp.j2", view, includes)


def pack(schema: model.Schema) -> bytes:
    """All the tables, for the watcher in a running game."""
    return _PACK_MAGIC + packing.counted(
        packing.text(spelling.label_of(each.table, schema))
        + packing.text(str(each.table.file.absolute()))
        + packing.blob(_edition(each))
        for each in schema.tables
    )


def _view(contents: model.TableContents) -> TableView:
    table, struct = contents.table, contents.struct
    return TableView(
        name=table.name,
        namespace="::".join(spelling.namespace_of(table)),
        comment=text.comment(table.doc),
        qualified=spelling.name_of(table),
        row=spelling.name_of(struct),
        row_name=struct.name,
        row_namespace="::".join(struct.namespace),
    )


def _edition(contents: model.TableContents) -> bytes:
    """What `kiln::detail::Edition` reads."""
    struct, rows = contents.struct, contents.rows
    layout = hashlib.sha256(encoding.signature(struct).encode()).digest()[:8]
    former = (
        packing.text(old) + packing.u32(position)
        for position, row in enumerate(rows)
        for old in row.was
    )
    keys = packing.counted(packing.text(row.key) for row in rows)
    values = b"".join(encoding.encode(row.value, struct) for row in rows)
    return layout + keys + packing.counted(former) + values


def _literal(data: bytes) -> str:
    lines = (
        data[at : at + _BYTES_A_LINE].decode("latin-1") for at in range(0, len(data), _BYTES_A_LINE)
    )
    return "\n       ".join(f'"{line.translate(_SPELLING)}"' for line in lines)
