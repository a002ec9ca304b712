from pathlib import Path

import pytest

from kiln.cli import main

SCHEMA = "kiln: 1\nnamespace: demo\nimport: [more.yaml]\nsystems: {Move: {reads: [Frozen]}}\n"


@pytest.fixture(autouse=True)
def in_a_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("demo.yaml").write_text(SCHEMA)
    Path("lib").mkdir()
    Path("lib/more.yaml").write_text("flags: [Frozen]\n")


def generate(*options):
    return main(["generate", "demo.yaml", "-I", "lib", "-o", "out", *options])


def written():
    paths = (path for path in Path("out").rglob("*.?pp"))
    return {path.relative_to("out").as_posix(): path.read_text() for path in paths}


def listed(text, kind):
    return {line.partition(" ")[2] for line in text.splitlines() if line.startswith(kind)}


def test_writes_in_silence_and_follows_a_rename(capsys):
    assert generate() == 0
    assert {"demo/world.hpp", "demo/world.cpp", "demo/system/Move.hpp"} <= written().keys()
    Path("demo.yaml").write_text(SCHEMA.replace("Move", "Walk"))
    assert generate() == 0
    assert [name for name in written() if "/system/" in name] == ["demo/system/Walk.hpp"]
    assert capsys.readouterr() == ("", "")


def test_a_mistake_keeps_the_earlier_output(capsys):
    generate()
    before = written()
    Path("demo.yaml").write_text(SCHEMA.replace("Frozen", "Frozn"))
    assert generate() == 1
    assert "demo.yaml:4:26: error: " in capsys.readouterr().err
    assert written() == before


def test_losing_the_record_is_harmless():
    generate()
    Path("out/.kiln-files").unlink()
    Path("demo.yaml").write_text(SCHEMA + "entities: 7\ncomponents: {Mass: {fields: {kg: f32}}}\n")
    assert generate() == 0
    assert "demo/type/Mass.hpp" in written()


def test_list_names_what_is_read_and_written_and_writes_nothing(capsys, tmp_path):
    assert generate("--list") == 0
    text = capsys.readouterr().out
    assert not Path("out").exists()
    generate()
    assert listed(text, "output") == written().keys()
    inputs = set(map(Path, listed(text, "input")))
    assert {tmp_path / "demo.yaml", tmp_path / "lib/more.yaml"} <= inputs
    assert any(path.parent.name == "templates" for path in inputs)
    assert all(path.is_absolute() and path.suffix != ".pyc" for path in inputs)


def test_list_still_names_the_inputs_of_a_faulty_schema(capsys, tmp_path):
    Path("demo.yaml").write_text(SCHEMA.replace("Frozen", "Frozn"))
    assert generate("--list") == 1
    assert str(tmp_path / "lib/more.yaml") in listed(capsys.readouterr().out, "input")


def test_an_output_that_is_a_file_is_a_wrong_call(capsys):
    Path("out").write_text("mine")
    assert generate() == 2
    assert "'out' is a file" in capsys.readouterr().err
    assert Path("out").read_text() == "mine"


def test_a_hand_written_file_in_the_way_is_named(capsys):
    Path("out/demo").mkdir(parents=True)
    Path("out/demo/world.cpp").write_text("// Mine.\n")
    assert generate() == 1
    assert "out/demo/world.cpp: Kiln did not write this file" in capsys.readouterr().err
    assert written() == {"demo/world.cpp": "// Mine.\n"}
