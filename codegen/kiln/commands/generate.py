"""`kiln generate SCHEMA -o DIR`: write the C++."""

import argparse
import os
import sys
from collections.abc import Iterable
from pathlib import Path

import kiln
from kiln.base.diagnostics import SchemaError
from kiln.base.write import write_generated
from kiln.commands import add_output_folder, add_schema_arguments, load, output_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_schema_arguments(parser)
    add_output_folder(parser)
    parser.add_argument(
        "--list",
        action="store_true",
        help="write nothing; print each file that would be read or written, for a build system",
    )
    parser.add_argument(
        "--watch-tables",
        action="store_true",
        help="build in the command and the paths with which a running game reloads its tables",
    )


def run(arguments: argparse.Namespace) -> int:
    folder = output_folder(arguments)
    if arguments.list:
        _print_entries("input", _generator_files())

    from kiln.render import render, tables  # here, so that --help does not wait for Jinja2

    try:
        schema = load(arguments)
    except SchemaError as error:
        if arguments.list:
            _print_entries("input", (path.absolute() for path in error.sources))
        raise
    watching = tables.Watching(folder.absolute(), _command_for_tables(arguments))
    texts = render(schema, watching if arguments.watch_tables else None)
    if arguments.list:
        _print_entries("input", schema.files)
        _print_entries("table", (each.table.file.absolute() for each in schema.tables))
        _print_entries("output", map(Path, sorted(texts)))
    else:
        write_generated(folder, texts, arguments.schema.name, "::".join(schema.root.namespace))
    return 0


def _command_for_tables(arguments: argparse.Namespace) -> list[str]:
    launcher = Path(kiln.__file__).absolute().parents[1] / "launcher.py"
    folders = (word for each in arguments.import_dirs for word in ("-I", each.absolute()))
    words = (sys.executable, launcher, "tables", arguments.schema.absolute(), *folders)
    return list(map(str, words))


def _generator_files() -> list[Path]:
    """Modules, templates and data, without caches or the files that editors leave about."""
    package = Path(kiln.__file__).absolute().parent
    return sorted(
        path
        for path in package.rglob("*")
        if path.is_file()
        and path.parent.name != "__pycache__"
        and not path.name.startswith((".", "#"))
        and not path.name.endswith("~")
    )


def _print_entries(kind: str, paths: Iterable[Path]) -> None:
    # As bytes, so that a path arrives as the file system has it, whatever the locale.
    sys.stdout.buffer.writelines(os.fsencode(f"{kind} {path.as_posix()}\n") for path in paths)
