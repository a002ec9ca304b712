"""Mistakes in the input: collecting them, and printing them as a compiler does."""

import contextlib
import difflib
import heapq
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from kiln.base import limits

_EXCERPT_WIDTH = 120
_QUOTE_WIDTH = 60


@dataclass(frozen=True)
class Location:
    """A stretch of one source line. Lines and columns count from 1."""

    file: Path
    line: int
    column: int
    length: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else str(self.file)


@dataclass(frozen=True)
class Note:
    """Another place that a mistake involves."""

    location: Location
    message: str


@dataclass(eq=False)
class Mistake(Exception):
    """Raising one ends the reading of a part of the input; `Report.part` carries on after it."""

    location: Location  # line 0 stands for the whole file
    message: str
    hint: str = ""
    notes: tuple[Note, ...] = ()


class SchemaError(Exception):
    """Every mistake that was found. `str()` gives the text for the user."""

    def __init__(self, mistakes: Iterable[Mistake], sources: Mapping[Path, Sequence[str]]) -> None:
        super().__init__()
        self.diagnostics = tuple(mistakes)
        self.sources = sources

    def __str__(self) -> str:
        lines = []
        for diagnostic in self.diagnostics:
            lines += self._describe(diagnostic.location, "error", diagnostic.message)
            if diagnostic.hint:
                lines.append(f"  hint: {diagnostic.hint}")
            for note in diagnostic.notes:
                lines += self._describe(note.location, "note", note.message)
        count = len(self.diagnostics)
        if count >= limits.ERRORS:
            lines.append(f"stopped after {count} mistakes")
        elif count > 1:
            lines.append(f"{count} mistakes")
        return "\n".join(map(printable, lines))

    def _describe(self, at: Location, severity: str, message: str) -> list[str]:
        source = self.sources.get(at.file, ())
        excerpt = _excerpt(source[at.line - 1], at) if 0 < at.line <= len(source) else []
        return [f"{at}: {severity}: {message}", *excerpt]


class AlreadyReportedError(Exception):
    """Ends the checking of something that needs another, whose mistake has been reported."""


class Report:
    """Collects the mistakes of one run."""

    def __init__(self) -> None:
        self.sources: dict[Path, list[str]] = {}  # each file's lines
        self.failures = 0  # how many parts have ended early
        self._found: dict[tuple[Location, str], Mistake] = {}

    def error(self, at: Location, message: str, hint: str = "", *notes: Note) -> None:
        # Keyed, because aliases have one piece of text checked many times.
        self._found.setdefault((at, message), Mistake(at, message, hint, notes))
        if len(self._found) >= limits.ERRORS:
            raise self.failure()

    def clash(self, at: Location, message: str, hint: str, other: Location, note: str) -> None:
        self.error(at, message, hint, Note(other, note))

    @contextlib.contextmanager
    def part(self, subject: str = "") -> Iterator[None]:
        """A mistake inside is reported, and ends only this part."""
        try:
            yield
        except Mistake as mistake:
            self.failures += 1
            message = f"{subject}: {mistake.message}" if subject else mistake.message
            self.error(mistake.location, message, mistake.hint, *mistake.notes)
        except AlreadyReportedError:
            self.failures += 1

    def raise_if_any(self) -> None:
        if self._found:
            raise self.failure()

    def failure(self) -> SchemaError:
        rank = {file: index for index, file in enumerate(self.sources)}

        def position(diagnostic: Mistake) -> tuple[int, int, int]:
            at = diagnostic.location
            return rank.get(at.file, len(rank)), at.line, at.column

        return SchemaError(sorted(self._found.values(), key=position), self.sources)


def quote(text: str) -> str:
    """The user's text, cut short to fit in a message."""
    return f"'{text}'" if len(text) <= _QUOTE_WIDTH else f"'{text[:_QUOTE_WIDTH]}...'"


def a_or_an(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeio" else f"a {noun}"


def listing(words: Iterable[str], conjunction: str = "and", most: int = 12) -> str:
    items = list(words)
    if len(items) > most:
        items[most - 1 :] = [f"{len(items) - most + 1} more"]
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def closest(word: str, candidates: Iterable[str]) -> str | None:
    """The candidate that `word` most likely misspells, if any is near enough."""
    if len(word) > 2 * limits.NAME_LENGTH:
        return None
    folded = unicodedata.normalize("NFKC", word).lower()
    letters = set(folded)
    slack = min(3, (len(word) + 1) // 3)
    near = [name for name in candidates if abs(len(name) - len(word)) <= slack and name != word]
    # difflib is slow for thousands of names, so it gets those made of much the same letters.
    likely = heapq.nsmallest(24, near, key=lambda name: len(letters ^ set(name.lower())))
    by_folded = {name.lower(): name for name in reversed(likely)}
    likeness = 0.75 if len(word) > 3 else 0.65  # so that one wrong letter passes
    matches = difflib.get_close_matches(folded, by_folded, n=1, cutoff=likeness)
    matches += [name for name in by_folded if sorted(name) == sorted(folded)]  # 'ph' for 'hp'
    return by_folded[matches[0]] if matches else None


def did_you_mean(word: str, candidates: Iterable[str], otherwise: str = "") -> str:
    match = closest(word, candidates)
    return f"did you mean '{match}'?" if match else otherwise


def _excerpt(line: str, at: Location) -> list[str]:
    start = max(at.column - 1, 0)
    if len(line) > _EXCERPT_WIDTH:
        first = max(0, min(start - _EXCERPT_WIDTH // 2, len(line) - _EXCERPT_WIDTH))
        last = first + _EXCERPT_WIDTH
        head = "..." if first else ""
        line = head + line[first:last] + ("..." if last < len(line) else "")
        start += len(head) - first
    underline = "^".ljust(_width(line[start : start + at.length]), "~")
    return [f"{at.line:5} | {line}", f"{'':5} | {' ' * _width(line[:start])}{underline}"]


def printable(text: str) -> str:
    """Shows what a terminal would hide or obey."""
    if text.isprintable():
        return text
    text = text.replace("\t", "    ")
    return "".join(c if c.isprintable() else f"<U+{ord(c):04X}>" for c in text)


def _width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in printable(text)
    )
