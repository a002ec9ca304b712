"""Parses a body with Python's parser, and reports mistakes at their place in the YAML."""

import ast
import functools
import itertools
import re
import warnings

from kiln.base import limits
from kiln.base.diagnostics import Report
from kiln.schema.check.script.places import Places
from kiln.schema.read import Scalar

_HABITS = {
    r"&&": "write 'and'",
    r"\|\|": "write 'or'",
    r"!(?!=)": "write 'not'",
    r"\+\+|--": "write '+= 1' or '-= 1'",
    r"\belse\s+if\b": "write 'elif'",
    r"^\s*//|/\*": "a comment begins with '#'",
    r"[{}]": "a block begins with ':' and is indented",
}
_LINE_IN_MESSAGE = re.compile(r" \(detected at line \d+\)| on line \d+")


class ScriptError(Exception):
    """Ends the checking of one expression or statement."""

    def __init__(self, node: ast.expr | ast.stmt | ast.keyword, message: str, hint: str) -> None:
        super().__init__(message)
        self.node, self.message, self.hint = node, message, hint


class Source:
    def __init__(self, scalar: Scalar, report: Report) -> None:
        # Escapes can bring in other line ends. Their replacements keep every offset.
        self.text = scalar.text.replace("\r\n", " \n").replace("\r", "\n")
        self.lines = self.text.split("\n")
        self._scalar = scalar
        self._report = report
        self._starts = [0, *itertools.accumulate(len(line) + 1 for line in self.lines)]

    def parse(self) -> list[ast.stmt] | None:
        at = self._scalar.location
        if len(self.text) > limits.ROUTINE_CHARACTERS:
            message = f"this body is past the limit of {limits.ROUTINE_CHARACTERS:,} characters"
            self._report.error(at, message, "split it into several routines")
            return None
        if (nul := self.text.find("\0")) >= 0:
            self._error(nul, nul + 1, "a body cannot hold a NUL", "remove it")
            return None
        try:
            return _parse(self.text)
        except SyntaxError as error:
            self._explain(error)
        except (RecursionError, MemoryError, ValueError):
            message = "this body is nested too deeply to be read"
            self._report.error(at, message, "shorten its longest expression or chain of 'elif'")
        return None

    def report(self, mistake: ScriptError) -> None:
        node = mistake.node
        start = self._offset(node.lineno, node.col_offset)
        end = self._offset(node.end_lineno or node.lineno, node.end_col_offset or 0)
        self._error(start, end, mistake.message, mistake.hint)

    def _offset(self, line: int, utf8_column: int) -> int:
        before = self.lines[line - 1].encode()[:utf8_column].decode(errors="ignore")
        return self._starts[line - 1] + len(before)

    @functools.cached_property
    def _places(self) -> Places:
        at = self._scalar.origin or self._scalar.location
        return Places(self._scalar, self._report.sources[at.file])

    def _error(self, start: int, end: int, message: str, hint: str) -> None:
        self._report.error(self._places.locate(start, end), message, hint)

    def _explain(self, error: SyntaxError) -> None:
        number = min(max(error.lineno or 1, 1), len(self.lines))
        line = self.lines[number - 1]
        column = min(max((self._ascii_twin(error).offset or 1) - 1, 0), len(line))
        if isinstance(error, IndentationError):
            column = len(line) - len(line.lstrip())
            hint = "indent each block further than its heading, and its lines alike, with spaces"
        else:
            habits = (cure for habit, cure in _HABITS.items() if re.search(habit, line))
            hint = next(habits, "a body is written in Python's syntax")
        if self._places.style in (">", ""):
            hint = "write 'body: |' with the script below it, or YAML joins its lines"
        start = self._starts[number - 1] + column
        self._error(start, start + 1, _LINE_IN_MESSAGE.sub("", error.msg), hint)

    def _ascii_twin(self, error: SyntaxError) -> SyntaxError:
        """The same error without wide letters, which Python counts as one column or as several."""
        try:
            _parse("".join(c if c.isascii() else "x" for c in self.text))
        except SyntaxError as twin:
            return twin if (twin.msg, twin.lineno) == (error.msg, error.lineno) else error
        except (RecursionError, MemoryError, ValueError):
            pass
        return error


def _parse(text: str) -> list[ast.stmt]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(text).body
