"""./dev on machines that lack things. Every tool that it calls is a stand-in that logs the call."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

REAL_TOOLS = ["awk", "bash", "cat", "dirname", "env", "getconf", "grep", "mkdir", "rm", "xargs"]


class Machine:
    def __init__(self, folder):
        self.root, self.bin, self.log = folder / "my checkout", folder / "bin", folder / "log"
        self.bin.mkdir()
        self.log.touch()
        for tool in REAL_TOOLS:
            (self.bin / tool).symlink_to(shutil.which(tool))
        for game in ("emberkeep", "fuse"):
            (self.root / "game" / game).mkdir(parents=True)
            (self.root / "game" / game / "CMakeLists.txt").touch()
            self.script(self.root / "build/game" / game / game, f'echo {game} "$PWD" "$#" "$@"')
        (self.root / "game/emberkeep/CMakeLists.txt").write_text("kiln_add_rooms(emberkeep_rooms)")
        (self.root / "game/editor").mkdir()
        (self.root / "game/editor/CMakeLists.txt").touch()
        self.script(self.root / "build/game/editor/kiln-editor", 'echo "$#" "$@"')
        (self.root / "build/build.ninja").write_text("build kiln-editor: phony\n")
        for fuzzer in ("pack", "save"):
            (self.root / "tests/fuzz" / fuzzer).mkdir(parents=True)
            program = self.root / "build/asan/tests/fuzz" / fuzzer / f"{fuzzer}_fuzzer"
            self.script(program, f'echo {fuzzer} "$1"')
        shutil.copy(Path(__file__).parents[1] / "dev", self.root)
        self.tool("cmake")
        self.tool("apt-get")
        self.set_user(0)
        self.set_missing("nothing")

    def script(self, path, body):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)

    def tool(self, name, then=""):
        self.script(self.bin / name, f'echo {name} "$@" >> "{self.log}"\n{then}')

    def set_user(self, number):
        self.script(self.bin / "id", f"echo {number}")

    def set_missing(self, *packages):
        body = f'case "$4" in {"|".join(packages)}) exit 1;; *) echo installed;; esac'
        self.script(self.bin / "dpkg-query", body)

    def dev(self, *arguments):
        return subprocess.run(
            [self.root / "dev", *arguments],
            cwd=self.bin,
            env={"PATH": self.bin},
            capture_output=True,
            text=True,
            check=False,
        )

    def calls(self, tool):
        return [line for line in self.log.read_text().splitlines() if line.startswith(tool)]


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "game", "flags"),
    [
        ([], "emberkeep", "0"),
        (["--ticks", "5"], "emberkeep", "2 --ticks 5"),
        (["fuse", "--report", "a b.json"], "fuse", "2 --report a b.json"),
    ],
)
def test_play_runs_the_game_in_the_callers_folder(machine, arguments, game, flags):
    assert machine.dev("play", *arguments).stdout == f"{game} {machine.bin} {flags}\n"
    assert f"--target {game}" in machine.calls("cmake --build")[0]
    assert machine.calls("apt-get") == []


@pytest.mark.parametrize("words", [["--web", "fuse"], ["fuse", "--web"]])
def test_play_hands_a_game_for_the_web_to_that_platforms_script(machine, words):
    machine.script(machine.root / "tests/platforms/web.sh", 'play_web() { echo "$#" "$@"; }')
    assert machine.dev("play", *words, "--port", "80").stdout == "3 fuse --port 80\n"
    assert machine.calls("cmake") == []


def test_edit_builds_a_games_rooms_and_opens_them(machine):
    pack = machine.root / "build/game/emberkeep/emberkeep_rooms.pack"
    assert machine.dev("edit", "--room", "hall").stdout == f"3 {pack} --room hall\n"
    assert "--target kiln-editor emberkeep_rooms_generate" in machine.calls("cmake --build")[0]


def test_play_installs_only_what_it_lacks_and_needs(machine):
    machine.set_missing("ninja-build", "libsdl2-dev", "catch2", "clang-19")
    assert "installing ninja-build libsdl2-dev\n" in machine.dev("play").stderr
    (install,) = machine.calls("apt-get install")
    assert install.endswith("--no-install-recommends ninja-build libsdl2-dev")


def test_a_user_installs_through_sudo_or_is_told_how(machine):
    machine.set_missing("cmake")
    machine.set_user(1000)
    done = machine.dev("play")
    assert done.returncode == 1
    assert "as root, run: apt-get install cmake" in done.stderr

    machine.tool("sudo", then='exec "$@"')
    assert machine.dev("play").returncode == 0
    assert len(machine.calls("sudo")) == len(machine.calls("apt-get")) == 2


def test_without_apt_it_lists_the_packages(machine):
    (machine.bin / "apt-get").unlink()
    done = machine.dev("play")
    assert done.returncode == 0
    assert "python3-jinja2" in done.stderr
    assert "libsdl2-dev" in done.stderr


def test_without_micromamba_it_says_what_is_needed(machine):
    done = machine.dev("bench")
    assert done.returncode == 1
    assert "entt=3.16.0; install micromamba" in done.stderr


@pytest.mark.parametrize("failing", ["cmake", "ctest"])
def test_a_failing_step_fails_the_tests(machine, failing):
    machine.tool("ctest")
    assert machine.dev("test", "debug", "tsan").returncode == 0
    assert len(machine.calls("ctest")) == 2
    machine.tool(failing, then="exit 8")
    assert machine.dev("test", "debug", "tsan").returncode == 8


def test_fuzz_runs_one_fuzzer_or_each_and_fails_with_it(machine):
    machine.tool("micromamba", then='mkdir -p "$5"')
    assert machine.dev("fuzz", "save").stdout == "save -max_total_time=60\n"
    assert machine.dev("fuzz", "5").stdout == "pack -max_total_time=5\nsave -max_total_time=5\n"
    machine.script(machine.root / "build/asan/tests/fuzz/pack/pack_fuzzer", "exit 77")
    assert machine.dev("fuzz").returncode == 77


def test_lint_runs_every_tool_and_names_those_that_fail(machine):
    machine.tool("find")
    machine.tool("micromamba", then='mkdir -p "$5"')
    machine.dev("lint")  # installs into build/tools
    linters = machine.root / "build/tools/python/bin"
    tidy = machine.bin / "run-clang-tidy-19"
    for tool in (linters / "ruff", linters / "mypy", machine.bin / "clang-format-19", tidy):
        machine.script(tool, "")
    assert machine.dev("lint").returncode == 0
    assert len(machine.calls("micromamba")) == 3

    for tool in (linters / "ruff", linters / "mypy", machine.bin / "clang-format-19"):
        machine.script(tool, "exit 1")
    machine.script(tidy, "print(2 * 'a.hpp:1:1: error: bad\\n  excerpt\\n'); exit(1)")
    done = machine.dev("lint")
    assert done.returncode == 1
    assert "lint failed: clang-format ruff format ruff check mypy clang-tidy" in done.stderr
    assert done.stdout == 2 * "a.hpp:1:1: error: bad\n  excerpt\n"  # Kiln's, and the analyzer's


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "usage:"),
        (["paly"], "there is no command 'paly'"),
        (["play", "pong"], "choose from: emberkeep fuse"),
        (["edit", "fuse"], "there is no game with rooms 'fuse'; choose from: emberkeep\n"),
        (["fuzz", "maps"], "there is no fuzzer 'maps'; choose from: pack save"),
        (["fuzz", "save", "0"], "usage: ./dev fuzz"),
        (["test", "msan"], "there is no preset 'msan'"),
    ],
)
def test_a_wrong_call_does_nothing(machine, arguments, message):
    done = machine.dev(*arguments)
    assert done.returncode == 2
    assert message in done.stderr
    assert machine.log.read_text() == ""


def test_edit_says_why_there_is_no_editor(machine):
    (machine.root / "build/build.ninja").write_text("build fuse: phony\n")
    done = machine.dev("edit")
    assert done.returncode == 1
    assert "there is no editor, because Dear ImGui" in done.stderr
    assert machine.calls("cmake --build") == []


def set_versions(machine, cmake, compiler, image, configures=True):
    status = 0 if configures else 1
    machine.tool("cmake", f'[ "$1" = --version ] && echo cmake version {cmake} || exit {status}')
    machine.tool("g++", f"echo {compiler}")
    query = f'case "$3" in *Version*) echo {image};; *) echo installed;; esac'
    machine.script(machine.bin / "dpkg-query", query)


def test_on_ubuntu_22_04_it_names_every_old_tool_and_a_way_to_newer_ones(machine):
    set_versions(machine, "3.22.1", "11.4.0", "2.0.5+dfsg1-3build1")
    done = machine.dev("play")
    assert done.returncode == 1
    assert done.stderr.splitlines()[:2] == [
        "dev: Kiln needs CMake 3.25 or later, and this system has 3.22",
        "dev: Kiln needs SDL2_image 2.6 or later, and this system has 2.0",
    ]
    assert "micromamba create" in done.stderr
    assert machine.calls("cmake -S") == []


@pytest.mark.parametrize(
    ("compiler", "image", "blamed"),
    [("9.4.0", "2.6.0", ["g++"]), ("12.2.0", "2.0.5", ["SDL2_image"]), ("16.1.0", "2.10.0", [])],
)
def test_when_cmake_fails_only_old_tools_get_the_blame(machine, compiler, image, blamed):
    set_versions(machine, "4.0.0", compiler, image, configures=False)
    done = machine.dev("play")
    assert done.returncode == 1
    assert re.findall(r"Kiln needs (\S+) \d", done.stderr) == blamed
    assert ("micromamba" in done.stderr) == bool(blamed)


def test_it_says_where_to_get_a_clang_that_apt_lacks(machine):
    machine.set_missing("clang-19")
    machine.tool("apt-get", "exit 100")
    machine.tool("apt-cache")
    assert "could not install: clang-19" in machine.dev("analyze").stderr
    machine.tool("apt-cache", "exit 100")
    assert "this needs Clang 19" in machine.dev("analyze").stderr


def test_a_platforms_script_runs_only_when_it_is_named(machine):
    machine.script(machine.root / "tests/platforms/moon.sh", "test_moon() { echo landed; }")
    assert machine.dev("test", "moon").stdout == "landed\n"
    machine.script(machine.root / "tests/platforms/moon.sh", "test_moon() { false; echo landed; }")
    assert machine.dev("test", "moon").returncode == 1
    assert "mutants moon\n" in machine.dev("test", "mars").stderr
