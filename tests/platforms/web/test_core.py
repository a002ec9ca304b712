"""The core's own tests, built for wasm32 and run by node."""

import subprocess

import pytest

from support.paths import BUILD, ROOT

NODE = ROOT / "build/tools/emscripten/bin/node"
# A page has one thread, and this test starts another by itself.
LEFT_OUT = "~separate worlds can run on separate threads"


@pytest.mark.parametrize("program", ["core_test", "model_test", "parallel_test"])
def test_the_core_passes_its_tests(program):
    command = [NODE, BUILD / f"web-core/tests/runtime/core/{program}.js", LEFT_OUT]
    done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "All tests passed" in done.stdout
