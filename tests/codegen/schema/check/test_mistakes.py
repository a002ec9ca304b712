"""Each rule of the language, with a small schema that breaks it. `^` marks the mistakes."""

import pytest

STORES = """
flags: [Frozen]
enums: {Item: [key, bomb]}
components:
  Position: {fields: {x: f32, y: f32}}
  Brain: {fields: {target: entity, hp: i32}}
resources: {Clock: {fields: {tick: u64, paused: bool}}}
events: {Died: {capacity: 4}, Order: {capacity: 4, inbox: true}}
lists: {Followers: {}}
"""
OWNING = 'types: {Text: {cpp: "std::string", owning: true, transient: true}}\n'


def cases(*rows):
    return pytest.mark.parametrize(("text", "words"), rows)


@cases(
    ("^namespace: demo", "kiln: 1"),
    ("^kiln: 1", "has no namespace"),
    ("kiln: ^2\nnamespace: demo\nfuture: {}", "language version 1, not '2'"),
    ("kiln: ^one\nnamespace: demo", "write 'kiln: 1'"),
    ("^- kiln: 1", "expected a mapping"),
    ("entities: ^0", "at least 1"),
    ("entities: ^many", "whole number"),
    ("^componets: {A: {}}\nsystems: {S: {reads: [A]}}", "did you mean 'components'?"),
    ("^things: {A: {}}\nsystems: {S: {reads: [A, ^Zebra]}}", "a schema takes kiln,"),
    ("components: ^[A]\nsystems: {S: {reads: [A]}}", "expected a mapping"),
    ("components: {A: {^x: f32, y: f32}}\nprefabs: {P: {components: {A: {x: 1}}}}", "'fields:'"),
    ("components: {A: {^capacity: 3}}", "did you mean 'pool'?"),
    ("components: {A: {pool: ^-1}}", "at least 1"),
    ("components: {A: {hooks: ^maybe}}", "true or false"),
    ("components: {A: {doc: ^[a]}}", "in quotes"),
    ("flags: {A: {^hooks: true}}", "not a key of a flag"),
    ("flags: [A, ^A]", "note:"),
    ("events: {^Died: {}}", "no capacity"),
    ("lists: {L: {on_owner_destroyed: ^destory}}", "did you mean 'destroy'?"),
    ("enums: {^E: []}\nstructs: {A: {fields: {e: E = x}}}", "no values"),
    ("enums: {E: [a, ^b = 3]}\nstructs: {A: {fields: {e: E = b}}}", "{cellar: -1, roof: 8}"),
    ("enums: {E: {type: ^f32, values: [a]}}", "whole-number type"),
    (f"enums: {{E: {{type: ^i8, values: {[f'v{n}' for n in range(129)]}}}}}", "129 values"),
    ("flags: ^A, B\nsystems: {S: {reads: [^A B]}}", "write a list as [A, B]"),
    ("enums: {E: [a, ^a]}", "given twice"),
    ("enums: {E: {^a: 1, b: 2}}", "under 'values:'"),
    ("enums: {E: {values: {a: ^one}}}", "a whole number"),
    ("enums: {E: {type: u8, values: {a: 255, ^b: {}}}}", "256 of 'b' does not fit in u8"),
    (
        "enums: {E: {values: {a: 2}}}\nstructs: {A: {fields: {m: {type: u8, default: ^[a]}}}}",
        "set<E>",
    ),
    (
        'types: {T: {cpp: "std::string", owning: true}}\nresources: {A: {fields: {^a: T}}}',
        "write the field's type as 'string'",
    ),
    ("routines: {R: {conditions: [^offsetof], body: pass}}", "a macro of the C library"),
    ("structs: {A: {fields: {x: i32, ^y: {type: i32, was: x}}}}", "a save could mean either"),
    ("flags: {A: {was: B}, B: {was: A}, ^C: {was: A}}", "so was something else"),
    ("flags: {A: {was: C}, ^B: {was: [C]}}", "so was something else"),
    ("flags: {A: {was: ^old-name}}", "is not a name"),
)
def test_declarations(refused, text, words):
    refused(text, words)


