"""`kiln rooms MAP... -o PACK [--schema SCHEMA]`: compile Tiled maps."""

import argparse
import gc
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from kiln.base.diagnostics import printable
from kiln.base.errors import CommandError
from kiln.base.limits import in_units
from kiln.base.write import write_file
from kiln.commands import add_import_dirs, existing_file, load
from kiln.maps.rooms.build import Rooms
from kiln.maps.rooms.pack import pack_bytes
from kiln.maps.tiled import limits

_SOURCE_SUFFIXES = {".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".world", ".decor", ".yaml"}
_WARNINGS_SHOWN = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "maps", metavar="MAP", type=existing_file, nargs="+", help="a Tiled map or world"
    )
    parser.add_argument(
        "-o", "--output", metavar="PACK", type=Path, required=True, help="the file to write"
    )
    parser.add_argument(
        "--schema", type=existing_file, help="check objects against its prefabs, and spawn them"
    )
    add_import_dirs(parser)
    parser.add_argument(
        "--depfile", metavar="FILE", type=Path, help="also list the inputs, for Make or Ninja"
    )


def run(arguments: argparse.Namespace) -> int:
    pack: Path = arguments.output
    depfile: Path | None = arguments.depfile
    schema = load(arguments) if arguments.schema else None
    gc.disable()  # a large map makes millions of objects and no garbage
    try:
        rooms = Rooms(arguments.maps, schema)
        data = pack_bytes(rooms, pack.parent)
    finally:
        gc.enable()
    if len(data) > limits.PACK_BYTES:
        raise CommandError(f"the pack would be past the limit of {in_units(limits.PACK_BYTES)}")
    inputs = [*rooms.files.inputs, *(schema.files if schema else ())]
    for output in filter(None, (pack, depfile)):
        _refuse_source(output, inputs)

    for warning in rooms.warnings[:_WARNINGS_SHOWN]:
        print(printable(f"{warning.location}: warning: {warning.message}"), file=sys.stderr)
    if len(rooms.warnings) > _WARNINGS_SHOWN:
        print(f"{len(rooms.warnings) - _WARNINGS_SHOWN} more warnings", file=sys.stderr)
    if depfile:
        _write(depfile, _rule(pack, rooms))
    _write(pack, data)
    return 0


def _refuse_source(output: Path, inputs: Iterable[Path]) -> None:
    if output.is_dir():
        raise CommandError(f"'{output}' is a folder; name a file to write", status=2)
    is_input = output.exists() and any(map(output.samefile, inputs))
    if is_input or output.suffix.lower() in _SOURCE_SUFFIXES:
        raise CommandError(f"'{output}' is named like a source, and will not be written", status=2)


def _write(path: Path, data: bytes) -> None:
    write_file(path, data)
    if path.is_file():
        path.touch()  # even if it is unchanged, it is now as new as its inputs


def _rule(pack: Path, rooms: Rooms) -> bytes:
    """A file that does not exist cannot be listed, but its folder changes when it appears."""
    modules = (module for name, module in sys.modules.items() if name.partition(".")[0] == "kiln")
    inputs = [
        *rooms.files.inputs,
        *rooms.files.folders,
        *(path.parent for path in rooms.files.absent),
        *(rooms.schema.files if rooms.schema else ()),
        *sorted(Path(module.__file__) for module in modules if module.__file__),
    ]
    lines = [f"{_escaped(pack)}:", *dict.fromkeys(map(_escaped, inputs))]
    return os.fsencode(" \\\n  ".join(lines) + "\n")


def _escaped(path: Path) -> str:
    return re.sub(r"([ #])", r"\\\1", path.absolute().as_posix()).replace("$", "$$")
