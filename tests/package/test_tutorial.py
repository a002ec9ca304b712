"""Follows docs/tutorial.md as a reader would, in a project outside the checkout."""

import json
import shutil
import sys

from support.manual import tutorial_steps
from support.paths import ROOT
from support.projects import Project, run_command


def test_every_step_builds_and_runs(tmp_path):
    run_command(sys.executable, ROOT / "codegen/launcher.py", "new", "fuse", cwd=tmp_path)
    source = tmp_path / "fuse"
    for name in ("game.yaml", "systems.cpp"):
        (source / name).unlink()
    shutil.copy(ROOT / "game/fuse/art.txt", source)
    finds_kiln, _ = (source / "CMakeLists.txt").read_text().split("kiln_add_schema")
    finds_kiln = finds_kiln.replace("set(KILN_SOURCE", "set(KILN_SDL ON)\nset(KILN_SOURCE")
    project = Project(source, source / "build")

    def play(*flags, status=0):
        game = project.folder / "fuse"
        return run_command(game, *flags, status=status, cwd=source, SDL_VIDEODRIVER="dummy")

    pictures = set()
    for number, files in enumerate(tutorial_steps(), start=1):
        files["CMakeLists.txt"] = finds_kiln + files["CMakeLists.txt"]
        for name, text in files.items():
            if not (source / name).exists() or (source / name).read_text() != text:
                (source / name).write_text(text)
        said = project.configure(with_sdl=True, CMAKE_BUILD_TYPE="None")
        project.build("fuse")
        play("--headless", "--ticks", "300", "--screenshot", "shot.png", "--report", "out.json")

        assert json.loads((source / "out.json").read_text())["allocations"] == 0
        pictures.add((source / "shot.png").read_bytes())
        assert len(pictures) == number, "each step adds something to see"
    assert len(pictures) == 4

    # The same code builds where Dear ImGui is not to be found.
    if "without the inspector" not in said:
        play("--inspect", "--ticks", "2")
    hidden = ("-UKILN_IMGUI_*", "-DCMAKE_IGNORE_PATH=/usr/include/imgui")
    assert "building without the inspector" in run_command("cmake", project.folder, *hidden)
    project.build("fuse")
    assert "built without the inspector" in play("--inspect", "--ticks", "2", status=1)
