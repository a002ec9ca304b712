"""Reads scalars as bools and numbers, by Kiln's rules and not by YAML's guesses."""

import math
import re
import struct

_BOOLS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_DIGITS = "[0-9]+(?:_[0-9]+)*"
_DECIMAL = re.compile(f"[-+]?{_DIGITS}")
_PREFIXED = re.compile("[-+]?0[xob][0-9a-f_]+", re.IGNORECASE)
_FLOAT = re.compile(rf"[-+]?(?:{_DIGITS}(?:\.(?:{_DIGITS})?)?|\.{_DIGITS})(?:[eE][-+]?[0-9]+)?")
NOT_FINITE = re.compile(r"([-+]?)\.?(inf|nan)", re.IGNORECASE | re.ASCII)
_PAST_F32 = 3.4028235677e38  # from here on, a number rounds to infinity
_LONGEST = 500  # Python refuses to convert very long numbers


def parse_bool(text: str) -> bool | None:
    return _BOOLS.get(text.lower())


def parse_integer(text: str) -> int | None:
    if len(text) > _LONGEST:
        return None
    if _DECIMAL.fullmatch(text):
        return int(text, 10)
    try:
        return int(text, 0) if _PREFIXED.fullmatch(text) else None
    except ValueError:
        return None


def parse_float(text: str) -> float | None:
    if len(text) > _LONGEST:
        return None
    if _FLOAT.fullmatch(text):
        return float(text)
    if special := NOT_FINITE.fullmatch(text):
        return math.nan if special[2].lower() == "nan" else float(special[1] + "inf")
    whole = parse_integer(text)
    return None if whole is None else float(str(whole))


def shortest_f32(number: float) -> float:
    """Of a finite number, the one with the fewest digits that is the same f32."""
    bits = struct.pack("<f", number)
    exact = struct.unpack("<f", bits)[0]
    rounded = (float(f"{exact:.{digits}g}") for digits in range(1, 10))
    return next(x for x in rounded if abs(x) < _PAST_F32 and struct.pack("<f", x) == bits)
