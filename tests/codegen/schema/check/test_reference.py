"""docs/schema.md and the JSON Schema for editors say what the checker does."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from kiln.base import limits
from kiln.base.diagnostics import SchemaError
from kiln.schema import grammar
from kiln.schema.check import load_schema
from kiln.schema.forms import Block
from kiln.schema.json_schema import json_schema
from support.manual import texts

ROOT = Path(__file__).parents[4]
MANUAL = (ROOT / "docs" / "schema.md").read_text(encoding="utf-8")
EXAMPLES = texts("docs/schema.md", "yaml")
JSON_SCHEMA = json.loads((ROOT / "schema" / "kiln.schema.json").read_text(encoding="utf-8"))
DEFINITIONS = JSON_SCHEMA["definitions"]
EDITOR = jsonschema.Draft7Validator(JSON_SCHEMA)
CONSTRUCTS = {
    block.name: block.keys
    for name, block in vars(grammar).items()
    if isinstance(block, Block) and not name.startswith("_") and block is not grammar.FILE
}


def write_examples(folder):
    """Joins the manual's examples into one schema, and gives its root."""
    parts = []
    for number, example in enumerate(EXAMPLES[1:]):
        own_name = re.match(r"# (\S+\.yaml)", example)
        name = own_name[1] if own_name else f"part{number}.yaml"
        (folder / name).write_text(example)
        parts += [] if own_name else [name]
    (folder / "main.yaml").write_text(f"{EXAMPLES[0]}import: [{', '.join(parts)}]\n")
    return folder / "main.yaml"


def test_the_manuals_examples_are_one_good_schema(tmp_path):
    schema = load_schema(write_examples(tmp_path))
    assert len(schema.files) == len(EXAMPLES)
    assert {event.name: event.capacity for event in schema.events}["Touch"] == 1024


def test_the_manual_has_every_key():
    keys = {*grammar.FILE.keys, *(key for keys in CONSTRUCTS.values() for key in keys)}
    assert [key for key in keys if not re.search(rf"`{key}\b|\b{key}:", MANUAL)] == []


def test_the_json_schema_is_what_the_grammar_emits():
    refresh = "cd codegen && python3 -m kiln.schema.json_schema > ../schema/kiln.schema.json"
    assert json.loads(json_schema()) == JSON_SCHEMA, f"it is out of date; run `{refresh}`"


def test_the_json_schema_is_valid_and_has_the_checkers_keys():
    jsonschema.Draft7Validator.check_schema(JSON_SCHEMA)
    assert set(JSON_SCHEMA["properties"]) == set(grammar.FILE.keys)
    assert {kind.section for kind in grammar.Kind} <= set(grammar.FILE.keys)
    assert len(CONSTRUCTS) == 22
    for name, keys in CONSTRUCTS.items():
        long_form = DEFINITIONS[name].get("anyOf", [DEFINITIONS[name]])[-1]
        assert set(long_form["properties"]) == set(keys), name
        for key, rule in {**JSON_SCHEMA["properties"], **long_form["properties"]}.items():
            target = DEFINITIONS.get(rule.get("$ref", "").rpartition("/")[2], rule)
            assert target["description"], (name, key)


def test_editors_accept_the_examples_and_the_projects_schemas():
    shipped = [path.read_text(encoding="utf-8") for path in (ROOT / "schema").rglob("*.yaml")]
    for text in [*EXAMPLES, *shipped]:
        # As YAML 1.2 reads keys: PyYAML would turn `On` into a bool.
        EDITOR.validate(yaml.safe_load(re.sub(r"(?i)\b(on|off|yes|no):", r"'\1':", text)))


@pytest.mark.parametrize(
    "text",
    [
        "colour: red",
        "entities: 0",
        f"entities: {limits.CAPACITY + 1}",
        "import: [{capacity: {}}]",
        "types: {T: {include: a.hpp}}",
        "enums: {E: []}",
        "enums: {E: {values: {a: one}}}",
        "flags: [two words]",
        "flags: {A: {hooks: true}}",
        "components: [A]",
        "components: {A: {x: f32}}",
        "components: {A: {pool: many}}",
        "components: {A: {hooks: 1}}",
        "components: {A: {fields: {x: 3}}}",
        "components: {A: {fields: {x: {default: 3}}}}",
        "routines: {R: {}}",
        "routines: {R: {body: pass, commands: {go: 3}}}",
        "groups: {G: []}",
        "groups: {G: {doc: text}}",
        "events: {E: {}}",
        "lists: {L: {on_owner_destroyed: keep}}",
        "prefabs: {P: {params: {x: {type: u8, transient: true}}}}",
        "prefabs: {P: {}, Q: {children: {a: {prefab: P, components: {}}}}}",
        "systems: {S: {when: paused}}",
        "systems: {S: {reads: {A: 1}}}",
        "schedules: {T: {systems: []}}",
    ],
)
def test_editors_and_the_checker_refuse_the_same_shapes(load, text):
    assert not EDITOR.is_valid(yaml.safe_load(text))
    with pytest.raises(SchemaError):
        load(text)
