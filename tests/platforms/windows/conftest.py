"""A Windows, played by Wine, whose user is called José. `./dev test windows` runs these tests."""

import json
import os
import subprocess
import time
from contextlib import contextmanager

import pytest
from PIL import ImageGrab

from support.display import x_server
from support.paths import BUILD


class Windows:
    source = BUILD / "windows/Kiln de José"
    build = BUILD / "windows/build"
    libraries = BUILD / "tools/windows"
    python = BUILD / "tools/windows_python/python.exe"
    prefix = BUILD / "windows/wine"
    app_data = prefix / "drive_c/users/José/AppData/Roaming"

    def __init__(self, display):
        self.display = display
        dlls = (self.libraries / "bin", self.python.parent / "Library/bin")
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.prefix),
            "USER": "José",
            "LC_ALL": "C.UTF-8",
            "DISPLAY": display,
            "WINEPREFIX": str(self.prefix),
            "WINEPATH": ";".join(f"Z:{folder}" for folder in dlls),
            # micromamba on Linux puts the modules where Linux's Python would look.
            "PYTHONPATH": str(next(self.python.parent.glob("lib/python*/site-packages"))),
            "SDL_AUDIODRIVER": "dummy",
            "WINEDEBUG": "-all",
            # It must not offer .NET or a browser, add to the real menus, or wait after a crash.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        }

    def boot(self):
        self.prefix.mkdir(exist_ok=True)
        self.host("wineserver", "--persistent")
        # Its services outlive it, and would hold a pipe open.
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(["wine", "wineboot"], env=self.environment, check=True, timeout=900, **quiet)

    def shut_down(self):
        self.host("wineserver", "--kill")
        self.host("wineserver", "--wait")

    def host(self, *command):
        subprocess.run(command, env=self.environment, check=True, timeout=120)

    def game(self, name):
        return self.build / "game" / name / f"{name}.exe"

    def run(self, *command, cwd=None, status=0, **variables):
        """Returns all that the program printed, which must be UTF-8."""
        done = subprocess.run(
            ["wine", *command],
            cwd=cwd,
            env=self.environment | variables,
            input=b"",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            check=False,
            timeout=900,
        )
        assert done.returncode == status, done.stdout.decode(errors="replace")
        return done.stdout.decode()

    def report(self, program, folder, *flags, **variables):
        self.run(program, *flags, "--report", "informe 日本.json", cwd=folder, **variables)
        return json.loads((folder / "informe 日本.json").read_text())

    @contextmanager
    def window(self, program, title, folder, *flags, status=0, **variables):
        """Runs a program in a real window, until the block has made it quit."""
        log = folder / "log.txt"
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = ["wine", program, *flags]
        process = subprocess.Popen(command, cwd=folder, env=self.environment | variables, **pipes)
        # Under Wine, Python cannot start if its output goes straight to a file.
        with log.open("w") as output:
            copier = subprocess.Popen(["cat"], stdin=process.stdout, stdout=output)
        try:
            yield Window(self, title, log)
            assert process.wait(timeout=120) == status, log.read_text()
        finally:
            process.kill()
            copier.kill()


class Window:
    def __init__(self, windows, title, log):
        self.windows, self.log = windows, log
        self.id = self.send(f"search --sync --onlyvisible --limit 1 --name ^{title}").strip()
        self.send(f"sleep 2 windowfocus --sync {self.id} sleep 0.5")

    def send(self, commands):
        """Runs xdotool."""
        command = ["xdotool", *commands.split()]
        return subprocess.check_output(
            command, env=self.windows.environment, text=True, timeout=120
        )

    def title(self):
        return self.send(f"getwindowname {self.id}")

    def box(self):
        lines = self.send(f"getwindowgeometry --shell {self.id}").split()
        place = {name: int(value) for name, value in (line.split("=") for line in lines)}
        return place["X"], place["Y"], place["X"] + place["WIDTH"], place["Y"] + place["HEIGHT"]

    def picture(self):
        return ImageGrab.grab(self.box(), xdisplay=self.windows.display)

    def wait_until(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline, self.log.read_text()
            time.sleep(0.2)

    def close(self):
        self.send("key alt+F4")


@pytest.fixture(scope="session")
def windows():
    with x_server() as display:
        system = Windows(display)
        try:
            system.boot()
            yield system
        finally:
            system.shut_down()


@pytest.fixture
def folder(tmp_path):
    """Its name fits in none of Windows' code pages."""
    path = tmp_path / "Мои jeux préférés"
    path.mkdir()
    return path
