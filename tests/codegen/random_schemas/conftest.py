"""Makes random schemas that use the whole language, with hostile names, docs and values."""

import os
import random
import re
from pathlib import Path

import pytest
import yaml

import kiln
from kiln.base.diagnostics import SchemaError
from kiln.schema.check import load_schema

ROOT = Path(kiln.__file__).parents[2]
WORDS = """
    On Off yes no null y None Status Bool True min max assert offsetof major final override import
    module near EOF errno linux class default World Entity Health HealthPool HPBar HpBar Children
    next x with_x with_ x_ _x _ _1 world self parent value type size_t uint8_t FILE time index main
    Result Error Vec2 String Vector Transaction With Without Access INFO CHECK glm mine
"""
DOCS = [
    *("ends a comment */ int x;", "/* opens", "a backslash \\", "a trigraph ??/", "space \\ "),
    *("{{ x }} {% if %}", "two\nlines\n\n#error no", "a\rb\x0bc\x0cd\x85e\u2028f", "tab\there"),
    *("é 氷 😀", "\u202eunpaired", "nul \x00", '"quoted" <b>', "long " * 60, "x" * 150, "\\\n\\"),
]
TEXTS = ["", '"\\', "??/", "a\nb\t", "é1", "氷", "$$5", "\x01f", "*/", "%s{}", "\u202e", "\x7f"]
INTEGERS = {
    **{f"i{n}": (-(2 ** (n - 1)), 2 ** (n - 1) - 1, -1) for n in (8, 16, 32, 64)},
    **{f"u{n}": (0, 2**n - 1, 1) for n in (8, 16, 32, 64)},
}
FLOATS = ["0.1", "-0.0", "1e-12", "1e-45", "3.4028235e38", ".inf", "-.inf", ".nan", "16777217", "2"]
SCALARS = ["bool", *INTEGERS, "f32", "f64", "entity", "entity", "vec2", "string<8>"]
NARROWER = {"i64": "u32", "i32": "i8", "u16": "u8", "f32": "i16", "f64": "f32"}
OWN_HEADER = """
#pragma once
namespace mine { struct Point { float x; float y; }; struct Texture; }
"""
OWN_TYPES = [
    {"cpp": "mine::Point", "include": "mine.hpp", "fields": {"x": "f32", "y": "f32"}},
    {"cpp": "mine::Texture*", "include": "mine.hpp", "transient": True},
    {"cpp": "std::string", "include": "<string>", "owning": True, "transient": True},
]
PLACEHOLDER = re.compile(r"q\d+q")


