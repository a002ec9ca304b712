"""Finds the .tiled-project that a map belongs to, and reads its classes."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path

from kiln.base.diagnostics import Location, Mistake, listing, quote
from kiln.base.files import too_many
from kiln.base.json_tree import JsonObject, parse_json
from kiln.maps.tiled import limits
from kiln.maps.tiled.classes import Classes, Enum, within
from kiln.maps.tiled.definitions import HIGH_PRIORITY, PROJECT_SUFFIX, entries_of
from kiln.maps.tiled.element import Element
from kiln.maps.tiled.files import Files
from kiln.maps.tiled.json_forms import class_as_element
from kiln.maps.tiled.model import Properties, Property
from kiln.maps.tiled.properties import read_properties

_NO_CLASSES = Classes()
_WITHOUT_DEFAULTS = "so no defaults of classes come from it"


class Projects:
    def __init__(self, files: Files, named: Path | None) -> None:
        """A project that is `named` serves every map, and a mistake in it is an error."""
        self._files = files
        self._by_folder: dict[Path, Classes] = {}
        self._settings: dict[Path, JsonObject | None] = {}
        self._classes: dict[Path, Classes] = {}
        self._named: Classes | None = None
        if named:
            with files.report.part():
                self._named = self._read(self._parse(named))

    def classes_for(self, map_path: Path) -> Classes:
        folder = map_path.parent
        if folder not in self._by_folder:
            self._by_folder[folder] = self._named or self._find(folder)
        return self._by_folder[folder]

    def _find(self, folder: Path) -> Classes:
        """The nearest project, here or above, whose folders hold this one."""
        whole = folder.resolve()
        for above in (whole, *whole.parents):
            paths = sorted(above.glob(f"[!.]*{PROJECT_SUFFIX}"))
            found = {x: y for x in paths if (y := self._settings_of(x)) and _holds(y, whole)}
            if len(found) > 1:
                names = listing(quote(path.name) for path in found)
                message = f"{names} hold the same maps, so none is read; choose one with --project"
                self._files.warn(Location(paths[0], 0, 0), message)
                return _NO_CLASSES
            for path, settings in found.items():
                if path not in self._classes:
                    self._classes[path] = _NO_CLASSES
                    with self._files.excusing(because=_WITHOUT_DEFAULTS):
                        self._classes[path] = self._read(settings)
                return self._classes[path]
        return _NO_CLASSES

    def _settings_of(self, path: Path) -> JsonObject | None:
        if path not in self._settings:
            self._settings[path] = None
            with self._files.excusing(because=_WITHOUT_DEFAULTS):
                self._settings[path] = self._parse(path)
        return self._settings[path]

    def _parse(self, path: Path) -> JsonObject:
        return parse_json(self._files.text(path, Location(path, 0, 0), "project"), path)

    def _read(self, settings: JsonObject) -> Classes:
        declared: dict[str, Properties] = {}
        with self._files.excusing(because=_WITHOUT_DEFAULTS):
            declared.update(self._object_types(settings))
        classes = Classes()
        for entry in entries_of(settings):
            name, values = str(entry["name"]), entry.get("values")
            if entry.get("type") == "class":
                declared[name] = read_properties(class_as_element(entry))
            elif isinstance(values, list):
                classes.enums[name] = Enum(
                    tuple(map(str, values)), bool(entry.get("valuesAsFlags"))
                )
        declared = _without_exported(declared)
        for name in declared:
            _define(name, declared, classes, ())
        return classes

    def _object_types(self, settings: JsonObject) -> Iterator[tuple[str, Properties]]:
        """Up to Tiled 1.8, the classes of objects had a file of their own."""
        name = settings.get("objectTypesFile")
        if not name or not isinstance(name, str):
            return
        path = Path(os.path.normpath(settings.location.file.parent / name))
        if not path.exists():  # a project keeps the setting, whether or not it was ever used
            return
        root = self._files.tree(path, settings.places["objectTypesFile"], "objecttypes")
        for kind in root.all("objecttype"):
            members = [
                replace(x, attributes={**x.attributes, "value": x.string("default")})
                for x in kind.all("property")
                if "default" in x.attributes
            ]
            group = Element("properties", kind.location, children=members)
            yield kind.string("name"), read_properties(replace(kind, children=[group]))


def _holds(settings: JsonObject, folder: Path) -> bool:
    home, listed = settings.location.file.parent, settings.get("folders")
    names = listed if isinstance(listed, list) and listed else ["."]
    roots = (Path(os.path.normpath(home / str(name))) for name in names)
    return home == folder or any(map(folder.is_relative_to, roots))


def _without_exported(declared: Mapping[str, Properties]) -> dict[str, Properties]:
    """What `kiln tiled` wrote is a copy of the schema's defaults, and may be out of date."""
    kept = dict(declared)
    waiting = [name for name, members in declared.items() if HIGH_PRIORITY in members]
    while waiting:
        waiting += (member.custom_type for member in kept.pop(waiting.pop(), {}).values())
    return kept


def _define(
    name: str, declared: Mapping[str, Properties], classes: Classes, outer: tuple[str, ...]
) -> None:
    """Adds it after the classes of its members."""
    if name in classes.members or not declared.get(name):
        return
    at = next(iter(declared[name].values())).name_location
    if name in outer or len(outer) == limits.CLASS_DEPTH:
        fault = f"holds itself, or nests deeper than the limit of {limits.CLASS_DEPTH}"
        raise Mistake(at, f"the class {quote(name)} {fault}")
    for member in within(declared[name]):
        _define(member.custom_type, declared, classes, (*outer, name))
    members = classes.with_defaults({k: _as_default(x) for k, x in declared[name].items()}, "")
    if next(islice(within(members), limits.CLASS_MEMBERS, None), None):
        raise too_many(at, "class", limits.CLASS_MEMBERS, "members", "nest fewer classes in it")
    classes.members[name] = members


def _as_default(given: Property) -> Property:
    value = given.value
    if isinstance(value, Mapping):
        value = {name: _as_default(member) for name, member in value.items()}
    return replace(given, value=value, is_default=True)
