"""Follows imports, and groups the files into one unit for each namespace."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kiln.base import limits
from kiln.base.diagnostics import (
    AlreadyReportedError,
    Location,
    Mistake,
    Note,
    Report,
    did_you_mean,
    listing,
    quote,
)
from kiln.schema import grammar
from kiln.schema.check import names
from kiln.schema.check.shape import Keys, Shape, is_empty
from kiln.schema.model import Namespace
from kiln.schema.read import Mapping, Node, Reader, Scalar

SHIPPED_MODULES = Path(__file__).resolve().parents[4] / "schema"


@dataclass(eq=False)
class Unit:
    """A module as it was read: the file that names a namespace, and those that join it."""

    namespace: Namespace
    location: Location
    files: list[Keys] = field(default_factory=list)  # imports before their importer
    visible: dict[Namespace, Unit] = field(default_factory=dict)  # its imports, and theirs
    resizes: list[tuple[Unit, Node]] = field(default_factory=list)  # each import's `capacity:`
    damaged: bool = False  # any declaration may have been lost to a mistake
    unplaced: set[str] = field(default_factory=set)  # these may have been

    @property
    def name(self) -> str:
        return "::".join(self.namespace)


class Loader:
    def __init__(self, import_dirs: Sequence[Path], reader: Reader, report: Report) -> None:
        self.units: dict[Namespace, Unit] = {}  # imports before their importer
        self.documents: dict[Path, Keys | None] = {}  # by real path
        self._folders = [*import_dirs, SHIPPED_MODULES]
        self._reader = reader
        self._report = report
        self._shape = Shape(report)
        self._homes: dict[Path, list[Unit]] = {}  # the units that each file is part of
        self._open: dict[Path, tuple[Path, Unit]] = {}  # the chain of importers

    def load(self, path: Path) -> Unit | None:
        keys = self._document(path)
        if keys is None:
            return None
        top = Location(path, 1, 1)
        if not keys.entries:
            if not keys.damaged:
                hint = "begin it with the lines 'kiln: 1' and 'namespace: my_game'"
                self._report.error(top, "this schema is empty", hint)
            return None
        known = {*keys.entries, *keys.unplaced}
        if "kiln" not in known:
            hint = f"begin it with 'kiln: {grammar.VERSION}'"
            self._report.error(top, "the schema does not give its language version", hint)
        if "namespace" not in known:
            hint = "add 'namespace: my_game' or, if this file is an import, check its importer"
            self._report.error(top, "the schema has no namespace", hint)
        unit = self._new_unit(keys) or Unit((), top)
        self._add_file(path, keys, unit)
        self.units[unit.namespace] = unit
        return unit

    def _document(self, path: Path) -> Keys | None:
        real = _real(path)
        if real not in self.documents:
            root = self._reader.read(path)
            readable = root is not None and self._knows_version(root)
            keys = self._shape.keys(root, "a schema", grammar.FILE) if readable else None
            self.documents[real] = keys
        return self.documents[real]

    def _knows_version(self, root: Node) -> bool:
        entry = root.entries.get("kiln") if isinstance(root, Mapping) else None
        if entry is None:
            return True
        hint = f"write 'kiln: {grammar.VERSION}'"
        version = entry.value.text if isinstance(entry.value, Scalar) else ""
        if version.isdecimal() and version.lstrip("0") not in ("", str(grammar.VERSION)):
            message = f"this Kiln reads language version {grammar.VERSION}, not {quote(version)}"
            self._report.error(entry.value.location, message, f"update Kiln, or {hint}")
            return False
        if version.lstrip("0") != str(grammar.VERSION):
            self._shape.expected(entry.value, f"the language version, {grammar.VERSION}", hint)
        return True

    def _new_unit(self, keys: Keys) -> Unit | None:
        word = self._shape.word(keys.get("namespace"), "a namespace", "write 'namespace: my_game'")
        return Unit(names.read_namespace(word, self._report), word.location) if word else None

    def _add_file(self, path: Path, keys: Keys, unit: Unit) -> None:
        real = _real(path)
        self._homes.setdefault(real, []).append(unit)
        self._open[real] = (path, unit)
        for item in self._shape.items(keys.get("import")):
            with self._report.part():
                self._import(item, path, unit)
                continue
            unit.damaged = True
        del self._open[real]
        unit.files.append(keys)
        unit.damaged |= keys.damaged or not keys.unplaced.isdisjoint(("import", "namespace"))
        unit.unplaced |= keys.unplaced

    def _import(self, item: Node, importer: Path, unit: Unit) -> None:
        options = self._shape.keys(item, "an import", grammar.IMPORT)
        if "file" not in options and not options.damaged:
            raise Mistake(item.location, "this import names no file", "add 'file:'")
        name = self._shape.word(options.get("file"), "a file name", "write 'import: [other.yaml]'")
        if name is None:
            raise AlreadyReportedError
        path = self._find(name, importer)
        self._check_opening(path, name.location)
        keys = self._document(path)
        if keys is None:
            raise AlreadyReportedError
        home = self._place(path, keys, unit, name.location)
        if home is not unit:
            unit.visible.update({**home.visible, home.namespace: home})
            unit.damaged |= home.damaged
        if (capacity := options.get("capacity")) and not is_empty(capacity):
            unit.resizes.append((home, capacity))

    def _place(self, path: Path, keys: Keys, importer: Unit, at: Location) -> Unit:
        """Adds an imported file to its unit, unless it is there already."""
        homes = self._homes.get(_real(path), [])
        unit = self._new_unit(keys)
        if unit is None or unit.namespace == importer.namespace:
            if importer not in homes:
                self._add_file(path, keys, importer)
            return importer
        known = [self.units.get(unit.namespace), *(outer for _, outer in self._open.values())]
        other = next((x for x in known if x and x.namespace == unit.namespace), None)
        if other is None:
            self._add_file(path, keys, unit)
            self.units[unit.namespace] = unit
            return unit
        if other in homes and other.namespace in self.units:
            return other
        message = f"the namespace '{unit.name}' of this file already belongs to another module"
        hint = f"give it a namespace of its own, or import it from {other.location.file.name}"
        raise Mistake(at, message, hint, (Note(other.location, "that module is named here"),))

    def _check_opening(self, path: Path, at: Location) -> None:
        real = _real(path)
        if real in self._open:
            chain = [shown.name for shown, _ in self._open.values()]
            cycle = " -> ".join([*chain[list(self._open).index(real) :], path.name])
            hint = "move what both files need into a third"
            raise Mistake(at, f"these imports make a cycle: {cycle}", hint)
        if len(self._open) > limits.NESTING:
            message = f"imports are nested deeper than the limit of {limits.NESTING}"
            raise Mistake(at, message, "import more of them from the root file")
        if sum(map(len, self._homes.values())) >= limits.FILES and real not in self._homes:
            message = f"the schema has more files than the limit of {limits.FILES}"
            self._report.error(at, message, "join some of them")
            raise self._report.failure()

    def _find(self, name: Scalar, importer: Path) -> Path:
        relative = name.text.replace("\\", "/")
        folders = list(dict.fromkeys([importer.parent, *self._folders]))
        for folder in folders:
            if os.path.isfile(folder / relative):  # noqa: PTH113 (Path.is_file may raise)
                return _tidy(folder / relative)
        inner = Path(relative).parent
        nearby = [(inner / x).as_posix() for folder in folders for x in _files_in(folder / inner)]
        hint = f"looked in {listing(map(str, folders))}; add a folder with -I or IMPORT_DIRS"
        if f"{relative}.yaml" in nearby:
            hint = f"did you mean '{relative}.yaml'?"
        else:
            hint = did_you_mean(relative, nearby, hint)
        raise Mistake(name.location, f"cannot find the import {quote(name.text)}", hint)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _tidy(path: Path) -> Path:
    """Removes `..`, unless a symbolic link makes that another file."""
    short = Path(os.path.normpath(path))
    return short if _real(short) == _real(path) else path


def _files_in(folder: Path) -> list[str]:
    try:
        return sorted(entry.name for entry in folder.iterdir())
    except (OSError, ValueError):
        return []
