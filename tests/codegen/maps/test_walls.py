"""Tiles' collision shapes, as tables, boxes and hitmaps."""

import random

import pytest

X, Y, DIAGONAL = 0x8000_0000, 0x4000_0000, 0x2000_0000
WHOLE = 'width="16" height="16"'


def tile(number, *shapes):
    return f'<tile id="{number}"><objectgroup>{"".join(shapes)}</objectgroup></tile>'


def walls(studio, body, *tiles, **options):
    return studio.compile(studio.map(body, tiles="".join(tiles), **options)).room.walls


def test_whole_cells_make_a_table_whose_sides_turn_with_the_tile(studio):
    square = studio.object(1, "", "", '<polygon points="0,0 8,0 16,0 16,16 0,16 0,0"/>')
    ledge = studio.object(1, "", WHOLE, solid="top", levels="feet,body")
    layer = studio.layer(
        [[1, 0, 3, 2], [2 | Y, 2 | DIAGONAL, 2 | DIAGONAL | X, 2 | X]], 'offsetx="5"'
    )
    cells = [0x0F, 0, 0, 0xC4, 0xC8, 0xC1, 0xC2, 0xC4]
    assert walls(studio, layer, tile(0, square), tile(1, ledge)) == [
        ("table", (5, 0), (16, 16), 4, cells)
    ]


def test_other_boxes_are_bodies_and_other_shapes_hitmaps(studio):
    turned = '<object id="1" y="16" width="4" height="16" rotation="270"/>'
    slope = '<object id="1"><polygon points="0,0 16,8 0,8"/></object>'
    nothing = '<object id="2"/><object id="3"><point/></object>' + studio.object(
        4, "", WHOLE, solid=False
    )
    layer = studio.layer([[1, 1 | DIAGONAL], [2, 2 | Y]])
    assert sorted(walls(studio, layer, tile(0, turned, nothing), tile(1, slope))) == [
        ("box", (8, 14), (8, 2), 15, 15),
        ("box", (30, 8), (2, 8), 15, 15),
        ("outline", (8, 20), (8, 4), 15, 15, [(-8, -4), (8, 4), (-8, 4)]),
        ("outline", (24, 28), (8, 4), 15, 15, [(-8, 4), (8, -4), (-8, -4)]),
    ]


def test_round_shapes_and_lines(studio):
    ellipse = '<object id="1" width="16" height="8"><ellipse/></object>'
    capsule = '<object id="2" width="16" height="8"><capsule/></object>'
    line = '<object id="3" y="4"><polyline points="0,0 16,0"/></object>'
    oval, pill, bar = walls(studio, studio.layer([[1]]), tile(0, ellipse, capsule, line))
    assert [(x / 8) ** 2 + (y / 4) ** 2 for x, y in oval[5]] == pytest.approx([1] * 16, abs=1e-5)
    assert [(abs(x) - 4) ** 2 + y**2 for x, y in pill[5]] == pytest.approx([16] * 18, abs=1e-4)
    assert bar == ("box", (8, 4), (8, 0.5), 15, 15)


def test_a_shape_follows_a_large_tile(studio):
    layer, shape = studio.layer([[1]]), tile(0, f'<object id="1" {WHOLE}/>')
    small = {"tilewidth": 8, "tileheight": 8}
    offset = '<tileoffset x="1" y="2"/>'
    assert walls(studio, layer, shape, offset, **small) == [("box", (9, 2), (8, 8), 15, 15)]
    fitted = walls(studio, layer, shape, sheet='tilerendersize="grid"', **small)
    assert fitted == [("table", (0, 0), (8, 8), 1, [15])]


def test_layers_share_a_table_where_one_cell_can_say_both(studio):
    kinds = [{"levels": 1}, {"levels": 2}, {"solid": "top"}]
    tiles = (tile(n, studio.object(1, "", WHOLE, **each)) for n, each in enumerate(kinds))
    layers = studio.layer([[1, 1, 0]]) + studio.layer([[2, 3, 3]], 'visible="0"')
    assert walls(studio, layers, *tiles) == [
        ("box", (24, 8), (8, 8), 4, 15),
        ("table", (0, 0), (16, 16), 3, [0xCF, 0xEF, 0x04]),
    ]


def test_which_layers_collide(studio):
    def count(attributes, **properties):
        layer = studio.layer([[1]], attributes, studio.properties(properties))
        return len(walls(studio, layer, tile(0, f'<object id="1" {WHOLE}/>')))

    assert [count(""), count('parallaxx="2"')] == [1, 0]
    assert [count("", collides=False), count('parallaxx="2"', collides=True)] == [0, 1]


@pytest.mark.parametrize(("width", "height", "tables"), [(50, 20, 1), (70, 45, 4), (1500, 2, 3)])
def test_few_tables_hold_exactly_the_solid_cells(studio, width, height, tables):
    generator = random.Random(width)
    rows = [[generator.choice([0, 1, 2]) for _ in range(width)] for _ in range(height)]
    found = walls(studio, studio.layer(rows), tile(0, f'<object id="1" {WHOLE}/>'))
    solid = [
        (left / 16 + i % columns, top / 16 + i // columns)
        for _, (left, top), _, columns, cells in found
        for i, cell in enumerate(cells)
        if cell
    ]
    assert sorted(solid) == [(x, y) for x in range(width) for y in range(height) if rows[y][x] == 1]
    assert len(found) == tables
    assert all(len(wall[4]) <= 1024 for wall in found)


def test_equal_shapes_are_stored_once_and_a_small_pool_is_a_warning(studio):
    body = '<tileset firstgid="9" source="parts/stone.tsx"/>' + studio.layer([[9] + [10] * 65])
    pack = studio.compile(studio.map(body), studio.map(body, name="b.tmx"))
    assert [len(x) for x in (pack.outlines, pack.tables, pack.images, pack.tilesets)] == [
        1,
        1,
        1,
        2,
    ]
    assert (
        "b.tmx:1:1: warning: this room's walls need 65 of the pool collide::Hitmap" in studio.said
    )


@pytest.mark.parametrize(
    ("inside", "properties", "words"),
    [
        ('<polygon points="0,0 8,8 8,0 0,8"/>', {}, "crosses itself"),
        (f'<polygon points="{" ".join(f"{n},{n * n}" for n in range(33))}"/>', {}, "33 corners"),
        ("", {"solid": "tpo"}, "did you mean 'top'?"),
        ("", {"levels": 16}, "not a mask of four bits"),
    ],
)
def test_a_bad_shape_is_refused_once_it_is_used(studio, inside, properties, words):
    shape = tile(0, studio.object(6, "", WHOLE, inside, **properties))
    assert walls(studio, studio.layer([[2]]), shape) == []
    room = studio.map(studio.layer([[1, 1 | X]]), tiles=shape)
    studio.refused(room, "room.tmx:2:", "tile 0 of 'tiles', object 6", words)
