"""Which name a mistake is taken to have meant."""

import pytest

from kiln.base.diagnostics import closest

NAMES = ["Position", "Velocity", "Health", "Bat", "hp", "x", "speed", "f32", "reads", "writes"]


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        ("Postion", "Position"),
        ("Helath", "Health"),
        ("Bta", "Bat"),
        ("HEALTH", "Health"),
        ("HP", "hp"),
        ("ｓｐｅｅｄ", "speed"),
        ("f33", "f32"),
        ("write", "writes"),
        ("y", None),
        ("sheet", None),
        ("Bat", None),
        ("PositionOnScreen", None),
        ("", None),
    ],
)
def test_a_slip_finds_its_name_and_another_word_finds_none(word, meant):
    assert closest(word, NAMES) == meant


def test_a_slip_is_found_among_thousands_of_like_names():
    names = [f"Component{number}" for number in range(4096)]
    assert closest("Compnent2718", names) == "Component2718"
