"""A finding, and the comment that silences one."""

import re
from dataclasses import dataclass
from pathlib import Path

from kiln.base.diagnostics import Location, Note
from kiln.base.text import decode, lines_of
from kiln.schema.model import System

_ALLOW = re.compile(r"(?://|/\*|#).*?kiln-allow\(([\w\s,-]*)\)")
_ONLY_COMMENT = re.compile(r"\s*(//|/\*|#)")


@dataclass(frozen=True)
class Edit:
    """Takes a name out of one of a system's lists and, with `to`, puts it in a weaker one."""

    system: System
    key: str
    name: str | None  # qualified; None for the whole key
    to: str | None = None


@dataclass(frozen=True)
class Finding:
    at: Location
    message: str
    hint: str
    notes: tuple[Note, ...] = ()
    edit: Edit | None = None  # what --fix does
    declared: Location | None = None  # a second line on which it may be silenced
    rule: str = ""


class Sources(dict[Path, list[str]]):
    """Each file's lines, read when they are first needed. One that cannot be read has none."""

    def __missing__(self, file: Path) -> list[str]:
        try:
            self[file] = lines_of(decode(file.read_bytes()))
        except OSError:
            self[file] = []
        return self[file]

    def text(self, file: Path) -> str:
        return "\n".join(self[file])

    def allows(self, rule: str, at: Location) -> bool:
        """Whether the line, or a line of comment just above it, says `kiln-allow(rule)`."""
        lines = self[at.file]
        if not 0 < at.line <= len(lines):
            return False
        texts = [lines[at.line - 1]]
        for above in reversed(lines[: at.line - 1]):
            if not _ONLY_COMMENT.match(above):
                break
            texts.append(above)
        lists = (found for text in texts for found in _ALLOW.findall(text))
        return any(rule in re.split(r"[\s,]+", names) for names in lists)


def display_path(path: Path) -> str:
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)
