"""Numbers and bools as spreadsheets write them, which depends on their language."""

import re
from collections.abc import Iterable

from kiln.base.diagnostics import Location, Mistake, quote

_BOOLS = {
    **dict.fromkeys(("1", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"), "true"),
    **dict.fromkeys(("0", "falsch", "faux", "falso", "onwaar"), "false"),
}
_MINUS = str.maketrans("\u2212", "-")
_BLANK = "[ \u00a0\u202f'\u2019]"  # these only ever group thousands
_GROUPING = {".": ",", ",": "."}  # for each decimal mark
_NUMBERS = {
    mark: re.compile(
        rf"([-+]?)(\d*|[1-9]\d{{0,2}}(?:(?:[{group}]\d{{3}})+|(?:{_BLANK}\d{{3}})+))"
        rf"(?:[{mark}](\d+))?([eE][-+]?\d+)?",
        re.ASCII,
    )
    for mark, group in _GROUPING.items()
}


def plain_bool(text: str) -> str:
    return _BOOLS.get(text.lower(), text)


def _readings(text: str) -> dict[str, str]:
    """The number in Kiln's own notation, for each decimal mark with which it is one."""
    readings = {}
    for mark, pattern in _NUMBERS.items():
        if found := pattern.fullmatch(text.translate(_MINUS)):
            sign, whole, fraction, exponent = found.groups("")
            if whole or fraction:
                digits = re.sub(r"\D", "", whole) + (f".{fraction}" if fraction else "")
                readings[mark] = sign + digits + exponent
    return readings


class Notation:
    """Tells whether `1,250` is 1250 or 1.25 by the file's other numbers, or else refuses it."""

    def __init__(self, numbers: Iterable[str], delimiter: str) -> None:
        self._shown: set[str] = set()  # the decimal marks of numbers that read only one way
        self._groups = False  # whether any of those groups its thousands
        for text in numbers:
            if not text.isdecimal() and len(readings := _readings(text)) == 1:
                (mark,) = readings
                self._shown.add(mark)
                self._groups |= _GROUPING[mark] in text
        # Spreadsheets part cells with semicolons where the comma is the decimal mark.
        self._marks = self._shown or {"," if delimiter == ";" else "."}

    def plain(self, text: str, is_integer: bool, at: Location) -> str:
        """What is no number in any notation is left for the value's reader to judge."""
        readings = {} if text.isdecimal() else _readings(text)
        if not readings:
            return text
        number = next(iter(readings.values()))
        if len(set(readings.values())) > 1:
            number = self._choose(text, readings, is_integer, at)
        if not is_integer:
            return number
        whole, _, fraction = number.partition(".")
        return text if fraction.strip("0") else whole or "0"

    def _choose(self, text: str, readings: dict[str, str], is_integer: bool, at: Location) -> str:
        if len(self._marks) == 1:
            (mark,) = self._marks
            is_fraction = mark in text
            is_usual = is_fraction != is_integer
            if is_usual or (self._shown if is_fraction else self._groups):
                return readings[mark]
        small, large = sorted(readings.values(), key=lambda number: "." not in number)
        raise Mistake(
            at,
            f"{quote(text)} is ambiguous: it may be {large} or {small.rstrip('0').rstrip('.')}",
            f"write {large} without a separator, or {text}0 for the other",
        )
