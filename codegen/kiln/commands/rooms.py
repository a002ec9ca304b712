"""`kiln rooms MAP... -o PACK [--schema SCHEMA]`: compile Tiled maps."""

import argparse
import gc
import sys
from pathlib import Path

from kiln.base.diagnostics import printable, quote
from kiln.commands import add_import_dirs, add_project_argument, existing_file, load
from kiln.commands.packs import add_pack_arguments, write_pack
from kiln.maps.rooms.build import Rooms
from kiln.maps.rooms.pack import pack_bytes
from kiln.maps.rooms.sources import Sources

_SOURCE_SUFFIXES = {".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".world", ".decor", ".yaml"}
_WARNINGS_SHOWN = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "maps", metavar="MAP", type=existing_file, nargs="+", help="a Tiled map or world"
    )
    add_pack_arguments(parser)
    parser.add_argument(
        "--schema", type=existing_file, help="check objects against its prefabs, and spawn them"
    )
    add_import_dirs(parser)
    parser.add_argument(
        "--front",
        metavar="PATTERN",
        action="append",
        default=[],
        help="draw the layers whose names match this glob over the sprites; may be repeated",
    )
    add_project_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    schema = load(arguments) if arguments.schema else None
    gc.disable()  # a large map makes millions of objects and no garbage
    try:
        rooms = Rooms(Sources(arguments.maps, arguments.project), schema, arguments.front)
        data = pack_bytes(rooms, arguments.output.parent)
    finally:
        gc.enable()

    for pattern in rooms.idle_patterns:
        print(
            printable(f"kiln: warning: no layer matches --front {quote(pattern)}"), file=sys.stderr
        )
    warnings = list(rooms.files.warnings)
    for warning in warnings[:_WARNINGS_SHOWN]:
        print(printable(f"{warning.location}: warning: {warning.message}"), file=sys.stderr)
    if len(warnings) > _WARNINGS_SHOWN:
        print(f"{len(warnings) - _WARNINGS_SHOWN} more warnings", file=sys.stderr)
    inputs = [*rooms.files.inputs, *(schema.files if schema else ())]
    inputs += (each.table.file for each in (schema.tables if schema else ()))  # for their keys
    # A file that does not exist cannot be listed, but its folder changes when it appears.
    folders = [*rooms.files.folders, *map(_nearest_folder, rooms.files.absent)]
    write_pack(data, arguments, inputs, _SOURCE_SUFFIXES, folders)
    return 0


def _nearest_folder(path: Path) -> Path:
    return next((folder for folder in path.parents if folder.is_dir()), path.parent)
