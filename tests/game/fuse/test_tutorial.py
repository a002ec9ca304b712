"""Follows docs/tutorial.md as a reader would, in a project outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[3]
GAME = ROOT / "game/fuse"
SOURCES = ("main.cpp", "rules.cpp", "drawing.cpp")


def steps():
    """Yields the reader's files as they stand after each section that has code."""
    files, schema = {}, {}
    for section in (ROOT / "docs/tutorial.md").read_text().split("\n## "):
        blocks = re.findall(r"^```(?:cpp|yaml|cmake)\n(.*?)^```", section, re.DOTALL | re.MULTILINE)
        for block in blocks:
            label, text = block.split("\n", 1)
            name = re.fullmatch(r"(?://|#) (\S+)", label)[1]
            if name == "fuse.yaml":
                for key, value in yaml.safe_load(text).items():
                    schema[key] = schema.get(key, {}) | value if isinstance(value, dict) else value
                files[name] = yaml.safe_dump(schema, sort_keys=False)
            else:
                files[name] = f"{files[name]}\n{text}" if name in files else text
        if blocks:
            yield dict(files)


def run(*command, cwd, status=0):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "codegen"), "SDL_VIDEODRIVER": "dummy"}
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stderr


def test_the_tutorial_ends_with_the_game_that_ships():
    *_, files = steps()
    for name in SOURCES:
        assert files[name] == (GAME / name).read_text()
    shipped = (ROOT / "schema/fuse/fuse.yaml").read_text()
    assert yaml.safe_load(files["fuse.yaml"]) == yaml.safe_load(shipped)


def test_the_game_stays_small():
    assert sum(len(path.read_text().splitlines()) for path in GAME.glob("*.?pp")) <= 250


def test_every_step_builds_and_runs(tmp_path):
    run(sys.executable, "-m", "kiln", "new", "fuse", cwd=tmp_path)
    project = tmp_path / "fuse"
    for name in ("game.yaml", "systems.cpp"):
        (project / name).unlink()
    shutil.copy(GAME / "art.txt", project)
    finds_kiln, _ = (project / "CMakeLists.txt").read_text().split("kiln_add_schema")
    finds_kiln = finds_kiln.replace("set(KILN_SOURCE", "set(KILN_SDL ON)\nset(KILN_SOURCE")

    pictures = set()
    for number, files in enumerate(steps(), start=1):
        files["CMakeLists.txt"] = finds_kiln + files["CMakeLists.txt"]
        for name, text in files.items():
            if not (project / name).exists() or (project / name).read_text() != text:
                (project / name).write_text(text)
        run("cmake", "-S", ".", "-B", "build", "-G", "Ninja", cwd=project)
        run("cmake", "--build", "build", "--target", "fuse", cwd=project)
        flags = ("--headless", "--ticks", "300", "--screenshot", "shot.png", "--report", "out.json")
        run(project / "build/fuse", *flags, cwd=project)

        assert json.loads((project / "out.json").read_text())["allocations"] == 0
        pictures.add((project / "shot.png").read_bytes())
        assert len(pictures) == number, "each step adds something to see"
    assert len(pictures) == 4

    # The same code builds where Dear ImGui is not to be found.
    inspect = (project / "build/fuse", "--inspect", "--ticks", "2")
    if "without the inspector" not in run("cmake", "build", cwd=project):
        run(*inspect, cwd=project)
    hidden = ("-UKILN_IMGUI_*", "-DCMAKE_IGNORE_PATH=/usr/include/imgui")
    assert "building without the inspector" in run("cmake", "build", *hidden, cwd=project)
    run("cmake", "--build", "build", "--target", "fuse", cwd=project)
    assert "built without the inspector" in run(*inspect, cwd=project, status=1)
