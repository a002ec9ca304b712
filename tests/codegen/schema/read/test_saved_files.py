"""A file reads the same however it was saved."""

import dataclasses

import pytest

from kiln.base.diagnostics import SchemaError
from kiln.schema import model
from kiln.schema.check import load_schema

CLEAN = """\
kiln: 1
namespace: demo
# Déjà vu
components:
  Position:
    doc: |
      Où ça?
      Second line.
    fields:
      x: f32 = 1.5
      label: string<16> = café
  Velocity:
    pool: 4
    fields:
      x: f32 = 1.5
      label: string<16> = café
"""

ANCHORED = """\
kiln: 1
namespace: demo
components:
  Position: &position
    doc: "Où ça?\\nSecond line."
    fields: &shared {x: &x f32 = 1.5, "label": 'string<16> = "café"'}
  Velocity:
    doc: ""
    <<: [{pool: !!int 4}, {pool: 5}, *position]
    fields: {<<: *shared, x: *x}
"""


def meaning(value):
    """The model as plain data, without the places."""
    if dataclasses.is_dataclass(value):
        names = [field.name for field in dataclasses.fields(value)]
        kept = [name for name in names if name not in ("location", "file", "files")]
        return type(value), {name: meaning(getattr(value, name)) for name in kept}
    return tuple(map(meaning, value)) if isinstance(value, tuple) else value


def read(folder, data, name="schema.yaml"):
    path = folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data)
    return load_schema(path)


VARIANTS = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "two byte-order marks": ("\ufeff" + CLEAN).encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "CRLF converted twice": CLEAN.replace("\n", "\r\r\n").encode(),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "UTF-32": CLEAN.encode("utf-32"),
    "no last newline": CLEAN.rstrip().encode(),
    "document markers": f"%YAML 1.2\n---\n{CLEAN}...\n---\n".encode(),
    "end-of-file mark": f"{CLEAN}\x1a".encode(),
    "a Latin-1 comment": "# Déjà\n".encode("latin-1") + CLEAN.encode(),
    "tabs on blank lines": CLEAN.replace("  Velocity", "\t\n  Velocity").encode(),
    "a tab before a comment": CLEAN.replace("# D", "\t# D").encode(),
    "no-break spaces": CLEAN.replace("  ", "\u00a0 ").replace(": ", ":\u00a0").encode(),
    "anchors and merge keys": ANCHORED.encode(),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_reads_like_the_clean_file(tmp_path, variant):
    clean = read(tmp_path, CLEAN.encode())
    assert clean.components[0].doc == "Où ça?\nSecond line."
    assert clean.components[1].fields[1].default == model.Constant("café")
    assert meaning(read(tmp_path, VARIANTS[variant], "my gâme/a b.yaml")) == meaning(clean)


def test_text_in_an_unknown_encoding_is_refused_and_not_guessed(tmp_path):
    with pytest.raises(SchemaError, match="save the file as UTF-8") as caught:
        read(tmp_path, CLEAN.encode("cp1252"))
    assert [each.location.line for each in caught.value.diagnostics] == [6, 11, 16]


def test_columns_count_characters_in_any_encoding(tmp_path):
    text = "kiln: 1\r\nnamespace: demo\r\nstructs: {A: {doc: é😀, fields: {x: f33}}}\r\n"
    with pytest.raises(SchemaError, match=r"schema\.yaml:3:36: error"):
        read(tmp_path, text.encode("utf-16"))


@pytest.mark.parametrize("data", [b"", b"# only a comment\n", b"---\n", b"\xef\xbb\xbf"])
def test_an_empty_file(tmp_path, data):
    with pytest.raises(SchemaError, match="1:1: error: this schema is empty"):
        read(tmp_path, data)


def test_a_binary_file(tmp_path):
    with pytest.raises(SchemaError, match="control character"):
        read(tmp_path, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
