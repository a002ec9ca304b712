"""`kiln diff`: what it says, and its exit status."""

import pytest

from kiln.cli import main


@pytest.fixture
def diff(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(old, new, namespace="demo"):
        (tmp_path / "old.yaml").write_text(f"kiln: 1\nnamespace: demo\n{old}\n")
        (tmp_path / "new.yaml").write_text(f"kiln: 1\nnamespace: {namespace}\n{new}\n")
        status = main(["diff", "old.yaml", "new.yaml"])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


def fields(text):
    return f"components: {{Health: {{fields: {{{text}}}}}}}"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (fields("hp: i16, max: i16"), fields("max: f32, armour: u8, hp: i64")),
        (fields("hp: i32"), fields("life: {type: i32, was: [hp, points]}")),
        (fields("a: u8, b: f32"), fields("a: {type: f32, was: b}, b: {type: u8, was: a}")),
        (fields("a: {type: f32, was: b}, b: {type: u8, was: a}"),) * 2,
        (fields("at: 'array<u8; 2>'"), fields("at: 'vector<u16; 2>'")),
        (fields("hp: i32, cache: {type: u8, transient: true}"), fields("hp: i32")),
        ("flags: [Hurt]", "components: {Hurt: {pool: 4096, fields: {ticks: u8}}}"),
        ("entities: 10", "entities: 11"),
        ("inputs: {Pad: {fields: {fire: button}}}", ""),
        (
            fields("a: button"),
            fields("a: Key") + "\nstructs: {Key: {fields: {held: bool, pressed: u8}}}",
        ),
    ],
)
def test_a_change_that_loses_nothing(diff, old, new):
    assert diff(old, new) == (0, "every save loads, with all its data\n")


def test_a_group_changes_only_the_order(diff):
    loose = fields("hp: i32")
    grouped = f"{loose}\ngroups: {{Living: [Health]}}"
    renamed = f"{loose}\ngroups: {{Alive: {{components: [Health], was: Living}}}}"
    for old, new, note in [(loose, grouped, "is a new group"), (grouped, loose, "is no longer a")]:
        status, printed = diff(old, new)
        assert status == 0
        assert f"note: Living {note}" in printed
    assert diff(grouped, renamed) == (0, "every save loads, with all its data\n")


def test_a_loss_has_its_place_and_a_likely_rename(diff):
    assert diff(fields("hp: i32, max_hp: i32"), fields("hp: i32, max: i32")) == (
        1,
        "new.yaml:3:41: lost: Health.max_hp is no longer saved\n"
        "  hint: if it is now 'max', give that `was: max_hp`\n"
        "1 change affects saved data\n",
    )


@pytest.mark.parametrize(
    ("old", "new", "hint"),
    [
        (fields("hp: i32"), fields("points: i32"), "'points', give that `was: hp`"),
        (fields("b: {type: u8, was: a}"), fields("c: u8"), "'c', give that `was: [a, b]`"),
        (
            "components: {Mana: {fields: {m: u8}}, Health: {fields: {hp: i32}}}",
            "components: {Life: {fields: {hp: i32}}, Speed: {fields: {v: f32}}}",
            "'Life', give that `was: Health`",
        ),
        ("flags: [Frozen, Player]", "flags: [Boss, IsFrozen, Player]", "'IsFrozen', give"),
        (
            "enums: {E: [key, bomb]}\n" + fields("e: E"),
            "enums: {E: [key, grenade]}\n" + fields("e: E"),
            "'grenade', give that `was: bomb`",
        ),
    ],
)
def test_it_suggests_was(diff, old, new, hint):
    status, said = diff(old, new)
    assert status == 1
    assert hint in said
    assert said.count("if it is now") == 1


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (fields("hp: i32, name: string<8>"), fields("hp: i32, alert: bool")),
        (fields("hp: i32"), fields("hp: {type: i32, transient: true}")),
        ("components: {Mana: {fields: {m: u8}}}", "components: {Speed: {fields: {v: f32}}}"),
    ],
)
def test_it_suggests_nothing_unlikely(diff, old, new):
    status, said = diff(old, new)
    assert (status, "lost: " in said, "hint" in said) == (1, True, False)


def test_a_restart_and_a_forgotten_name_are_no_loss(diff):
    routine = "routines: {{R: {{body: 'wait({})'}}}}\n"
    status, said = diff(
        routine.format(1) + fields("r: {type: R, was: q}"), routine.format(2) + fields("r: R")
    )
    assert status == 0
    assert "restarted: Health.r starts again" in said
    assert "note: Health.r no longer has `was: q`" in said


def test_a_mask_whose_bits_move_is_a_loss(diff):
    schema = "enums: {{Layer: [{}]}}\n" + "components: {{Body: {{fields: {{hits: {}}}}}}}"
    mask = "{type: u8, default: [wall]}"
    assert diff(schema.format("hero, wall", mask), schema.format("hero, wall, pit", mask))[0] == 0
    assert diff(schema.format("hero, wall", "u8"), schema.format("pit, hero, wall", "u8"))[0] == 0
    status, said = diff(schema.format("hero, wall", mask), schema.format("hero, pit, wall", mask))
    assert status == 1
    assert "changed: Layer is used in masks, where the bit of 'wall'" in said


