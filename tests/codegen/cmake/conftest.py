"""Kiln in each form that users get it, made once, and a driver for outside projects."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
JOBS = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
# Nothing may lean on the checkout, and only Kiln itself may keep bytecode out of it.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


def run_command(*command, status=0, cwd=None, **environment):
    """Returns all that the command printed. With `status=None` it must fail."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env=ENVIRONMENT | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
        timeout=900,
    )
    assert done.returncode != 0 if status is None else done.returncode == status, done.stdout
    return done.stdout


def hide(*packages, hidden=True):
    return {f"CMAKE_DISABLE_FIND_PACKAGE_{package}": int(hidden) for package in packages}


class Project:
    def __init__(self, source, build, generator="Ninja"):
        self.source, self.folder, self.generator = source, build, generator

    def configure(self, status=0, hidden=(), with_sdl=False, **variables):
        variables = {
            "KILN_PYTHON": sys.executable,
            **hide("SDL2", "SDL2_image", hidden=not with_sdl),
            **hide("Clang", "LLVM", *hidden),
            **variables,
        }
        options = [f"-D{name}={value}" for name, value in variables.items() if value is not None]
        places = ["-S", self.source, "-B", self.folder, "-G", self.generator]
        return run_command("cmake", *places, "--no-warn-unused-cli", *options, status=status)

    def build(self, target="all", status=0, **environment):
        command = ["cmake", "--build", self.folder, "--target", target, "--parallel", JOBS]
        return run_command(*command, status=status, **environment)

    def compiled_by_build(self, target="all", **environment):
        """Builds, and returns the names of the source files that were compiled."""
        before = self._objects()
        self.build(target, **environment)
        return {path.stem for path, _ in self._objects() - before}

    def _objects(self):
        return {(path, path.stat().st_mtime_ns) for path in self.folder.rglob("*.cpp.o")}

    def run(self, program, *arguments):
        return run_command(self.folder / program, *arguments)

    def ctest(self, *options):
        command = ["ctest", "--no-tests=error", "--output-on-failure", *options]
        return run_command(*command, cwd=self.folder)


@pytest.fixture(scope="session")
def run():
    return run_command


@pytest.fixture(scope="session")
def make_project():
    return Project


@pytest.fixture(scope="session")
def checkout(tmp_path_factory):
    """The working tree as a git repository, in a path with a space."""
    copy = tmp_path_factory.mktemp("checkout") / "kiln source"
    junk = shutil.ignore_patterns("__pycache__")
    copy.mkdir()
    for name in ("codegen", "runtime", "schema", "generated", "game", "tests"):
        if (ROOT / name).exists():
            shutil.copytree(ROOT / name, copy / name, ignore=junk)
    for name in ("CMakeLists.txt", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    git = ["git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    run_command(*git, "init", "-q", "-b", "main", cwd=copy)
    run_command(*git, "add", ".", cwd=copy)
    run_command(*git, "commit", "-q", "--no-verify", "-m", "Copy the working tree", cwd=copy)
    return copy


@pytest.fixture(scope="session")
def packaged(checkout, tmp_path_factory):
    """An install made without SDL2 and an archive made with it, by a build that is then deleted."""
    folder = tmp_path_factory.mktemp("package")
    project = Project(checkout, folder / "build")
    project.configure(hidden=["Catch2"], CMAKE_BUILD_TYPE="None")
    project.build()
    run_command("cmake", "--install", project.folder, "--prefix", folder / "first place")
    project.configure(hidden=["Catch2"], with_sdl=True, KILN_SDL="ON", KILN_GAMES="OFF")
    project.build("package")
    (tarball,) = project.folder.glob("kiln-*.tar.gz")
    shutil.unpack_archive(tarball, folder / "unpacked")
    shutil.rmtree(project.folder)
    return folder


@pytest.fixture(scope="session")
def install(packaged):
    return (packaged / "first place").rename(packaged / "moved kiln")


@pytest.fixture(scope="session")
def archive(packaged):
    (top,) = (packaged / "unpacked").iterdir()
    return top


@pytest.fixture(scope="session")
def example():
    folder = ROOT.parent / "shared/example"
    return folder if folder.is_dir() else None


@pytest.fixture(scope="session")
def bare_python(tmp_path_factory):
    """A Python with nothing but its standard library."""
    folder = tmp_path_factory.mktemp("bare")
    run_command(sys.executable, "-m", "venv", "--without-pip", folder)
    return folder / "bin/python3"
