"""Comments, string literals and wrapped lists: text that stays text inside C++."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable

COLUMNS = 100

_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_BREAKS = re.compile(r'"(?:\\.|[^"\\])*"|[()]|(;|&&|\|\||,) ')  # strings and brackets are not


def comment(doc: str, indent: int = 0, marker: str = "///") -> str:
    """Lines that each end in a newline; nothing for an empty doc."""
    prefix = f"{' ' * indent}{marker} "
    lines = []
    for paragraph in doc.strip().splitlines():
        printable = "".join(c if c.isprintable() else " " for c in paragraph)
        for line in textwrap.wrap(printable, COLUMNS - len(prefix), break_long_words=False) or [""]:
            # Either ending would join the next line of code to the comment.
            guard = " //" if line.endswith(("\\", "??/")) else ""
            lines.append((prefix + line + guard).rstrip() + "\n")
    return "".join(lines)


def string_literal(text: str) -> str:
    pieces: list[str] = []
    for character in text:
        if character in _ESCAPES:
            pieces.append(_ESCAPES[character])
        elif character == "?" and pieces and pieces[-1].endswith("?"):
            pieces.append("\\?")  # no trigraphs
        elif character.isprintable():
            pieces.append(character)
        else:
            pieces += [f"\\{byte:03o}" for byte in character.encode()]
    return '"' + "".join(pieces) + '"'


def listing(start: str, items: Iterable[str], end: str, indent: int = 0) -> str:
    """One statement with a comma-separated list: on one line if it fits, else an item a line."""
    margin = " " * indent
    parts = list(items)
    line = margin + start + ", ".join(parts) + end
    if len(line) <= COLUMNS or not parts:
        return line
    lines = ",\n".join(f"{margin}    {part}" for part in parts).split("\n")
    body = "\n".join(piece for each in lines for piece in broken(each))
    if end.startswith("}"):
        return f"{margin}{start}\n{body},\n{margin}{end}"
    return f"{margin}{start}\n{body}{end}"


def broken(line: str) -> list[str]:
    """A long line of code in parts, each cut after the outermost separator that lets it fit."""
    margin = " " * (len(line) - len(line.lstrip()) + 4)
    parts = []
    while len(line) > COLUMNS and not line.lstrip().startswith("//"):
        depth, cuts = 0, []
        for found in _BREAKS.finditer(line):
            depth += (found.group() == "(") - (found.group() == ")")
            if found[1] and found.end(1) <= COLUMNS:
                cuts.append((-depth, found.end(1)))
        if not cuts:
            break
        cut = max(cuts)[1]
        parts.append(line[:cut])
        line = margin + line[cut + 1 :]
    return [*parts, line]


class Identifiers:
    """Hands out names that are distinct within one C++ scope."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(taken)

    def claim(self, *words: str) -> str:
        stem = "_".join(word.strip("_") or "n" for word in words)
        stem = f"n{stem}" if stem[0].isdigit() else stem
        name, number = stem, 1
        while name in self._taken:
            number += 1
            name = f"{stem}_{number}"
        self._taken.add(name)
        return name
