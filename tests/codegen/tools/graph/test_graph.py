"""`kiln graph` on schemas alone. tests/codegen/tools/analyze has the test of -p."""

import random
import re
import subprocess
from xml.etree import ElementTree

import pytest

from kiln.cli import main

DOC = 'a "b" <i>&amp; \\N | *c* [d](e) ]]> \\'
SCHEMA = f"""\
kiln: 1
namespace: demo
flags: [Frozen]
components:
  Position: {{doc: '{DOC}'}}
  Health: {{}}
  node: {{fields: {{weapon: entity, foe: entity}}}}
resources:
  Clock: {{fields: {{paused: bool}}}}
events:
  Died: {{capacity: 4}}
prefabs:
  Position: {{components: {{Position: {{}}}}}}
  Knight:
    components: {{Health: {{}}, node: {{weapon: $sword}}}}
    children: {{sword: {{components: {{Frozen: {{}}}}}}, shadow: {{prefab: Position}}}}
systems:
  Move: {{doc: '{DOC}', reads: [Frozen], writes: [Position], unless: Clock.paused}}
  Hurt: {{writes: [Health], emits: [Died]}}
  Reap: {{reads: [Died], changes: [Frozen], creates: [Position]}}
schedules:
  Tick: [Move, Hurt, Reap]
"""


@pytest.fixture
def graph(tmp_path, capsys):
    def run(*words, schema=SCHEMA, status=0):
        if schema:
            (tmp_path / "demo.yaml").write_text(schema)
        assert main(["graph", str(tmp_path / "demo.yaml"), *words]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def arrows(dot):
    return set(re.findall(r'"([^"]+)" -> "([^"]+)" \[tooltip="([^"]+)"', dot))


def texts(svg):
    return [each.text for each in ElementTree.fromstring(svg).iter() if each.text]


def test_arrows_follow_the_data(graph):
    assert arrows(graph()) == {
        ("Frozen", "Move", "reads"),
        ("Clock", "Move", "reads"),
        ("Move", "Position", "writes"),
        ("Hurt", "Health", "writes"),
        ("Hurt", "Died", "emits"),
        ("Died", "Reap", "reads"),
        ("Reap", "Frozen", "changes"),
        ("Reap", "prefab Position", "creates"),
    }


def test_focus_keeps_one_name_and_its_neighbours(graph):
    dot = graph("--focus", "Frozen")
    assert arrows(dot) == {("Frozen", "Move", "reads"), ("Reap", "Frozen", "changes")}
    assert "Health" not in dot
    assert "did you mean 'Frozen'?" in graph("--focus", "Frozn", status=2)


def test_systems_show_order_parallelism_and_events(graph):
    table = graph("--view", "systems", "--format", "markdown")
    assert "| Tick | 1 | Move, Hurt |\n| Tick | 2 | Reap |\n" in table
    assert "| Died | Hurt | Reap |" in table
    assert {"in parallel", "Died"} <= set(texts(graph("--view", "systems", "--format", "svg")))


def test_components_show_prefabs_and_references(graph):
    assert arrows(graph("--view", "components")) == {
        ("prefab Position", "Position", "has"),
        ("prefab Knight", "Health", "has"),
        ("prefab Knight", "node", "has"),
        ("prefab Knight", "prefab Knight.sword", "children"),
        ("prefab Knight", "prefab Position", "children"),
        ("prefab Knight.sword", "Frozen", "has"),
        ("node", "prefab Knight.sword", "referred to by"),
        ("node", "any entity", "referred to by"),
    }


def test_docs_stay_text(graph):
    laid_out = ElementTree.fromstring(graph("--format", "svg"))
    assert DOC in [value for each in laid_out.iter() for value in each.attrib.values()]
    assert DOC in texts(graph("--layout", "matrix"))
    escaped = r'a "b" &lt;i&gt;&amp;amp; \\N \| \*c\* \[d\](e) \]\]&gt; \\'
    assert f"| Move | Frozen, Clock | Position |  |  |  | {escaped} |" in graph(
        "--format", "markdown"
    )


def large_schema():
    chance = random.Random(1)
    names = [f"Component{n}" for n in range(48)]
    systems = "".join(
        f"  System{n}: {{reads: [{', '.join(some[:4])}], writes: [{', '.join(some[4:])}]}}\n"
        for n, some in enumerate(chance.sample(names, 6) for _ in range(25))
    )
    components = "".join(f"  {name}: {{}}\n" for name in names)
    return f"kiln: 1\nnamespace: demo\ncomponents:\n{components}systems:\n{systems}"


def test_a_large_schema_is_a_matrix_that_fits_a_screen(graph, tmp_path):
    graph("-o", str(tmp_path / "large.svg"), schema=large_schema())
    svg = (tmp_path / "large.svg").read_text()
    size = ElementTree.fromstring(svg).attrib
    assert int(size["width"]) <= 1200
    assert int(size["height"]) <= 800
    assert (texts(svg).count("R"), texts(svg).count("W")) == (25 * 4 + 1, 25 * 2 + 1)  # and the key


def test_a_large_schema_in_dot_has_a_card_for_each_system(graph):
    cards = arrows(graph(schema=large_schema()))
    ends = [end for arrow in cards for end in arrow[:2] if end.startswith("Component")]
    assert len(ends) == len(set(ends)) == 25 * 6
    whole = arrows(graph("--layout", "arrows", schema=None))
    assert whole == {tuple(part.split(" (")[0] for part in arrow) for arrow in cards}


def test_history_follows_renames_and_imports_and_passes_damage(graph, tmp_path):
    def commit(subject, **files):
        for name, text in files.items():
            (tmp_path / f"{name}.yaml").write_text(text)
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
        subprocess.run(["git", "add", "-A"], cwd=tmp_path, check=True)
        subprocess.run(["git", *identity, "commit", "-qm", subject], cwd=tmp_path, check=True)

    assert "cannot read the git log" in graph("--history", status=1)
    (tmp_path / "demo.yaml").unlink()
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    commit("Start <b>", old=SCHEMA)
    commit("Unrelated", other="systems: {X: {}}")
    (tmp_path / "old.yaml").rename(tmp_path / "demo.yaml")
    commit("Rename")
    commit("Break", demo=SCHEMA + "[")
    commit("Import", demo=SCHEMA + "import: [more.yaml]\n", more="flags: [Extra]\n")
    commit("Grow", more="flags: [Extra]\nsystems: {Draw: {}}\n")

    rows = graph("--history", "--format", "markdown", schema=None).splitlines()[2:]
    assert [row.split(" | ", 2)[2] for row in rows] == [
        "3 | 4 | Start &lt;b&gt; |",
        "3 | 5 | Import |",
        "4 | 5 | Grow |",
    ]
    assert {"4 systems", "5 components"} <= set(texts(graph("--history", schema=None)))


def test_an_input_is_drawn_with_its_readers(graph):
    schema = "kiln: 1\nnamespace: demo\ninputs: {Pad: {}}\nsystems: {Steer: {reads: Pad}}"
    assert "invhouse" in graph("--format", "dot", schema=schema)
    assert "| Steer | Pad |" in graph("--format", "markdown", schema=schema)
