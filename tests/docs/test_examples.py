"""The code in the README and the manual compiles as it is printed, and does what it says.

The examples that need CMake are built by tests/package.
"""

import re
import subprocess
import textwrap
from collections.abc import Callable
from dataclasses import dataclass

import pytest
import yaml

from support import cpp
from support.manual import blocks, texts, tutorial_steps
from support.paths import ROOT


def the_only(schemas):
    (schema,) = schemas
    return schema


@dataclass(frozen=True)
class Example:
    """The C++ of some pages as one file, and what their text takes for granted.

    A block that begins with an #include stands at file scope. Any other is a scope of `function`,
    if there is one. `schema` makes one schema of the first page's YAML blocks, or is the schema.
    """

    pages: tuple[str, ...]
    schema: Callable[[list[str]], str] | str = the_only
    before: str = ""
    function: str = ""
    flags: tuple[str, ...] = ()
    compilers: tuple[str, ...] = ("g++",)
    csv_file: str = ""  # the name that the schema has for the first page's CSV block

    def source(self):
        files, scopes = self.before, ""
        for page in self.pages:
            for block in blocks(page, "cpp"):
                code = f'\n#line {block.line} "{page}"\n{block.text}'
                if self.function and not block.text.startswith("#include"):
                    scopes += f"{{{code}}}\n"
                else:
                    files += code
        return f"{files}\n{self.function} {{{scopes}}}\n" if self.function else files

    def generate(self, folder):
        if self.csv_file:
            (folder / self.csv_file).write_text(the_only(texts(self.pages[0], "csv")))
        if isinstance(self.schema, str):
            return cpp.generate(folder, self.schema)
        return cpp.generate(folder, self.schema(texts(self.pages[0], "yaml")))


def with_a_world(*pages):
    return Example(
        pages,
        before="#include <demo/world.hpp>\n#include <iostream>\n#include <vector>\n",
        function="void example(demo::World& world, kiln::Entity e, kiln::Entity owner)",
        flags=("-Wno-unused-variable", "-Wno-unused-but-set-variable", "-Wno-unused-parameter"),
        compilers=tuple(cpp.COMPILERS),
    )


def with_more_prefabs(schemas):
    schema, hitmap, prefabs = schemas
    more = f"{prefabs}Arrow:\n  components:\n    {hitmap}"
    return schema.replace("prefabs:\n", "prefabs:\n" + textwrap.indent(more, "  "))


DEMO = "kiln: 1\nnamespace: demo\n"
EXAMPLES = {
    "assets": Example(("docs/assets.md",), schema=DEMO),
    "readme": with_a_world("README.md"),
    "reference": with_a_world(
        "docs/api.md", "docs/testing.md", "docs/sweeps.md", "docs/debugging.md"
    ),
    "online": Example(("docs/online.md",)),
    "queries": with_a_world("docs/queries.md"),
    "groups": with_a_world("docs/groups.md"),
    "saves": with_a_world("docs/saves.md"),
    "timeline": Example(("docs/timeline.md",), before="#include <iostream>\n"),
    "collision": Example(
        ("docs/collision.md",),
        schema=with_more_prefabs,
        before="#include <collide/system/Move.hpp>\nconstexpr float gravity = 0.1F;\n",
        function="void collide::system::Move::run()",
        flags=("-Wno-unused-but-set-variable",),
    ),
    "immediate": Example(
        ("docs/immediate.md",),
        schema=DEMO,
        before="""
            #include <kiln/immediate.hpp>
            #include <kiln/vec2.hpp>
            using namespace kiln::immediate;

            struct Lamp { Id id; kiln::Vec2 position; };
            struct Node { void show_at(kiln::Vec2); void hide(); void remove(); };
            Node make_node();
        """,
        function="void example(std::vector<Lamp>& lamps)",
    ),
    "jobs": Example(
        ("docs/jobs.md",),
        schema=DEMO + "systems: {Reap: {destroys: true}}\nschedules: {Tick: [Reap]}\n",
        before="""
            #include <demo/world.hpp>
            #include <kiln/jobs.hpp>
            #include <tbb/task_arena.h>
            #include <tbb/task_group.h>

            struct Path {};
            extern kiln::JobRunner jobs;
            extern std::uint32_t row_count, map, from, to;
            Path search(std::uint32_t, std::uint32_t, std::uint32_t);
            void light_row(std::uint32_t);
            void draw_frame();
        """,
        function="void example(demo::World& world)",
    ),
    "rooms": Example(
        ("docs/rooms.md",),
        schema=lambda schemas: the_only(schemas) + "  Idle: {creates: [Door]}\n",
        flags=("-fno-exceptions",),
    ),
    "tiles": Example(("docs/tiles.md",), flags=("-fno-exceptions",)),
    "tables": Example(("docs/tables.md",), schema=lambda schemas: schemas[0], csv_file="foes.csv"),
    "data": with_a_world("docs/data.md"),
    "math": Example(("docs/math.md",)),
    "routines": Example(
        ("docs/routines.md",),
        schema=lambda schemas: DEMO + the_only(schemas),
        before="#include <demo/type/Brain.hpp>\n",
        flags=("-Wpedantic",),
        compilers=tuple(cpp.COMPILERS),
    ),
}
# What kiln_add_assets and kiln_add_rooms would write.
ASSETS_HEADER = "#include <string_view>\nnamespace demo { extern const std::string_view assets; }\n"
PACK_HEADER = """#include <kiln/rooms/embedded.hpp>
namespace demo { extern const kiln::rooms::Embedded pack; }
"""


