"""`kiln tables SCHEMA -o FILE`: compile a schema's tables, as a running game's watcher does."""

import argparse
from pathlib import Path

from kiln.commands import add_schema_arguments, load
from kiln.commands.packs import write_pack


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_schema_arguments(parser)
    parser.add_argument(
        "-o", "--output", metavar="FILE", type=Path, required=True, help="the file to write"
    )
    parser.set_defaults(depfile=None)


def run(arguments: argparse.Namespace) -> int:
    from kiln.render import table_data  # here, so that --help does not wait for Jinja2

    schema = load(arguments)
    inputs = [*schema.files, *(each.table.file for each in schema.tables)]
    write_pack(table_data.pack(schema), arguments, inputs, {".csv", ".tsv", ".yaml", ".yml"})
    return 0
