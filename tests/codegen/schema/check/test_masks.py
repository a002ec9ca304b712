"""A list of an enum's values in an unsigned field."""

import pytest

from kiln.schema.model import Constant

MODULE = "namespace: collide\nenums: {Side: [left, right, top]}"
SCHEMA = """
import: lib.yaml
enums:
  Kind: [hero, top, shot, d, e, f, g, h, ninth]
  Other: [hero]
structs: {A: {fields: {mask: {type: u8, default: %s}}}}
"""


@pytest.mark.parametrize(
    ("text", "mask"),
    [
        ("[]", 0),
        ("[hero]", 1),
        ("[shot, hero, shot]", 5),
        ("[top, left]", 5),
        ("[top, h]", 130),
        ("[Kind.top]", 2),
        ("[collide::Side.top]", 4),
    ],
)
def test_masks(load, text, mask):
    assert load(SCHEMA % text, lib=MODULE).structs[0].fields[0].default == Constant(mask)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[^hreo]", "did you mean 'hero'?"),
        ("[^Knid.hero]", "did you mean 'Kind'?"),
        ("[^Kind.left]", "'Kind' has no value 'left'"),
        ("^[top]", "collide::Side.top or Kind.top"),
        ("^[hero, left]", "no enum has all of hero and left"),
        ("[hero, ^ninth]", "does not fit in u8"),
    ],
)
def test_mistakes(refused, text, words):
    refused(SCHEMA % text, words, lib=MODULE)
