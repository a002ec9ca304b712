"""The commands, and what they share.

A command is a module with `add_arguments(parser)` and `run(arguments) -> int`, and a line in
`kiln.cli.COMMANDS`. It fails by raising `SchemaError`, `CommandError` or `OSError`.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from kiln.base.errors import CommandError
from kiln.base.write import write_file
from kiln.schema import model


def add_schema_arguments(parser: argparse.ArgumentParser) -> None:
    """Adds SCHEMA and -I, which `load` reads."""
    parser.add_argument("schema", metavar="SCHEMA", type=existing_file, help="the root YAML file")
    add_import_dirs(parser)


def add_import_dirs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-I",
        "--import-dir",
        dest="import_dirs",
        metavar="DIR",
        type=Path,
        action="append",
        default=[],
        help="also look for imports in DIR; may be repeated",
    )


def add_project_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--project",
        metavar="FILE",
        type=existing_file,
        help="the .tiled-project with the maps' classes (default: the nearest that holds each map)",
    )


def existing_file(text: str) -> Path:
    """An argparse type for a file that the command reads."""
    path = Path(text)
    if path.is_dir():
        raise argparse.ArgumentTypeError(f"'{text}' is a folder, not a file")
    if not path.exists():
        raise argparse.ArgumentTypeError(f"there is no file '{text}'")
    return path


def load(arguments: argparse.Namespace) -> model.Schema:
    from kiln.schema.check import load_schema  # here, so that other commands run without PyYAML

    return load_schema(arguments.schema, arguments.import_dirs)


def add_output_argument(parser: argparse.ArgumentParser) -> None:
    """Adds -o, which `deliver` reads."""
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, help="write it here")


def deliver(text: str, arguments: argparse.Namespace) -> None:
    """Writes a command's one result as UTF-8, to standard output or, whole, to its file."""
    if arguments.output is None:
        sys.stdout.buffer.write(text.encode())
    else:
        write_file(arguments.output, text.encode())


def add_output_folder(parser: argparse.ArgumentParser) -> None:
    """Adds -o, which `output_folder` reads."""
    parser.add_argument(
        "-o", "--output", metavar="DIR", type=Path, required=True, help="the folder to write into"
    )


def output_folder(arguments: argparse.Namespace) -> Path:
    folder: Path = arguments.output
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"'{folder}' is a file, and -o takes a folder", status=2)
    return folder
