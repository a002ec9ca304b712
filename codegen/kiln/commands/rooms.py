"""`kiln rooms MAP... -o PACK [--schema SCHEMA]`: compile Tiled maps."""

import argparse
import gc
import sys

from kiln.base.diagnostics import printable
from kiln.commands import add_import_dirs, existing_file, load
from kiln.commands.packs import add_pack_arguments, write_pack
from kiln.maps.rooms.build import Rooms
from kiln.maps.rooms.pack import pack_bytes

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


def run(arguments: argparse.Namespace) -> int:
    schema = load(arguments) if arguments.schema else None
    gc.disable()  # a large map makes millions of objects and no garbage
    try:
        rooms = Rooms(arguments.maps, schema)
        data = pack_bytes(rooms, arguments.output.parent)
    finally:
        gc.enable()

    for warning in rooms.warnings[:_WARNINGS_SHOWN]:
        print(printable(f"{warning.location}: warning: {warning.message}"), file=sys.stderr)
    if len(rooms.warnings) > _WARNINGS_SHOWN:
        print(f"{len(rooms.warnings) - _WARNINGS_SHOWN} more warnings", file=sys.stderr)
    inputs = [*rooms.files.inputs, *(schema.files if schema else ())]
    inputs += (each.table.file for each in (schema.tables if schema else ()))  # for their keys
    # A file that does not exist cannot be listed, but its folder changes when it appears.
    folders = [*rooms.files.folders, *(path.parent for path in rooms.files.absent)]
    write_pack(data, arguments, inputs, _SOURCE_SUFFIXES, folders)
    return 0
