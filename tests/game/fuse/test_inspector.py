"""The inspector in a real window. Each step waits for its effect, so load only slows it."""

import subprocess

import pytest

SOFTWARE = {"SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}


def test_a_rewound_game_plays_on_as_a_new_one_would(launcher, display):
    _, errors = launcher.finish(
        launcher.start("fuse", "--inspect", "--ticks", "1", SDL_VIDEODRIVER="dummy")
    )
    if "built without the inspector" in errors:
        pytest.skip("Dear ImGui is not installed")
    untouched = launcher.run("fuse", "--headless", "--ticks", "3")

    def xdotool(*words):
        environment = launcher.environment | {"DISPLAY": display}
        subprocess.run(["xdotool", *words], env=environment, check=True, timeout=60)

    def wait_for_title(pattern, *then):
        xdotool("search", "--sync", "--onlyvisible", "--name", pattern, *then)

    def tap(*keys):
        xdotool("key", "--window", "0", *keys)

    game = launcher.start("fuse", DISPLAY=display, **SOFTWARE)
    try:
        wait_for_title("^Fuse$", "sleep", "1", "windowfocus", "--sync")
        tap("F12", "F10")
        wait_for_title("paused at tick [1-9]")
        # The window now fills the display's width, and this is the slider's left end.
        xdotool("mousemove", "950", "18", "click", "1")
        wait_for_title(r"paused at tick 0\)")
        tap("space", "F10", "F10", "F10")  # A press during a pause is not kept for later.
        wait_for_title(r"paused at tick 3\)")
        tap("Escape")
        report = launcher.report_of(game)
    finally:
        game.kill()

    assert report["hash"] == untouched["hash"]
    assert report["ticks"] > 3
    assert report["allocations"] == 0
    assert [path.name for path in launcher.folder.glob("*.ini")] == []
