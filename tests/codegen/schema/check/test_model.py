"""What a good schema means."""

import math

import pytest

from kiln.schema import model
from kiln.schema.builtin_types import VectorType
from kiln.schema.model import (
    Builtin,
    Constant,
    ListValue,
    NodeRef,
    ParamRef,
    ParentRef,
    RecordValue,
)


def record(**fields):
    return RecordValue(tuple((name, plain(value)) for name, value in fields.items()))


def plain(value):
    return Constant(value) if isinstance(value, int | float | str) else value


def components(node):
    return {component.name: value for component, value in node.components}


def bodies(node):
    return {child.name: child.body for child in node.children}


def names(items):
    return [item.name for item in items]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("f32 = 1e-3", 0.001),
        ("f64 = 1e-12", 1e-12),
        ("f32 = 2", 2.0),
        ("f32 = -0", -0.0),
        ("f32 = -.inf", -math.inf),
        ("f32 = .NaN", math.nan),
        ("f32 = 3.4028235e38", 3.4028235e38),
        ("i32 = 010", 10),
        ("i32=+1_000", 1000),
        ("u8 = 0xFF", 255),
        ("i8 = -0b11", -3),
        ("i64 = -9223372036854775808", -(2**63)),
        ("u64 = 18446744073709551615", 2**64 - 1),
        ('{type: u8, default: "7"}', 7),
        ("bool = on", True),
        ("bool = False", False),
        ("string<8> = no", "no"),
        ("string<8> = null", "null"),
        ("string<8> = 010", "010"),
        ("string<8> = a = b", "a = b"),
        ("string<8> = $$5", "$5"),
        ('string<8> = ""', ""),
        ('string<8> = "a\\"b\\\\"', 'a"b\\'),
        ("vec2 = [1, 2]", record(x=1.0, y=2.0)),
        ("{type: vec2, default: {y: 2, x: 1}}", record(x=1.0, y=2.0)),
        (
            "array<vector<u8; 2>; 3> = [[1], []]",
            ListValue((ListValue((Constant(1),)), ListValue(()))),
        ),
        ("entity = null", model.NullEntity()),
    ],
)
def test_defaults(load, field, value):
    schema = load(f"structs:\n  A:\n    fields:\n      x: {field}")
    assert repr(schema.structs[0].fields[0].default) == repr(plain(value))


def test_declarations(load):
    schema = load(
        """
        types:
          Point: {cpp: "glm::vec2", include: [<glm/vec2.hpp>, '"my types.h"'], fields: {x: f32}}
          Text: {cpp: "std::string", include: string, owning: true, transient: true}
        enums:
          Item: {doc: Carried., was: Thing, values: {key: , bomb: {doc: Loud., was: [a, b]}}}
        flags: {Player: {doc: The hero.}, Frozen: }
        components:
          Bag: {pool: 8, hooks: true, fields: {stacks: vector<Stack; 20>, note: Text}}
          Marker:
        structs:
          Stack: {fields: {item: Item = bomb, seen: {type: bool, transient: true}}}
        events: {Order: {capacity: 32, inbox: true}}
        lists: {Followers: , Parts: {on_owner_destroyed: destroy}}
        """
    )
    assert schema.entities == 4096
    assert schema.types[0].includes == ("glm/vec2.hpp", "my types.h")
    assert (schema.types[1].owning, schema.types[1].transient) == (True, True)
    item = schema.enums[0]
    assert (item.doc, item.was, item.qualified_name) == ("Carried.", ("Thing",), "demo::Item")
    assert (item.values[1].doc, item.values[1].was) == ("Loud.", ("a", "b"))
    player, _, bag, marker = schema.components
    assert (player.is_flag, player.doc, marker.is_flag) == (True, "The hero.", False)
    assert (bag.pool, bag.hooks) == (8, True)
    assert bag.fields[0].type == VectorType(schema.structs[0], 20)
    assert schema.structs[0].fields[0].default == model.Enumerator("bomb")
    assert schema.structs[0].fields[1].transient
    assert (schema.events[0].capacity, schema.events[0].inbox) == (32, True)
    assert [each.destroys_members for each in schema.lists] == [False, True]


@pytest.mark.parametrize(
    "cpp",
    [
        *("unsigned long long", "const gfx::Texture *", "::Color", "struct Mix_Chunk*", "void*"),
        *("std::array<std::pair<int, float>, 4>", "std::function<void(const A&, int)>"),
        *("void (*)(int)", "a::b<-1>::type", "std::shared_ptr<const Mesh>"),
    ],
)
def test_cpp_types(load, cpp):
    assert load(f'types: {{T: {{cpp: "{cpp}"}}}}').types[0].cpp == cpp


