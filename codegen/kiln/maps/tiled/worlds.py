"""Reads a .world file: which maps it has, and where."""

import contextlib
import re
import signal
import threading
from collections.abc import Iterator

from kiln.base.diagnostics import Mistake, quote
from kiln.maps.tiled import limits
from kiln.maps.tiled.element import Element
from kiln.maps.tiled.files import Files, named_path
from kiln.maps.tiled.model import Placement

MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")
_WHOLE_NUMBER = re.compile("[-+]?[0-9]+")
_NAMED_GROUP = re.compile(r"\(\?<(?=\w)")  # Qt's spelling of Python's (?P<


def read_world(root: Element, files: Files) -> list[Placement]:
    """A map that is listed keeps its place, though a pattern matches it too."""
    failures = files.report.failures
    placements = []
    for element in root.all("map"):
        with files.report.part():
            position = element.integer("x"), element.integer("y")
            path = named_path(element, "fileName")
            placements.append(Placement(path, element.place("fileName"), position))
    for element in root.all("pattern"):
        with files.report.part():
            taken = {each.path for each in placements}
            placements += (each for each in _matches(element, files) if each.path not in taken)
    if not placements and files.report.failures == failures:
        hint = "patterns are matched against the names of the maps in the world's own folder"
        raise Mistake(root.location, "this world has no maps", hint)
    return placements


def _matches(element: Element, files: Files) -> Iterator[Placement]:
    at = element.place("regexp")
    try:
        pattern = re.compile(_NAMED_GROUP.sub("(?P<", element.string("regexp", None)))
    except (re.error, OverflowError, RecursionError) as error:
        raise Mistake(at, f"this is not a regular expression: {error}") from None
    if pattern.groups != 2:
        message = f"a pattern needs two groups, for x and y, and this has {pattern.groups}"
        raise Mistake(at, message, r"such as room-(\\d+)-(\\d+)\\.tmx")

    folder = at.file.parent
    files.folders[folder] = None
    # Backups and decorations have names like their maps'.
    paths = sorted(x for x in folder.iterdir() if x.suffix.lower() in MAP_SUFFIXES and x.is_file())
    with _time_limit(element):
        matches = [(x, pattern.search(x.name)) for x in paths if not x.name.startswith(".")]
    for path, found in matches:
        if found is None:
            continue
        if not all(_WHOLE_NUMBER.fullmatch(group or "") for group in found.groups()):
            raise Mistake(at, f"in {quote(path.name)}, the groups are not both whole numbers")
        x = int(found[1]) * element.integer("multiplierX", 1) + element.integer("offsetX")
        y = int(found[2]) * element.integer("multiplierY", 1) + element.integer("offsetY")
        if max(abs(x), abs(y)) > limits.COORDINATE:
            message = f"this puts {quote(path.name)} past the limit of {limits.COORDINATE:,} pixels"
            raise Mistake(at, message)
        yield Placement(path, at, (x, y))


@contextlib.contextmanager
def _time_limit(pattern: Element) -> Iterator[None]:
    """A pattern such as (a+)+ may backtrack for years, and only a signal interrupts it."""
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return

    def give_up(*_: object) -> None:
        message = f"this pattern takes more than the limit of {limits.PATTERN_SECONDS} s to match"
        raise Mistake(pattern.place("regexp"), message, "do not repeat a group that repeats")

    before = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, limits.PATTERN_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
