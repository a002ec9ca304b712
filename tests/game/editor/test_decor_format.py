"""The editor's reader, in C++, and that of `kiln rooms`, in Python, read every file alike."""

import json
import random
import re
import struct
import subprocess
from pathlib import Path

import pytest

from kiln.base.diagnostics import Report, SchemaError
from kiln.maps.rooms.decor import read_decor
from support.paths import BUILD

HERE = Path(__file__).parent
PRINT_DECOR = BUILD / "tests/game/editor/print_decor"
TEXT = (HERE / "fixtures/version1.decor").read_text("utf-8")
MEANING = json.loads((HERE / "fixtures/version1.json").read_text("utf-8"))
LAYER = 'kiln-decor 1\nlayer "a" behind parallax 1 1\n'


def by_python(path):
    """What the file holds, or the line of its first error."""
    report = Report()
    try:
        layers = read_decor(path, report)
        report.raise_if_any()
    except SchemaError as error:
        return max(1, error.diagnostics[0].location.line)
    return [
        {
            "name": layer.name,
            "in_front": layer.in_front,
            "parallax": list(struct.unpack("2f", struct.pack("2f", *layer.parallax))),
            "decorations": [list(decoration[:6]) for decoration in layer.decorations],
        }
        for layer in layers
    ]


def printed(paths):
    if not (BUILD / "game/editor/kiln-editor").exists():
        pytest.skip("the editor was not built")
    done = subprocess.run([PRINT_DECOR, *paths], capture_output=True, check=False)
    assert done.returncode in (0, 1), done.stderr
    return done.stdout.decode(errors="replace").split("\n")[:-1]


def by_cpp(paths):
    errors = ((line, re.match(r"error: file:(\d+): ", line)) for line in printed(paths))
    return [int(error[1]) if error else json.loads(line) for line, error in errors]


SPELLINGS = {
    "as it is": TEXT.encode(),
    "a byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": ("\ufeff" + TEXT).encode("utf-16-le"),
    "UTF-16, big-endian": ("\ufeff" + TEXT).encode("utf-16-be"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "no last line end": TEXT.removesuffix("\n# The end.\n").encode(),
    "an end-of-file mark": (TEXT + "\x1a").encode(),
    "indents and tabs": TEXT.replace("\n", " \n\t ").replace(" at ", "\tat  ").encode(),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_version_1_reads_as_it_always_has(tmp_path, spelling):
    path = tmp_path / "a café.decor"
    path.write_bytes(SPELLINGS[spelling])
    assert by_python(path) == MEANING
    assert by_cpp([path]) == [MEANING]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "`kiln-decor 1` is missing"),
        ("\x1b[32m", 1, "found `?[32m`"),
        ("<map>", 1, "expected the heading"),
        ("\nkiln-decor 2 with more\n?", 2, "written by a newer Kiln"),
        ('kiln-decor 1\ntile "t" 0 at 0 0', 2, "needs a `layer`"),
        (LAYER + "<<<<<<< HEAD", 3, "merge conflict"),
        (LAYER + 'layer "a" front parallax 1 1', 3, 'already a layer named "a"'),
        (LAYER + 'layer "b" front parallax 0,5 1', 3, "found `0,5`"),
        (LAYER + 'layer "b" front parallax 1 100.1', 3, "from -100 to 100"),
        (LAYER + 'layer "b" front parallax nan 1', 3, "found `nan`"),
        (LAYER + 'layer "" front parallax 1 1', 3, "cannot be empty"),
        (LAYER + f'layer "{"é" * 128}" front parallax 1 1', 3, "at most 255 bytes"),
        (LAYER + "tile t 0 at 0 0", 3, "in double quotes"),
        (LAYER + 'tile "t 0 at 0 0', 3, "no closing quote"),
        (LAYER + 'tile "t\\n" 0 at 0 0', 3, "backslash"),
        (LAYER + 'tile "t" 268435456 at 0 0', 3, "from 0 to 268435455"),
        (LAYER + 'tile "t" 0 at 1.5 0', 3, "found `1.5`"),
        (LAYER + 'tile "t" 0 at 0 99999999999999999999', 3, "to 16777216"),
        (LAYER + 'tile "t" 0 at 0', 3, "but the line ends"),
        (LAYER + 'tile "t" 0 at 0 0 flip x y', 3, "the end of the line"),
        (LAYER + "# caf\udce9", 3, "not UTF-8"),
        (LAYER + "".join(f'layer "{i}" front parallax 1 1\n' for i in range(256)), 258, "256"),
    ],
    ids=lambda value: str(value)[-30:].encode("ascii", "replace").decode(),
)
def test_both_refuse_a_mistake_at_its_line(tmp_path, text, line, cause):
    path = tmp_path / "bad.decor"
    path.write_bytes(text.encode(errors="surrogateescape"))
    assert by_python(path) == line
    (message,) = printed([path])
    assert message.startswith(f"error: file:{line}: ")
    assert cause in message


def test_both_agree_on_mangled_files(tmp_path):
    pieces = [*'"\\#-.0 9\t\n\rx+e\x7f\x0c\xa0٣', "", "\r\r\n", "flip ", "00", "tile", "\u2028"]
    chance = random.Random(1)
    paths = []
    for number in range(1500):
        text = TEXT
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(pieces) + text[at + chance.choice([0, 0, 1, 3]) :]
        paths.append(tmp_path / str(number))
        paths[-1].write_bytes(text.encode())

    readings = by_cpp(paths)
    for path, reading in zip(paths, readings, strict=True):
        assert by_python(path) == reading, path.read_bytes()
    assert 200 < sum(isinstance(reading, list) for reading in readings) < 1300
