"""`kiln import PATH... -- FLAGS`: print a schema for existing structs."""

import argparse
import sys
import tempfile
from pathlib import Path

from kiln.base.diagnostics import Location, Report, SchemaError
from kiln.base.errors import CommandError
from kiln.commands import add_output_argument, deliver, existing_file
from kiln.schema.check import load_schema, names
from kiln.schema.read import Scalar
from kiln.tools.importer.from_cpp import import_cpp


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = (
        "%(prog)s [-h] [--namespace NAME] [-o FILE] [-p BUILD] [--exclude PATH] PATH... [-- FLAGS]"
    )
    parser.add_argument(
        "paths", metavar="PATH", type=_existing, nargs="+", help="a header, or a folder of them"
    )
    parser.add_argument(
        "--namespace",
        metavar="NAME",
        type=_namespace,
        default="imported",
        help="the schema's; by default `imported`, so that it can stand beside the headers",
    )
    add_output_argument(parser)
    parser.add_argument(
        "-p",
        dest="build",
        metavar="BUILD",
        type=Path,
        help="take the compiler's flags from the compile_commands.json in this folder",
    )
    parser.add_argument(
        "--exclude",
        metavar="PATH",
        type=_existing,
        action="append",
        default=[],
        help="do not import this header or folder; may be repeated",
    )
    parser.epilog = "What follows -- goes to the compiler, as in: -- -Iinclude -DNDEBUG"
    parser.set_defaults(compiler_flags=[])


def run(arguments: argparse.Namespace) -> int:
    if arguments.output and arguments.output.is_file():
        raise CommandError(f"'{arguments.output}' exists, and an import never replaces a file", 2)
    imported = import_cpp(
        arguments.paths,
        excluded=arguments.exclude,
        flags=arguments.compiler_flags,
        build=arguments.build,
        namespace=arguments.namespace,
    )
    text = imported.draft.text()
    deliver(text, arguments)
    _say(f"{imported.saved_fields} of {imported.fields} fields can be saved")
    if imported.needs_headers:
        _say("the schema includes your headers, so its target needs their folders and flags")
    if count := imported.draft.note_count():
        _say(f"read the schema's `# note:` lines ({count})")
    return _check(text)


def _say(message: str) -> None:
    print(f"kiln: {message}", file=sys.stderr)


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


def _existing(text: str) -> Path:
    return Path(text) if Path(text).is_dir() else existing_file(text)