@cases(
    ("x: ^float", "did you mean 'f32'?"),
    ("x: ^std::uint8_t", "did you mean 'u8'?"),
    ("x: ^Itme", "did you mean 'Item'?"),
    ("x: ^ｂｏｏｌ", "did you mean 'bool'?"),
    ("x: ^Vec2", "did you mean 'vec2'?"),
    ("x: ^Position", "is a component"),
    ("x: ^std::string", "did you mean 'string'?"),
    ("x: ^optional", "optional<i32>"),
    ("x: ^map<u8>", "wrong number of arguments"),
    ("x: map<^f32; u8; 2>", "cannot be the key"),
    ("x: map<^string; u8; 2>", "write string<16>"),
    ("x: set<^u8>", "values of an enum"),
    ("x: variant<string<2>; ^string<4>>", "two alternatives named 'string'"),
    ("x: {type: variant<u8; Item>, default: {^Itme: 1}}", "did you mean 'Item'?"),
    ("x: {type: map<u8; u8; 1>, default: {1: 1, ^2: 2}}", "do not fit"),
    ("x: {type: array<u8; Item>, default: {^nothing: 1}}", "has no value 'nothing'"),
    ("x: rng = ^-1", "does not fit in u64"),
    ("x: string<^0>", "at least 1"),
    ("x: array<^Itme; ^4n>", "whole number"),
    ("x: ^array<u8>", "no size"),
    ("x: ^vectr<u8; 2>", "did you mean 'vector'?"),
    ("x: ^u8*", "is not a type"),
    ("^x: ", "expected a type"),
    ("^x: {default: 1}", "has no type"),
    ("x: {type: u8, ^defualt: 1}", "did you mean 'default'?"),
    ("x: {type: u8 = 1, default: ^2}", "given twice"),
    ("x: u8 = ^256", "u8 holds 0 to 255"),
    ("x: u8 = ^-1", "does not fit"),
    ("x: i64 = ^-9223372036854775809", "does not fit"),
    ("x: i32 = ^1.5", "whole number"),
    ("x: i32 = ^١٢", "whole number"),
    ("x: i32 = ^" + "9" * 5000, "..."),
    ("x: f32 = ^1e39", "too large"),
    ("x: f32 = ^1e-46", "too close to zero"),
    ("x: f64 = ^1e999", "too large"),
    ("x: f32 = ^1.5f", "write a number"),
    ("x: bool = ^1", "true or false"),
    ("x: entity = ^0", "null"),
    ("x: Item = ^bmob", "did you mean 'bomb'?"),
    ("x: string<4> = ^café", "takes 5 bytes"),
    ('x: {type: string<4>, default: ^"a\\0"}', "NUL"),
    ("x: string<4> = ^$5", "'$$'"),
    ("x: {type: array<u8; 2>, default: [1, 2, ^3]}", "3 items do not fit"),
    ("x: {type: vector<u8; 2>, default: ^1}", "expected a list"),
    ("x: {type: vec2, default: ^[1]}", "x and y"),
    ("x: {type: vec2, default: {^z: 1}}", "no field 'z'"),
    ("x: {type: vec2, default: ^1}", "expected a mapping"),
    ("x: array<^A; 2>", "contains itself: A -> A"),
)
def test_fields(refused, text, words):
    refused(f"{STORES}structs: {{A: {{fields: {{{text}}}}}}}", words)


@cases(
    ("types: {^T: {include: a.hpp}}", "has no 'cpp:'"),
    ('types: {T: {cpp: ^"int; int x"}}', "does not look like a C++ type"),
    ('types: {T: {cpp: ^"int /* */"}}', "does not look like"),
    ('types: {T: {cpp: ^"a<b"}}', "does not look like"),
    ('types: {T: {cpp: ^"decltype(f())"}}', "does not look like"),
    ('types: {T: {cpp: ^"int&"}}', "does not look like"),
    ('types: {T: {cpp: ^"return"}}', "does not look like"),
    ('types: {T: {cpp: ^"World*"}}', "::World"),
    ('types: {T: {cpp: ^"const int"}}', "could not be assigned"),
    ('types: {T: {cpp: T, include: ^"a.h\\n#define X"}}', "header's path"),
    ('types: {T: {cpp: T, include: [a.h, ^"a.h> // x"]}}', "header's path"),
    ("types: {T: {cpp: T, fields: {x: f32 = ^1}}}", "takes no default"),
    ("types: {T: {cpp: T}}\nresources: {R: {fields: {^t: array<T; 2>}}}", "'transient: true'"),
    (OWNING + "resources: {R: {fields: {t: Text = ^hello}}}", "takes no value"),
    (OWNING + "components: {A: {fields: {^t: Text}}}", "add 'pool: N'"),
    (
        OWNING + "structs: {S: {fields: {t: vector<Text; 2>}}}\n"
        "events: {E: {capacity: 1, fields: {^s: S}}}",
        "owning type 'S'",
    ),
)
def test_own_types(refused, text, words):
    refused(text, words)