@pytest.fixture
def complaints(tmp_path):
    """What a compiler says about an example, after an `edit` of its source."""

    def run(name, compiler, *goal, edit=str):
        example = EXAMPLES[name]
        folder = example.generate(tmp_path)
        (folder / "demo/pack.hpp").write_text(PACK_HEADER)
        (folder / "demo/assets.hpp").write_text(ASSETS_HEADER)
        flags = [*cpp.WARNINGS, *example.flags, *(goal or ["-fsyntax-only"])]
        done = cpp.compile_cpp(compiler, folder, edit(example.source()), *flags)
        assert bool(done.returncode) == bool(done.stderr), done.stderr
        return done.stderr

    return run


@pytest.mark.parametrize(
    ("name", "compiler"),
    [(name, compiler) for name, example in EXAMPLES.items() for compiler in example.compilers],
)
def test_every_block_compiles(complaints, name, compiler):
    assert complaints(name, compiler) == ""


def test_a_system_is_told_what_to_declare(complaints):
    undeclared = """void demo::system::Idle::run() {
      (void)atlas.spawn(*this, "meadow");
      rooms::switch_off(*this, {});
      (void)atlas.replace({}, *this);
    }"""
    said = complaints("rooms", "g++", edit=lambda source: source + undeclared)
    assert "give this system `creates: any`" in said
    assert "add it to this system's `changes:`" in said
    assert "pass the world" in said


@pytest.mark.parametrize("compiler", cpp.COMPILERS)
def test_the_guard_patrols(complaints, compiler, tmp_path):
    main = """int main() {
      demo::Brain brain;
      for (int step = 0; step < 8 + 30; ++step) think(brain);
      return brain.patrol.laps == 1 && brain.patrol.current_line() == 2 ? 0 : 1;
    }"""
    goal = ["-o", tmp_path / "guard", *cpp.runtime()]
    assert complaints("routines", compiler, *goal, edit=lambda source: source + main) == ""
    subprocess.run([tmp_path / "guard"], check=True)


@pytest.mark.parametrize("compiler", cpp.COMPILERS)
@pytest.mark.parametrize(
    ("right", "wrong", "culprit"),
    [
        ("chase", "flee", "actor.chase()"),
        ("bool sees_player", "int sees_player", "actor.sees_player()"),
        ("std::int32_t steps", "std::int32_t& steps", "actor.walk(steps)"),
    ],
)
def test_an_actor_that_lacks_a_function_is_told_which(complaints, compiler, right, wrong, culprit):
    said = complaints("routines", compiler, edit=lambda source: source.replace(right, wrong))
    assert "the actor of Patrol lacks a function" in said
    assert set(re.findall(r"\{ (actor\..*?) \} ->", said)) == {culprit}
    assert said.count("error:") <= 2


def test_the_sweeps_find_what_their_page_says(complaints, tmp_path):
    def printing(source):
        """Each test case is run at start-up, and prints what it would check."""
        source = source.replace("#include <kiln/testing/catch.hpp>", "")
        source = re.sub(
            r"^TEST_CASE.*? \{$(.*?)^\}",
            lambda case: f"int case_{case.start()} = [] {{{case[1]} return 0; }}();",
            source,
            flags=re.MULTILINE | re.DOTALL,
        )
        return f"""
            #define CHECK(...) std::cout << (__VA_ARGS__) << '\\n'
            #define REQUIRE(...) (__VA_ARGS__).value()
            #include <demo/world.cpp>
            {source}
            int start_song(int) {{ return 0; }}
            void stop_song(int) {{}}
            int open_channels() {{ return 0; }}
            bool decode(int, int) {{ return true; }}
            void close_channel(int) {{}}
            int main() {{}}
        """

    goal = ["-o", tmp_path / "sweeps", *cpp.runtime()]
    assert complaints("reference", "g++", *goal, edit=printing) == ""
    said = subprocess.check_output([tmp_path / "sweeps"], text=True)
    merchant, level, _last_words = texts("docs/sweeps.md", "text")
    for finding in merchant, level:
        assert f"failed creations\n{' '.join(finding.split())}\n" in said
    assert said.endswith("\n1\n1\n"), "the last two test cases pass"


def test_the_tutorial_ends_with_the_game_that_ships():
    files = tutorial_steps()[-1]
    for name in ("main.cpp", "rules.cpp", "drawing.cpp"):
        assert files[name] == (ROOT / "game/fuse" / name).read_text()
    shipped = (ROOT / "schema/fuse/fuse.yaml").read_text()
    assert yaml.safe_load(files["fuse.yaml"]) == yaml.safe_load(shipped)
