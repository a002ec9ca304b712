"""`requires:`, `index:`, and the keys of systems that watch, sort, clone and observe."""

import pytest

from kiln.schema.model import Index


def test_requirements_are_listed_in_an_order_to_add_them(load):
    schema = load(
        "flags: {Boss: {requires: Foe}, Seen: {}}\n"
        "components: {Foe: {requires: [Health, Seen]}, Health: {requires: [Body]}, Body: {}}\n"
        "prefabs: {Ogre: {components: {Boss: {}, Body: {}}}}"
    )
    boss = next(each for each in schema.components if each.name == "Boss")
    assert [each.name for each in boss.requires] == ["Body", "Health", "Seen", "Foe"]
    held = [component.name for component, _ in schema.prefabs[0].root.components]
    assert held == ["Boss", "Body", "Health", "Seen", "Foe"]


def test_an_index_is_shared_or_unique(load):
    fields = "a: {type: u8, index: yes}, b: {type: vec2, index: unique}, c: {type: u8, index: no}"
    (component,) = load(f"components: {{A: {{fields: {{{fields}}}}}}}").components
    assert [each.index for each in component.fields] == [Index.SHARED, Index.UNIQUE, None]


def test_watching_includes_reading(load):
    schema = load("components: {A: {}, B: {}}\nsystems: {S: {watches: [A, B], writes: B}}")
    (system,) = schema.systems
    assert (system.reads, system.writes) == (schema.components[:1], schema.components[1:])
    assert system.watches == schema.components


def test_the_new_calls_take_no_name_from_a_schema_without_them(load):
    schema = load("components: {clone: {}, find: {}}\nsystems: {changed: {reads: [clone, find]}}")
    assert len(schema.systems[0].reads) == 2


INDEXED = "components: {A: {fields: {a: {type: u8, index: true}}}}\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("components: {A: {requires: [B]}, B: {requires: [^A]}}", "requires itself: A -> B -> A"),
        ("components: {A: {requires: ^R}}\nresources: {R: {}}", "is a resource"),
        ("components: {A: {fields: {a: {type: u8, index: ^many}}}}", "true or unique"),
        ("components: {A: {hooks: true, fields: {^a: {type: u8, index: true}}}}", "has hooks"),
        ("components: {A: {fields: {^a: {type: u8, index: true, transient: true}}}}", "transient"),
        ("components: {A: {fields: {^a: {type: array<entity; 2>, index: true}}}}", "inside it"),
        ("resources: {A: {fields: {a: {type: u8, ^index: true}}}}", "not a key"),
        (INDEXED + "systems: {S: {writes: [^A]}}", "'changes:'"),
        (INDEXED + "systems: {S: {^changed: [A]}}", "did you mean 'watches'?"),
        ("events: {E: {capacity: 1}}\nsystems: {S: {watches: [^E]}}", "cannot be watched"),
        ("systems: {S: {observer: true, ^destroys: true}}", "is an observer"),
        ("components: {A: {}}\nsystems: {S: {observer: true, ^writes: A}}", "is an observer"),
    ],
)
def test_a_mistake(refused, text, words):
    refused(text, words)
