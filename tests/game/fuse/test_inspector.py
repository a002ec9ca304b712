"""The inspector in a real window. Each step waits for its effect, so load only slows it."""

import re
import subprocess
import time

import pytest


def wait_for_pause(environment, wanted):
    """Returns the tick in the window's title, once there is one that is wanted."""
    command = ["xdotool", "search", "--name", "^Fuse", "getwindowname"]
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
        if (found := re.search(r"paused at tick (\d+)", done.stdout)) and wanted(int(found[1])):
            return int(found[1])
        time.sleep(0.1)
    pytest.fail(f"the title stayed {done.stdout!r}")


def test_a_rewound_game_plays_on_as_it_first_did(launcher, display):
    probe = launcher.start("fuse", "--inspect", "--ticks", "1", SDL_VIDEODRIVER="dummy")
    if "built without the inspector" in launcher.finish(probe)[1]:
        pytest.skip("Dear ImGui is not installed")
    environment = launcher.environment | {"DISPLAY": display}
    paused = rewound = 0

    def script(send):
        nonlocal paused, rewound
        send("key --window 0 Return sleep 0.5 key --window 0 F12 F9")
        paused = wait_for_pause(environment, lambda _: True)
        # The window now fills the display's width, and this is the slider's left end.
        send("mousemove 930 18 click 1")
        rewound = wait_for_pause(environment, lambda tick: tick <= max(0, paused - 590))
        send("key --window 0 F10 F10 F10")
        wait_for_pause(environment, lambda tick: tick >= rewound + 3)
        send("key --window 0 Escape q")

    report = launcher.play("fuse", display, script, "--seed", "0")
    steps = report["ticks"] - paused
    untouched = launcher.run("fuse", "--headless", "--ticks", str(rewound + steps))
    assert report["hash"] == untouched["hash"]
    assert report["allocations"] == 0
    assert not list(launcher.folder.glob("*.ini"))
