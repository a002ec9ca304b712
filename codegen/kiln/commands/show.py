"""`kiln show SAVE`: print a save as JSON."""

import argparse
import json

from kiln.base.diagnostics import printable
from kiln.base.errors import CommandError
from kiln.commands import add_output_argument, deliver, existing_file
from kiln.tools.saves.contents import read_save
from kiln.tools.saves.stream import SaveError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE", type=existing_file, help="a file from kiln::save")
    add_output_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    try:
        contents = read_save(arguments.save)
    except SaveError as error:
        raise CommandError(printable(f"{arguments.save}: {error}")) from None
    deliver(json.dumps(contents, indent=2, ensure_ascii=False) + "\n", arguments)
    return 0
