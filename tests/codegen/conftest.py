"""Fixtures that load small schemas from text, and compile what they generate."""

import subprocess
import textwrap

import pytest

from kiln.base.diagnostics import SchemaError
from kiln.base.write import write_files
from kiln.render import render
from kiln.schema.check import load_schema
from support import cpp

HEADER = "kiln: 1\nnamespace: demo\n"
MARK = "^"
STRICT = ["-std=gnu++20", "-Wpedantic", *cpp.WARNINGS]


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


@pytest.fixture(params=cpp.COMPILERS)
def compiler(request):
    return request.param


@pytest.fixture
def build(tmp_path, compiler):
    """Compiles a source against a schema's output, with no warning, by each compiler in turn.

    With `run`, it also links the runtime and runs the program.
    """

    def start(schema, source, *flags, run=False):
        write_files(tmp_path / "out", render(schema))
        program = tmp_path / "program"
        goal = ["-o", program, *cpp.runtime()] if run else ["-fsyntax-only"]
        flags = (*STRICT, f"-I{tmp_path}", *flags, *goal)
        cpp.build_cpp(compiler, tmp_path / "out", textwrap.dedent(source), *flags)
        if run:
            done = subprocess.run([program], capture_output=True, text=True, check=False)
            assert done.returncode == 0, done.stderr

    return start
