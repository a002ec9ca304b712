"""Reads a set of flags as a number, with bit i for an enum's i-th value."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from kiln.base.diagnostics import Mistake, did_you_mean, listing, quote
from kiln.base.numbers import parse_integer
from kiln.maps.tiled.model import Property
from kiln.schema.model import Schema

Enums: TypeAlias = Mapping[str, Sequence[str]]  # each one's values, by its qualified name


def enums_of(schema: Schema | None) -> Enums:
    enums = schema.enums if schema else ()
    return {enum.qualified_name: [value.name for value in enum.values] for enum in enums}


def read_mask(given: Property, enums: Enums) -> int:
    """Tiled saves flags as a number, or as names with commas between."""
    if not isinstance(given.value, str):
        raise Mistake(given.location, f"a {given.type} is not a set of flags", "make it an int")
    if (number := parse_integer(given.value.strip())) is not None:
        if number < 0:
            raise Mistake(given.location, f"{number} is not a set of flags")
        return number
    words = split_words(given.value)
    picked = {name: x for name, x in enums.items() if is_picked(given, name)} or enums
    masks = {
        sum(1 << values.index(word) for word in set(words))
        for values in picked.values()
        if all(word in values for word in words)
    }
    if len(masks) == 1 or not words:
        return masks.pop() if words else 0
    if masks:
        message = f"several enums have {listing(map(quote, words))}, in different places"
        raise Mistake(given.location, message, "give the property one of their types in Tiled")
    known = [word for values in picked.values() for word in values]
    unknown = next((word for word in words if word not in known), "")
    message = f"{quote(given.value)} is neither a whole number nor values of one enum"
    otherwise = f"the values are {listing(known)}" if len(picked) == 1 else "make it an int"
    raise Mistake(given.location, message, did_you_mean(unknown, known, otherwise))


def split_words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",")] if text.strip() else []


def is_picked(given: Property, qualified_name: str) -> bool:
    """Whether its type in Tiled is this enum. Kiln names some with a second word: `Item set`."""
    return f"::{qualified_name}".endswith("::" + given.custom_type.partition(" ")[0])
