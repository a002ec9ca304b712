"""A project with no SDL records, replays, rewinds and checks determinism."""

from pathlib import Path

EXPECTED = """\
recorded: tick 30, hp 90
loaded: tick 0, hp 100
replayed: tick 30, hp 90
rewound: tick 12, hp 96
#0.0 Fighter.hp: 96, 90
tick 13 gave another result when it was run again: #0.0 Fighter.hp: 95, 94 (and 1 more)
"""


def test_a_timeline_in_a_loop_of_ones_own(install, make_project, run, tmp_path):
    project = make_project(Path(__file__).parent / "duel", tmp_path / "build")
    project.configure(CMAKE_PREFIX_PATH=install)
    project.build()
    assert run(project.folder / "duel", cwd=tmp_path) == EXPECTED
