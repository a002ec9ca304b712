"""Parses JSON into dictionaries that know their place."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from kiln.base.diagnostics import Location, Mistake, quote
from kiln.base.files import check_growth

# A string, with its colon if it is a key, or a bracket. An unclosed string runs to the end.
_LANDMARK = re.compile(r'("[^"\\]*(?:\\.[^"\\]*)*"?)(\s*:)?|[{}\[\]]', re.DOTALL)
_HALF_A_PAIR = re.compile("[\ud800-\udfff]")


class JsonObject(dict[str, object]):
    location: Location
    places: dict[str, Location]  # of its keys


def parse_json(text: str, path: Path) -> JsonObject:
    """`json` tells no places, so a pass of our own finds them, in the order that objects close."""
    outlines = iter(list(_outlines(text, path)))
    may_have_halves = "\\ud" in text or "\\uD" in text

    def build(pairs: list[tuple[str, object]]) -> JsonObject:
        result = JsonObject()
        result.location, *keys = next(outlines)
        result.places = {}
        for (key, value), at in zip(pairs, keys, strict=True):
            if key in result:
                raise Mistake(at, f"the key {quote(key)} is given twice", "delete one")
            if may_have_halves and _has_half_a_pair([key, value]):
                raise Mistake(at, "this text holds half a surrogate pair", "remove it")
            result[key], result.places[key] = value, at
        return result

    try:
        root = json.loads(text, object_pairs_hook=build)
    except json.JSONDecodeError as error:
        at = Location(path, error.lineno, error.colno)
        message = f"this is not valid JSON: {error.msg.removesuffix(' at').lower()}"
        raise Mistake(at, message, "was it cut short, or merged with a conflict?") from None
    except ValueError:
        raise Mistake(Location(path, 0, 0), "a number has thousands of digits") from None
    if not isinstance(root, JsonObject):
        raise Mistake(Location(path, 1, 1), "this JSON must be an object, in braces")
    return root


def _has_half_a_pair(value: object) -> bool:
    if isinstance(value, list):
        return any(map(_has_half_a_pair, value))
    return isinstance(value, str) and bool(_HALF_A_PAIR.search(value))


def _outlines(text: str, path: Path) -> Iterator[list[Location]]:
    """For each object, the place of its brace and then of each key."""
    nested: list[list[Location]] = []
    line, line_start, counted, count = 1, 0, 0, 0
    for found in _LANDMARK.finditer(text):
        start = found.start()
        mark = text[start]
        if mark in "}]":
            outline = nested.pop() if nested else []
            if mark == "}":
                yield outline
        elif mark != '"' or found[2]:
            if breaks := text.count("\n", counted, start):
                line, line_start = line + breaks, text.rfind("\n", counted, start) + 1
            counted = start
            at = Location(path, line, start - line_start + 1, len(found[1] or mark))
            if mark != '"':
                nested.append([])
                count += 1
                check_growth(at, len(nested), count)
            if nested:
                nested[-1].append(at)
