"""`kiln import PATH... -- FLAGS`: print a schema for existing structs or maps."""

import argparse
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from kiln.base.diagnostics import Location, Report, SchemaError
from kiln.base.errors import CommandError
from kiln.commands import add_output_argument, add_project_argument, deliver, existing_file
from kiln.maps.rooms.build import Rooms
from kiln.maps.rooms.sources import Sources
from kiln.maps.tiled.worlds import MAP_SUFFIXES
from kiln.schema import model
from kiln.schema.check import load_schema, names
from kiln.schema.read import Scalar
from kiln.tools.importer.from_cpp import import_cpp
from kiln.tools.importer.from_maps import import_maps
from kiln.tools.importer.sources import has_headers

_ONLY_MAPS = (".tmx", ".tmj")  # in a folder, other JSON and XML may be anything


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = (
        "%(prog)s [-h] [--namespace NAME] [-o FILE] [-p BUILD] [--exclude PATH] PATH... [-- FLAGS]"
        "\n       %(prog)s [-h] [--namespace NAME] [-o FILE] [--project FILE] [--ignore CLASS]"
        " MAP..."
    )
    parser.add_argument(
        "paths",
        metavar="PATH",
        type=_existing,
        nargs="+",
        help="a header, a map, a world, or a folder",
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
        help="do not import this file or folder; may be repeated",
    )
    add_project_argument(parser)
    parser.add_argument(
        "--ignore",
        metavar="CLASS",
        action="append",
        default=[],
        help="make no prefab of this class of objects; may be repeated",
    )
    parser.epilog = "What follows -- goes to the compiler, as in: -- -Iinclude -DNDEBUG"
    parser.set_defaults(compiler_flags=[])


def run(arguments: argparse.Namespace) -> int:
    if arguments.output and arguments.output.is_file():
        raise CommandError(f"'{arguments.output}' exists, and an import never replaces a file", 2)
    maps = [_maps_in(path) for path in arguments.paths]
    if all(maps):
        return _import_maps([path for found in maps for path in found], arguments)
    if any(maps):
        raise CommandError("maps and headers cannot be imported together; run it for each", 2)
    if arguments.ignore or arguments.project:
        raise CommandError("--ignore and --project are for maps, and no map is named", 2)
    return _import_headers(arguments)


def _maps_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path] if path.suffix.lower() in (*MAP_SUFFIXES, ".world") else []
    if has_headers(path):
        return []
    found = (x for x in path.rglob("*") if x.suffix.lower() in _ONLY_MAPS and x.is_file())
    return sorted(x for x in found if not any(y[0] == "." for y in x.relative_to(path).parts))


def _import_maps(paths: Sequence[Path], arguments: argparse.Namespace) -> int:
    if arguments.build or arguments.compiler_flags:
        raise CommandError("-p and the compiler's flags are for headers, and these are maps", 2)
    excluded = [path.resolve() for path in arguments.exclude]
    kept = [x for x in paths if not any(map(x.resolve().is_relative_to, excluded))]
    sources = Sources(kept, arguments.project)
    sources.report.raise_if_any()
    draft = import_maps(sources, arguments.namespace, arguments.ignore)
    deliver(draft.text(), arguments)
    _say(f"maps: {len(sources.maps):,}; prefabs: {len(draft.sections['prefabs'].below):,}")
    if count := draft.note_count():
        _say(f"read the schema's `# note:` lines ({count})")
    try:
        Rooms(sources, _check(draft.text()))
    except SchemaError as error:
        print(error, file=sys.stderr)
        raise CommandError("the maps need these edits before `kiln rooms` takes them") from error
    return 0


def _import_headers(arguments: argparse.Namespace) -> int:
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
    _check(text)
    return 0


def _say(message: str) -> None:
    print(f"kiln: {message}", file=sys.stderr)


def _check(text: str) -> model.Schema:
    """An import can pass one of the schema's limits, and its user should hear that now."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "schema.yaml")
        path.write_text(text, encoding="utf-8")
        try:
            return load_schema(path)
        except SchemaError as error:
            print(str(error).replace(str(path), "<schema>"), file=sys.stderr)
            raise CommandError("the schema needs these edits before Kiln takes it") from error


def _namespace(text: str) -> str:
    report = Report()
    names.read_namespace(Scalar(Location(Path(), 0, 0), text), report)
    for mistake in report.failure().diagnostics:
        raise argparse.ArgumentTypeError(mistake.message)
    return text


def _existing(text: str) -> Path:
    return Path(text) if Path(text).is_dir() else existing_file(text)
