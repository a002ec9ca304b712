"""The games in Chromium, with a player's keys, mouse and gamepad."""

import base64

import pytest
from PIL import ImageChops
from selenium.webdriver import Keys

from support.paths import ROOT

EMBERKEEP = ROOT / "tests/game/emberkeep"
QUIT = (Keys.ESCAPE, Keys.UP, Keys.RETURN)
REBIND_WALKING = (Keys.ESCAPE, Keys.DOWN, Keys.RETURN, Keys.RETURN)
SAVE = "/kiln/emberkeep/save"
GAMEPAD = """
window.pad = {id: "Test pad", index: 0, connected: true, mapping: "standard", timestamp: 1,
  axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
window.pads = [];
navigator.getGamepads = () => pads;
window.plugIn = () => {
  pads.push(pad);
  dispatchEvent(Object.assign(new Event("gamepadconnected"), {gamepad: pad}));
};
window.push = (button, value) => {
  pad.buttons[button] = {pressed: value > 0, value};
  ++pad.timestamp;
};
"""


def with_file(name, source):
    """A prelude that puts a file where the game can read it."""
    text = base64.b64encode(source.read_bytes()).decode()
    contents = f"Uint8Array.from(atob('{text}'), (letter) => letter.charCodeAt(0))"
    return f"Module.preRun = [() => FS.writeFile('{name}', {contents})];"


def has_file(tab, path):
    return tab.ask(f"FS.analyzePath('{path}').exists")


def walk_to_the_meadow(tab):
    """From the title screen. The game saves when the hero arrives."""
    tab.press(Keys.RETURN)
    tab.hold(Keys.RIGHT)
    tab.wait_for(lambda: tab.press(Keys.SPACE) or has_file(tab, SAVE), "save")
    tab.release(Keys.RIGHT)
    tab.frames(10)


@pytest.mark.parametrize("threads", ["1", "2"])
def test_the_winning_replay_has_the_same_hashes(tab, threads):
    """A replay fails at the first hash that differs from the recorded one."""
    flags = ("--headless", "--replay", "win", "--threads", threads)
    tab.open("emberkeep", *flags, prelude=with_file("win", EMBERKEEP / "emberkeep-win"))
    report = tab.report()
    assert (report["outcome"], report["allocations"]) == ("won", 0)
    assert tab.ask("complaints") == []


@pytest.mark.parametrize("game", ["arena", "emberkeep", "fuse"])
def test_a_game_draws_while_the_page_stays_alive(tab, game):
    tab.play(game, webgl=True)
    assert len(tab.picture().getcolors(1 << 24)) > 4
    assert tab.ask("canvas.getContext('webgl') !== null")
    assert (tab.notice(), tab.ask("complaints")) == ("", [])


def test_ticks_in_frames_end_as_ticks_without_them(tab):
    tab.open("fuse", "--ticks", "90", "--seed", "1")
    in_frames = tab.report()
    tab.open("fuse", "--ticks", "90", "--seed", "1", "--headless")
    assert in_frames == tab.report()


def test_escape_does_not_end_a_page(tab):
    tab.play("fuse")
    tab.press(Keys.RETURN, Keys.ESCAPE, "q")
    assert tab.notice() == ""


def test_a_failure_is_shown_on_the_page(tab):
    tab.open("fuse", "--replay", "absent")
    assert tab.ending().startswith("The game has stopped.\nfuse: error: cannot read absent")


