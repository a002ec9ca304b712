"""A project with no SDL asks for the component net, and plays a match on the loopback address."""

from pathlib import Path


def test_a_match_in_a_loop_of_ones_own(install, make_project, run, tmp_path):
    project = make_project(Path(__file__).parent / "online", tmp_path / "build")
    project.configure(CMAKE_PREFIX_PATH=install)
    project.build()
    assert run(project.folder / "online", cwd=tmp_path) == "player 1, tick 5000, hp 50, one hash\n"
