"""Generates a schema's C++ and runs a compiler on it, without CMake."""

import fcntl
import functools
import os
import shutil
import subprocess

import pytest

from kiln.base.write import write_files
from kiln.render import render
from kiln.schema.check import load_schema
from support.paths import BUILD, ROOT

COMPILERS = ["g++", "clang++-19"]
WARNINGS = ["-Wall", "-Wextra", "-Wconversion", "-Werror"]
INCLUDES = [f"-I{each}" for each in (*sorted(ROOT.glob("runtime/*/include")), ROOT / "schema")]
OPTIONAL_LAYERS = {"sdl", "inspect", "net"}


def generate(folder, schema):
    """Writes the C++ of a schema's file or text, and gives the folder that holds it."""
    if isinstance(schema, str):
        (folder / "schema.yaml").write_text(schema, encoding="utf-8")
        schema = folder / "schema.yaml"
    write_files(folder / "out", render(load_schema(schema)))
    return folder / "out"


def compile_cpp(compiler, folder, source, *flags):
    """Compiles `source` as main.cpp in `folder`, and gives the finished process."""
    if shutil.which(compiler) is None:
        pytest.skip(f"{compiler} is not installed")
    (folder / "main.cpp").write_text(source, encoding="utf-8")
    return subprocess.run(
        [compiler, "-std=c++20", f"-I{folder}", *INCLUDES, "main.cpp", *flags],
        cwd=folder,
        env=os.environ | {"LC_ALL": "C"},
        capture_output=True,
        text=True,
        check=False,
    )


def build_cpp(compiler, folder, source, *flags):
    """Like `compile_cpp`, but it must succeed."""
    done = compile_cpp(compiler, folder, source, *flags)
    assert done.returncode == 0, done.stderr[:6000]


@functools.cache
def runtime():
    """Flags that link the layers that are always built, from Kiln's own build, up to date."""
    if not (BUILD / "CMakeCache.txt").exists():
        pytest.fail(f"{BUILD} is not configured; run ./dev test, or set KILN_BUILD_DIR")
    compiled = {path.parent.name for path in ROOT.glob("runtime/*/src")}
    layers = sorted(compiled - OPTIONAL_LAYERS)
    command = ["cmake", "--build", BUILD, "--target", *(f"kiln_{layer}" for layer in layers)]
    with (BUILD / "pytest.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Two workers must not build in one folder at once.
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    libraries = [BUILD / "runtime" / layer / f"libkiln_{layer}.a" for layer in layers]
    return ("-Wl,--start-group", *libraries, "-Wl,--end-group", "-pthread")
