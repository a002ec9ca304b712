"""Writes a C++ constant as a default. Each writer gives None for one that has no form in YAML."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from kiln.base.numbers import shortest_f32
from kiln.tools.importer.draft import in_quotes
from kiln.tools.importer.header import Constant

Writer: TypeAlias = Callable[[Constant], str | None]

BLANK: Constant = {}  # the type's own default in C++
DOES_MORE = "more"  # a key of a struct whose constructor could not be followed to its end
_LONGEST_LIST = 4096


def is_zero(constant: Constant) -> bool:
    if isinstance(constant, dict):
        return all(map(is_zero, constant.values()))
    return all(map(is_zero, constant)) if isinstance(constant, list) else constant == "0"


def unknown(_constant: Constant) -> str | None:
    return None


def null(_constant: Constant) -> str | None:
    return "null"


def truth(constant: Constant) -> str | None:
    return {"0": "false", "1": "true"}.get(str(_digits(constant)))


def integer(bits: int, is_signed: bool) -> Writer:
    least = -(1 << (bits - 1)) if is_signed else 0

    def write(constant: Constant) -> str | None:
        digits = _digits(constant)
        if digits is None or not digits.lstrip("-").isdigit():
            return None
        return digits if least <= int(digits) < least + (1 << bits) else None

    return write


def f64(constant: Constant) -> str | None:
    if (digits := _digits(constant)) is None:
        return None
    text = repr(float(digits))
    return text.replace("inf", ".inf").replace("nan", ".nan").removesuffix(".0")


def f32(constant: Constant) -> str | None:
    """The fewest digits that give the same float."""
    if (digits := _digits(constant)) is None or not math.isfinite(number := float(digits)):
        return f64(constant)
    return f64(repr(shortest_f32(number))) if abs(number) < 2.0**128 else None


def enumerator(names: Mapping[int, str]) -> Writer:
    """C++ starts an enum at 0, which need not be its first value, or one of them at all."""

    def write(constant: Constant) -> str | None:
        if constant == BLANK:
            return names.get(0, next(iter(names.values())))
        digits = integer(65, is_signed=True)(constant)
        return None if digits is None else names.get(int(digits))

    return write


def text(capacity: float = math.inf) -> Writer:
    def write(constant: Constant) -> str | None:
        given = "" if constant == BLANK else _text_in(constant)
        if given is None or "\0" in given or len(given.encode()) > capacity:
            return None
        return in_quotes(f"${given}" if given.startswith("$") else given)

    return write


def items(item: Writer, capacity: float = math.inf, *, distinct: bool = False) -> Writer:
    def write(constant: Constant) -> str | None:
        written = _each(item, constant)
        if written is not None and distinct:
            written = list(dict.fromkeys(written))
        return None if written is None or len(written) > capacity else f"[{', '.join(written)}]"

    return write


def array(item: Writer, implied: str | None, length: int, *, is_signed: bool) -> Writer:
    """`implied` is what the schema gives an item that is left out."""

    def write(constant: Constant) -> str | None:
        if (letters := _text_in(constant)) is not None:
            constant = [str(b - 256 if is_signed and b > 127 else b) for b in letters.encode()]
        if (written := _each(item, constant)) is None:
            return None
        if (rest := item(BLANK)) is not None and rest != implied:
            if length > _LONGEST_LIST:
                return None
            written += [rest] * (length - len(written))
        while written and written[-1] == implied:
            written.pop()
        return f"[{', '.join(written)}]" if len(written) <= length else None

    return write


def optional(item: Writer) -> Writer:
    def write(constant: Constant) -> str | None:
        if constant == BLANK:
            return "null"
        written = item(constant[0]) if isinstance(constant, list) and len(constant) == 1 else None
        return None if written in ("null", "Null", "NULL") else written  # it would read as empty

    return write


def mapping(key: Writer, item: Writer, capacity: float = math.inf) -> Writer:
    def write(constant: Constant) -> str | None:
        if not isinstance(constant, list):
            return "{}" if constant == BLANK else None
        pairs: dict[str | None, str | None] = {}
        for pair in constant:
            if not isinstance(pair, list) or len(pair) != 2:
                return None
            pairs.setdefault(key(pair[0]), item(pair[1]))  # as in C++, the first of a key wins
        if None in pairs or None in pairs.values() or len(pairs) > capacity:
            return None
        return f"{{{', '.join(f'{k}: {v}' for k, v in pairs.items())}}}"

    return write


def variant(alternatives: Sequence[tuple[str, Writer]]) -> Writer:
    def write(constant: Constant) -> str | None:
        if constant == BLANK:
            constant = {"alternative": 0, "value": BLANK}
        if not isinstance(constant, dict) or "alternative" not in constant:
            return None
        name, alternative = alternatives[constant["alternative"]]
        written = alternative(constant["value"])
        return None if written is None else f"{{{name}: {written}}}"

    return write


def record(fields: Mapping[str, tuple[str, Writer]], own: Mapping[str, Constant]) -> Writer:
    """`fields` has a name and a writer for each field's id, and `own` is the struct's default."""

    def write(constant: Constant) -> str | None:
        if isinstance(constant, list) and len(constant) == len(fields):  # a pair or a tuple
            constant = dict(zip(fields, constant, strict=True))
        if not isinstance(constant, dict):
            return None
        given = constant or own
        pairs = {key: writer(given.get(key, BLANK)) for key, (_, writer) in fields.items()}
        for key, part in given.items():
            is_as_usual = key in own and part == own[key]
            if pairs.get(key) is None and not is_zero(part) and not is_as_usual:
                return None
        known = (f"{fields[key][0]}: {part}" for key, part in pairs.items() if part is not None)
        return f"{{{', '.join(known)}}}"

    return write


def _digits(constant: Constant) -> str | None:
    if constant == BLANK:
        return "0"
    return constant if isinstance(constant, str) else None


def _text_in(constant: Constant) -> str | None:
    return constant.get("text") if isinstance(constant, dict) else None


def _each(item: Writer, constant: Constant) -> list[str] | None:
    if not isinstance(constant, list):
        return [] if constant == BLANK else None
    written = [text for each in constant if (text := item(each)) is not None]
    return written if len(written) == len(constant) else None
