"""The C++ tests of the runtime and of the editor's model."""

import json
import subprocess

import pytest

from support.paths import BUILD


def programs():
    command = ["ctest", "--test-dir", BUILD / "windows/build", "--show-only=json-v1"]
    tests = json.loads(subprocess.check_output(command))["tests"]
    paths = {test["name"]: test["command"][-1] for test in tests if "command" in test}
    wanted = ("/tests/runtime/", "/tests/game/editor/")
    found = {name: path for name, path in paths.items() if any(part in path for part in wanted)}
    assert {"core_test", "save_test", "inspect_test", "net_test", "rooms_tests"} <= set(found)
    return found


PROGRAMS = programs()


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_of_tests_passes(windows, name, tmp_path):
    assert "All tests passed" in windows.run(PROGRAMS[name], cwd=tmp_path)
