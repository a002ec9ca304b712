"""The editor in a real window, with real mouse and key events."""

import shutil

from PIL import Image, ImageGrab

LAYER = 'kiln-decor 1\n\nlayer "decorations" behind parallax 1 1\n'


def place_red(window, x, y):
    window.choose(window.project.RED)
    window.xdotool(window.to(x + 8, y + 8), "click 1 key Escape")


def test_place_move_undo_redo_save_and_reopen(project, open_editor):
    window = open_editor()
    place_red(window, 32, 48)
    window.expect_tile(project.RED, 32, 48)
    window.expect_title("hall *")

    steps = [window.to(x, 60) for x in (60, 80, 108)]
    window.xdotool(window.to(40, 56), "mousedown 1", *steps, "mouseup 1")
    window.expect_tile(project.RED, 100, 52)
    window.xdotool("key ctrl+z")
    window.expect_tile(project.RED, 32, 48)
    window.xdotool("key ctrl+z")
    window.expect_title("hall")
    window.xdotool("key ctrl+y ctrl+shift+z")
    window.expect_tile(project.RED, 100, 52)
    assert not project.decor.exists()

    window.choose(project.BLINK_ON)
    window.xdotool(window.to(208, 28), "click 1 key ctrl+s ctrl+q")
    assert window.finish() == (0, "")
    animated = 'tile "flat" 2 at 200 20\n'
    assert project.decor.read_text() == LAYER + 'tile "flat" 1 at 100 52\n' + animated

    # The pack is older than the file, and the file wins.
    window = open_editor()
    window.expect_tile(project.RED, 100, 52)
    window.expect_tile(project.BLINK_OFF, 200, 20)
    window.expect_tile(project.BLINK_ON, 200, 20)
    window.xdotool(window.to(104, 56), "click 1 key Delete ctrl+s ctrl+q")
    assert window.finish() == (0, "")
    assert project.decor.read_text() == LAYER + animated

    project.compile()
    shutil.rmtree(project.maps)
    assert project.screenshot().getpixel((200, 20)) == project.BLINK_ON


def test_quitting_with_unsaved_work_asks_first(project, open_editor):
    window = open_editor()
    place_red(window, 32, 48)
    window.xdotool("key Page_Down")
    window.expect_title("yard *")
    window.process.terminate()  # SDL takes this as it does the window's close button.
    window.expect_question()
    window.xdotool("key Escape")
    window.expect_question(asked=False)
    window.xdotool("key Page_Up")
    window.expect_tile(project.RED, 32, 48)

    window.xdotool("key ctrl+q")
    window.expect_question()
    window.xdotool("key d")
    assert window.finish() == (0, "")
    assert not project.decor.exists()

    window = open_editor()
    place_red(window, 16, 16)
    window.xdotool("key Page_Down")
    place_red(window, 64, 64)
    window.xdotool("key ctrl+q")
    window.expect_question()
    window.xdotool("key Return")
    assert window.finish() == (0, "")
    assert project.decor.read_text() == LAYER + 'tile "flat" 1 at 16 16\n'
    assert (project.maps / "yard.decor").read_text() == LAYER + 'tile "flat" 1 at 64 64\n'


def test_a_decoration_is_picked_where_parallax_shows_it(project, open_editor):
    far = 'kiln-decor 1\n\nlayer "far" front parallax 0.5 0.5\ntile "gone" 7 at 0 -40  # kept\n'
    project.decor.write_text(far + 'tile "flat" 1 at 20 10\n')
    window = open_editor()
    window.expect_tile(project.RED, 100, 58)

    # The room slides 40 pixels right, and the layer half as far.
    window.xdotool(window.to(10, 150), "mousedown 3", window.to(50, 150), "mouseup 3")
    window.expect_tile(project.RED, 120, 58)
    window.xdotool(window.to(122, 60), "mousedown 1", window.to(152, 70), "mouseup 1")
    window.expect_tile(project.RED, 150, 68)
    window.xdotool("key ctrl+s ctrl+q")
    assert window.finish() == (0, "")
    assert project.decor.read_text() == far + 'tile "flat" 1 at 50 20\n'


