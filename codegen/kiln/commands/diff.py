"""`kiln diff OLD NEW`: say what would happen to saves of one schema when loaded with another."""

import argparse

from kiln.base.diagnostics import printable
from kiln.commands import add_import_dirs, existing_file
from kiln.schema.check import load_schema
from kiln.tools.saves.diff import compare


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", type=existing_file, help="the schema that saved")
    parser.add_argument("new", metavar="NEW", type=existing_file, help="the schema that loads")
    add_import_dirs(parser)


def run(arguments: argparse.Namespace) -> int:
    old, new = (load_schema(path, arguments.import_dirs) for path in (arguments.old, arguments.new))
    findings = compare(old, new)
    for finding in findings:
        message = f"{finding.effect.value}: {finding.path} {finding.message}"
        print(printable(f"{finding.location}: {message}"))
        if finding.hint:
            print(f"  hint: {finding.hint}")

    losses = sum(finding.effect.is_loss for finding in findings)
    if losses:
        print(f"{losses} {'change affects' if losses == 1 else 'changes affect'} saved data")
    elif findings:
        print("every save loads and loses nothing, but see above")
    else:
        print("every save loads, with all its data")
    return 1 if losses else 0
