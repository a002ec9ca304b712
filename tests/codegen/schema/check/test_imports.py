"""Imports and modules."""

import pytest

from kiln.schema.check import files, load_schema

COLLIDE = """
kiln: 1
namespace: collide
entities: 10
components: {Body: {}, Sensor: {pool: 4}}
events: {Touch: {capacity: 16}}
prefabs: {Wall: {components: {Body: {}}}}
systems: {Detect: {reads: [Body], emits: [Touch], creates: any}}
"""


def qualified(items):
    return [item.qualified_name for item in items]


def test_a_file_with_no_namespace_joins_its_importer(load):
    schema = load(
        "import: [parts/a.yaml, b.yaml]\nflags: [Main]",
        **{"parts/a": "import: ..\\b.yaml\nflags: [A]\nsystems: {S: {reads: [Main, B]}}"},
        b="namespace: demo\nentities: 7\nflags: [B]",
    )
    assert qualified(schema.components) == ["demo::B", "demo::A", "demo::Main"]
    assert (len(schema.modules), schema.entities) == (1, 7)
    assert [file.name for file in schema.files] == ["main.yaml", "a.yaml", "b.yaml"]


def test_a_module_keeps_its_namespace_and_loads_once(load):
    schema = load(
        """
        import: [ai.yaml, {file: ./collide.yaml, capacity: {Touch: 1024, collide::Sensor: 2}}]
        components: {Body: {}}
        prefabs: {Hero: {extends: collide::Wall, components: {Body: {}}}}
        systems: {Spawn: {creates: any}}
        """,
        ai="namespace: ai\nimport: [{file: collide.yaml, capacity: {Sensor: 9}}]",
        collide=COLLIDE,
    )
    collide, ai, root = schema.modules
    assert (ai.imports, root.imports, schema.root) == ((collide,), (collide, ai), root)
    assert qualified(schema.components) == ["collide::Body", "collide::Sensor", "demo::Body"]
    assert (schema.events[0].capacity, schema.components[1].pool, schema.entities) == (
        1024,
        2,
        4096,
    )
    detect, spawn = schema.systems
    assert qualified(detect.creates) == ["collide::Wall"]
    assert qualified(spawn.creates) == ["collide::Wall", "demo::Hero"]


def test_of_two_unrelated_resizes_the_larger_wins(load):
    resize = "namespace: {}\nimport: [{{file: collide.yaml, capacity: {{Touch: {}}}}}]".format
    schema = load("import: [a.yaml, b.yaml]", a=resize("a", 50), b=resize("b", 40), collide=COLLIDE)
    assert schema.events[0].capacity == 50


def test_a_sibling_namespace_needs_no_prefix(load):
    schema = load(
        "kiln: 1\nnamespace: studio::game\nimport: fx.yaml\nsystems: {S: {reads: [fx::Glow]}}",
        fx="namespace: studio::fx\nflags: [Glow]",
    )
    assert qualified(schema.systems[0].reads) == ["studio::fx::Glow"]


def test_search_order(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "SHIPPED_MODULES", tmp_path / "shipped")
    folders = ["beside", "one", "two", "shipped"]
    for folder in folders:
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "lib.yaml").write_text(f"flags: [{folder}]")
    main = tmp_path / "beside" / "main.yaml"
    main.write_text("kiln: 1\nnamespace: demo\nimport: [lib.yaml]")
    for folder in folders:
        schema = load_schema(main, [tmp_path / "one", tmp_path / "two"])
        assert schema.components[0].name == folder
        (tmp_path / folder / "lib.yaml").unlink()


def test_shipped_modules_are_in_the_schema_folder():
    assert (files.SHIPPED_MODULES / "kiln.schema.json").is_file()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("import: [^colide.yaml]\nsystems: {S: {reads: [collide::Body]}}", "mean 'collide.yaml'?"),
        ("import: [^collide]", "did you mean 'collide.yaml'?"),
        ("import: [^nothing/like/it.yaml]", "IMPORT_DIRS"),
        ('import: [^"a\\0b", ^., ^' + "a" * 5000 + "]", "cannot find"),
        ("import: [^{capacity: {}}]", "names no file"),
        ("import: [^main.yaml]", "main.yaml -> main.yaml"),
        ("import: [collide.yaml]\nsystems: {S: {reads: [^Body]}}", "mean 'collide::Body'?"),
        ("import: [collide.yaml]\nsystems: {S: {reads: [^colide::Body]}}", "'collide::Body'?"),
        ("import: [{file: collide.yaml, capacity: {^Tuch: 1}}]", "did you mean 'Touch'?"),
        ("import: [{file: collide.yaml, capacity: {^Body: 1}}]", "no pool to resize"),
        ("import: [{file: collide.yaml, capacity: {Touch: ^0}}]", "at least 1"),
    ],
)
def test_mistakes(refused, text, words):
    refused(text, words, collide=COLLIDE)


def test_a_cycle(refused):
    refused(
        "import: [a.yaml]", "a.yaml -> b.yaml -> a.yaml", a="import: b.yaml", b="import: ^a.yaml"
    )


def test_a_module_cannot_name_its_importer(refused):
    module = "namespace: lib\nsystems: {S: {reads: [^demo::Mine, ^Mine]}}"
    refused("import: [lib.yaml]\nflags: [Mine]", "only what it imports", lib=module)


def test_two_modules_cannot_share_a_namespace(refused):
    refused("import: [a.yaml, ^b.yaml]", "a.yaml:1:12: note", a="namespace: m", b="namespace: m")


def test_a_name_declared_in_two_files(refused):
    refused("import: [a.yaml]\nflags: [^A]", "a.yaml:1:9: note", a="flags: [A]")


def test_an_unreadable_import_does_not_hide_the_importers_mistakes(refused):
    main = "import: [a.yaml]\nflags: [Frozen]\nentities: ^0\nsystems: {S: {reads: [Lost, ^Frozn]}}"
    refused(main, a="flags: [Lost^")