def test_the_file_on_disk_is_followed_and_never_clobbered(project, open_editor):
    def replace_file(text):
        draft = project.maps / "draft"
        draft.write_text(text)
        draft.replace(project.decor)

    replace_file(LAYER + "tile oops\n")
    window = open_editor()
    place_red(window, 32, 48)
    window.xdotool("key ctrl+s Page_Down")
    window.expect_title("yard")
    assert project.decor.read_text() == LAYER + "tile oops\n"

    window.xdotool("key Page_Up")
    window.expect_title("hall")
    replace_file(LAYER + 'tile "flat" 1 at 8 96\n')
    window.expect_tile(project.RED, 8, 96)

    window.xdotool(window.to(10, 100), "click 1 key Right")
    window.expect_tile(project.RED, 9, 96)
    replace_file("kiln-decor 2\n")
    window.xdotool("key ctrl+s")
    window.expect_question()
    window.xdotool("key o c")
    window.expect_question(asked=False)
    assert project.decor.read_text() == "kiln-decor 2\n"
    mine = LAYER + 'tile "flat" 1 at 9 96\n'
    assert (project.maps / "hall.decor.mine").read_text() == mine

    replace_file(LAYER)
    window.xdotool("key ctrl+s")
    window.expect_question()
    assert project.decor.read_text() == LAYER
    window.xdotool("key o ctrl+q")
    status, errors = window.finish()
    assert status == 0
    assert "hall.decor:4: expected the tileset's name" in errors
    assert project.decor.read_text() == mine


def test_a_rebuilt_pack_is_taken_up_without_losing_work(project, open_editor):
    window = open_editor()
    place_red(window, 32, 48)
    window.expect_tile(project.RED, 32, 48)
    hall = project.maps / "hall.tmx"
    hall.write_text(hall.read_text().replace('"csv">1,', '"csv">4,'))
    project.compile()
    window.expect_tile(project.BLINK_OFF, 0, 0)
    window.expect_tile(project.RED, 32, 48)
    window.xdotool("key ctrl+z")
    window.expect_title("hall")


def test_the_palette_keeps_a_sheet_together_and_shows_faint_tiles(project, open_editor):
    """The sheet gains a second row: a block of two tiles, a faint shadow and a faint light."""
    block = (200, 200, 0)
    sheet = Image.new("RGBA", (64, 32))
    sheet.paste(Image.open(project.maps / "flat.png"))
    sheet.paste(block, (0, 16, 32, 32))
    sheet.paste((0, 0, 0, 51), (32, 16, 40, 32))
    sheet.paste((255, 255, 255, 51), (48, 16, 56, 32))
    sheet.save(project.maps / "flat.png")
    for room in project.maps.glob("*.tmx"):
        text = room.read_text().replace('tilecount="4"', 'tilecount="8"')
        room.write_text(text.replace('width="64" height="16"', 'width="64" height="32"'))
    project.compile()

    window = open_editor()
    red_left, _, red_right, red_bottom = window.palette[project.RED]
    side = red_right - red_left
    left, top, right, bottom = window.box_of(block, window.PALETTE)
    assert (left, top, right, bottom) == (red_left - side, red_bottom, red_right, red_bottom + side)

    screen = ImageGrab.grab(xdisplay=window.display).convert("L")
    for tile in (right, right + side):
        drawn, clear = (screen.getpixel((tile + x, top + 4)) for x in (4, side - 4))
        assert abs(drawn - clear) >= 40


def test_an_object_is_labelled(open_editor):
    window = open_editor()
    x, y = window.on_screen(296, 168)
    tag = (14, 14, 20)
    left, _, right, _ = window.wait(
        "a label", lambda: window.box_of(tag, (x - 40, y - 20, x + 40, y + 20))
    )
    assert right - left > 24
