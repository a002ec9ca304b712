"""Names that would break the C++ are refused by name; ordinary words are not."""

import pytest


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("enums: {Mode: [^default]}", "such as 'default_value'"),
        ("structs: {A: {fields: {^class: u8}}}", "such as 'class_field'"),
        ("prefabs: {^switch: {}}", "such as 'switch_prefab'"),
        ("prefabs: {P: {params: {^new: u8}, children: {^and: {}}}}", "keyword"),
        ("structs: {A: {fields: {^errno: u8, ^linux: u8, ^stdin: u8}}}", "macro of the C library"),
        ("enums: {E: [^EOF, ^NULL, ^INT_MAX]}", "such as 'eof'"),
        ("enums: {E: [^SDL_QUIT, ^KILN_X]}", "macros begin like this"),
        ("structs: {A: {fields: {^max-hp: u8}}}", "such as 'max_hp'"),
        ("structs: {A: {fields: {^énergie: u8}}}", "such as 'energie'"),
        ("enums: {E: [^2d]}", "such as 'value_2d'"),
        ("flags: [^_Hidden, ^a__b]", "C++ reserves"),
        ("flags: [^" + "A" * 101 + "]", "100 characters"),
        ("components: {^World: {}}", "such as 'WorldComponent'"),
        ("flags: [^Snapshot, ^Capacities, ^AnyPrefab, ^on_added, ^prefab, ^detail]", "generates"),
        ("flags: [^std, ^kiln]", "hide the namespace"),
        ("flags: [^Aux, ^COM1]", "Windows"),
        ("flags: [^count, ^Api, ^core_]\nsystems: {^run: {}, ^SystemBase: {}}", "every system has"),
        ("structs: {^vec2: {}}", "built-in type"),
        ("lists: {^Children: {}}", "built-in list"),
        ("prefabs: {^any: {}}", "'creates: any'"),
        ("components: {^entities: {pool: 1}}", "Capacities"),
    ],
)
def test_refused_alone(refused, text, words):
    refused(text, words)


@pytest.mark.parametrize(
    "text",
    [
        "components: {HPBar: {}, ^HpBar: {}}",
        "structs: {A: {fields: {x: u8, ^with_x: u8}}}",
        "structs: {^with_x: {fields: {x: u8}}}",
        "prefabs: {P: {params: {x: u8}}, Q: {extends: P, params: {^with_x: u8}}}",
        "structs: {A: {fields: {^A: u8}}}",
        "enums: {Item: [a]}\ncomponents: {^Item: {}}",
        "components: {Move: {}}\nsystems: {^Move: {}}",
        "events: {Hit: {capacity: 1}}\nsystems: {^Hit: {}}",
        "flags: [Gang]\nlists: {^Gang: {}}",
        "systems: {Tick: {}}\nschedules: {^Tick: []}",
        "prefabs: {^demo: {}}",
        'kiln: 1\nnamespace: studio::gfx\ntypes: {T: {cpp: ^"gfx::Texture*"}}',
        'flags: [glm]\ntypes: {Point: {cpp: ^"glm::vec2"}}',
    ],
)
def test_a_clash_is_one_error_that_names_both_places(refused, text):
    (mistake,) = refused(text).diagnostics
    (note,) = mistake.notes
    assert note.location != mistake.location


@pytest.mark.parametrize(
    "namespace",
    [
        *(
            "^time",
            "^index",
            "^main",
            "^random",
            "^visit",
            "^std",
            "^kiln",
            "^_private",
            "^my game",
        ),
        *("a::^class", "a::^prefab", "a::^type", "a::^World", "a::^each", "a::^con"),
        *("^'a::'", "^'::a'", "^a::a", "^a.b"),
    ],
)
def test_namespaces(refused, namespace):
    refused(f"kiln: 1\nnamespace: {namespace}")


def test_clashes_between_modules(refused):
    inner = "namespace: demo::physics"
    refused("import: [inner.yaml]\nflags: [^physics]", "a namespace", inner=inner)
    refused("import: [other.yaml]\nflags: [^fx]", "a namespace", other="namespace: fx")
    refused("kiln: 1\nnamespace: ^Fx\nimport: [other.yaml]", "by case", other="namespace: fx")


def test_ordinary_words_are_accepted_as_written(load):
    schema = load(
        """
        kiln: 1
        namespace: studio::time
        enums: {Lever: [On, Off, no, null, y, min, max]}
        flags: [DrawText]
        components:
          Entity: {fields: {on: bool, yes: bool, next: entity, min: u8, max: u8, time: f32}}
          Health: {fields: {assert: u8, size: u8, count: u8, index: u8, Lever: Lever = Off}}
          HealthPool: {pool: 2}
        prefabs:
          Health: {params: {world: u8}}
          World: {}
        """
    )
    assert [x.name for x in schema.enums[0].values] == [
        "On",
        "Off",
        "no",
        "null",
        "y",
        "min",
        "max",
    ]
    assert [x.name for x in schema.components[1].fields][:2] == ["on", "yes"]
