"""`kiln tiled SCHEMA -o DIR`: write the schema's types for Tiled."""

import argparse
import json
import os
from pathlib import Path

from kiln.base.diagnostics import Location, Report, listing
from kiln.base.errors import CommandError
from kiln.base.json_tree import JsonObject, parse_json
from kiln.base.write import write_files
from kiln.commands import add_output_folder, add_schema_arguments, load, output_folder
from kiln.maps.rooms.custom_types import custom_types
from kiln.maps.tiled import definitions
from kiln.maps.tiled.definitions import MARK, OBJECT_TYPES, PROJECT_SUFFIX, PROPERTY_TYPES
from kiln.maps.tiled.files import Files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_schema_arguments(parser)
    add_output_folder(parser)
    parser.add_argument(
        "--project",
        metavar="FILE",
        type=Path,
        help=f"the {PROJECT_SUFFIX} to make or update (default: the one in DIR)",
    )


def run(arguments: argparse.Namespace) -> int:
    folder = output_folder(arguments)
    schema = load(arguments)
    project = arguments.project or _find_project(folder, schema.root.namespace[-1])
    if project.suffix != PROJECT_SUFFIX:
        raise CommandError(f"the name of a project ends in {PROJECT_SUFFIX}: '{project}'", status=2)
    for name in (OBJECT_TYPES, PROPERTY_TYPES):
        _refuse_foreign(folder / name)

    old = _read_project(project)
    types = definitions.with_colors_of(old, custom_types(schema))
    object_file = Path(os.path.relpath(folder / OBJECT_TYPES, project.parent)).as_posix()
    stale = _names_in(folder / PROPERTY_TYPES)
    texts = {
        OBJECT_TYPES: definitions.object_types(types),
        PROPERTY_TYPES: definitions.property_types(types),
        str(project.resolve()): definitions.project(types, old, stale, object_file),
    }
    write_files(folder, texts)
    return 0


def _find_project(folder: Path, name: str) -> Path:
    found = sorted(folder.glob(f"*{PROJECT_SUFFIX}"))
    if len(found) > 1:
        names = listing(path.name for path in found)
        raise CommandError(f"'{folder}' has {names}; choose one with --project", status=2)
    return found[0] if found else folder / f"{name}{PROJECT_SUFFIX}"


def _read_project(path: Path) -> JsonObject | None:
    if not path.exists():
        return None
    report = Report()
    with report.part():
        settings = parse_json(Files(report).text(path, Location(path, 0, 0), "project"), path)
        definitions.entries_of(settings)
        return settings
    raise report.failure()


def _refuse_foreign(path: Path) -> None:
    data = path.read_bytes() if path.exists() else b""
    if data.strip(b"[] \r\n") and MARK.encode() not in data:
        raise CommandError(f"Kiln did not write '{path}' and will not replace it; move it away")


def _names_in(path: Path) -> set[str]:
    """A damaged file counts as none, which removes no type."""
    try:
        return {entry["name"] for entry in json.loads(path.read_bytes())}
    except (FileNotFoundError, ValueError, TypeError, KeyError, RecursionError):
        return set()
