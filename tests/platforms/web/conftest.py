"""The packaged games in headless Chromium, served as `./dev play --web` serves them."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.chrome.service import Service

from support.paths import BUILD

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--enable-unsafe-swiftshader",  # WebGL with no graphics card
    "--autoplay-policy=document-user-activation-required",  # as for a player
    "--mute-audio",
]
# It runs before the page's own scripts, and collects what the game prints.
PRELUDE = """
window.printed = [];
window.complaints = [];
window.Module = {arguments: %s, print: (line) => printed.push(line)};
console.error = (line) => complaints.push(line);
"""
NO_WEBGL = """
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind) {
  return kind === "2d" ? getContext.call(this, kind) : null;
};
"""


class Tab:
    def __init__(self, driver, address):
        self.driver, self.address = driver, address
        self.resize(400, 260)

    def open(self, game, *flags, prelude="", webgl=False):
        """With no graphics card, WebGL is much the slower way to draw."""
        source = PRELUDE % json.dumps([*flags, "--report", "/dev/stdout"]) + prelude
        source += "" if webgl else NO_WEBGL
        added = self.driver.execute_cdp_cmd(
            "Page.addScriptToEvaluateOnNewDocument", {"source": source}
        )
        self.driver.get(f"{self.address}{game}/{game}-web/")
        self.driver.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", added)

    def play(self, game, *flags, **options):
        """Opens a game, and waits for its first frames."""
        self.open(game, *flags, **options)
        self.wait_for(lambda: self.ask("document.title") == game.title(), "a window")
        self.frames(3)

    def ask(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def resize(self, width, height, density=1):
        size = {"width": width, "height": height, "deviceScaleFactor": density, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)

    def frames(self, count):
        """Waits for frames that are far enough apart to hold a tick each."""
        frame = "new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20)))"
        self.ask(f"(async () => {{ for (let n = {count}; n > 0; --n) await {frame}; }})()")

    def wait_for(self, condition, what):
        deadline = time.monotonic() + 120
        while not (found := condition()):
            assert time.monotonic() < deadline, f"no {what}: {self.ask('complaints')}"
            assert not self.notice().startswith("The game has stopped"), self.notice()
            time.sleep(0.25)
        return found

    def hold(self, key):
        ActionChains(self.driver, duration=0).key_down(key).perform()

    def release(self, key):
        ActionChains(self.driver, duration=0).key_up(key).perform()

    def press(self, *keys):
        for key in keys:
            self.hold(key)
            self.frames(3)
            self.release(key)
            self.frames(3)

    def mouse(self, change, x, y, button="none"):
        event = {"type": change, "x": x, "y": y, "button": button, "clickCount": 1}
        self.driver.execute_cdp_cmd("Input.dispatchMouseEvent", event)

    def notice(self):
        """What the page says over the game."""
        return self.ask("notice.hidden ? '' : message.textContent")

    def ending(self):
        self.wait_for(lambda: self.ask("!again.hidden"), "end")
        return self.notice()

    def report(self):
        assert self.ending() == "The game has ended."
        return json.loads("".join(self.ask("printed")))

    def picture(self):
        return Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")


@pytest.fixture(scope="session")
def address():
    command = [sys.executable, Path(__file__).with_name("serve.py"), BUILD / "web/game", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def driver(tmp_path_factory):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    for flag in (*FLAGS, *as_root, f"--user-data-dir={tmp_path_factory.mktemp('profile')}"):
        options.add_argument(flag)
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as driver:
        driver.set_script_timeout(300)
        yield driver


@pytest.fixture
def new_tab(driver, address):
    """Opens tabs of a browser that has nothing saved."""
    first = driver.current_window_handle

    def open_tab():
        driver.switch_to.new_window("tab")
        return Tab(driver, address)

    yield open_tab
    for handle in set(driver.window_handles) - {first}:
        driver.switch_to.window(handle)
        driver.close()
    driver.switch_to.window(first)
    everything = {"origin": address.rstrip("/"), "storageTypes": "all"}
    driver.execute_cdp_cmd("Storage.clearDataForOrigin", everything)


@pytest.fixture
def tab(new_tab):
    return new_tab()
