"""Fixtures that load small schemas from text."""

import textwrap

import pytest

from kiln.check import load_schema
from kiln.diagnostics import SchemaError

HEADER = "kiln: 1\nnamespace: demo\n"
MARK = "^"


def _write(folder, text, imports):
    """Writes the files without their marks, and gives the marked places."""
    places = []
    for name, body in {"main": text, **imports}.items():
        lines = textwrap.dedent(body).lstrip("\n")
        if name == "main" and "namespace:" not in lines and "kiln: " not in lines:
            lines = HEADER + lines
        path = folder / f"{name}.yaml"
        for number, line in enumerate(lines.split("\n"), 1):
            parts = line.split(MARK)
            places += [
                (path.name, number, len("".join(parts[:n])) + 1) for n in range(1, len(parts))
            ]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(lines.replace(MARK, ""), encoding="utf-8")
    return places


@pytest.fixture
def load(tmp_path):
    """`load(text, other=text)` checks main.yaml, which gets a header unless it has one."""

    def run(text, **imports):
        _write(tmp_path, text, imports)
        return load_schema(tmp_path / "main.yaml")

    return run


@pytest.fixture
def refused(tmp_path):
    """Like `load`, but expects these words, and a mistake with a hint at each `^` only."""

    def run(text, *words, **imports):
        places = _write(tmp_path, text, imports)
        with pytest.raises(SchemaError) as caught:
            load_schema(tmp_path / "main.yaml")
        printed = str(caught.value)
        found = [each.location for each in caught.value.diagnostics]
        if places:
            assert sorted((at.file.name, at.line, at.column) for at in found) == sorted(places), (
                printed
            )
        assert all(each.hint for each in caught.value.diagnostics), printed
        said = "\n".join(line for line in printed.split("\n") if line[5:7] != " |")
        for word in words:
            assert word in said, printed
        return caught.value

    return run