@cases(
    ("P: {components: {^Positon: {x: 1}}}", "did you mean 'Position'?"),
    ("P: {components: {^Clock: {}}}", "is a resource, not a component"),
    ("P: {components: {Brain: {^ph: 1}}}", "did you mean 'hp'?"),
    ("P: {components: {Frozen: {^x: 1}}}", "no fields"),
    ("P: {components: {Frozen: {}, ^demo::Frozen: {}}}", "given twice"),
    ("P: {components: ^[Frozen]}", "Frozen: {}"),
    ("P: {params: {speed: f32}, components: {Position: {x: ^$sped}}}", "did you mean '$speed'?"),
    ("P: {params: {x: f32}, components: {Position: {x: ^x}}}", "write $x"),
    ("P: {params: {x: f32}, components: {Position: {x: ^$x + 1}}}", "no arithmetic"),
    ("P: {params: {x: f64}, components: {Position: {x: ^$x}}}", "is f64"),
    ("P: {params: {x: i32}, components: {Position: {x: ^$x}}}", "declare the parameter as f32"),
    ("P: {params: {x: u32}, components: {Brain: {hp: ^$x}}}", "is u32"),
    ("P: {params: {x: ^flaot}, components: {Position: {x: $x}}}", "no field type"),
    ("P: {params: {x: f32, y: f32 = ^$x}}", "only a prefab's entities"),
    ("P: {components: {Position: {x: ^$self}}}", "is an entity"),
    ("P: {components: {Brain: {target: ^$b}}, children: {a: {children: {b: {}}}}}", "$a"),
    ("P: {params: {a: entity}, children: {^a: {}}}", "same name as a parameter"),
    ("P: {children: {b: {children: {^a: {}}}}}, Q: {extends: P, params: {a: u8}}", "parameter"),
    ("P: {params: {^self: u8}, children: {^parent: {}}}", "is built in"),
    ("P: {extends: ^P}", "P -> P"),
    ("P: {children: {a: {prefab: Q}}}, Q: {extends: ^P}", "P -> Q -> P"),
    ("P: {extends: ^Nope, components: {Position: {x: $x}}}", "no prefab is named"),
    ("P: {params: {x: f32}}, Q: {extends: P, params: {^x: f64}}", "only its default"),
    ("P: {}, Q: {children: {a: {prefab: P, args: {^x: 1}}}}", "no parameter 'x'"),
    ("P: {}, Q: {children: {a: {prefab: P, ^components: {}}}}", "extends"),
    ("P: {children: {a: {^args: {x: 1}}}}", "add 'prefab:'"),
)
def test_prefabs(refused, text, words):
    refused(f"{STORES}prefabs: {{{text}}}", words)


@cases(
    ("reads: [^Postion]", "did you mean 'Position'?"),
    ("reads: [^children]", "did you mean 'Children'?"),
    ("reads: [^Item]", "is an enum"),
    ("reads: [^Order]", "'writes:'"),
    ("reads: [^[Position]]", "expected a name"),
    ("writes: [^Died]", "'emits:'"),
    ("writes: [^Frozen]", "'changes:'"),
    ("writes: [^Children, ^Followers]", "'changes:'"),
    ("changes: [^Clock, ^Order]", "'writes:'"),
    ("emits: [^Position]", "not an event"),
    ("creates: [^Position]", "not a prefab"),
    ("creates: ^all", "any"),
    ("destroys: ^[Position]", "true or false"),
    ("^read: [Position]", "did you mean 'reads'?"),
    ("when: ^paused", "Clock.paused"),
    ("when: ^Clok.paused", "did you mean 'Clock'?"),
    ("when: Clock.^pause", "did you mean 'paused'?"),
    ("when: Clock.^tick", "must be bool"),
    ("when: ^Brain.hp", "not a resource"),
    ("when: Clock.paused, unless: ^Clock.paused", "never run"),
)
def test_systems(refused, text, words):
    refused(f"{STORES}systems: {{S: {{{text}}}}}", words)


@cases(
    ("Tick: [^Mvoe]", "did you mean 'Move'?"),
    ("A: [B], B: [Move, ^A]", "A -> B -> A"),
    ("Tick: {^systems: [Move]}", "did you mean 'steps'?"),
)
def test_schedules(refused, text, words):
    refused(f"systems: {{Move: {{}}}}\nschedules: {{{text}}}", words)


@cases(
    ("G: [^Positon]", "did you mean 'Position'?"),
    ("G: [^Clock]", "is a resource, not a component or flag"),
    ("^G: []", "has no components"),
    ("G: [Position, ^Position]", "given twice"),
    ("G: [Position, Frozen], H: [^Frozen]", "is in the group 'G' already"),
    ("G: [^Voice]", "it has hooks"),
    ("G: [^NetId]", "its field 'id' has an index"),
    ("G: [^collide::Body]", "it belongs to another module"),
    ("G: [Position], ^H: {components: [Frozen], was: G}", "a save could mean either"),
    ("G: {^members: [Position]}", "did you mean 'components'?"),
)
def test_groups(refused, text, words):
    refused(
        f"""
        import: kiln/collide.yaml
        flags: [Frozen]
        components:
          Position: {{}}
          Voice: {{hooks: true}}
          NetId: {{fields: {{id: {{type: u32, index: true}}}}}}
        resources: {{Clock: {{}}}}
        groups: {{{text}}}
        """,
        words,
    )


def test_every_mistake_is_reported_once_and_in_order(refused):
    error = refused(
        """
        schedules: {Tick: [Move, ^Draw]}
        ^colour: red
        components:
          Health:
            ^polo: 3
            fields: {hp: ^int, ^class: u8, armour: u8 = ^300}
        prefabs:
          Knight: {components: {Health: {hp: 1, class: 2, ^armor: 3}}}
          Captain: {extends: Knight}
        systems: {Move: {reads: [Health], creates: [Captain]}}
        """,
        "7 mistakes",
    )
    lines = [each.location.line for each in error.diagnostics]
    assert lines == sorted(lines)
