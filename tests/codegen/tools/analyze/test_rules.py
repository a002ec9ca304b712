"""Every `expect: RULE` in planted/ is found, and no other line is."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from kiln.tools.analyze.rules import RULES


def marked(folder, rule):
    return {
        (file.name, number)
        for file in folder.glob("*.*")
        for number, line in enumerate(file.read_text().splitlines(), 1)
        if f"expect: {rule}" in line
    }


def messages(findings, rule):
    return [each["message"] for each in findings if each["rule"] == rule]


@pytest.mark.parametrize("rule", RULES)
def test_finds_the_planted_faults_and_passes_the_lookalikes(planted, findings, rule):
    found = {(Path(each["file"]).name, each["line"]) for each in findings if each["rule"] == rule}
    assert len(marked(planted.folder, rule)) >= 7
    assert found == marked(planted.folder, rule)


def test_an_allocation_names_its_call_chain_across_files(findings):
    chain = "Allocates::run -> outer_helper -> inner_helper"
    assert f"'malloc' can allocate in a system: {chain}" in messages(findings, "allocation")


def test_unused_access_says_how_much_is_used(findings):
    assert {
        "system 'Idle' has 'Position' under 'reads:', but never uses it",
        "system 'OnlyReads' has 'Health' under 'writes:', but only reads it",
        "system 'OnlyReads' has 'Velocity' under 'changes:', but never adds or removes it",
    } <= set(messages(findings, "unused-access"))


def test_dead_component_tells_unread_from_never_added(findings):
    assert {
        "nothing reads the component 'Trail'",
        "nothing ever adds the flag 'Ghost'",
        "nothing reads the field 'Health.assigned'",
    } <= set(messages(findings, "dead-component"))


@pytest.mark.usefixtures("findings")
def test_an_uncopyable_field_comes_with_its_cure_and_the_type_to_blame(planted):
    assert re.search(
        r"error: the field 'Loses\.outer' cannot be copied, so 'restore' resets .*\n.*\n.*\n"
        r"  hint: .*`hooks: true`.*copyable type\nowners\.yaml:6:3: note: 'Unique' is the type",
        planted.analyze().stderr,
    )


def test_a_finding_about_a_declaration_points_at_its_name(planted, findings):
    for each in (each for each in findings if each["file"].endswith(".yaml")):
        lines = (planted.folder / each["file"]).read_text().splitlines()
        word = re.match(r"\w+", lines[each["line"] - 1][each["column"] - 1 :]).group()
        assert word in each["message"]
        assert set(each) == {"rule", "file", "line", "column", "message"}


@pytest.mark.usefixtures("findings")
def test_text_looks_like_a_compilers(planted):
    done = planted.analyze("--disable", "nondeterminism")
    assert (done.returncode, done.stdout) == (1, "")
    assert re.search(
        r"^plain\.cpp:9:17: error: 'malloc' .* \[allocation\]\n +9 \| .*malloc.*\n +\| +\^\n"
        r"  hint: .*\nplain\.cpp:\d+:\d+: note: 'inner_helper' is reached from here",
        done.stderr,
        re.MULTILINE,
    )
    assert "[nondeterminism]" not in done.stderr
    assert "4 files, 4 unchanged" in done.stderr


def test_sarif_has_every_finding(planted, findings):
    log = json.loads(planted.analyze("--format", "sarif").stdout)
    (run,) = log["runs"]
    rules = [rule["id"] for rule in run["tool"]["driver"]["rules"]]
    places = [result["locations"][0]["physicalLocation"] for result in run["results"]]
    assert log["version"] == "2.1.0"
    assert [rules[result["ruleIndex"]] for result in run["results"]] == [
        each["rule"] for each in findings
    ]
    assert [(at["artifactLocation"]["uri"], at["region"]["startLine"]) for at in places] == [
        (Path(each["file"]).name, each["line"]) for each in findings
    ]


@pytest.mark.usefixtures("findings")
def test_fix_leaves_what_needs_a_change_of_code_and_the_rest_still_compiles(planted, tmp_path):
    schema = planted.folder / "planted.yaml"
    original = schema.read_text()
    try:
        left = json.loads(planted.analyze("--fix", "--format", "json").stdout)
        fixed = schema.read_text()
        assert planted.kiln("generate", "planted.yaml", "-o", str(tmp_path)).returncode == 0
    finally:
        schema.write_text(original)

    unused = messages(left, "unused-access")
    assert len(unused) == 4
    assert all("'AsksForMore'" in message for message in unused)
    assert re.findall("#.*", fixed).count("# expect: unused-access") == original.count(
        "# expect: unused-access"
    )
    database = json.loads((planted.folder / "build/compile_commands.json").read_text())
    flags = [word for word in database[0]["arguments"] if word.startswith(("-I/", "-std"))]
    command = [shutil.which("g++"), "-fsyntax-only", *flags, f"-I{tmp_path}", "-I.", "access.cpp"]
    subprocess.run(command, cwd=planted.folder, check=True)


@pytest.mark.usefixtures("findings")
def test_the_graph_of_the_code_differs_from_that_of_the_schema(planted):
    def row(name, *words):
        table = planted.kiln("graph", "planted.yaml", "--format", "markdown", *words).stdout
        return next((line for line in table.splitlines() if line.startswith(f"| {name}")), "")

    assert "| Position, Health, Clock, Bag |" in row("OnlyReads")
    assert "| Velocity |" in row("OnlyReads", "-p", "build")
    assert row("outside") == ""
    assert "| Position, Frozen, Boss, Target | Health | Bag |" in row("outside", "-p", "build")
