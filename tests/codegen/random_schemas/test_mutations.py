"""However a schema is damaged, the result is a model that renders or a list of mistakes."""

import json
import random
import re
from pathlib import Path

import jsonschema
import yaml

from kiln.base.diagnostics import SchemaError
from kiln.render import render
from kiln.schema.check import load_schema

TOKEN = re.compile(r"[\w$.]+|\s+|.")
SCRAPS = [
    *"{}[],:#&*!|>'\"%@`?-=<;$.\\\t\n\x00é\ufeff",
    *("", ": ", "::", "\n  ", "\n---\n", "<<: ", "&a ", "*a", "{}", "[]", "[[]]", "{a: b}", "null"),
    *("-1", "0", "1e999", "9" * 30, "$self", "any", "Children", "array<", '"\\ud800"', "!!str "),
]
SHAPES = [None, "", "x", 0, -1, True, [], {}, [[]], [{}], [None], {"x": None}, "$x", "a::b", "a.b"]
AS_TEXT = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
JSON_SCHEMA = Path(__file__).parents[3] / "schema" / "kiln.schema.json"


def damage_text(text, rng):
    tokens = TOKEN.findall(text)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(tokens))
        tokens[at : at + rng.randint(0, 1)] = [rng.choice(rng.choice([SCRAPS, tokens]))]
    return "".join(tokens)


def damage_tree(text, rng):
    document = yaml.load(text, AS_TEXT)
    slots = []
    pending = [document]
    for holder in pending:
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            slots.append((holder, key))
            pending += [holder[key]] if isinstance(holder[key], dict | list) else []
    for holder, key in rng.sample(slots, min(len(slots), rng.randint(1, 3))):
        other, other_key = rng.choice(slots)
        holder[key] = rng.choice([rng.choice(SHAPES), other[other_key], other_key])
    return yaml.dump(document, Dumper=DUMPER, sort_keys=False)


def test_damaged_schemas_never_crash(tmp_path, random_schema, seeds):
    outcomes = set()
    for seed in seeds(12):
        rng = random.Random(seed)
        files = random_schema(tmp_path / str(seed), seed).files
        for _ in range(30):
            file = rng.choice(files)
            original = file.read_text(encoding="utf-8")
            file.write_text(rng.choice([damage_text, damage_tree])(original, rng), encoding="utf-8")
            try:
                render(load_schema(files[0]))
                outcomes.add("accepted")
            except SchemaError as error:
                assert re.match(r".*\.yaml:\d+:\d+: error: .*\n +\d+ \|", str(error))
                assert all(each.hint for each in error.diagnostics), str(error)
                outcomes.add("refused")
            file.write_text(original, encoding="utf-8")
    assert outcomes == {"accepted", "refused"}


def test_editors_accept_what_the_checker_accepts(tmp_path, random_schema, seeds):
    editor = jsonschema.Draft7Validator(json.loads(JSON_SCHEMA.read_text(encoding="utf-8")))
    for seed in seeds(8):
        for file in random_schema(tmp_path / str(seed), seed).files:
            editor.validate(yaml.load(file.read_text(encoding="utf-8"), AS_TEXT))
