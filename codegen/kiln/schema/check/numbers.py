"""What each type of number can hold."""

import math
import re
import struct

from kiln.base.numbers import NOT_FINITE
from kiln.schema.model import Builtin, Type

INTEGER_RANGES = {
    **{Builtin(f"i{n}"): (-(1 << n - 1), (1 << n - 1) - 1) for n in (8, 16, 32, 64)},
    **{Builtin(f"u{n}"): (0, (1 << n) - 1) for n in (8, 16, 32, 64)},
}
UNSIGNED = tuple(kind for kind, (least, _) in INTEGER_RANGES.items() if least == 0)
# Each float type holds every whole number up to this one.
_EXACT_UP_TO = {Builtin.F32: 1 << 24, Builtin.F64: 1 << 53}
FLOATS = tuple(_EXACT_UP_TO)


def is_number(kind: object) -> bool:
    """In scripts and in saves, a bool counts as 0 or 1."""
    return kind is Builtin.BOOL or kind in INTEGER_RANGES or kind in FLOATS


def written_as(kind: Builtin) -> Builtin:
    """An rng is written as its seed."""
    return Builtin.U64 if kind is Builtin.RNG else kind


def holds(kind: Builtin, number: float) -> bool:
    if kind in FLOATS:
        return float_range_problem(repr(number), float(number), kind) is None
    low, high = INTEGER_RANGES[kind]
    return low <= number <= high


def misfit(text: str, number: float, kind: Builtin) -> tuple[str, str] | None:
    """If it cannot hold the number, a message and a hint."""
    if holds(kind, number):
        return None
    low, high = INTEGER_RANGES.get(kind, ("1e-45", "3.4e38 in magnitude"))
    return f"{text} does not fit in {kind.value}", f"{kind.value} holds {low} to {high}"


def float_range_problem(text: str, value: float, kind: Builtin) -> str | None:
    """Says so if a finite number would become infinite, or a number that is not zero zero."""
    if NOT_FINITE.fullmatch(text):
        return None
    if kind is Builtin.F32:
        try:
            value = struct.unpack("<f", struct.pack("<f", value))[0]
        except OverflowError:
            value = math.inf
    if math.isinf(value):
        return "too large"
    if value == 0 and re.search("[1-9]", text.lower().partition("e")[0]):
        return "too close to zero"
    return None


def widens(source: Type, target: Type) -> bool:
    """Whether both are numbers, and `target` holds every value of `source` exactly."""
    if not isinstance(source, Builtin) or not isinstance(target, Builtin):
        return False
    if source not in INTEGER_RANGES:
        return (source, target) == (Builtin.F32, Builtin.F64)
    low, high = INTEGER_RANGES[source]
    if target in INTEGER_RANGES:
        least, most = INTEGER_RANGES[target]
        return least <= low and high <= most
    return high <= _EXACT_UP_TO.get(target, 0)
