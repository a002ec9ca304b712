"""YAML that is wrong, or that YAML would silently misread."""

import pytest
import yaml

from kiln.schema.read import parser


@pytest.fixture(autouse=True, params=["CBaseLoader", "BaseLoader"])
def each_loader(request, monkeypatch):
    if not hasattr(yaml, request.param):
        pytest.skip("this PyYAML was built without libyaml")
    monkeypatch.setattr(parser, "LOADER", getattr(yaml, request.param))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("components:\n  A: {fields: {^x:f32}}", "put a space after the colon: x: f32"),
        ("components:\n  A: {fields: {a: ^array<i32, 4>}}", "use a semicolon: array<i32; 4>"),
        ("structs:\n  A: {fields: {a: ^array<array<u8, 2>, 4>}}", "array<array<u8; 2>; 4>"),
        ("structs:\n  A:\n    fields:\n      a: ^array<i32, 4>", "put a semicolon"),
        ("components:\n^\tA: {}", "indent with spaces"),
        ("components:\n  A:\n  ^\tpool: 3", "a tab"),
        ("components:\n^\u3000A: {}", "U+3000"),
        ("^```yaml\nkiln: 1\n```", "Markdown"),
        (
            "structs:\n  A:\n    fields:\n      c:\n        type: u32\n        default: ^#ff0000",
            "'#'",
        ),
        ("structs:\n  A:\n    fields:\n      c: string<8> = ^#ff0000", '"#ff0000"'),
        ("structs:\n  A: {fields: {c: {type: u32, default: ^#ff0000}}}\nflags: [B]", "a comment"),
        ("structs:\n  A:\n    doc: ^#1 choice", "'#' starts a comment"),
        ("structs:\n  A: {doc: Centre, ^in pixels.}", '"Centre, in pixels."'),
        ("structs:\n  A: {fields: {n: u32 = 1,^000}}", "no comma"),
        ("structs:\n  A:\n    fields:\n      p: vec2 = ^{x: 1, y: 2}", "long form"),
        ("structs:\n  A: {fields: {p: vec2 = ^[1, 2]}}", "long form"),
        ("structs:\n  A:\n    doc: Note^: this", "needs quotes"),
        ('structs:\n  A:\n    doc: ^"never closed\n', "never closed"),
        ("structs:\n  A:\n    doc: ^`code`", "in quotes"),
        ("structs:\n  A: {doc: ^!important}", "in quotes"),
        ("structs:\n  A: {doc: {^{ x }}}", "in quotes"),
        ("flags: [A, B^\n", "expected ',' or ']'"),
        ("structs:\n  A: {}\n ^B: {}", "indent it"),
        ("flags: [A]\n^<<<<<<< HEAD\nstructs: {}", "merge conflict"),
        ("flags: [A]\n---\n^flags: [B]", "second YAML document"),
        ("flags: &all [A]\nenums: {E: ^*al}", "did you mean 'all'?"),
        ("flags: &all [A, ^*all]", "its own anchor"),
        ("structs:\n  A: {<<: ^3}", "only a mapping can be merged"),
        ("flags: [A^\x07]", "U+0007"),
        ("# one^\u2028two", "U+2028"),
    ],
)
def test_says_what_to_type(refused, text, words):
    refused(text, words)


def test_a_backslash_in_double_quotes(refused):
    assert len(refused('structs:\n  A: {doc: "C:\\dir"}', "single quotes").diagnostics) == 1


def test_a_key_given_twice_names_both_lines(refused):
    error = refused(
        """
        components:
          A: {}
        ^components:
          B: {}
        systems: {S: {reads: [A, B]}}
        """,
        "main.yaml:5:1: error: 'components' is given twice",
        "main.yaml:3:1: note:",
    )
    assert len(error.diagnostics) == 1


def test_a_repeated_key_cannot_make_a_value_hold_itself(refused):
    refused("prefabs:\n  P: {children: {a: &a {doc: x}, ^a: {children: {b: *a}}}}", "twice")


def test_other_sections_are_checked_after_a_syntax_error(refused):
    refused(
        """
        components:
          Position: {fields: {x: f32}
          ^Health: {}
        enums:
        ^\tItem: [key]
        structs:
          Stack: {fields: {item: Item, count: u8 = ^256}}
        systems:
          Move: {writes: [Position, Health, ^Nowhere]}
        """
    )


def test_a_mistake_under_an_anchor_is_reported_once(refused):
    refused("structs:\n  A: &a {fields: {x: ^f33}}\n  B: *a\n  C: *a")
