"""The examples in docs/rooms.md compile, and a system without the rights does not."""

import re
import subprocess
from pathlib import Path

import pytest

from kiln.base.write import write_files
from kiln.render import render
from kiln.schema.check import load_schema

ROOT = Path(__file__).parents[3]
PACK = """#include <kiln/rooms/embedded.hpp>
namespace demo { extern const kiln::rooms::Embedded pack; }
"""
UNDECLARED = """
void demo::system::Idle::run() {
  (void)atlas.spawn(*this, "meadow");
  rooms::switch_off(*this, {});
  (void)atlas.replace({}, *this);
}
"""


def blocks(language):
    text = (ROOT / "docs/rooms.md").read_text(encoding="utf-8")
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL))


@pytest.fixture
def errors(tmp_path):
    (tmp_path / "demo.yaml").write_text(blocks("yaml") + "  Idle: {creates: [Door]}\n")
    write_files(tmp_path / "out", render(load_schema(tmp_path / "demo.yaml")))
    (tmp_path / "out/demo/pack.hpp").write_text(PACK)

    def compile_with(more):
        folders = [tmp_path / "out", ROOT / "schema", *ROOT.glob("runtime/*/include")]
        flags = ["-std=c++20", "-fsyntax-only", "-Wall", "-Wextra", "-Werror", "-fno-exceptions"]
        command = ["g++", *flags, *(f"-I{path}" for path in folders), "-xc++", "-"]
        source = blocks("cpp") + more
        done = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
        return done.stderr

    return compile_with


def test_the_examples_compile(errors):
    assert errors("") == ""


def test_a_system_is_told_what_to_declare(errors):
    output = errors(UNDECLARED)
    assert "give this system `creates: any`" in output
    assert "add it to this system's `changes:`" in output
    assert "pass the world" in output
