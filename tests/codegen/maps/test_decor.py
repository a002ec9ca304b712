"""Decoration files, as `kiln rooms` picks them up."""

import pytest

HEAD = 'kiln-decor 1\nlayer "a" behind parallax 1 1\n'


def test_decorations_lie_on_either_side_of_the_sprites(studio):
    studio.write(
        "cave.decor",
        '\ufeff# Vines.\r\nkiln-decor 1\r\nlayer "a \\"#1" front parallax 1.25 -1# near\r\n'
        'tile\t"things" 7 at -3 4 flip xy\r\n\r\n'
        'layer "b" behind parallax 1 1\rtile "stone" 2 at 0 0',
    )
    *_, things, behind, doors, front = studio.compile("cave.tmx").room.layers
    assert (things.name, doors.name, behind.front, front.front) == ("things", "doors", False, True)
    assert (front.name, front.parallax) == ('a "#1', (1.25, -1))
    assert front.decorations == [("things", 7, 3, -3, 4)]
    assert behind.decorations == [("stone", 2, 0, 0, 0)]


def test_a_decoration_whose_tile_has_gone_is_only_a_warning(studio):
    studio.write("cave.decor", HEAD + 'tile "stone" 8 at 0 0\ntile "wood" 0 at 0 0\n')
    assert studio.compile("cave.tmx").room.layers[-2].decorations == []
    assert "cave.decor:3:1: warning: the map has no tile 8" in studio.said
    assert "cave.decor:4:1: warning: the map has no tileset 'wood'" in studio.said


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# nothing", "is empty"),
        ("kiln-decor 2\nnew things", "written by a newer Kiln"),
        ('kiln-decor 1\ntile "stone" 0 at 0 0', ":2:1: error: a tile must come after"),
        (HEAD + "<<<<<<< HEAD", ":3:1: error: expected 'layer' or 'tile'"),
        (HEAD + 'layer "a" front parallax 1 1', "another layer is named 'a'"),
        (HEAD + 'layer "b" front parallax 1e2 1', ":3:26: error: expected a number"),
        (HEAD + "tile stone 0 at 0 0", "in double quotes"),
        (HEAD + 'tile "stone"0 at 0 0', "in double quotes"),
        (HEAD + 'tile "stone" 0 at 16777217 0', "-16777216 to 16777216"),
        (HEAD + 'tile "stone" 0 at 0 0 flip', "expected 'x', 'y' or 'xy' here"),
        (HEAD + 'tile "stone" 0 at 0 0 flip x y', "expected the end of the line"),
        (HEAD + "".join(f'layer "{n}" front parallax 1 1\n' for n in range(300)), "256 layers"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_decoration_file_is_refused(studio, text, words):
    studio.write("cave.decor", text)
    studio.refused("cave.tmx", "cave.decor", words, schema=None)