class Maker:
    """One module. Every name is a placeholder, which `random_schema` replaces."""

    def __init__(self, rng, namespace, imported=None):
        self.rng = rng
        self.namespace = namespace
        self.count = imported.count if imported else 0
        # By qualified name: an enum's values, or the types of a record's fields.
        self.enums, self.records, self.params = {}, {}, {}
        self.owning, self.opaque = set(), set()
        self.kinds = {}
        if imported:
            for name in ("enums", "records", "params", "owning", "opaque"):
                getattr(self, name).update(getattr(imported, name))
            self.kinds = {kind: list(names) for kind, names in imported.kinds.items()}
        self.document = {"kiln": 1, "namespace": namespace}

    def name(self):
        self.count += 1
        return f"q{self.count}q"

    def chance(self, probability=0.5):
        return self.rng.random() < probability

    def times(self, most, least=0):
        return range(self.rng.randint(least, most))

    def known(self, *kinds):
        return [name for kind in kinds for name in self.kinds.get(kind, [])]

    def some(self, *kinds, most=3):
        names = self.known(*kinds)
        return self.rng.sample(names, min(len(names), self.rng.randint(0, most)))

    def extras(self, was=True):
        extras = {"doc": self.rng.choice(DOCS)} if self.chance(0.4) else {}
        return {**extras, "was": self.name()} if was and self.chance(0.15) else extras

    def declare(self, section, body, kind=None):
        name = self.name()
        extras = self.extras(was=section not in ("systems", "schedules"))
        self.document.setdefault(section, {})[name] = {**body, **extras}
        self.kinds.setdefault(kind or section, []).append(f"{self.namespace}::{name}")
        return f"{self.namespace}::{name}"

    def type(self, may_own):
        """A name, or a tuple of array or vector, element and size."""
        if self.chance(0.2):
            return (
                self.rng.choice(["array", "vector"]),
                self.type(may_own),
                self.rng.randint(1, 3),
            )
        declared = [
            x for x in self.known("enums", "structs", "types") if may_own or x not in self.owning
        ]
        return self.rng.choice(declared if declared and self.chance(0.4) else SCALARS)

    def value(self, kind, references=None):
        """None if the type takes no literal."""
        if references and self.chance(0.6) and (reference := references(kind)):
            return reference
        if isinstance(kind, tuple):
            items = [self.value(kind[1], references) for _ in self.times(kind[2])]
            return [item for item in items if item is not None]
        if kind in self.opaque:
            return None
        if kind in self.records or kind == "vec2":
            return self.values(self.records.get(kind, {"x": "f32", "y": "f32"}), references)
        choices = {"bool": [True, False], "entity": ["null"], "string<8>": TEXTS, **INTEGERS}
        return self.rng.choice(self.enums.get(kind) or choices.get(kind, FLOATS))

    def values(self, fields, references):
        given = {name: self.value(kind, references) for name, kind in fields.items()}
        return {
            name: value for name, value in given.items() if value is not None and self.chance(0.7)
        }

    def field(self, kind, may_be_transient):
        body = {"type": spell(kind), **self.extras()}
        if self.chance() and (default := self.value(kind)) is not None:
            body["default"] = default
        if may_be_transient and self.chance(0.15):
            body["transient"] = True
        return body

    def record(self, section, may_own, kind=None, **body):
        types = {self.name(): self.type(may_own) for _ in self.times(4)}
        body["fields"] = {name: self.field(each, True) for name, each in types.items()}
        name = self.declare(section, body, kind)
        self.records[name] = types
        if any(innermost(each) in self.owning for each in types.values()):
            self.owning.add(name)

    def routine(self):
        counter, held, ask, act = (self.name() for _ in range(4))
        types = {counter: self.rng.choice(list(INTEGERS)), held: self.type(may_own=False)}
        body = (
            f"while {counter} < 3:\n  {act}({held})\n  {counter} = 0\n"
            f"  while {counter} < 2:\n    {counter} += {ask}() + {ask}()\n  wait({counter})\n"
        )
        keys = {
            "vars": {name: self.field(kind, True) for name, kind in types.items()},
            "conditions": {ask: self.extras(was=False)},
            "commands": {act: {self.name(): self.field(types[held], False)}},
        }
        self.records[self.declare("routines", {**keys, "body": body}, "structs")] = types

    def data(self):
        for body in OWN_TYPES:
            if self.chance():
                name = self.declare("types", body)
                self.records[name] = body.get("fields", {})
                self.opaque |= set() if "fields" in body else {name}
                self.owning |= {name} if "owning" in body else set()
        for _ in self.times(2):
            values = {self.name(): self.extras() for _ in self.times(4, 1)}
            body = {"type": self.rng.choice(list(INTEGERS))} if self.chance(0.3) else {}
            self.enums[self.declare("enums", {"values": values, **body})] = list(values)
        for _ in self.times(3):
            self.record("structs", may_own=self.chance())
        if self.chance():
            self.routine()
        for _ in self.times(2):
            self.records[self.declare("flags", {})] = {}
        for _ in self.times(5):
            pool = {"pool": self.rng.choice([40, 300])} if self.chance(0.4) else {}
            self.record("components", bool(pool), hooks=self.chance(0.3), **pool)
        for _ in self.times(2):
            self.record("resources", may_own=True)
        for _ in self.times(2):
            inbox = self.chance()
            self.record("events", False, "inboxes" if inbox else "events", capacity=4, inbox=inbox)
        for _ in self.times(2):
            self.declare("lists", {"on_owner_destroyed": self.rng.choice(["release", "destroy"])})

    def node(self, params, visible, depth):
        children = [self.name() for _ in self.times(2 - depth)]
        visible = [*visible, *children]

        def references(kind):
            if kind == "entity" and self.chance(0.8):
                return "$" + self.rng.choice(["self", "parent", *visible, *visible])
            if self.chance(0.3):
                params[self.name()] = NARROWER.get(kind, kind) if self.chance() else kind
            fits = [name for name, each in params.items() if each in (kind, NARROWER.get(kind))]
            return "$" + self.rng.choice(fits) if fits else None

        held = self.some("components", "flags")
        body = {"components": {x: self.values(self.records[x], references) for x in held}}
        for name in children:
            if prefab := self.some("prefabs", most=1):
                child = {
                    "prefab": prefab[0],
                    "args": self.values(self.params[prefab[0]], references),
                }
            else:
                child = self.node(params, visible, depth + 1)
            body.setdefault("children", {})[name] = {**child, **self.extras(was=False)}
        return body

    def prefab(self):
        base = self.some("prefabs", most=1)
        inherited = self.params[base[0]] if base else {}
        params = {**inherited, **{self.name(): self.type(True) for _ in self.times(2)}}
        body = self.node(params, [], 0)
        own = [name for name in params if name not in inherited or self.chance(0.2)]
        body["params"] = {name: self.field(params[name], False) for name in own}
        self.params[self.declare("prefabs", {**body, "extends": base[0]} if base else body)] = (
            params
        )

    def system(self):
        switches = [
            f"{resource}.{name}"
            for resource in self.known("resources")
            for name, kind in self.records[resource].items()
            if kind == "bool"
        ]
        body = {
            "reads": self.some("components", "flags", "resources", "lists", "events"),
            "writes": self.some("components", "resources", "inboxes"),
            "changes": self.some("components", "flags", "lists", most=1),
            "emits": self.some("events", "inboxes", most=1),
            "creates": "any" if self.chance(0.2) else self.some("prefabs", most=1),
            "destroys": self.chance(0.2),
            "main_thread": self.chance(0.2),
            self.rng.choice(["when", "unless"]): switches[:2],
        }
        body[self.rng.choice(["reads", "changes"])] += ["Children"] * self.chance(0.3)
        self.declare("systems", body)

    def groups(self):
        own = {**self.document.get("flags", {}), **self.document.get("components", {})}
        free = [name for name, body in own.items() if not body.get("hooks")]
        while free and self.chance():
            count = self.rng.randint(1, min(3, len(free)))
            self.declare("groups", {"components": [free.pop() for _ in range(count)]})

    def make(self):
        self.data()
        for _ in self.times(3):
            self.prefab()
        for _ in self.times(3):
            self.system()
        for _ in self.times(2):
            self.declare("schedules", {"steps": self.some("systems", "systems", "schedules")})
        self.groups()
        return self


