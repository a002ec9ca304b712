"""Prints a schema of random nested types, with random defaults, for property_test.cpp."""

import json
import random
import sys

ENUMS = {"Hue": ["red", "green", "blue"], "Deep": ["low", "high", "mid"]}
INTEGERS = ["i8", "u8", "i16", "u32", "i64", "u64"]
BOUNDED = ["optional", "variant", "map", "by_enum", "array", "vector", "struct"]
UNBOUNDED = ["std_vector", "std_map"]


class Jumble:
    """Each method gives a type's text and a value of it."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.structs = {}

    def pick(self, options):
        return options[int(self.chance.random() * len(options))]  # the same in every Python

    def key(self, owns):
        name = self.pick([*INTEGERS, *ENUMS, *ENUMS, "string<5>", *["string"] * 2 * owns])
        if name in INTEGERS:
            return name, self.pick([0, 7, 100] if name[0] == "u" else [-100, 0, 7])
        return name, self.pick(ENUMS.get(name, ["", "é", "a b"]))

    def leaf(self, owns):
        enum = self.pick(list(ENUMS))
        plain = [("bool", True), ("f32", 0.1), ("f64", -2.5), ("vec2", [1, 2]), ("rng", 9)]
        sets = (f"set<{enum}>", ENUMS[enum][1:])
        return self.pick([*plain, sets, *[("entity", None)] * 4, *[self.key(owns)] * 4])

    def any(self, depth, owns):
        if depth == 0:
            return self.leaf(owns)
        return self.container(self.pick(BOUNDED + UNBOUNDED * owns), depth, owns)

    def container(self, kind, depth, owns):
        item, value = self.any(depth - 1, owns)
        key, key_value = self.key(owns and kind == "std_map")
        enum = self.pick(list(ENUMS))
        if kind == "struct":
            name = f"Part{len(self.structs)}"
            self.structs[name] = {"fields": {"a": self.leaf(owns)[0], "b": item}}
            return name, {"b": value}
        if kind == "variant":
            choices = [item, *(self.any(depth - 1, owns)[0] for _ in range(2))]
            named = {text.partition("<")[0]: text for text in reversed(choices)}
            return f"variant<{'; '.join(named.values())}>", {item.partition("<")[0]: value}
        return {
            "optional": (f"optional<{item}>", value),
            "map": (f"map<{key}; {item}; 3>", {key_value: value}),
            "std_map": (f"map<{key}; {item}>", {key_value: value}),
            "by_enum": (f"array<{item}; {enum}>", {ENUMS[enum][1]: value}),
            "array": (f"array<{item}; 2>", [value]),
            "vector": (f"vector<{item}; 3>", [value, value]),
            "std_vector": (f"vector<{item}>", [value]),
        }[kind]

    def fields(self, kinds, depth, owns):
        made = (self.container(kind, depth, owns) for kind in kinds)
        return {f"f{n}": {"type": text, "default": value} for n, (text, value) in enumerate(made)}

    def schema(self):
        numbered = {"type": "i16", "values": {"low": -7, "high": 300, "mid": 2}}
        return {
            "kiln": 1,
            "namespace": "jumble",
            "entities": 256,
            "enums": {"Hue": ENUMS["Hue"], "Deep": numbered},
            "components": {
                "Serial": {"fields": {"number": "u32"}},
                "Inline": {"fields": self.fields(BOUNDED, 3, owns=False)},
                "Owner": {"pool": 256, "fields": self.fields([*UNBOUNDED, "variant"], 3, True)},
            },
            "resources": {"Shared": {"fields": self.fields(UNBOUNDED, 2, owns=True)}},
            "structs": self.structs,
            "prefabs": {"Thing": {"components": {"Serial": {}, "Inline": {}, "Owner": {}}}},
        }


if __name__ == "__main__":
    print(json.dumps(Jumble(int(sys.argv[1])).schema(), indent=1))