def test_fewer_entities_and_another_game_are_refusals(diff):
    assert "refused: entities if a save has more than 9" in diff("entities: 10", "entities: 9")[1]
    assert "another game's" in diff("flags: [A, B, C]", "flags: [A]", namespace="other")[1]
    assert diff("flags: [A]", "flags: [A]", namespace="other")[0] == 0


def test_a_modules_names_keep_their_namespace(diff, tmp_path):
    for file, body in {"a": "Body: {}", "b": "Solid: {was: Body}"}.items():
        (tmp_path / f"{file}.yaml").write_text(f"kiln: 1\nnamespace: physics\nflags: {{{body}}}")
    assert diff("import: [a.yaml]", "import: [b.yaml]")[0] == 0
    assert "lost: physics::Body" in diff("import: [a.yaml]", "flags: [Body]")[1]


def test_a_mistake_in_either_schema_is_reported(diff):
    status, said = diff("flags: [class]", "")
    assert status == 1
    assert said.startswith("old.yaml:3:9: error:")


def test_a_component_that_a_prefab_gains_is_noted_unless_it_is_required(diff):
    old = "components: {Foe: {}}\nprefabs: {Bat: {children: {wing: {components: {Foe: {}}}}}}"
    new = old.replace("{Foe: {}}", "{Foe: {}, Poison: {}}")
    status, text = diff(old, new)
    assert status == 0
    assert "note: Bat.wing now has 'Poison', which its saved entities will lack" in text
    assert "`requires: [Poison]`" in text
    assert "with all its data" not in text

    cured = new.replace("Foe: {}", "Foe: {requires: Poison}", 1)
    assert diff(old, cured) == (0, "every save loads, with all its data\n")


@pytest.mark.parametrize(
    ("new", "words"),
    [
        (fields("hp: {type: i32, index: unique}"), "refused: Health.hp if two entities"),
        (
            "components: {Health: {requires: Scar, fields: {hp: i32}}, Scar: {pool: 2}}",
            "refused: Health if more than 2 entities",
        ),
    ],
)
def test_a_new_rule_that_a_save_may_break(diff, new, words):
    status, text = diff(fields("hp: i32"), new)
    assert (status, words in text) == (1, True)


def holder(kind, items="a, b", more=""):
    declared = f"enums: {{E: {{values: {{{items}}}}}}}\n{more}\n"
    return declared + f"resources: {{R: {{fields: {{f: '{kind}'}}}}}}"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (holder("u8"), holder("optional<u16>"), ""),
        (holder("optional<u8>"), holder("u8"), "refused: R.f whatever its value"),
        (holder("optional<u16>"), holder("optional<u8>"), "R.f[] if its value does not fit"),
        (holder("variant<u8; E>"), holder("variant<E; f32; u8>"), ""),
        (holder("variant<u8; E>"), holder("variant<E>"), "if it is 'u8', which variant<E> no"),
        (
            holder("variant<u8; S>", more="structs: {S: {}}"),
            holder("variant<T; u8>", more="structs: {T: {was: S}}"),
            "",
        ),
        (holder("map<E; u8; 9>"), holder("map<E; u8; 2>"), ""),
        (holder("map<u8; u8; 2>"), holder("map<i16; u8>"), ""),
        (holder("map<u8; u8>"), holder("map<u8; u8; 2>"), "if it has more than 2"),
        (holder("map<E; u8>"), holder("map<E; u8>", "c: {was: [a, b]}"), "now both 'c'"),
        (holder("map<u8; u8>"), holder("vector<u8>"), "whatever its value"),
        (holder("array<u8; E>"), holder("array<u8; E>", "c, b, a"), ""),
        (holder("array<u8; E>"), holder("array<u8; E>", "b"), "lost: R.f.a is no longer saved"),
        (holder("array<u8; 2>"), holder("array<u8; E>"), ""),
        (holder("vector<E>"), holder("set<E>", "c: {was: [a, b]}"), ""),
        (holder("set<E>"), holder("set<E>", "b"), "R.f[] if it is 'a'"),
        (holder("rng"), holder("rng = 4"), ""),
        (holder("rng"), holder("u64"), "whatever its value"),
        (holder("string<4>"), holder("string"), ""),
        (holder("string"), holder("string<4>"), "if it is too long"),
        (holder("vector<u8; 4>"), holder("vector<u8>"), ""),
        (holder("vector<u8>"), holder("vector<u8; 4>"), "if it has more than 4"),
        (holder("E"), holder("E", "b: -4, a: 9"), ""),
    ],
)
def test_a_change_to_a_container(diff, old, new, said):
    status, printed = diff(old, new)
    assert status == bool(said), printed
    assert said in printed


def test_a_row_that_has_gone_is_a_refusal_unless_another_claims_it(diff, tmp_path):
    files = {"both": "bat: {}\nrat: {}", "one": "bat: {}", "heir": "bat: {was: rat}"}
    schemas = {}
    for name, rows in files.items():
        (tmp_path / f"{name}.yaml").write_text(rows)
        table = (
            f"structs: {{S: {{fields: {{hp: u8}}}}}}\ntables: {{T: {{row: S, file: {name}.yaml}}}}"
        )
        schemas[name] = holder("row<T>", more=table)
    assert "if it is 'rat', which 'T' no longer has" in diff(schemas["both"], schemas["one"])[1]
    assert diff(schemas["both"], schemas["heir"])[0] == 0
