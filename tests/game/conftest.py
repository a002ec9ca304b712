"""Ways to run the games as a player does: from some other folder, in a window, with keys."""

import json
import os
import subprocess

import pytest

from support.paths import BUILD


class Launcher:
    def __init__(self, folder):
        self.folder = folder
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
        self.environment = {name: text for name, text in os.environ.items() if name not in hidden}
        self.environment["XDG_RUNTIME_DIR"] = self.environment["XDG_DATA_HOME"] = str(folder)

    def start(self, game, *flags, **variables):
        return subprocess.Popen(
            [BUILD / "game" / game / game, *flags, "--report", "report.json"],
            cwd=self.folder,
            env=self.environment | variables,
            stderr=subprocess.PIPE,
            text=True,
        )

    def finish(self, process):
        """Waits for the game to end, and returns its status and its errors."""
        try:
            _, errors = process.communicate(timeout=120)
        finally:
            process.kill()
        return process.returncode, errors

    def report_of(self, process):
        status, errors = self.finish(process)
        assert status == 0, errors
        return json.loads((self.folder / "report.json").read_text())

    def run(self, game, *flags, **variables):
        return self.report_of(self.start(game, *flags, **variables))

    def play(self, game, display, script, *flags):
        """Plays in a real window. `script(send)` sends xdotool's commands, and ends the game."""
        software = {"SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        process = self.start(game, *flags, DISPLAY=display, **software)

        def send(commands):
            environment = self.environment | {"DISPLAY": display}
            subprocess.run(["xdotool", *commands.split()], env=environment, check=True, timeout=60)

        try:
            send(f"search --sync --onlyvisible --name {game} sleep 1 windowfocus --sync")
            script(send)
            return self.report_of(process)
        finally:
            process.kill()


@pytest.fixture
def launcher(tmp_path):
    return Launcher(tmp_path)
