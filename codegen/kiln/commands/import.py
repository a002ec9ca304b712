"""`kiln import HEADER -- FLAGS`: print a schema for existing structs."""

import argparse
import sys
import tempfile
from pathlib import Path

from kiln.base.diagnostics import Location, Report, SchemaError
from kiln.base.errors import CommandError
from kiln.commands import add_output_argument, deliver, existing_file
from kiln.schema.check import load_schema, names
from kiln.schema.read import Scalar
from kiln.tools.importer import header
from kiln.tools.importer.translate import translate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [-h] [--namespace NAME] [-o FILE] HEADER [-- FLAGS]"
    parser.add_argument("header", metavar="HEADER", type=existing_file, help="a C or C++ header")
    parser.add_argument(
        "--namespace",
        metavar="NAME",
        type=_namespace,
        default="imported",
        help="the schema's; by default `imported`, so that it can stand beside the header",
    )
    add_output_argument(parser)
    parser.epilog = "What follows -- goes to the compiler, as in: -- -Iinclude -DNDEBUG"
    parser.set_defaults(compiler_flags=[])


def run(arguments: argparse.Namespace) -> int:
    if arguments.output and arguments.output.is_file():
        raise CommandError(f"'{arguments.output}' exists, and an import never replaces a file", 2)
    parsed = header.read(arguments.header, arguments.compiler_flags)
    if not parsed.tags and not parsed.templates:
        raise CommandError(
            f"'{arguments.header}' defines no struct and no enum\n"
            "  hint: what it only includes is not imported; name the header that defines them"
        )
    draft = translate(parsed, arguments.namespace)
    text = draft.text()
    deliver(text, arguments)
    if count := draft.note_count():
        print(f"kiln: read the schema's `# note:` lines ({count})", file=sys.stderr)
    return _check(text)


def _check(text: str) -> int:
    """A header can pass one of the schema's limits, and its author should hear that now."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "schema.yaml")
        path.write_text(text, encoding="utf-8")
        try:
            load_schema(path)
        except SchemaError as error:
            print(str(error).replace(str(path), "<schema>"), file=sys.stderr)
            raise CommandError("the schema needs these edits before Kiln takes it") from error
    return 0


def _namespace(text: str) -> str:
    report = Report()
    names.read_namespace(Scalar(Location(Path(), 0, 0), text), report)
    for mistake in report.failure().diagnostics:
        raise argparse.ArgumentTypeError(mistake.message)
    return text
