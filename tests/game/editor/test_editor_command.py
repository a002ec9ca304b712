"""kiln-editor's command line, with no display."""

import shutil

import pytest
from PIL import Image

DECOR = """kiln-decor 1
layer "over" front parallax 2 2
tile "flat" 2 at 40 40
layer "under" behind parallax 0.5 0.5
tile "flat" 1 at 32 32
tile "flat" 99 at 0 0
tile "flat" 1 at 312 -8
"""


def test_a_screenshot_is_the_whole_room_at_time_zero_without_markers(project):
    expected = Image.new("RGB", (320, 192), project.FLOOR)
    bare = expected.tobytes()
    expected.paste(project.RED, (32, 32, 48, 48))
    expected.paste(project.RED, (312, 0, 320, 8))
    expected.paste(project.BLINK_ON, (40, 40, 56, 56))

    project.decor.write_text(DECOR)
    assert project.screenshot().size == expected.size
    assert project.screenshot().tobytes() == expected.tobytes()
    assert project.screenshot("--room", "yard").tobytes() == bare

    project.compile()
    project.decor.unlink()
    assert project.screenshot().tobytes() == bare
    shutil.rmtree(project.maps)
    assert project.screenshot().tobytes() == expected.tobytes()


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("", 2, "name the pack"),
        ("rooms.pack other.pack", 2, 'unknown argument "other.pack"'),
        ("rooms.pack --zoom", 2, 'unknown argument "--zoom"'),
        ("rooms.pack --room", 2, "--room needs a name"),
        ("rooms.pack --screenshot ./rooms.pack", 2, "would replace the pack"),
        ("absent.pack --screenshot shot.png", 1, "absent.pack"),
        ("cut.pack --screenshot shot.png", 1, "cut.pack"),
        ("rooms.pack --room=hal --screenshot shot.png", 1, "choose from: hall, yard"),
        ("rooms.pack --screenshot absent/shot.png", 1, "cannot write absent/shot.png"),
        ("rooms.pack --room yard --screenshot shot.png", 1, "yard.decor:1: version 2 was"),
        ("rooms.pack", 1, "no display"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(project, tmp_path, arguments, status, message):
    (tmp_path / "cut.pack").write_bytes(project.pack.read_bytes()[:-9])
    (project.maps / "yard.decor").write_text("kiln-decor 2\n")
    found, errors = project.run(*arguments.split())
    assert found == status
    assert errors.startswith("kiln-editor: error: ") or "\nkiln-editor: error: " in errors
    assert message in errors
    assert not (tmp_path / "shot.png").exists()
