"""When a game dies in sweep_run, the last line names the tick, the system and the step."""

import subprocess

import pytest

from support.paths import BUILD


@pytest.mark.parametrize(
    ("case", "step"),
    [
        ("dies on an unchecked result", "taking an entity slot for Bat"),
        ("dies on a null pointer", "taking an entity slot for Singer"),
        ("dies by exit", "queueing Sang"),
    ],
)
def test_the_last_line_names_the_fault(case, step):
    command = [BUILD / "tests/runtime/testing/stage_test", case]
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )
    assert done.returncode != 0
    assert done.stdout.splitlines()[-1] == (
        f"kiln: the game died: show, tick 3, system Perform: {step} failing once"
    )
