"""Sheets, fonts and sounds, from their files to the names and frames of a pack."""

import json
import random
import shutil
import struct
import zlib

import pytest

from kiln.assets.gather import Assets
from kiln.assets.model import Kind, Point
from kiln.assets.pack import pack_bytes
from kiln.base.diagnostics import SchemaError
from kiln.cli import main
from support.paths import ROOT

FIXTURES = ROOT / "tests/runtime/sdl/fixtures/assets"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copytree(FIXTURES, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def sheet(folder):
    """Reads lights.json, with these members of its `meta`, or with other frames."""

    def read(frames=None, **meta):
        root = json.loads((FIXTURES / "lights.json").read_text())
        root["meta"] |= meta
        root["frames"] = root["frames"] if frames is None else frames
        (folder / "lights.json").write_text(json.dumps(root, indent=1))
        return Assets([folder / "lights.json"], {}).items[0].sheet

    return read


@pytest.fixture
def mistake(capsys, folder):
    def run(*arguments, status=1):
        assert main(["assets", *arguments, "-o", "out.pack"]) == status
        assert not (folder / "out.pack").exists()
        return capsys.readouterr().err

    return run


def frame(x, **more):
    return {"frame": {"x": x, "y": 0, "w": 1, "h": 1}, **more}


def tag(**more):
    return {"name": "t", "from": 1, "to": 3, **more}


@pytest.mark.parametrize(
    ("direction", "repeat", "columns"),
    [
        ("forward", None, "123"),
        ("reverse", None, "321"),
        ("pingpong", None, "1232"),
        ("pingpong_reverse", None, "3212"),
        ("reverse", "2", "321321"),
        ("pingpong", "1", "123"),
        ("pingpong", "2", "12321"),
        ("pingpong_reverse", 3, "3212321"),
    ],
)
def test_tags_play_as_in_aseprite(sheet, direction, repeat, columns):
    played = sheet(frameTags=[tag(direction=direction, repeat=repeat)]).animations["lights/t"]
    assert ("".join(map(str, played.columns)), played.loops) == (columns, repeat is None)


@pytest.mark.parametrize(("last", "columns"), [(1, [1]), (2, [1, 2])])
def test_a_short_ping_pong_doubles_no_frame(sheet, last, columns):
    tags = [tag(to=last, direction="pingpong")]
    assert sheet(frameTags=tags).animations["lights/t"].columns == columns


def test_a_hash_keeps_its_order_unless_its_names_only_count(sheet):
    counted = {"a 0.ase": frame(0), "a 1.ase": frame(1), "a 10.ase": frame(3), "a 2.ase": frame(2)}
    assert [each.corner.x for each in sheet(counted).frames] == [0, 1, 2, 3]
    named = {"run 0": frame(3), "idle 0": frame(2), "idle 1": frame(1), "end": frame(0)}
    assert [each.corner.x for each in sheet(named).frames] == [3, 2, 1, 0]


def test_frames_and_texturepackers_animations_have_names(folder):
    root = json.loads((folder / "flags.json").read_text())
    root["animations"] = {"wave": ["lying.png", "upright.png"]}
    (folder / "flags.json").write_text(json.dumps(root))
    animations = Assets([folder / "flags.json"], {}).items[0].sheet.animations
    assert {name: each.columns for name, each in animations.items()} == {
        "flags": [0, 1],
        "flags/wave": [1, 0],
        "flags/upright": [0],
        "flags/lying": [1],
    }


def test_a_slices_pivot_anchors_the_frames_from_its_key_on(sheet):
    def key(first, x):
        return {"frame": first, "bounds": {"x": x, "y": 1}, "pivot": {"x": 2, "y": 3}}

    slices = [{"keys": [{"frame": 0, "bounds": {}}]}, {"keys": [key(1, 0), key(3, 5)]}]
    assert [each.anchor for each in sheet(slices=slices).frames] == [(2, 4), (2, 4), (2, 4), (7, 4)]


def test_inner_padding_moves_nothing(sheet):
    padded = {
        "frame": {"x": 0, "y": 0, "w": 3, "h": 1},
        "spriteSourceSize": {"x": 5, "y": 2, "w": 1, "h": 1},
    }
    assert sheet([padded], frameTags=[]).frames[0].offset == (4, 2)


@pytest.mark.parametrize(
    "image", [None, "./lights.png", r"C:\Art\lights.png", "/home/a/lights.png"]
)
def test_the_image_is_found_beside_its_sheet(sheet, image):
    assert len(sheet(image=image).frames) == 4


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_sheet_reads_alike_however_it_was_saved(folder, encoding):
    path = folder / "lights.json"
    clean = pack_bytes(Assets([path], {}).items)
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
    assert pack_bytes(Assets([path], {}).items) == clean


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"frames": []}, "lights.json:2:2: error: this sheet has no frames"),
        ({"frames": [frame(4)]}, "lights.json:4:4: error: this frame reaches outside the image"),
        ({"frames": [frame(0.5)]}, "'x' is '0.5'; it must be a whole number"),
        ({"frames": [frame(0, duration=0)]}, "'duration' is '0'; it must be a number from 1 to"),
        ({"frames": [frame(0, rotated="no")]}, "'rotated' is 'no'; it must be true or false"),
        ({"frames": [frame(0, vertices=[])]}, "trimmed to a polygon"),
        ({"frames": [{}]}, "this has no 'frame'"),
        ({"frames": 3}, "it must be a list"),
        ({"size": {"w": 8, "h": 1}}, "this sheet is 8 by 1, but its image is 4 by 1"),
        ({"image": "light.png"}, "did you mean 'lights.png'?"),
        ({"frameTags": [tag(to=4)]}, "the sheet's frames, which are 0 to 3"),
        ({"frameTags": [tag(direction="ping-pong")]}, "did you mean 'pingpong'?"),
        ({"frameTags": [tag(), tag()]}, "two tags are named 't'"),
        ({"frameTags": [tag(repeat="65535")]}, "more than the limit of 65,536 frames"),
    ],
)
def test_a_mistake_in_a_sheet_has_its_place_and_cause(sheet, change, words):
    with pytest.raises(SchemaError) as caught:
        sheet(**change)
    assert words in str(caught.value)


