"""The inspector's panel in projects that have their own Dear ImGui, and no SDL."""

import re
import subprocess
import time

import pytest
from PIL import ImageGrab

from support.manual import blocks
from support.paths import BUILD, ROOT
from support.projects import ENVIRONMENT, Project, run_command

NEWEST_IMGUI = BUILD / "tools/newest_imgui"
BOAT, MARKER = (220, 90, 70), (255, 170, 70)


def test_an_installed_panel_works_with_the_newest_imgui(install, tmp_path):
    if not NEWEST_IMGUI.is_dir():
        pytest.fail(f"{NEWEST_IMGUI} is missing; ./dev test package installs it")
    project = Project(ROOT / "tests/package/panel", tmp_path)
    project.configure(CMAKE_PREFIX_PATH=install, IMGUI=NEWEST_IMGUI)
    project.build()
    assert project.run("frames").startswith("1.92")

    # That macro changes ImGui's structs, so this cannot be linked with the library.
    run_command(
        *("c++", "-std=c++20", "-fsyntax-only", "-DIMGUI_DISABLE_OBSOLETE_FUNCTIONS"),
        *(f"-I{install}/include", f"-I{NEWEST_IMGUI}/include"),
        install / "share/kiln/inspector_panel/all.cpp",
    )


def write_the_pages_files(folder):
    """A block's first line is a comment that names the file to which it adds."""
    for block in blocks("docs/own-engine.md", "cmake", "yaml", "cpp"):
        with (folder / block.text.split()[1]).open("a") as file:
            file.write(block.text)


def wait_until_shown(display, color, at=None):
    """Each step waits for its effect, so load only slows the test."""
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        screen = ImageGrab.grab(xdisplay=display)
        if screen.getpixel(at) == color if at else color in screen.getdata():
            return
        time.sleep(0.1)
    pytest.fail(f"the screen never showed {color}")


def test_the_manuals_example_is_played_inspected_and_replayed(checkout, display, tmp_path):
    write_the_pages_files(tmp_path)
    (tmp_path / "kiln").symlink_to(checkout)
    project = Project(tmp_path, tmp_path / "build")
    project.configure()
    project.build()
    pond = project.folder / "pond"
    assert "SDL" not in run_command("ldd", pond)

    def send(words):
        run_command("xdotool", *words.split(), DISPLAY=display)

    environment = ENVIRONMENT | {"DISPLAY": display}
    with subprocess.Popen(pond, cwd=tmp_path, env=environment, stdout=subprocess.PIPE) as game:
        try:
            send("search --sync --onlyvisible --name ^Pond$ windowmove 0 0 windowfocus")
            wait_until_shown(display, BOAT, at=(420, 320))
            send("mousemove 420 320 sleep 0.2 click 1")
            wait_until_shown(display, MARKER)
            send("key space keydown Down")
            wait_until_shown(display, (23, 64, 84), at=(420, 320))
            send("keyup Down key F10")
            played = game.communicate(timeout=120)[0].decode()
        finally:
            game.kill()

    assert re.fullmatch(r"tick [1-9]\d*, hash \d+\n", played)
    assert played in run_command(pond, "pond.replay", cwd=tmp_path, DISPLAY=display)
