"""`kiln diff` against the real loader.

The new schema is always patch.yaml, which save_probe was built with. Each old one is a random
ancestor of one of its stores. Its saves are written here, from docs/save-format.md, with the worst
values that it allows.
"""

import random
import re
import struct
import subprocess
from collections import Counter
from pathlib import Path

import pytest
import yaml

from kiln.schema import model
from kiln.schema.builtin_types import ArrayType, VectorType
from kiln.schema.check import load_schema
from kiln.schema.check.numbers import INTEGER_RANGES
from kiln.schema.script_tree import Routine
from kiln.schema.type_facts import spell
from kiln.tools.saves.checksum import checksum
from kiln.tools.saves.diff import Effect, compare
from support.paths import BUILD

HERE = Path(__file__).parent
NUMBERS = ["bool", "i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64", "f32", "f64"]
SLOTS = 192


class Ancestor:
    """A schema with something like one of the new one's stores, and the types that this needs."""

    def __init__(self, chance, store):
        self.chance = chance
        self.schema = {"kiln": 1, "namespace": "patch", "entities": SLOTS}
        self.names = (f"Name{number}" for number in range(1000))
        body = {"fields": self.fields(store.fields)}
        section = {model.Component: "components", model.Resource: "resources"}.get(type(store))
        if section is None:
            body |= {"capacity": self.near(store.capacity), "inbox": store.inbox != self.rarely()}
        elif section == "components" and chance.random() < 0.7:
            body["pool"] = self.near(store.pool or 8)
        self.schema[section or "events"] = self.named([(store, body)])

    def rarely(self):
        return self.chance.random() < 0.1

    def near(self, size):
        return max(1, size + self.chance.choice([-1, 0, 0, 0, 1]))

    def named(self, pairs):
        """Each under its name, a former one or a stranger's, sometimes with a `was:`."""
        found = {}
        for each, body in self.chance.sample(pairs, len(pairs)):
            name = next(self.names) if self.rarely() else self.chance.choice([each.name, *each.was])
            knows = name == each.name and each.was and self.chance.random() < 0.5
            found[name] = {**body, "was": list(each.was)} if knows else body
        bare = {name for name, body in found.items() if "was" not in body}
        for body in found.values():
            if bare & set(body.get("was", ())):
                return self.named(pairs)
        return found

    def fields(self, fields):
        kept = [x for x in fields if not self.rarely()]
        twice = [x for x in kept if x.was and self.rarely()]
        return self.named([(x, {"type": self.type(x.type)}) for x in kept + twice])

    def declare(self, section, body):
        name = next(self.names)
        self.schema.setdefault(section, {})[name] = body
        return name

    def type(self, now):
        if self.chance.random() < 0.04:
            return self.chance.choice(["entity", "vec2", "string<2>", "u8", "array<u8; 1>"])
        match now:
            case ArrayType(element, size) | VectorType(element, size):
                kind = self.chance.choice(["array", "vector"])
                return f"{kind}<{self.type(element)}; {self.near(size)}>"
            case model.StringType(size):
                return f"string<{self.near(size)}>"
            case model.Enum():
                return self.declare("enums", {"values": self.named([(x, {}) for x in now.values])})
            case Routine() if not self.rarely():
                fields = self.fields(now.fields)
                can_count = fields.get("laps", {}).get("type") == "i64"
                body = "laps += 1\nwait(5)\nlaps += 10" if can_count else "wait(1)"
                return self.declare("routines", {"vars": fields, "body": body})
            case model.Record():
                return self.declare("structs", {"fields": self.fields(now.fields)})
        return (
            self.chance.choice(NUMBERS)
            if now.value in NUMBERS and self.chance.random() < 0.4
            else spell(now)
        )


def u32(*numbers):
    return struct.pack(f"<{len(numbers)}I", *numbers)


def name(now, was=()):
    return b"".join(u32(len(text)) + text.encode() for text in (now, " ".join(was)))


def record(fields, start=b"\x09"):
    """A type's description, and its values: a plain one, and then each that could be refused."""
    description = start + u32(len(fields)) + b"".join(named + kind for named, (kind, _) in fields)
    plain = [values[0] for _, (_, values) in fields]
    worst = [
        b"".join([*plain[:at], value, *plain[at + 1 :]])
        for at, (_, (_, values)) in enumerate(fields)
        for value in values[1:]
    ]
    return description, [b"".join(plain) or b"\0", *worst]


