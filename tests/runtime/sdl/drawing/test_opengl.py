"""The drawing tests that need a renderer of the kind that players have."""

import subprocess

from support.paths import BUILD


def test_batches_are_drawn_right_and_allocate_nothing():
    command = [BUILD / "tests/runtime/sdl/sdl_tests", "[opengl]"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "in 2 test cases" in done.stdout