def spell(kind):
    return f"{kind[0]}<{spell(kind[1])}; {kind[2]}>" if isinstance(kind, tuple) else kind


def innermost(kind):
    return innermost(kind[1]) if isinstance(kind, tuple) else kind


def make_texts(rng, seed):
    module = Maker(rng, f"lib{seed}::q0q").make() if rng.random() < 0.5 else None
    root = Maker(rng, f"game{seed}", module).make()
    documents = {"main.yaml": root.document}
    if module:
        root.document["import"] = ["lib.yaml"]
        documents["lib.yaml"] = module.document
    style = rng.choice([None, False])
    return {
        name: yaml.safe_dump(document, sort_keys=False, default_flow_style=style)
        for name, document in documents.items()
    }


@pytest.fixture(scope="session")
def hostile_words():
    """Awkward words, and every word of the templates and of the headers that they build on."""
    sources = [
        *(ROOT / "codegen/kiln/render/templates").rglob("*"),
        *ROOT.glob("runtime/core/**/*.hpp"),
    ]
    texts = [path.read_text(encoding="utf-8") for path in sources if path.is_file()]
    code = re.sub(r"//.*|\{#.*?#\}", "", "\n".join(texts))
    words = re.findall(r"\b[A-Za-z]\w*", code)
    # Stems too, since the generator adds suffixes to names.
    return WORDS.split(), sorted({*words, *(word.rpartition("_")[0] or word for word in words)})


@pytest.fixture(scope="session")
def seeds():
    """`seeds(n)` is n seeds. KILN_SEEDS=FIRST:END runs others."""
    chosen = os.environ.get("KILN_SEEDS")
    return lambda count: range(*map(int, chosen.split(":"))) if chosen else range(count)


@pytest.fixture(scope="session")
def random_schema(hostile_words):
    """Writes a schema that the checker accepts into a folder, and gives its model."""

    def make(folder, seed):
        rng = random.Random(seed)
        texts = make_texts(rng, seed)
        # Few enough words that unrelated things often share one.
        words = [word for pool in hostile_words for word in rng.sample(pool, 30)]
        places = sorted(set(PLACEHOLDER.findall("".join(texts.values()))))
        names = {place: rng.choice(words) for place in places}
        folder.mkdir(exist_ok=True)
        (folder / "mine.hpp").write_text(OWN_HEADER)
        while True:
            for name, text in texts.items():
                named = PLACEHOLDER.sub(lambda found: names.get(found[0], found[0]), text)
                (folder / name).write_text(named, encoding="utf-8")
            try:
                return load_schema(folder / "main.yaml")
            except SchemaError as error:
                # Give up the names that were refused, and keep all the others.
                said = " ".join(each.message for each in error.diagnostics)
                blamed = set(re.findall(r"\w+", " ".join(re.findall(r"'(.*?)'", said))))
                culprits = [place for place, name in names.items() if name in blamed]
                assert names, f"seed {seed} is refused even with plain names:\n{error}"
                for place in rng.sample(culprits, (len(culprits) + 1) // 2) or list(names):
                    del names[place]

    return make