def test_references(load):
    schema = load(
        """
        components: {Link: {fields: {a: entity, b: entity, c: entity, d: entity}}}
        prefabs:
          Knight:
            components: {Link: {a: $self, b: $parent, c: $arm}}
            children:
              arm:
                components: {Link: {a: $self, b: $parent, c: $sword}}
                children:
                  hand: {components: {Link: {a: $parent, b: $sword, c: $leg}}}
                  sword: {prefab: Sword, args: {a: $self, b: $parent, c: $hand}}
              leg: {components: {Link: {a: $sword}}}
              sword: {prefab: Sword}
          Sword: {params: {a: entity, b: entity, c: entity}}
        """
    )
    knight, sword = schema.prefabs
    root, arm, inner = NodeRef(()), NodeRef(("arm",)), NodeRef(("arm", "sword"))
    assert components(knight.root)["Link"] == record(a=root, b=ParentRef(), c=arm)
    parts = bodies(knight.root)
    assert components(parts["arm"])["Link"] == record(a=arm, b=root, c=inner)
    assert components(parts["leg"])["Link"] == record(a=NodeRef(("sword",)))
    held = bodies(parts["arm"])
    assert components(held["hand"])["Link"] == record(a=arm, b=inner, c=NodeRef(("leg",)))
    assert held["sword"].prefab is sword
    assert held["sword"].args == record(a=arm, b=arm, c=NodeRef(("arm", "hand")))


def test_extends_merges(load):
    schema = load(
        """
        flags: [Boss]
        components:
          Body:
            fields: {hp: i64, at: vec2, size: {type: vec2, default: [8, 9]}, path: vector<u8; 3>}
        prefabs:
          Sword: {params: {reach: f32, power: u8}}
          Axe: {params: {reach: f32, power: u8}}
          Knight:
            params: {hp: {type: i32, default: 4, doc: Hits.}, x: u16}
            components: {Body: {hp: $hp, at: {x: $x}, path: [1, 2]}}
            children:
              left: {prefab: Sword, args: {reach: 1}}
              right: {prefab: Sword, args: {reach: 1}}
              head: {doc: On top., components: {Body: {hp: 1}}}
          Captain:
            extends: Knight
            params: {rank: u8, hp: i32 = 12}
            components: {Boss: , Body: {at: {y: 5}, size: {x: 1}, path: [3]}}
            children:
              cape: {}
              head: {components: {Boss: {}}}
              left: {args: {power: $rank}}
              right: {prefab: Axe}
        """
    )
    _, axe, knight, captain = schema.prefabs
    assert captain.extends is knight
    assert names(captain.fields) == ["hp", "x", "rank"]
    hp = captain.fields[0]
    assert (hp.type, hp.default, hp.doc) == (Builtin.I32, Constant(12), "Hits.")
    assert knight.fields[0].default == Constant(4)
    assert components(captain.root) == {
        "Body": record(
            hp=ParamRef("hp"),
            at=record(x=ParamRef("x"), y=5.0),
            size=record(x=1.0, y=9.0),
            path=ListValue((Constant(3),)),
        ),
        "Boss": record(),
    }
    parts = bodies(captain.root)
    assert list(parts) == ["left", "right", "head", "cape"]
    assert parts["left"].args == record(reach=1.0, power=ParamRef("rank"))
    assert (parts["right"].prefab, parts["right"].args) == (axe, record())
    assert components(parts["head"]) == {"Body": record(hp=1), "Boss": record()}
    assert captain.root.children[2].doc == "On top."
    assert list(components(bodies(knight.root)["head"])) == ["Body"]


def test_systems_and_schedules(load):
    schema = load(
        """
        components: {A: , B: , C: }
        resources: {Clock: {fields: {paused: bool, live: bool}}}
        events: {Died: {capacity: 1}, Order: {capacity: 1, inbox: true}}
        prefabs: {P: , Q: }
        systems:
          Move:
            changes: [C, kiln::Children]
            reads: [A, B, C, Children, Died, Order]
            writes: [B, C, Order]
            emits: Died
            creates: [Q, Q]
            when: Clock.live
            unless: [Clock.paused]
          Spawn: {creates: any, destroys: true, main_thread: true}
        schedules:
          Frame: {doc: All., steps: [Tick, Spawn, Tick]}
          Tick: [Move]
        """
    )
    move, spawn = schema.systems
    assert names(move.reads) == ["A", "Died"]
    assert names(move.writes) == ["B", "Order"]
    assert move.changes == (schema.components[2], model.CHILDREN)
    assert (names(move.emits), names(move.creates), move.creates_any) == (["Died"], ["Q"], False)
    assert [(x.field, x.expected) for x in move.conditions] == [("live", True), ("paused", False)]
    assert spawn.creates == schema.prefabs
    assert spawn.creates_any and spawn.destroys and spawn.main_thread
    frame, tick = schema.schedules
    assert (frame.doc, frame.steps, tick.steps) == ("All.", (tick, spawn, tick), (move,))
