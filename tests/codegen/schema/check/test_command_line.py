"""`kiln check` as a process: what it prints, and its exit status."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import kiln
from kiln import cli
from kiln.commands import check

GOOD = "kiln: 1\nnamespace: demo\n"


@pytest.fixture
def run(tmp_path):
    def start(*arguments, schema=GOOD, python=(), stdout=subprocess.PIPE, **environment):
        (tmp_path / "a.yaml").write_text(schema, encoding="utf-8")
        return subprocess.run(
            [sys.executable, *python, "-m", "kiln", *arguments],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(Path(kiln.__file__).parents[1]), **environment},
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            check=False,
        )

    return start


def test_a_good_schema_prints_nothing(run, tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib" / "b.yaml").write_text("flags: [B]")
    done = run("check", "a.yaml", "-I", "x", "--import-dir", "lib", schema=GOOD + "import: b.yaml")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_mistakes_are_printed_as_a_compiler_does(run):
    schema = GOOD + "flags: [Frozen]\ncomponents:\n  frozen: {doc: 氷, fields: {x: flot}}\n"
    done = run("check", "a.yaml", schema=schema, PYTHONIOENCODING="utf-8")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == (
        "a.yaml:5:3: error: the component 'frozen' differs only by case from the flag 'Frozen'\n"
        "    5 |   frozen: {doc: 氷, fields: {x: flot}}\n"
        "      |   ^~~~~~\n"
        "  hint: each has a header, and some file systems ignore case: rename one of them\n"
        "a.yaml:3:9: note: the flag 'Frozen' is declared here\n"
        "    3 | flags: [Frozen]\n"
        "      |         ^~~~~~\n"
        "a.yaml:5:32: error: no field type is named 'flot'\n"
        "    5 |   frozen: {doc: 氷, fields: {x: flot}}\n"
        "      |                                 ^~~~\n"
        "  hint: did you mean 'f32'?\n"
        "2 mistakes\n"
    )


def test_long_lines_are_cut_and_control_characters_shown(refused):
    padding = "x" * 500
    printed = str(refused(f'structs: {{A: {{doc: {padding}, ^"\\e[2J": 1, was: {padding}}}}}'))
    _, source, caret, _ = printed.split("\n")
    assert "\x1b" not in printed and "<U+001B>" in printed
    assert len(source) < 140 and source[caret.index("^")] == '"'


@pytest.mark.parametrize(
    "arguments", [[], ["chek"], ["check"], ["check", "no.yaml"], ["check", "."], ["check", "-x"]]
)
def test_a_wrong_call(run, arguments):
    done = run(*arguments)
    assert done.returncode == 2
    assert "error:" in done.stderr and "Traceback" not in done.stderr


def test_a_terminal_that_is_not_utf8(run):
    done = run("check", "a.yaml", schema=GOOD + "flags: [氷]", PYTHONIOENCODING="ascii")
    assert done.returncode == 1
    assert "'\\u6c37' cannot name a flag" in done.stderr


def test_a_python_without_pyyaml(run):
    done = run("check", "a.yaml", python=["-S"])
    assert done.returncode == 2
    assert f"{sys.executable} has no PyYAML" in done.stderr and "python3-yaml" in done.stderr


def test_a_closed_pipe(run):
    reader, writer = os.pipe()
    os.close(reader)
    done = run("--help", stdout=writer)
    os.close(writer)
    assert done.returncode in (0, 1)
    assert done.stderr == ""


def test_an_unreadable_file(tmp_path, monkeypatch, capsys):
    def deny(*_arguments):
        raise PermissionError(13, "Permission denied")

    (tmp_path / "a.yaml").touch()
    monkeypatch.setattr(Path, "open", deny)  # file modes do not stop root
    assert cli.main(["check", str(tmp_path / "a.yaml")]) == 1
    assert "a.yaml: error: cannot read this file: Permission denied" in capsys.readouterr().err


def test_a_fault_in_kiln_is_a_message(monkeypatch, capsys):
    monkeypatch.delenv("KILN_TRACEBACK", raising=False)
    monkeypatch.setattr(check, "run", lambda _arguments: {}["key"])
    assert cli.main(["check", __file__]) == 1
    assert "internal error: KeyError" in capsys.readouterr().err
