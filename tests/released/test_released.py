"""Programs that were written for a release build against today's Kiln, and do what they did.

The folders here are frozen, and each `recorded/` was made by the released Kiln. When a test fails,
mend Kiln. A later release adds a folder, and its lines to SHA256SUMS.
"""

import hashlib
import json
from pathlib import Path

import pytest

from support.paths import ROOT
from support.projects import Project

HERE = Path(__file__).parent
LISTS = f"""
cmake_minimum_required(VERSION 3.25)
project(released CXX)
set(KILN_SDL ON)
add_subdirectory("{ROOT}" kiln)
enable_testing()

kiln_add_schema(fuse_schema SCHEMA "{HERE}/fuse/fuse.yaml")
target_link_libraries(fuse_schema PUBLIC kiln::sdl)
add_subdirectory("{HERE}/fuse" fuse)
add_subdirectory("{HERE}/harbour" harbour)
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    (folder / "CMakeLists.txt").write_text(LISTS)
    project = Project(folder, folder / "build")
    project.configure(with_sdl=True)
    return project


def test_the_frozen_files_are_as_they_were_released():
    lines = (HERE / "SHA256SUMS").read_text().splitlines()
    pinned = {name: digest for digest, name in map(str.split, lines)}
    found = {
        path.relative_to(HERE).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in HERE.glob("*/**/*")
        if path.is_file() and path.parent.name != "__pycache__"
    }
    assert found == pinned


@pytest.mark.parametrize(
    ("run", "flags"),
    [
        ("idle", ["--seed", "5", "--ticks", "3000"]),
        ("play", ["--replay", HERE / "fuse/recorded/play.replay"]),
    ],
)
def test_fuse_plays_as_it_did(project, tmp_path, run, flags):
    project.build("fuse")
    project.run("fuse/fuse", "--headless", *flags, "--report", tmp_path / "report.json")
    recorded = json.loads((HERE / f"fuse/recorded/{run}.json").read_text())
    assert json.loads((tmp_path / "report.json").read_text()).items() >= recorded.items()


def test_harbour_prints_saves_and_loads_as_it_did(project, tmp_path):
    old_save, new_save = HERE / "harbour/recorded/day70.sav", tmp_path / "new.sav"
    project.build("harbour")
    output = project.run("harbour/harbour", old_save, new_save)
    assert output == (HERE / "harbour/recorded/output.txt").read_text()
    assert new_save.read_bytes() == old_save.read_bytes()


def test_harbours_generated_tests_pass(project):
    project.build("harbour_faults")
    project.build("harbour_room_faults")
    output = project.ctest()
    for subject in ("an empty entity", "Dinghy", "Buoy", "Ship", "Galleon"):
        assert f"harbour_faults/harbour: {subject} is made whole or not at all" in output
    assert "harbour_room_faults/room quay is spawned whole or not at all" in output
