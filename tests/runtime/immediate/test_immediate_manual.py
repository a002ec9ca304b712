"""The code in docs/immediate.md compiles."""

import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[3]
SURROUNDINGS = """
#include <kiln/immediate.hpp>
#include <kiln/vec2.hpp>
using namespace kiln::immediate;

struct Lamp { Id id; kiln::Vec2 position; };
struct Node { void show_at(kiln::Vec2); void hide(); void remove(); };
Node make_node();
extern std::vector<Lamp> lamps;
"""


def test_the_examples_compile():
    manual = (ROOT / "docs/immediate.md").read_text()
    blocks = re.findall(r"^```cpp\n(.*?)^```", manual, re.S | re.M)
    assert len(blocks) == 3
    source = SURROUNDINGS + "".join(f"void f{i}() {{\n{code}}}\n" for i, code in enumerate(blocks))
    folders = [f"-I{ROOT}/runtime/{layer}/include" for layer in ("core", "immediate")]
    flags = ["-std=c++20", "-fsyntax-only", "-Wall", "-Wextra", "-Wconversion", "-Werror"]
    subprocess.run(["g++", *flags, *folders, "-xc++", "-"], input=source, text=True, check=True)
