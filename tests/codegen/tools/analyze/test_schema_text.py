"""--fix changes the names that it must, and no other character."""

import pytest

from kiln.schema.check import load_schema
from kiln.tools.analyze.findings import Edit
from kiln.tools.analyze.schema_text import SchemaText

TOP = "kiln: 1  # café\nnamespace: demo\ncomponents: {A: {}, B: {}, C: {}}\nsystems:\n"
DROP = ("reads", "demo::A", None)
MOVE = ("writes", "demo::A", "reads")

CASES = [
    (DROP, "  S: {reads: [A, B]}  # why\n", "  S: {reads: [B]}  # why\n"),
    (DROP, "  S: {reads: [B, 'A']}\n", "  S: {reads: [B]}\n"),
    (DROP, "  S: {reads: [ B, A, C ]}", "  S: {reads: [ B, C ]}"),
    (DROP, "  S: {reads: A, writes: [B]}\n", "  S: {writes: [B]}\n"),
    (DROP, "  S: {writes: [B], reads: [demo::A]}\n", "  S: {writes: [B]}\n"),
    (DROP, "  S: {reads: [A]}\n", "  S: {}\n"),
    (DROP, "  S:\n    reads: [A]  # why\n", "  S:\n    {}  # why\n"),
    (
        DROP,
        "  S:\n    reads:\n    - A\n    # why\n    - B\n",
        "  S:\n    reads:\n    # why\n    - B\n",
    ),
    (
        DROP,
        "  S:\n    reads:\n      - A  # why\n\n    # more\n    writes: B\n",
        "  S:\n      # why\n\n    # more\n    writes: B\n",
    ),
    (
        DROP,
        "  S:\n    reads: [\n      B,  # one\n      A,\n      C\n    ]\n",
        "  S:\n    reads: [\n      B,  # one\n      C\n    ]\n",
    ),
    (
        DROP,
        "  S:\n    reads: [B,  # one\n            A]\n",
        "  S:\n    reads: [B  # one\n            ]\n",
    ),
    (("destroys", None, None), "  S: {reads: A, destroys: yes}\n", "  S: {reads: A}\n"),
    (("writes", "demo::A", None), "  S: {reads: [A, B], writes: [A]}\n", "  S: {reads: [B]}\n"),
    (MOVE, "  S: {writes: [A]}\n", "  S: {reads: [A]}\n"),
    (MOVE, "  S: {writes: [A, B]}\n", "  S: {reads: [A], writes: [B]}\n"),
    (MOVE, "  S: {reads: C, writes: [B, A]}\n", "  S: {reads: [C, A], writes: [B]}\n"),
    (MOVE, "  S: {reads: [], writes: [A]}\n", "  S: {reads: [A]}\n"),
    (MOVE, "  S: {reads: [A], writes: [A]}\n", "  S: {reads: [A]}\n"),
    (
        MOVE,
        "  S:\n    # why\n    writes: [A, B]\n",
        "  S:\n    reads: [A]\n    # why\n    writes: [B]\n",
    ),
    (
        MOVE,
        "  S:\n    writes:\n      - B\n      - A  # why\n",
        "  S:\n    reads:\n      - A  # why\n    writes:\n      - B\n",
    ),
    (
        MOVE,
        "  S:\n    writes:\n      - A  # why\n      - B\n    reads:\n      - C",
        "  S:\n    writes:\n      - B\n    reads:\n      - C\n      - A  # why",
    ),
    (
        DROP,
        "  T: &base {reads: [B]}\n  S: {<<: *base, reads: [A]}\n",
        "  T: &base {reads: [B]}\n  S: {<<: *base, reads: []}\n",
    ),
]


def fix(path, change):
    system = next(each for each in load_schema(path).systems if each.name == "S")
    text = SchemaText(path)
    is_done = text.apply(Edit(system, *change))
    text.save()
    return is_done


@pytest.mark.parametrize(("change", "before", "after"), CASES)
@pytest.mark.parametrize(
    ("encoding", "ending"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("latin-1", "\r")],
)
def test_an_edit_keeps_all_else(tmp_path, change, before, after, encoding, ending):
    path = tmp_path / "demo.yaml"
    path.write_bytes((TOP + before).replace("\n", ending).encode(encoding))
    assert fix(path, change)
    assert path.read_bytes() == (TOP + after).replace("\n", ending).encode(encoding)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_an_edit_keeps_the_byte_order(tmp_path, mark, encoding):
    change, before, after = CASES[0]
    path = tmp_path / "demo.yaml"
    path.write_bytes((mark + TOP + before).encode(encoding))
    assert fix(path, change)
    assert path.read_bytes() == (mark + TOP + after).encode(encoding)
    load_schema(path)


@pytest.mark.parametrize(
    "systems",
    [
        "  S: {reads: &both [A, B]}\n  T: {reads: *both}\n",
        "  T: {reads: &both [A, B]}\n  S: {reads: *both}\n",
        "  T: &base {reads: [A]}\n  S: {<<: *base}\n",
        "  S: &base {reads: [A]}\n  T: *base\n",
    ],
)
def test_what_an_anchor_shares_is_left_alone(tmp_path, systems):
    path = tmp_path / "demo.yaml"
    path.write_text(TOP + systems, encoding="utf-8")
    assert not fix(path, DROP)
    assert path.read_text(encoding="utf-8") == TOP + systems
