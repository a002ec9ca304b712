"""Each mistake in a routine is reported at its own place, marked here with ^."""

import textwrap

import pytest

from kiln.base import limits
from kiln.base.diagnostics import SchemaError
from kiln.schema.check import load_schema

HEAD = """\
enums: {Mood: [calm, angry]}
routines:
  R:
    vars: {n: i32, small: u8, x: f32, ok: bool, mood: Mood, foe: entity, at: vec2, s: string<4>}
    conditions: [sees]
    commands: {walk: {steps: i32}}
"""


def with_body(body):
    return f"{HEAD}    body: |\n{textwrap.indent(body, ' ' * 6)}\n"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("^wlak(1)", "did you mean 'walk'?"),
        ("n = 1 + ^smal", "did you mean 'small'?"),
        ("ok = ^true", "did you mean 'True'?"),
        ("if ^sees: pass", "write sees()"),
        ("if ^walk(1): pass", "is a command, not a condition"),
        ("^sees()", "is a condition, not a command"),
        ("^walk", "is not called"),
        ("^walk()", "needs a value for 'steps'"),
        ("walk(1, ^2)", "too many arguments"),
        ("walk(^step=1)", "did you mean 'steps'?"),
        ("walk(1, ^steps=1)", "given twice"),
        ("walk(^1.5)", "int(...)"),
        ("^n /= 2", "'//'"),
        ("small = ^256", "does not fit in u8"),
        ("x = ^1e39", "does not fit in f32"),
        (f"n = ^{2**64}", "64 bits"),
        ("n = n % ^0", "divides by zero"),
        ("ok = ^n", "type bool"),
        ("n = ^n or ok", "type bool"),
        ("if ^mood: pass", "neither true nor false"),
        ("if ^mood < angry: pass", "cannot compare"),
        ("mood = ^Mood.angyr", "did you mean 'angry'?"),
        ("n = ^foe + 1", "expected a number"),
        ("^at.z = 1", "has no field 'z'"),
        ("s = ^'ééé'", "6 bytes"),
        ("n = ^n ** 2", "operator"),
        ("n = ^[1]", "kind of expression"),
        ("ok = 0 < ^sees() < 2", "middle of a chain"),
        ("wait(^-1)", "cannot wait -1"),
        ("wait(^x)", "whole number"),
        ("^wait()", "needs a value"),
        ("if ok:\n  ^break", "outside any loop"),
        ("return ^1", "no value"),
        ("^n == 1", "does nothing"),
        ("^for n in range(3): pass", "while i < 3"),
        ("^import os", "kind of statement"),
        ("while ok: pass\nelse: ^pass", "takes no 'else'"),
        ("pass\nif ok^\n  pass", "expected ':'"),
        ("if ok &^& ok: pass", "write 'and'"),
        ("if ok:\n^pass", "indented block"),
        ("pass\n  ^pass", "unexpected indent"),
        ("walk^(1\npass", "never closed"),
        ("s = 'é'; n = ^m  # é", "no variable"),
        ("s = 'éé'; n = 1 ^1", "invalid syntax"),
        ("while ^p:\n  # 日本\n\n  ^q()\n  n = (1 +\n    ^r)", "3 mistakes"),
    ],
)
def test_a_mistake_in_the_body(refused, body, words):
    refused(with_body(body), words)


@pytest.mark.parametrize(
    "scalar",
    [
        "|+  # a comment\n\n\n            pass\n            n = ^m",
        "|2-\n      pass\n      n = ^m\n",
        "&shared !!str |\n     if ok:\n     \tn = ^m",
        ">\n      pass\n\n      n =\n      ^m",
        "n = ^m",
        "\n      n =\n        ^m",
        r'''"s = \"\u00e9\"\nif ok:\n\tn =\x20^m"''',
        '"pass\\n\\\n      n = ^m"',
        "'s = ''é''; n = ^m'",
    ],
)
def test_every_style_of_scalar(refused, scalar):
    refused(f"{HEAD}    body: {scalar}\n", "no variable is named 'm'")


