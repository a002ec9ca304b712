"""A small project of two rooms in flat colours, and the editor running on it."""

import subprocess
import time

import pytest
from PIL import Image, ImageChops, ImageGrab

from kiln.cli import main
from support.paths import BUILD

EDITOR = BUILD / "game/editor/kiln-editor"
PATIENCE = 60

MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="flat" tilewidth="16" tileheight="16" tilecount="4" columns="4">
  <image source="flat.png" width="64" height="16"/>
  <tile id="2"><animation>
   <frame tileid="2" duration="300"/><frame tileid="3" duration="300"/>
  </animation></tile>
 </tileset>
 <layer id="1" name="floor" width="20" height="12"><data encoding="csv">{cells}</data></layer>
 <objectgroup id="2" name="things">
  <object id="1" name="start" x="288" y="160" width="16" height="16"/>
 </objectgroup>
</map>
"""


class Project:
    FLOOR, RED, BLINK_ON, BLINK_OFF = (20, 70, 40), (255, 0, 0), (255, 0, 255), (0, 255, 255)

    def __init__(self, folder, launcher):
        self.launcher = launcher
        self.maps = folder / "mes cartes é"
        self.pack = folder / "rooms.pack"
        self.decor = self.maps / "hall.decor"
        self.maps.mkdir()
        sheet = Image.new("RGB", (64, 16))
        for tile, color in enumerate([self.FLOOR, self.RED, self.BLINK_ON, self.BLINK_OFF]):
            sheet.paste(color, (16 * tile, 0, 16 * tile + 16, 16))
        sheet.save(self.maps / "flat.png")
        for room in ("hall", "yard"):
            (self.maps / f"{room}.tmx").write_text(MAP.format(cells=",".join("1" * 240)))
        self.compile()

    def compile(self):
        maps = [str(self.maps / f"{room}.tmx") for room in ("hall", "yard")]
        assert main(["rooms", *maps, "-o", str(self.pack)]) == 0

    def start(self, *arguments, **variables):
        return subprocess.Popen(
            [EDITOR, *arguments],
            cwd=self.launcher.folder,
            env=self.launcher.environment | variables,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run(self, *arguments):
        return self.launcher.finish(self.start(*arguments))

    def screenshot(self, *arguments):
        status, errors = self.run(self.pack, "--screenshot", "shot.png", *arguments)
        assert status == 0, errors
        return Image.open(self.launcher.folder / "shot.png").convert("RGB")


class Window:
    """Sees the screen and works the mouse and the keyboard, as a user does."""

    CANVAS, PALETTE = (250, 0, 922, 720), (924, 0, 1280, 720)

    def __init__(self, project, display):
        self.project = project
        self.display = display
        software = {"SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        self.process = project.start(project.pack, DISPLAY=display, **software)

    def find_room(self):
        self.id = self.xdotool("search --sync --onlyvisible --name hall.*kiln-editor").strip()
        self.xdotool(f"windowfocus --sync {self.id} mousemove 400 5")
        self.wait("the room", lambda: self.box_of(Project.FLOOR, self.CANVAS))
        self.palette = {
            color: self.wait("a tile", lambda color=color: self.box_of(color, self.PALETTE))
            for color in (Project.RED, Project.BLINK_ON)
        }
        left, top, right, _ = self.box_of(Project.FLOOR, self.CANVAS)
        self.corner, self.zoom = (left, top), (right - left) // 320

    def xdotool(self, *commands):
        return subprocess.run(
            ["xdotool", *" ".join(commands).split()],
            env=self.project.launcher.environment | {"DISPLAY": self.display},
            check=True,
            stdout=subprocess.PIPE,
            text=True,
            timeout=PATIENCE,
        ).stdout

    def wait(self, what, condition):
        deadline = time.monotonic() + PATIENCE
        while not (outcome := condition()):
            assert self.process.poll() is None, f"it ended before {what}: {self.finish()}"
            assert time.monotonic() < deadline, f"waited in vain for {what}"
            time.sleep(0.05)
        return outcome

    def box_of(self, color, area):
        """Round all the pixels of that colour in that area of the screen, or None."""
        picture = ImageGrab.grab(area, xdisplay=self.display)
        difference = ImageChops.difference(picture, Image.new("RGB", picture.size, color))
        same = difference.point(lambda value: 255 * (value > 0)).convert("L")
        box = same.point(lambda value: 255 * (value == 0)).getbbox()
        return box and tuple(edge + area[i % 2] for i, edge in enumerate(box))

    def on_screen(self, x, y):
        return self.corner[0] + x * self.zoom, self.corner[1] + y * self.zoom

    def to(self, x, y):
        return "mousemove {} {}".format(*self.on_screen(x, y))

    def choose(self, color):
        left, top, *_ = self.palette[color]
        self.xdotool(f"mousemove {left + 4} {top + 4} click 1")

    def expect_tile(self, color, x, y):
        box = (*self.on_screen(x, y), *self.on_screen(x + 16, y + 16))
        self.wait(f"a tile at {x}, {y}", lambda: self.box_of(color, self.CANVAS) == box)

    def expect_title(self, start):
        title = f"{start} - kiln-editor\n"
        self.wait(title, lambda: self.xdotool(f"getwindowname {self.id}") == title)

    def expect_question(self, asked=True):
        """A question dims the rest of the window."""
        self.wait("a question", lambda: (not self.box_of(Project.RED, self.PALETTE)) == asked)

    def finish(self):
        return self.project.launcher.finish(self.process)


@pytest.fixture
def project(tmp_path, launcher):
    if not EDITOR.exists():
        pytest.skip("the editor was not built")
    return Project(tmp_path, launcher)


@pytest.fixture
def open_editor(project, display):
    windows = []

    def open_one():
        windows.append(Window(project, display))
        windows[-1].find_room()
        return windows[-1]

    yield open_one
    for window in windows:
        window.process.kill()
        window.process.wait()
        window.process.stderr.close()