@pytest.mark.parametrize("name", ["cells.png", "boxes.ttf", "high.wav", "low.ogg", "flags.json"])
def test_a_file_that_is_missing_or_cut_short_is_named(folder, mistake, name):
    path = folder / name
    data = path.read_bytes()
    for size in [0, 3, *range(20, len(data) - 4, len(data) // 15)]:
        path.write_bytes(data[:size])
        assert mistake(name).startswith(name)
    path.unlink()
    assert f"'{name}' does not exist" in mistake(name)


@pytest.mark.parametrize("name", ["cells.png", "low.ogg"])
def test_any_changed_byte_of_a_file_with_checksums_is_found(folder, name):
    path, dice = folder / name, random.Random(1)
    data = path.read_bytes()
    for at in dice.sample(range(len(data)), 60):
        path.write_bytes(data[:at] + bytes([data[at] ^ 0x10]) + data[at + 1 :])
        with pytest.raises(SchemaError):
            Assets([path], {})


def test_files_of_the_wrong_kind_are_all_reported(folder, mistake):
    png = (folder / "cells.png").read_bytes()
    taller = b"IHDR" + struct.pack(">II", 4, 9) + png[24:29]
    wav = (folder / "high.wav").read_bytes()
    files = {
        "a.png": (b"version https://git-lfs.github.com/spec/v1", "run `git lfs pull`"),
        "b.png": (png[:12] + taller + struct.pack(">I", zlib.crc32(taller)) + png[33:], "pixels"),
        "c.ttf": (b"wOFF" + bytes(99), "is not a TrueType or OpenType file"),
        "d.wav": (wav[:20] + b"\x55" + wav[21:], "an encoding that SDL does not read"),
        "e.ogg": (b"OggS" + bytes(24) + b"OpusHead" + bytes(20), "is not Ogg Vorbis"),
        "f.mp3": (b"ID3", "export it as .json, .png, .ttf, .otf, .wav or .ogg"),
        "g.json": (b'{"textures": []}', "as JSON (Hash) or JSON (Array)"),
    }
    for name, (data, _) in files.items():
        (folder / name).write_bytes(data)
    errors = mistake(*files)
    assert all(f"{name}:" in errors and words in errors for name, (_, words) in files.items())


def test_a_wav_from_a_pipe_is_read_to_its_end_and_a_long_one_is_not_an_effect(folder):
    wav = (folder / "high.wav").read_bytes()
    (folder / "long.wav").write_bytes(wav[:40] + b"\xff" * 4 + wav[44:] * 101)
    assets = Assets([folder / "high.wav", folder / "long.wav"], {})
    assert [each.kind for each in assets.items] == [Kind.EFFECT, Kind.LONG_SOUND]


def test_names_clash_only_within_a_kind(folder, mistake):
    shutil.copy("high.wav", "lights.wav")
    paths = [folder / name for name in ("lights.png", "lights.json", "lights.wav", "lights.wav")]
    assert [each.kind for each in Assets(paths, {}).items] == [Kind.SHEET, Kind.EFFECT]
    shutil.copy("low.ogg", "high.ogg")
    assert "high.ogg: error: there is already a sound named 'high'" in mistake(
        "high.wav", "high.ogg"
    )


def test_grids(folder, mistake):
    grid = Assets([folder / "cells.png"], {"cells": Point(2, 1)}).items[0].sheet
    assert [each.corner for each in grid.frames] == [(0, 0), (2, 0), (0, 1), (2, 1)]
    assert "is 4 by 2, which is no whole grid of 3x1" in mistake("cells.png", "--grid=cells=3x1")
    assert "did you mean 'cells'?" in mistake("cells.png", "--grid=cell=2x1", status=2)
    assert "write a grid as hero=16x24" in mistake("cells.png", "--grid=cells=0x1", status=2)


def test_the_command_lists_its_names_and_inputs(folder, capsys):
    assert main(["assets", "flags.json", "low.ogg", "-o", "p", "--depfile", "d", "--list"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "sprite flags: 2 by 1 frames of 6x4",
        "  flags: loop 0:100 1:100",
        "  flags/upright: loop 0:100",
        "  flags/lying: loop 1:100",
        "sound low",
    ]
    assert "packed.png" in (folder / "d").read_text()
    assert main(["assets", "flags.json", "-o", "packed.png"]) == 2
