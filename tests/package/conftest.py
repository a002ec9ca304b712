"""Kiln in each form that users get it, made once."""

import shutil
import sys

import pytest

from support.paths import ROOT
from support.projects import Project, run_command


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
