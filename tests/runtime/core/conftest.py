"""Fixtures that generate a schema's C++ and run a compiler on it."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from kiln.base.write import write_files
from kiln.render import render
from kiln.schema.check import load_schema

RUNTIME = Path(__file__).parents[3] / "runtime"


@pytest.fixture(scope="module", params=["g++", "clang++-19"])
def compiler(request):
    if shutil.which(request.param) is None:
        pytest.skip(f"{request.param} is not installed")
    return request.param


@pytest.fixture(scope="session")
def generate(tmp_path_factory):
    """`generate(yaml)` gives a new folder that holds the schema's C++."""

    def run(schema):
        folder = tmp_path_factory.mktemp("generated")
        if isinstance(schema, str):
            (folder / "schema.yaml").write_text(schema, encoding="utf-8")
            schema = folder / "schema.yaml"
        write_files(folder / "out", render(load_schema(schema)))
        return folder / "out"

    return run


@pytest.fixture(scope="session")
def compile_cpp():
    """`compile_cpp(compiler, folder, source, *flags)` gives the finished process."""

    def run(compiler, folder, source, *flags):
        (folder / "main.cpp").write_text(source, encoding="utf-8")
        includes = [f"-I{path}" for path in (folder, *RUNTIME.glob("*/include"))]
        return subprocess.run(
            [compiler, "-std=c++20", *includes, "main.cpp", *flags],
            cwd=folder,
            env={**os.environ, "LC_ALL": "C"},
            capture_output=True,
            text=True,
            check=False,
        )

    return run


@pytest.fixture(scope="session")
def core_library(tmp_path_factory, compile_cpp):
    """The core as one object file, with no debug information, exceptions or RTTI."""
    folder = tmp_path_factory.mktemp("core")
    sources = sorted((RUNTIME / "core" / "src").rglob("*.cpp"))
    source = "".join(f'#include "{path}"\n' for path in sources)
    done = compile_cpp("g++", folder, source, "-c", "-fno-exceptions", "-fno-rtti")
    assert done.returncode == 0, done.stderr
    return folder / "main.o"
