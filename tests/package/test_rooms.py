"""kiln_add_rooms in an outside project that has no SDL: exact dependencies, and a whole program."""

import re
import shutil

import pytest

from support.paths import ROOT

DUNGEON = ROOT / "tests/runtime/rooms"
LISTS = """\
cmake_minimum_required(VERSION 3.25)
project(demo CXX)
find_package(Kiln REQUIRED)
kiln_add_schema(demo_schema SCHEMA demo.yaml IMPORT_DIRS parts)
add_subdirectory(maps)
add_executable(demo main.cpp)
target_link_libraries(demo PRIVATE demo_rooms)
"""
MAIN = """\
#include <demo/world.hpp>
#include <game/data/pack.hpp>
#include <kiln/rooms.hpp>
#include <cstdio>
int main() {
  demo::World world;
  auto atlas = rooms::Atlas::open<demo::World>(game::data::pack).value();
  atlas.spawn(world, "yard").value();
  std::printf("hp=%d words=%zu", world.get<demo::Health>(world.first<demo::Health>())->hp,
              game::data::pack.command.size());
}
"""
BAT = """\
components: {Health: {fields: {hp: i32}}}
prefabs: {Bat: {params: {hp: i32 = 3}, components: {Health: {hp: $hp}}}}
"""
ADD_ROOMS = "kiln_add_rooms(demo_rooms SCHEMA demo_schema MAPS yard.tmx AS game::data::pack)"


@pytest.fixture
def project_for(install, make_project, tmp_path):
    def make(generator="Ninja", body=ADD_ROOMS, status=0):
        source = tmp_path / "my projéct"
        shutil.copytree(DUNGEON / "maps", source / "maps")
        (source / "parts").mkdir()
        for name, text in {
            "CMakeLists.txt": LISTS,
            "main.cpp": MAIN,
            "demo.yaml": "kiln: 1\nnamespace: demo\nimport: [kiln/rooms.yaml, bat.yaml]\n",
            "parts/bat.yaml": BAT,
            "maps/CMakeLists.txt": body,
        }.items():
            (source / name).write_text(text)
        project = make_project(source, tmp_path / "my build", generator)
        project.output = project.configure(status, CMAKE_PREFIX_PATH=install)
        return project

    return make


def edit(path, old, new):
    data = path.read_bytes()
    assert old in data
    path.write_bytes(data.replace(old, new))


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_one_build_follows_each_input_and_the_next_does_nothing(project_for, generator):
    project = project_for(generator)
    maps = project.source / "maps"
    embedded = project.folder / "maps/demo_rooms_embedded/game/data/pack.cpp"

    def build():
        project.build("demo_rooms_generate")
        again = project.build("demo_rooms_generate")
        assert not re.search("Compiling|Embedding", again), again
        return embedded.read_text()

    build()
    edit(maps / "tiles.tsx", b'name="tiles"', b'name="renamed"')
    assert "renamed" in build()
    edit(maps / "tiles.png", b"IEND", b"IENDrepainted")
    assert "repainted" in build()
    decor = 'kiln-decor 1\nlayer "ivy" front parallax 1 1\ntile "renamed" 0 at 0 0\n'
    (maps / "yard.decor").write_text(decor)
    assert "ivy" in build()
    edit(project.source / "parts/bat.yaml", b"params: {", b"params: {wings: u8, ")
    assert "wings" in build()

    # An input may come after configuring, and one may go.
    (maps / "tiles.tsx").rename(maps / "other set.tsx")
    edit(maps / "yard.tmx", b"tiles.tsx", b"other set.tsx")
    (maps / "yard.decor").unlink()
    assert "ivy" not in build()
    edit(maps / "other set.tsx", b"renamed", b"again")
    assert "again" in build()

    # What is not an input compiles no map, and the same pack compiles no C++.
    edit(maps / "cellar.tmx", b"The cellar", b"Not in this pack")
    assert "Compiling" not in project.build("demo_rooms_generate")
    written = embedded.stat().st_mtime_ns
    edit(maps / "yard.tmx", b"</map>", b"<!-- A remark. --></map>")
    build()
    assert embedded.stat().st_mtime_ns == written

    edit(maps / "yard.tmx", b"Bat", b"Bta")
    for _ in range(2):
        assert re.search(r"yard.tmx:5:\d+: error", project.build("demo_rooms_generate", None))


def test_a_program_needs_no_file_and_can_be_built_to_hold_no_path(project_for, install):
    project = project_for("Unix Makefiles")
    project.build()
    assert project.run("demo") == "hp=3 words=8"

    project.configure(CMAKE_PREFIX_PATH=install, KILN_WATCH_ROOMS="OFF")
    assert project.compiled_by_build() == {"pack.cpp"}
    shutil.rmtree(project.source)
    shutil.rmtree(project.folder / "maps")
    assert project.run("demo") == "hp=3 words=0"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("kiln_add_rooms(a MAPS yard.tmx AS pack)", "Usage: kiln_add_rooms("),
        ("kiln_add_rooms(a AS a::pack)", "Usage: kiln_add_rooms("),
        ("kiln_add_rooms(a MAPS attic.tmx AS a::pack)", "there is no file"),
        ("kiln_add_rooms(a SCHEMA demo.yaml MAPS yard.tmx AS a::b)", "'demo.yaml' is not one"),
        (
            "kiln_add_rooms(a MAPS yard.tmx AS a::pack)\nkiln_add_room_tests(b ROOMS a)",
            "has made with a SCHEMA, and 'a' is not one",
        ),
    ],
)
def test_a_wrong_call_says_what_is_wrong(project_for, body, message):
    assert message in " ".join(project_for(body=body, status=1).output.split())
