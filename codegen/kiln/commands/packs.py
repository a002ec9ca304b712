"""What the commands that write a pack share."""

import argparse
import os
import re
import sys
from collections.abc import Collection, Iterable
from pathlib import Path

from kiln.base import files
from kiln.base.errors import CommandError
from kiln.base.limits import in_units
from kiln.base.write import write_file


def add_pack_arguments(parser: argparse.ArgumentParser) -> None:
    """Adds -o and --depfile, which `write_pack` reads."""
    parser.add_argument(
        "-o", "--output", metavar="PACK", type=Path, required=True, help="the file to write"
    )
    parser.add_argument(
        "--depfile", metavar="FILE", type=Path, help="also list the inputs, for Make or Ninja"
    )


def write_pack(
    data: bytes,
    arguments: argparse.Namespace,
    inputs: Collection[Path],
    source_suffixes: Collection[str],
    folders: Iterable[Path] = (),
) -> None:
    """The pack is out of date when one of `inputs` changes, or a file appears in `folders`."""
    pack: Path = arguments.output
    depfile: Path | None = arguments.depfile
    if len(data) > files.PACK_BYTES:
        raise CommandError(f"the pack would be past the limit of {in_units(files.PACK_BYTES)}")
    for output in filter(None, (pack, depfile)):
        _refuse_source(output, inputs, source_suffixes)
    if depfile:
        _write(depfile, _rule(pack, [*inputs, *folders]))
    _write(pack, data)


def _refuse_source(output: Path, inputs: Iterable[Path], suffixes: Collection[str]) -> None:
    if output.is_dir():
        raise CommandError(f"'{output}' is a folder; name a file to write", status=2)
    is_input = output.exists() and any(map(output.samefile, inputs))
    if is_input or output.suffix.lower() in suffixes:
        raise CommandError(f"'{output}' is named like a source, and will not be written", status=2)


def _write(path: Path, data: bytes) -> None:
    write_file(path, data)
    if path.is_file():
        path.touch()  # even if it is unchanged, it is now as new as its inputs


def _rule(pack: Path, inputs: Iterable[Path]) -> bytes:
    modules = (module for name, module in sys.modules.items() if name.partition(".")[0] == "kiln")
    code = sorted(Path(module.__file__) for module in modules if module.__file__)
    lines = [f"{_escaped(pack)}:", *dict.fromkeys(map(_escaped, [*inputs, *code]))]
    return os.fsencode(" \\\n  ".join(lines) + "\n")


def _escaped(path: Path) -> str:
    return re.sub(r"([ #])", r"\\\1", path.absolute().as_posix()).replace("$", "$$")
