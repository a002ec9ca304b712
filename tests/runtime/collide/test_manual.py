"""The schemas and the C++ in docs/collision.md work as they are printed."""

import re
import subprocess
import textwrap
from pathlib import Path

from kiln.base.write import write_files
from kiln.render import render
from kiln.schema.check import load_schema

ROOT = Path(__file__).parents[3]


def blocks(language):
    text = (ROOT / "docs/collision.md").read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def test_the_examples_compile(tmp_path):
    schema, hitmap, prefabs = blocks("yaml")
    more = f"{prefabs}Arrow:\n  components:\n    {hitmap}"
    schema = schema.replace("prefabs:\n", "prefabs:\n" + textwrap.indent(more, "  "))
    (tmp_path / "demo.yaml").write_text(schema, encoding="utf-8")
    write_files(tmp_path / "out", render(load_schema(tmp_path / "demo.yaml")))

    system, *fragments = blocks("cpp")
    source = f"""{system}
        #include <collide/system/Move.hpp>
        constexpr float gravity = 0.1f;
        void collide::system::Move::run() {{ {"".join(fragments)} }}"""
    folders = [tmp_path / "out", ROOT / "schema", *ROOT.glob("runtime/*/include")]
    command = ["g++", "-std=c++20", "-fsyntax-only", *(f"-I{path}" for path in folders)]
    done = subprocess.run(
        [*command, "-xc++", "-"], input=source, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
