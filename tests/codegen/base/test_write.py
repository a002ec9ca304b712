import errno
import json
import os
from pathlib import Path

import pytest

from kiln.base.write import RECORD_NAME, write_file, write_generated

BANNER = "// Generated.\n"


def write(folder, texts, schema="demo.yaml", namespace="demo"):
    write_generated(
        folder, {name: BANNER + text for name, text in texts.items()}, schema, namespace
    )


def tree(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }


def files(folder):
    return {name for name, data in tree(folder).items() if data is not None} - {RECORD_NAME}


def test_writes_utf8_into_new_folders(tmp_path):
    write(tmp_path / "a b/c", {"demo/type/A.hpp": "é\n"})
    assert (tmp_path / "a b/c/demo/type/A.hpp").read_bytes() == b"// Generated.\n\xc3\xa9\n"


def test_touches_only_changed_files(tmp_path):
    write(tmp_path, {"same": "1", "changed": "1"})
    for path in tmp_path.iterdir():
        os.utime(path, (1, 1))
    write(tmp_path, {"same": "1", "changed": "2"})
    assert [path.name for path in tmp_path.iterdir() if path.stat().st_mtime != 1] == ["changed"]


def test_deletes_its_orphans_and_their_empty_folders_and_nothing_else(tmp_path):
    write(tmp_path, {"demo/old/A.hpp": "", "demo/type/B.hpp": "", "demo/world.hpp": ""})
    (tmp_path / "demo/type/mine.hpp").write_text(BANNER)
    write(tmp_path, {"demo/world.hpp": ""})
    assert files(tmp_path) == {"demo/world.hpp", "demo/type/mine.hpp"}
    assert not (tmp_path / "demo/old").exists()


@pytest.mark.parametrize("renamed", [{"schema": "new.yaml"}, {"namespace": "new"}])
def test_renaming_the_schema_or_its_namespace_leaves_no_orphans(tmp_path, renamed):
    write(tmp_path, {"old": ""})
    write(tmp_path, {"new": ""}, **renamed)
    assert files(tmp_path) == {"new"}


def test_a_module_stays_until_the_last_schema_in_the_folder_drops_it(tmp_path):
    write(tmp_path, {"a": "", "module": ""}, "a.yaml", "a")
    write(tmp_path, {"b": "", "module": ""}, "b.yaml", "b")
    write(tmp_path, {"a": ""}, "a.yaml", "a")
    assert files(tmp_path) == {"a", "b", "module"}
    write(tmp_path, {"b": ""}, "b.yaml", "b")
    assert files(tmp_path) == {"a", "b"}


def test_refuses_to_replace_a_hand_written_file(tmp_path):
    (tmp_path / "world.cpp").write_text("int main() {}\n")
    before = tree(tmp_path)
    with pytest.raises(FileExistsError, match="Kiln did not write this file"):
        write(tmp_path, {"a.hpp": "", "world.cpp": ""})
    assert tree(tmp_path) == before


def test_restores_a_generated_file_that_was_edited_or_deleted(tmp_path):
    write(tmp_path, {"a": "1", "b": "2"})
    before = tree(tmp_path)
    (tmp_path / "a").write_text("oops")
    (tmp_path / "b").unlink()
    write(tmp_path, {"a": "1", "b": "2"})
    assert tree(tmp_path) == before


@pytest.mark.parametrize("failing_write", range(3))
def test_a_full_disk_changes_nothing(tmp_path, monkeypatch, failing_write):
    write(tmp_path, {"kept": "1", "orphan": "1"})
    before = tree(tmp_path)
    real_write, writes = Path.write_bytes, []

    def write_until_full(path, data):
        writes.append(path)
        if len(writes) > failing_write:
            real_write(path, data[:3])
            raise OSError(errno.ENOSPC, "No space left on device")
        return real_write(path, data)

    monkeypatch.setattr(Path, "write_bytes", write_until_full)
    with pytest.raises(OSError, match="No space") as failure:
        write(tmp_path, {"kept": "2", "deep/er/new": "2"})
    assert tree(tmp_path) == before
    assert Path(failure.value.filename).name == ["kept", "new", RECORD_NAME][failing_write]


@pytest.mark.parametrize("obstacle", ["demo", "demo/world.hpp/inside"])
def test_a_file_or_folder_in_the_way_changes_nothing(tmp_path, obstacle):
    write(tmp_path, {"a": "1"})
    (tmp_path / obstacle).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / obstacle).write_text("mine")
    before = tree(tmp_path)
    with pytest.raises(OSError):
        write(tmp_path, {"a": "2", "demo/world.hpp": ""})
    assert tree(tmp_path) == before


@pytest.mark.parametrize(
    "record",
    [
        "<<<<<<< HEAD",
        "7",
        '[{"files": 1}]',
        json.dumps([{"schema": "demo.yaml", "namespace": "demo", "files": ["../outside"]}]),
    ],
)
def test_a_damaged_record_deletes_nothing(tmp_path, record):
    (tmp_path / "outside").write_text("mine")
    write(tmp_path / "out", {"a": "1", "b": "1"})
    (tmp_path / "out" / RECORD_NAME).write_text(record)
    write(tmp_path / "out", {"a": "2"})
    assert files(tmp_path) >= {"outside", "out/b"}
    assert (tmp_path / "out/a").read_text() == BANNER + "2"


def test_a_file_keeps_its_permissions_and_the_link_to_it(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.write_text("old")
    file.chmod(0o640)
    link.symlink_to(file)
    write_file(link, b"new")
    assert (file.read_text(), file.stat().st_mode & 0o777) == ("new", 0o640)
    assert link.is_symlink()
