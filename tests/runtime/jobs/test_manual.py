"""The code in docs/jobs.md compiles."""

import re
import subprocess
from pathlib import Path

from kiln.cli import main

ROOT = Path(__file__).parents[3]
SURROUNDINGS = """
#include <demo/world.hpp>
#include <kiln/jobs.hpp>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

struct Path {};
extern demo::World world;
extern kiln::JobRunner jobs;
extern std::uint32_t row_count, map, from, to;
Path search(std::uint32_t, std::uint32_t, std::uint32_t);
void light_row(std::uint32_t);
void draw_frame();
"""


def test_the_examples_compile(tmp_path):
    schema = tmp_path / "demo.yaml"
    schema.write_text(
        "kiln: 1\nnamespace: demo\nsystems: {Reap: {destroys: true}}\nschedules: {Tick: [Reap]}\n"
    )
    assert main(["generate", str(schema), "-o", str(tmp_path)]) == 0

    blocks = re.findall(r"^```cpp\n(.*?)^```", (ROOT / "docs/jobs.md").read_text(), re.S | re.M)
    assert blocks
    source = SURROUNDINGS + "".join(f"void f{i}() {{\n{code}}}\n" for i, code in enumerate(blocks))
    folders = [tmp_path, ROOT / "runtime/core/include", ROOT / "runtime/jobs/include"]
    flags = ["-std=c++20", "-fsyntax-only", "-Wall", "-Wextra", "-Wconversion", "-Werror"]
    command = ["g++", *flags, *(f"-I{folder}" for folder in folders), "-xc++", "-"]
    subprocess.run(command, input=source, text=True, check=True)