@pytest.mark.parametrize(
    ("width", "height", "density", "shown"),
    [(700, 288, 1, (480, 288)), (340, 192, 2, (640, 384)), (160, 300, 1, (160, 96))],
)
def test_the_picture_fits_the_page(tab, width, height, density, shown):
    tab.play("emberkeep", webgl=density > 1)
    tab.press(Keys.RETURN)
    tab.resize(width, height, density)
    expected = [width * density, height * density]
    tab.wait_for(lambda: tab.ask("[canvas.width, canvas.height]") == expected, "new size")
    tab.frames(10)
    left, top = ((whole - part) // 2 for whole, part in zip(expected, shown, strict=True))
    assert tab.picture().getbbox() == (left, top, left + shown[0], top + shown[1])


@pytest.mark.parametrize("game", ["arena", "emberkeep"])
def test_sound_starts_with_the_first_key(tab, game):
    """Arena's is recorded, and Emberkeep's is synthesised."""
    tab.play(game)
    tab.driver.execute_script("""
        window.ear = Module.SDL2.audioContext.createAnalyser();
        Module.SDL2.audio.scriptProcessorNode.connect(ear);
        window.peak = () => {
          const samples = new Float32Array(ear.fftSize);
          ear.getFloatTimeDomainData(samples);
          return Math.max(...samples.map(Math.abs));
        };""")
    tab.press(Keys.RETURN if game == "arena" else "q")
    tab.wait_for(lambda: 0.02 < tab.ask("peak()") < 1, "sound")


def test_a_save_outlasts_a_reload(tab):
    tab.play("emberkeep")
    walk_to_the_meadow(tab)
    tab.play("emberkeep")
    tab.press(Keys.RETURN, *QUIT)
    assert tab.report()["room"] == "meadow"
    assert tab.ask("complaints") == []
    assert tab.ask("indexedDB.databases().then((all) => all[0].name)") == "/kiln/emberkeep"


def test_bindings_outlast_a_reload_and_undo_no_save_of_another_tab(new_tab):
    early = new_tab()
    early.play("emberkeep")
    early.press(Keys.RETURN, *REBIND_WALKING)
    handle = early.driver.current_window_handle

    late = new_tab()
    late.play("emberkeep")
    walk_to_the_meadow(late)
    late.driver.close()

    early.driver.switch_to.window(handle)
    early.press(*"tfgh", "g", Keys.RETURN, "x")  # Down to the sword, with the new key.
    early.play("emberkeep")
    early.press("x", Keys.ESCAPE, "t", "x")  # Continue, and then quit, with the new keys.
    assert early.report()["room"] == "meadow"


def test_a_game_plays_on_where_nothing_can_be_stored(tab):
    tab.play("emberkeep", prelude="indexedDB.open = () => { throw new Error('refused'); };")
    tab.press(Keys.RETURN, *QUIT)
    assert tab.report()["room"] == "camp"
    assert tab.ask("complaints") == [
        "warning: nothing will be saved: the browser gives this page no storage"
    ]


def test_a_full_database_is_reported(tab):
    tab.play("emberkeep", prelude="IDBObjectStore.prototype.put = () => { throw new Error(); };")
    tab.press(Keys.RETURN, *REBIND_WALKING, *"tfgh")
    (warning,) = tab.ask("complaints")
    assert warning.startswith("warning: cannot write /kiln/emberkeep/bindings.txt")
    assert tab.notice() == ""


@pytest.mark.parametrize("webgl", [False, True])
def test_the_mouse_points_into_the_picture_on_a_dense_display(tab, webgl):
    """Arena draws its sight at the pointer. This is an empty stretch of its top bar."""
    tab.resize(384, 260, density=2)
    tab.play("arena", webgl=webgl)
    tab.press(Keys.RETURN)
    x, y = 140, 22 + 5
    around = (2 * (x - 20), 2 * (y - 5), 2 * (x + 20), 2 * (y + 5))
    before = tab.picture().crop(around)
    tab.mouse("mouseMoved", x, y)
    tab.frames(5)
    left, _, right, _ = ImageChops.difference(before, tab.picture().crop(around)).getbbox()
    assert (left + right) / 2 == pytest.approx(40, abs=2)


def test_a_mouse_button_can_be_bound(tab):
    tab.play("emberkeep")
    tab.press(Keys.RETURN, *REBIND_WALKING[:-1], Keys.DOWN, Keys.RETURN)
    for change in ("mousePressed", "mouseReleased"):
        tab.mouse(change, 200, 100, button="right")
        tab.frames(5)
    bindings = tab.ask("FS.readFile('/kiln/emberkeep/bindings.txt', {encoding: 'utf8'})")
    assert "0 attack pad.a mouse.right" in bindings


def test_a_gamepad_is_plugged_in_and_plays(tab):
    """The browser's Gamepad API is a stand-in; SDL and all above it are real."""
    button_a, start = 0, 9
    tab.play("emberkeep", prelude=GAMEPAD)
    tab.ask("plugIn()")

    def press(button):
        for value in (0, 1, 0):
            tab.ask(f"push({button}, {value})")
            tab.frames(3)

    press(start)
    for tilt in (0.1, 1):  # SDL takes an axis's first value for its resting place.
        tab.ask(f"(pad.axes[0] = {tilt}, ++pad.timestamp)")
        tab.frames(3)
    tab.wait_for(lambda: press(button_a) or has_file(tab, SAVE), "save")
