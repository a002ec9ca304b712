"""kiln_embed in a project of its own, which builds none of the runtime."""

import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

KILN_CMAKE = Path(__file__).parents[2] / "codegen/cmake/Kiln.cmake"
LISTS = """\
cmake_minimum_required(VERSION 3.25)
project(demo CXX)
include("${KILN_CMAKE}")
add_executable(demo main.cpp)
target_compile_features(demo PRIVATE cxx_std_20)
target_compile_options(demo PRIVATE -Wpedantic -Werror)
kiln_embed(demo FILE "a b.bin" empty last.txt AS game::data::all)
"""
MAIN = """\
#include <cstdio>
#include <game/data/all.hpp>
int main() { std::fwrite(game::data::all.data(), 1, game::data::all.size(), stdout); }
"""
MSVC_LONGEST_LITERAL = 16_380


def run(*words):
    done = subprocess.run(words, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_files_keep_their_bytes_and_the_build_follows_them(tmp_path, generator):
    data = bytes(10_000) + random.Random(1).randbytes(100_000) + b'"); ??/ \\ \x001'
    files = {"a b.bin": data, "empty": b"", "last.txt": b"one"}
    for name, content in {
        **files,
        "CMakeLists.txt": LISTS.encode(),
        "main.cpp": MAIN.encode(),
    }.items():
        (tmp_path / name).write_bytes(content)
    build = tmp_path / "build"
    settings = [f"-DKILN_CMAKE={KILN_CMAKE}", f"-DKILN_PYTHON={sys.executable}"]
    run("cmake", "-G", generator, "-S", tmp_path, "-B", build, *settings)

    for last in (b"one", b"one", b"two"):
        (tmp_path / "last.txt").write_bytes(last)
        assert b"Embedding" in run("cmake", "--build", build)
        assert b"Embedding" not in run("cmake", "--build", build)
        assert run(build / "demo") == data + last

    source = (build / "demo_embedded/game/data/all.cpp").read_text()
    assert max(map(len, re.findall('"[^"]*"', source))) <= MSVC_LONGEST_LITERAL
