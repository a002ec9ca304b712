"""The command around the rules: what it parses, what it keeps, and how it fails."""

import json
import os

import pytest


def test_a_clean_project_gives_an_empty_list(small):
    done = small.analyze("--format", "json")
    assert (done.returncode, json.loads(done.stdout)) == (0, [])
    assert "[1/1] main.cpp" in done.stderr


def test_a_file_is_parsed_again_only_when_its_text_or_an_include_changes(small):
    assert "1 file, 0 unchanged: clean" in small.analyze().stderr
    os.utime(small.folder / "limit.hpp")
    assert "1 file, 1 unchanged: clean" in small.analyze().stderr
    (small.folder / "limit.hpp").write_text("constexpr int limit = 2;\n")
    assert "1 file, 0 unchanged: clean" in small.analyze().stderr
    for entry in small.folder.glob("build/.kiln-analyzer/*.facts"):
        entry.write_bytes(entry.read_bytes()[:-20])
    assert "1 file, 0 unchanged: clean" in small.analyze().stderr


@pytest.mark.parametrize("text", ["int main() { return }", '#include "lost.hpp"', None])
def test_a_file_that_does_not_parse_is_a_failure_every_time(small, text):
    assert small.analyze().returncode == 0
    (small.folder / "main.cpp").unlink()
    if text:
        (small.folder / "main.cpp").write_text(text)
    for _ in range(2):
        done = small.analyze("--format", "json")
        assert (done.returncode, done.stdout) == (1, "")
        assert "cannot parse main.cpp" in done.stderr
        assert "clean" not in done.stderr


def test_tests_excluded_files_and_other_projects_files_are_not_parsed(small):
    (small.folder / "test.cpp").write_text("#include <catch2/absent.hpp>\n")
    (small.folder / "odd.cpp").write_text("not C++")
    (small.folder / "other.cpp").write_text("not C++")
    small.configure("main.cpp", "test.cpp", "odd.cpp", without_schema=["other.cpp"])
    assert small.analyze("--exclude", "odd.cpp").returncode == 0
    assert "cannot parse odd.cpp, test.cpp," in small.analyze("--tests").stderr


def test_a_file_is_a_test_through_its_fixtures_header(small):
    (small.folder / "fixture.hpp").write_text('#include "fixture.hpp"\n#include <gtest/absent.h>\n')
    (small.folder / "test.cpp").write_text('#include "fixture.hpp"\n')
    small.configure("main.cpp", "test.cpp")
    assert small.analyze().returncode == 0


@pytest.mark.parametrize("source", ["world.cpp", "detail/tables.cpp"])
def test_a_build_that_is_only_configured_is_enough(small, source):
    database = small.folder / "build/compile_commands.json"
    (entry,) = json.loads(database.read_text())
    entry["arguments"][-1] = "later_generated"
    database.write_text(json.dumps([entry, {**entry, "file": f"later_generated/planted/{source}"}]))
    (small.folder / "main.cpp").write_text("#include <planted/names.hpp>\n")
    assert "1 file, 0 unchanged: clean" in small.analyze().stderr


@pytest.mark.parametrize(
    ("database", "status", "words"),
    [
        (None, 2, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"),
        ("[{", 1, "is not a compilation database"),
        ('[{"file": "a.cpp"}]', 1, "an entry has no 'directory'"),
        ("[]", 1, "uses planted.yaml"),
    ],
)
def test_a_wrong_database_is_explained(small, database, status, words):
    path = small.folder / "build/compile_commands.json"
    path.unlink()
    if database:
        path.write_text(database)
    done = small.analyze()
    assert done.returncode == status
    assert words in done.stderr


def test_without_its_tools_it_says_what_to_install(tmp_path, monkeypatch):
    from kiln.base.errors import CommandError
    from kiln.tools.extractor import tool

    monkeypatch.delenv("KILN_ANALYZER", raising=False)
    monkeypatch.setattr(tool, "KILN_ROOT", tmp_path)  # as if installed
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CommandError, match=r"(?s)no cmake on PATH.*libclang-19-dev"):
        tool.find()
    (tmp_path / "cmake").write_text("#!/bin/sh\necho no Clang here; exit 1\n")
    (tmp_path / "cmake").chmod(0o755)
    with pytest.raises(CommandError, match=r"(?s)log\.txt shows.*libclang-19-dev"):
        tool.find()
    assert "no Clang here" in next(tmp_path.glob("kiln/*/log.txt")).read_text()
