"""One recording ends in the same hash under other compilers, optimisers and processors.

The build's own player stands for optimised g++. For another game, change RECORDING, GAME_TARGETS,
and the class and library that replay_player uses.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from support.paths import BUILD, ROOT

RECORDING = ROOT / "tests/game/emberkeep/emberkeep-win"
GAME_TARGETS = {"emberkeep_schema", "emberkeep_rooms", "emberkeep_adventure", "replay_player"}
LAYERS = {
    "kiln_core",
    "kiln_io",
    "kiln_jobs",
    "kiln_save",
    "kiln_timeline",
    "kiln_collide",
    "kiln_rooms",
    "kiln_watch",
}
WITHOUT_SDL = re.compile(
    r"runtime/sdl/src/(host/replay/\w+|host/(host|allocations|timeline_game)|input/input)\.cpp$"
)
# The compiler, its optimisation, and what runs its programs.
BUILDS = {
    "g++ unoptimised": ("g++", "-O0", []),
    "clang unoptimised": ("clang++-19", "-O0", []),
    "clang optimised": ("clang++-19", "-O2", []),
    "aarch64 optimised": ("aarch64-linux-gnu-g++", "-O2", ["qemu-aarch64"]),
}


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=900)
    assert done.returncode == 0, done.stderr
    return done.stdout


def files_of(entry):
    """The file of a compile command or, in a unity build, those that it includes."""
    file = Path(entry["file"])
    if file.parent.name == "Unity":
        return re.findall(r'#include "(.*)"', file.read_text())
    return [entry["file"]]


@pytest.fixture(scope="module")
def units():
    """Groups of sources, with their flags, that are compiled as one because that is far sooner."""
    sources, flags = defaultdict(list), {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        target = re.search(r"CMakeFiles/([^/]+)\.dir/", entry["command"])[1]
        is_whole = target in GAME_TARGETS | LAYERS
        if files := [file for file in files_of(entry) if is_whole or WITHOUT_SDL.search(file)]:
            sources[target] += files
            words = shlex.split(entry["command"])
            flags[target] = [word for word in words if word.startswith(("-I", "-std=", "-ffp-"))]
    assert set(sources) == GAME_TARGETS | LAYERS | {"kiln_sdl"}
    return [(files, flags[target]) for target, files in sources.items()]


def compile_unit(command, unit, folder):
    """Returns the units that compiled: this one, or its parts where its files' names clash."""
    files, flags = unit
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", dir=folder) as source:
        source.writelines(f'#include "{file}"\n' for file in files)
        source.flush()
        try:
            run(*command, *flags, "-Wfatal-errors", "-c", source.name, "-o", f"{source.name}.o")
            return [unit]
        except AssertionError:
            if len(files) == 1:
                raise
    halves = (files[: len(files) // 2], files[len(files) // 2 :])
    return [part for half in halves for part in compile_unit(command, (half, flags), folder)]


@pytest.mark.parametrize("build", BUILDS)
def test_a_recording_ends_in_the_same_hash(build, units, tmp_path):
    compiler, optimisation, emulator = BUILDS[build]
    for tool in (compiler, *emulator):
        if not shutil.which(tool):
            pytest.skip(f"there is no {tool}")

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        done = pool.map(lambda unit: compile_unit((compiler, optimisation), unit, tmp_path), units)
        units[:] = [part for parts in done for part in parts]  # The next build need not split them.
    run(compiler, "-static", "-pthread", *tmp_path.glob("*.o"), "-o", tmp_path / "player")

    expected = run(BUILD / "tests/game/portable/replay_player", RECORDING)
    assert run(*emulator, tmp_path / "player", RECORDING) == expected