def encode(kind):
    match kind:
        case model.Builtin.BOOL:
            return b"\0", [b"\0", b"\1"]
        case model.Builtin.ENTITY:
            return b"\4", [u32(0, 0), u32(1, 0)]
        case model.Builtin.VEC2:
            return record([(name(axis), encode(model.Builtin.F32)) for axis in "xy"])
        case model.Builtin.F32 | model.Builtin.F64:
            form = struct.Struct("<f" if kind is model.Builtin.F32 else "<d")
            return bytes([3, form.size]), [form.pack(0), form.pack(0.1)]
        case model.Builtin():
            size, signed = int(kind.value[1:]) // 8, kind.value[0] == "i"
            values = [x.to_bytes(size, "little", signed=signed) for x in (0, *INTEGER_RANGES[kind])]
            return bytes([1 if signed else 2, size]), values
        case model.Enum(values=values):
            names = b"".join(name(x.name, x.was) for x in values)
            return b"\5\1" + u32(len(values)) + names, [bytes([x]) for x in range(len(values))]
        case model.StringType(size):
            return b"\6", [u32(0), u32(size) + b"x" * size]
        case ArrayType(element, size):
            inner, values = encode(element)
            firsts = [value + values[0] * (size - 1) for value in values]
            return b"\7" + u32(size) + inner, firsts + [values[0] * (size - 1) + x for x in values]
        case VectorType(element, size):
            inner, values = encode(element)
            return b"\x08" + inner, [u32(1) + x for x in values] + [u32(size) + values[0] * size]
    fields = [(name(x.name, x.was), encode(x.type)) for x in kind.fields]
    if not isinstance(kind, Routine):
        return record(fields)
    progress = record([(name(x), (b"\2\4", [u32(0)])) for x in ("place", "waiting", "ahead")])
    start = b"\x0a" + struct.pack("<Q", kind.script.fingerprint)
    return record([*fields, (name("progress_"), progress)], start)


def saves_of(schema):
    (store,) = (*schema.components, *schema.resources, *schema.events)
    description, values = encode(store)
    if isinstance(store, model.Resource):
        code, most = 3, 1
    elif isinstance(store, model.Event):
        code, most = 5 if store.inbox else 4, store.capacity
    else:
        code, most = 2 if store.pool else 1, store.pool or SLOTS
    for count, value in [*((1, value) for value in values), (most, values[0])]:
        holders = {
            1: (2**count - 1).to_bytes(SLOTS // 8, "little"),
            3: b"",
            4: u32(count, 0),
        }.get(code, u32(count, *range(count)))
        blocks = u32(SLOTS // 64) + struct.pack("<IQQ", 0, 2**64 - 1, 0) * (SLOTS // 64)
        body = u32(5) + b"patch" + u32(1) + name("") + blocks + u32(*[0] * SLOTS, 0, 0)
        body += u32(1) + bytes([code]) + name(store.name, store.was) + description
        body += holders + value * count
        data = b"KILNSAVE" + u32(1, len(body) + 24) + body
        yield data + struct.pack("<Q", checksum(data))


def refused_path(line, store):
    if "the save is too large" in line:
        return store
    found = re.match(r"refused cannot load '.*?': (\S+) (?:\(saved as (\S+)\))?", line)
    return found[2] or found[1]


def test_diff_foretells_what_the_loader_does(tmp_path):
    probe = BUILD / "tests/runtime/save/save_probe"
    if not probe.exists():
        pytest.skip("save_probe has not been built")
    new = load_schema(HERE / "patch.yaml")
    stores = [*new.components, *new.resources, *new.events]
    met = Counter()
    for seed in range(200):
        text = yaml.safe_dump(
            Ancestor(random.Random(seed), stores[seed % len(stores)]).schema, sort_keys=False
        )
        (tmp_path / "old.yaml").write_text(text)
        old = load_schema(tmp_path / "old.yaml")
        files = []
        for data in saves_of(old):
            files.append(tmp_path / f"{len(files)}.sav")
            files[-1].write_bytes(data)
        done = subprocess.run([probe, *files], capture_output=True, text=True, check=True)
        lines = done.stdout.splitlines()

        (store,) = (*old.components, *old.resources, *old.events)
        findings = compare(old, new)
        said = {effect: {x.path for x in findings if x.effect is effect} for effect in Effect}
        refused = {refused_path(line, store.name) for line in lines if line.startswith("refused")}
        if lines[0].startswith("refused"):  # which hides what would come after it
            assert refused <= said[Effect.REFUSED], text
            met["always refused"] += 1
            continue
        assert refused == said[Effect.REFUSED], text
        assert set(re.findall(r"restarted:(\S+)", lines[0])) == said[Effect.RESTARTED], text
        dropped = {x for x in re.findall(r"dropped:(\S+)", lines[0]) if not x.endswith("...]")}
        assert dropped == said[Effect.LOST], text
        met.update([effect for effect, paths in said.items() if paths] or ["harmless"])

    cases = ["always refused", "harmless", Effect.LOST, Effect.REFUSED, Effect.RESTARTED]
    assert min(met[case] for case in cases) >= 5, met
