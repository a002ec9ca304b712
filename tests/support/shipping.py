"""Packages a project of `kiln new --game`, and looks at what a player would get."""

import shutil
import sys

from support.paths import ROOT
from support.projects import JOBS, Project, run_command

# Text that only the inspector has, and text that only the watcher has.
DEVELOPERS_TEXT = (b"paused at tick", b" did not compile")

# The starter has no maps, no file of its own to ship, and nothing that names a source file.
MORE_CMAKE = """
kiln_add_rooms(game_rooms MAPS room.tmx AS game::pack)
target_sources(game PRIVATE more.cpp)
target_link_libraries(game PRIVATE game_rooms)
"""
MORE_FILES = {
    "more.cpp": """\
#include <game/pack.hpp>
#include <kiln/rooms/watcher.hpp>
kiln::rooms::Watcher watcher{game::pack};
const char* this_file = __FILE__;
""",
    "room.tmx": '<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"/>',
    "manual.txt": "Shoot the star.",
}


def package_starter(folder, archive, **variables):
    """Returns the path of the archive. A `folder` that is the same each time suits ccache."""
    shutil.rmtree(folder, ignore_errors=True)
    source = folder / "My gâme"
    run_command(sys.executable, ROOT / "codegen/launcher.py", "new", "--game", source)
    for name, text in MORE_FILES.items():
        (source / name).write_text(text)
    lists = source / "CMakeLists.txt"
    text = lists.read_text().replace("kiln_package(game)", "kiln_package(game FILES manual.txt)")
    lists.write_text(text + MORE_CMAKE)

    project = Project(source, source / "build")
    project.configure(with_sdl=True, CMAKE_CXX_FLAGS_RELEASE="-O1", **variables)
    build = ["cmake", "--build", project.folder, "--target", "game_package"]
    assert "found no licence" not in run_command(*build, CMAKE_BUILD_PARALLEL_LEVEL=JOBS)
    return project.folder / archive


def assert_is_for_players(program):
    data = program.read_bytes()
    assert b"more.cpp" in data
    for text in (*DEVELOPERS_TEXT, "My gâme".encode(), bytes(ROOT), b"launcher.py"):
        assert text not in data
    assert (program.parent / "manual.txt").read_text() == MORE_FILES["manual.txt"]
    licence = program.parent / "licenses/kiln/LICENSE"
    assert licence.read_bytes() == (ROOT / "LICENSE").read_bytes()