def test_a_body_behind_an_alias(refused):
    refused("routines:\n  A: {vars: {n: u8}, body: &b ^n = 1}\n  B: {body: *b}", "no variable")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_files_as_they_are_saved(tmp_path, encoding, line_end):
    text = "kiln: 1\nnamespace: demo\n" + with_body("# é\ns = '😀'; n = m")
    (tmp_path / "a.yaml").write_bytes(text.replace("\n", line_end).encode(encoding))
    with pytest.raises(SchemaError, match=r"a\.yaml:11:20: error: no variable"):
        load_schema(tmp_path / "a.yaml")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("routines: {^R: {}}", "has no body"),
        ("routines: {R: {body: ^[pass]}}", "expected a script"),
        ("routines: {R: {vars: {^step: i32}, body: pass}}", "has this member"),
        ("routines: {R: {vars: {^from: i32}, body: pass}}", "meaning of its own"),
        ("routines: {R: {commands: [^wait], body: pass}}", "meaning of its own"),
        ("routines: {R: {commands: [^delete], body: pass}}", "cannot name a command"),
        ("routines: {R: {conditions: [go], commands: [^go], body: go()}}", "two things"),
        ("routines: {R: {vars: {n: ^i33}, body: n = 1}}", "did you mean 'i32'?"),
        ("routines: {R: {commands: {go: {n: ^i33}}, body: go(1)}}", "did you mean 'i32'?"),
        ("routines: {R: {vars: {r: ^R}, body: pass}}", "contains itself"),
        ("structs: {R: {}}\nroutines: {^R: {body: pass}}", "could mean either"),
    ],
)
def test_a_mistake_in_the_declaration(refused, text, words):
    refused(text, words)


def nested(depth):
    return "".join(f"{' ' * n}while sees():\n" for n in range(depth)) + " " * depth + "walk(1)"


def branches(count):
    return "if ok: pass\n" + "elif sees(): walk(1)\n" * (count - 1)


def chain(depth):
    return "n = " + " // ".join(["sees()"] * (depth - 1))


LARGEST = {
    nested: limits.ROUTINE_NESTING,
    branches: limits.ROUTINE_BRANCHES,
    chain: limits.ROUTINE_EXPRESSION_DEPTH,
}


@pytest.mark.parametrize("make", LARGEST)
def test_past_a_limit(refused, make):
    refused(with_body(make(LARGEST[make] + 1)), f"limit of {LARGEST[make]}")
    refused(with_body(make(4000 if make is not nested else 300)))


def test_too_long_a_body(refused):
    refused(with_body("pass\n" * 20_001), "limit of 100,000")


def test_the_largest_and_oddest_bodies_compile(load, build):
    odd = "ok = ok or not ok\nn = n\nok = mood == mood and small < 300  # \\\ns = '??/'  # */ ??/"
    body = "\n".join([*(make(size) for make, size in LARGEST.items()), odd])
    names = "op: i32, actor: u8, Actor: bool, rounds: u64, status: i8, speed: f64, demo: u8, "
    source = """
        #define Status int
        #include <demo/routine/R.hpp>
        #undef Status
        struct Actor { bool sees(); kiln::Status walk(int); };
        void use(demo::routine::R& routine) { routine.step(Actor{}, 2); }
    """
    build(load(with_body(body).replace("vars: {", "vars: {" + names)), source)


def test_the_fingerprint_follows_meaning_and_not_layout(load):
    def fingerprint(body):
        return load(with_body(body)).structs[0].script.fingerprint

    first = fingerprint("if ok:\n  walk(1)\nwait(2)")
    assert fingerprint("# go\nif (ok): walk( 1 )\n\nwait(2)  # rest") == first
    others = [
        "if ok:\n  walk(1)\n  wait(2)",
        "if ok:\n  walk(1)\nwait(3)",
        "if n: walk(1)\nwait(2)",
    ]
    assert len({first, *map(fingerprint, others)}) == 4


@pytest.mark.parametrize(
    ("body", "rounds"),
    [
        ("n = 0\nwhile n < 4096: n += 1", 4096),
        ("n = 9\nwhile n >= 0: n -= 2", 5),
        ("n = 0\nwhile n <= 4096: n += 1", None),
        ("n = 0\nwhile n < 3: n -= 1", None),
        ("small = 0\nwhile small <= 255: small += 1", None),
        ("small = 3\nwhile small >= 0: small -= 1", None),
        ("n = 0\nwhile n < 3:\n  n = 0\n  n += 1", None),
        ("n = 0\nwhile n < 3:\n  if ok: continue\n  n += 1", None),
        ("n = 0\nwhile n < 3:\n  walk(1)\n  n += 1", 3),
        ("n = 0\nwhile n < 3:\n  while ok: pass\n  n += 1", None),
    ],
)
def test_only_loops_that_must_end_soon_go_unchecked(load, body, rounds):
    assert load(with_body(body)).structs[0].script.body[-1].rounds == rounds
