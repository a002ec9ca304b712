"""Reads a schema file as text that is fit for PyYAML."""

import re
from dataclasses import dataclass
from pathlib import Path

import yaml

from kiln.base import limits
from kiln.base.diagnostics import Location, Report
from kiln.base.text import decode, lines_of

# It guesses no types. The one in C is faster, but not always installed.
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

# What YAML forbids, and the three characters that it takes for line ends though editors do not.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
# PyYAML takes these for indents, though the line is blank or a comment.
_TABS_BEFORE_NOTHING = re.compile(r"^( *\t[ \t]*)(#|$)", re.MULTILINE)
# Text pasted from a web page has no-break spaces in its indents and after its keys.
_NO_BREAK_SPACE = "\u00a0"
_LINE_START = re.compile(r"^[- \u00a0]*(?:[\w:]+:[ \u00a0]+)?", re.MULTILINE)


@dataclass(frozen=True)
class Bounds:
    """How much YAML one schema, or one table, may have."""

    noun: str = "schema"
    file_bytes: int = limits.FILE_BYTES
    values: int = limits.YAML_NODES
    cure: str = "split it, and join the parts with 'import:'"


def read_text(path: Path, report: Report, bounds: Bounds) -> str | None:
    """Bytes that cannot be decoded become U+FFFD, which is harmless in a comment."""
    try:
        with path.open("rb") as file:
            data = file.read(bounds.file_bytes + 1)
    except OSError as error:
        report.error(Location(path, 0, 0), f"cannot read this file: {error.strerror}")
        return None
    if len(data) > bounds.file_bytes:
        report.error(
            Location(path, 1, 1),
            f"this file is larger than the limit of {limits.in_units(bounds.file_bytes)}",
            bounds.cure,
        )
        return None

    return clean_text(decode(data), path, report)


def clean_text(text: str, path: Path, report: Report) -> str | None:
    """Makes it fit for PyYAML, and keeps its lines and columns."""
    # Files that were joined together have a byte-order mark in front of each part.
    report.sources[path] = [line.removeprefix("\ufeff") for line in lines_of(text)]
    text = "\n".join(report.sources[path])

    if found := _FORBIDDEN.search(text):
        code = ord(found.group())
        line = text.count("\n", 0, found.start()) + 1
        column = found.start() - text.rfind("\n", 0, found.start())
        report.error(
            Location(path, line, column),
            f"a schema cannot hold the control character U+{code:04X}",
            f'delete it, or write "\\u{code:04x}" in double quotes' if code else "is this text?",
        )
        return None
    if _NO_BREAK_SPACE in text:
        text = _LINE_START.sub(lambda start: start.group().replace(_NO_BREAK_SPACE, " "), text)
    return _TABS_BEFORE_NOTHING.sub(_without_tabs, text) if "\t" in text else text


def _without_tabs(found: re.Match[str]) -> str:
    return " " * len(found[1]) + "#" if found[2] else ""
