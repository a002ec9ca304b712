"""Old maps and other tools save every property as a string. These say what one spells exactly."""

import re

from kiln.base.numbers import parse_float
from kiln.maps.tiled.element import parse_flag
from kiln.maps.tiled.model import Property

_DECIMAL = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
_MOST_F32 = 3.4e38


def is_decimal(given: Property) -> bool:
    return given.type == "string" and bool(_DECIMAL.fullmatch(str(given.value)))


def is_bool(given: Property) -> bool:
    is_spelt = given.type == "string" and str(given.value).lower() in ("true", "false")
    return is_spelt or given.type == "bool"


def number_in(given: Property) -> float | None:
    """Its value as an f32, if it has one. A bool is 1 or 0."""
    if is_bool(given):
        return parse_flag(str(given.value))
    if given.type not in ("int", "float", "object") and not is_decimal(given):
        return None
    number = parse_float(str(given.value).strip())
    return number if number is not None and abs(number) <= _MOST_F32 else None
