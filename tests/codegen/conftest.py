"""Fixtures that load small schemas from text, and compile what they generate."""

import shutil
import subprocess
import textwrap
from pathlib import Path

import pytest

from kiln.base.diagnostics import SchemaError
from kiln.base.write import write_files
from kiln.render import render
from kiln.schema.check import load_schema

HEADER = "kiln: 1\nnamespace: demo\n"
MARK = "^"
RUNTIME = Path(__file__).parents[2] / "runtime"
STRICT = ["-std=gnu++20", "-Wall", "-Wextra", "-Wconversion", "-Wpedantic", "-Werror"]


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


@pytest.fixture(params=["g++", "clang++-19"])
def compiler(request):
    if shutil.which(request.param) is None:
        pytest.skip(f"{request.param} is not installed")
    return request.param


@pytest.fixture
def build(tmp_path, compiler):
    """Compiles a source against a schema's output, with no warning, by each compiler in turn.

    With `run`, it also runs the program. One that makes a world needs the runtime among `flags`.
    """

    def start(schema, source, *flags, run=False):
        write_files(tmp_path / "out", {**render(schema), "main.cpp": textwrap.dedent(source)})
        folders = [tmp_path / "out", tmp_path, *RUNTIME.glob("*/include")]
        command = [compiler, *STRICT, *(f"-I{folder}" for folder in folders)]
        program = tmp_path / "program"
        command += ["-o", program] if run else ["-fsyntax-only"]
        command += [RUNTIME / "core/src/values/result.cpp"] if run else []
        command += [tmp_path / "out" / "main.cpp", *flags]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr[:6000]
        if run:
            done = subprocess.run([program], capture_output=True, text=True, check=False)
            assert done.returncode == 0, done.stderr

    return start
