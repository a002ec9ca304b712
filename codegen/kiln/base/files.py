"""Opens the files that a pack is made from, and remembers them for the build system."""

import stat
from pathlib import Path

from kiln.base.diagnostics import Location, Mistake, Report, did_you_mean
from kiln.base.limits import in_units
from kiln.base.text import decode, lines_of

FILE_BYTES = 128 << 20
ELEMENTS = 1_000_000  # in one file, not counting cells
DEPTH = 100  # of XML elements, or of JSON objects and arrays
IMAGE_SIDE = 16_384  # in pixels
PACK_BYTES = 1 << 30


class InputFiles:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.inputs: dict[Path, None] = {}  # every file that was read, in order

    def text(self, path: Path, at: Location, kind: str) -> str:
        return text_of(self.source(path, at, kind), path, kind)

    def source(self, path: Path, at: Location, kind: str) -> bytes:
        """Also keeps its lines, for messages to quote."""
        data = self.data(path, at, kind)
        self.report.sources[path] = lines_of(decode(data))
        return data

    def data(self, path: Path, at: Location, kind: str) -> bytes:
        try:
            status = path.stat()
            if not stat.S_ISREG(status.st_mode):
                raise Mistake(at, f"the {kind} '{path}' is not a file")
            self.inputs[path] = None
            if status.st_size > FILE_BYTES:
                limit = in_units(FILE_BYTES)
                raise Mistake(at, f"the {kind} '{path}' is larger than the limit of {limit}")
            return path.read_bytes()
        except (FileNotFoundError, ValueError):
            raise Mistake(at, f"the {kind} '{path}' does not exist", _nearby(path)) from None
        except OSError as error:
            raise Mistake(at, f"cannot read the {kind} '{path}': {error.strerror}") from None


def check_growth(at: Location, depth: int, elements: int) -> None:
    """For each element of a file, as it is parsed."""
    if depth > DEPTH:
        message = f"this is nested deeper than the limit of {DEPTH}"
        raise Mistake(at, message, "use fewer groups, classes or lists within each other")
    if elements > ELEMENTS:
        raise too_many(at, "file", ELEMENTS, "elements", "split it into several")


def too_many(at: Location, owner: str, limit: int, things: str, hint: str) -> Mistake:
    return Mistake(at, f"this {owner} has more than the limit of {limit:,} {things}", hint)


def text_of(data: bytes, path: Path, kind: str) -> str:
    try:
        return "\n".join(lines_of(decode(data, "strict")))
    except UnicodeDecodeError as error:
        lines = lines_of(error.object[: error.start].decode(error.encoding))
        at = Location(path, len(lines), len(lines[-1]) + 1)
        raise not_text(at, kind, error.encoding.upper()) from None


def not_text(at: Location, kind: str, encoding: str) -> Mistake:
    return Mistake(at, f"this {kind} is not {encoding} text", "save it as UTF-8")


def _nearby(path: Path) -> str:
    hint = "a path starts from the folder of the file that holds it"
    try:
        return did_you_mean(path.name, sorted(x.name for x in path.parent.iterdir()), hint)
    except (OSError, ValueError):
        return hint
