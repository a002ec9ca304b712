"""Designers' tables, in CSV as spreadsheets save it and in YAML."""

import pytest

from kiln.base import limits
from kiln.base.diagnostics import SchemaError
from kiln.cli import main
from kiln.render import render, table_data
from kiln.schema import model

SCHEMA = """
enums: {Item: [key, bomb]}
structs:
  Burn: {fields: {damage: i32 = 1}}
  Stats:
    fields:
      max_hp: i32 = 3
      speed: f32
      flies: bool
      at: {type: vec2, default: [1, 2]}
      name: string<12>
      drops: optional<Item>
      burn: optional<Burn>
      prices: array<u16; Item>
      path: vector<u8; 3>
      next: row<Foes>
tables: {Foes: {row: Stats, file: FILE}}
"""
CLEAN = "key,max_hp,speed,flies,name\nbat,1200,2.5,true,Größe\nslime,2,0.125,false,\n"


@pytest.fixture
def table(load, tmp_path):
    def run(text, name="foes.csv", more=""):
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return load(SCHEMA.replace("FILE", name) + more)

    return run


def plain(value):
    match value:
        case model.RecordValue(fields):
            return {name: plain(part) for name, part in fields}
        case model.ListValue(items):
            return [plain(item) for item in items]
        case model.Enumerator(name):
            return name
    return value.value


def rows(schema):
    return {row.key: plain(row.value) for row in schema.tables[0].rows}


def test_csv_and_yaml_give_the_same_rows(table):
    from_csv = table(
        "id,at.y,drops,burn.damage,prices.bomb,path,next,name,was\n"
        'bat,5,key,4,9,"[1, 2]",big bat,$5 [a],"[a, b]"\n'
        "big bat\n"
    )
    from_yaml = table(
        "bat: {was: [a, b], name: '$$5 [a]', at: {y: 5}, drops: key, burn: {damage: 4},\n"
        "      prices: {bomb: 9}, path: [1, 2], next: big bat}\n"
        "big bat:\n",
        "foes.yaml",
    )
    bat = {"at": {"x": 1, "y": 5}, "name": "$5 [a]", "drops": ["key"], "burn": [{"damage": 4}]}
    bat |= {"prices": [0, 9], "path": [1, 2], "next": "big bat"}
    for schema in (from_csv, from_yaml):
        assert rows(schema) == {"bat": bat, "big bat": {}}
        assert schema.tables[0].table.former_keys == {"bat": ("a", "b")}


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        f"```csv\n{CLEAN}```\n",
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "sep=;\nkey;max_hp;speed;flies;name\nbat;1.200;2,5;WAHR;Größe\nslime;2;0,125;FALSCH;\n",
        'Foes, by hand,,,,\n,,,,\n,Max HP,Speed (px),Flies,Name\nbat,"1,200",2.50,TRUE,Größe\n'
        ",,,,\nslime,2.0,1.25E-01,FALSE\n\n",
        ',key, max_hp, speed, flies, name,# notes,\n,bat, 1 200, "2,5", 1, Größe ,fast\n'
        ',# wasp,9\n,slime,2,"0,125",no,,,\n',
    ],
)
def test_a_file_as_spreadsheets_save_it_reads_like_a_clean_one(table, saved):
    assert rows(table(saved)) == {
        "bat": {"max_hp": 1200, "speed": 2.5, "flies": True, "name": "Größe"},
        "slime": {"max_hp": 2, "speed": 0.125, "flies": False},
    }


@pytest.mark.parametrize(
    ("saved", "field", "value"),
    [
        ("key,speed\na,1.250", "speed", 1.25),
        ("key;speed\na;1,250", "speed", 1.25),
        ("key;speed\na;1.250\nb;0.5", "speed", 1.25),
        ("key;speed\na;1.250\nb;2.000,5", "speed", 1250),
        ('key,speed\na,"1,250"\nb,"0,5"', "speed", 1.25),
        ("key,max_hp\na,\u22127", "max_hp", -7),
        ("name,speed\na,1", "name", "a"),
        ("key,drops\na,Bomb", "drops", ["bomb"]),
        ("Speed\n#,speed\na,1", "speed", 1),
    ],
)
def test_a_cell_is_read_as_the_rest_of_its_file_says(table, saved, field, value):
    assert rows(table(saved))["a"][field] == value


@pytest.mark.parametrize(
    ("saved", "place", "words"),
    [
        ("key,speed,max_hp\nbat,1,lots", "2:7", "column 'max_hp': expected a value of type i32"),
        ("key,max_hp\nbat,2.5", "2:5", "column 'max_hp': expected a value of type i32"),
        ("key,max_hp\nbat,1.2E+09", "2:5", "column 'max_hp': expected a value of type i32"),
        ('key,name,at.x,at.y\nbat,"a,\nb",1, up', "3:7", "column 'at.y': expected"),
        ("key,drops\nbat,bom", "2:5", "did you mean 'bomb'?"),
        ("key,next\nbat,cat", "2:5", "column 'next': the table 'Foes' has no row 'cat'"),
        ('key,path\nbat,"[1, 300]"', "2:5", "column 'path': '300' does not fit in u8"),
        ("key,name\nbat,#REF!", "2:5", "the spreadsheet's error"),
        ("key,name\n#N/A,a", "2:1", "the spreadsheet's error"),
        ('key,speed\nbat,"1,250"', "2:5", "'1,250' is ambiguous: it may be 1250 or 1.25"),
        ("key;speed\nbat;1.250", "2:5", "is ambiguous"),
        ('key,speed\nbat,1.250\nrat,"1,5"', "2:5", "is ambiguous"),
        ("key,max_hp\nbat,1.000", "2:5", "is ambiguous"),
        ("key,speed\nbat,1,5", "2:7", "'5' is under no heading"),
        ("key,sped\nbat,1", "1:5", "did you mean 'speed'?"),
        ("key,speed.x\nbat,1", "1:5", "'f32' has no field 'x'"),
        ("key,at,at.x\nbat,,", "1:8", "the column 'at' fills the same field"),
        ("key,speed\nbat,1\n,2", "3:1", "this row has no key"),
        ("key,speed\nbat,1\nbat,2", "3:1", "the key 'bat' is given twice"),
        ("key,was\nbat,\nrat,bat", "3:5", "column 'was': the key 'bat' is given twice"),
        ("key,speed\na,1\nb,2\nTotal,3", "4:1", "looks like a sum of the others"),
        ("key,speed\nnull,1", "2:1", "it stands for no row"),
        ("bat,1,2\nkey,speed,max_hp\nrat,1,2", "1:1", "it is above the header on line 2"),
        ('key,name\nbat,"open\nrat,a', "2:1", "this row is not CSV"),
        ("key,name\nbat,Gr\xf6\xdfe".encode("cp1252"), "2:7", "this table is not UTF-8"),
        ("\n,,\n", "1:1", "this table has no header"),
    ],
)
def test_a_mistake_in_csv_is_named_once_at_its_cell(table, saved, place, words):
    with pytest.raises(SchemaError) as caught:
        table(saved)
    assert len(caught.value.diagnostics) == 1, caught.value
    assert f"foes.csv:{place}: error: " in str(caught.value)
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("saved", "place", "words"),
    [
        ("bat: {max_hp: 1}\nrat:\n  max_hp: x", "3:11", "column 'max_hp' of 'rat': expected"),
        ("bat: {sped: 1}", "1:7", "did you mean 'speed'?"),
        ("bat: 3", "1:6", "row 'bat': expected a mapping"),
        ("bat: {}\nbat: {}", "2:1", "'bat' is given twice"),
        ("- bat", "1:1", "expected a mapping from keys to rows"),
        ("", "1:1", "expected a mapping from keys to rows"),
    ],
)
def test_a_mistake_in_yaml_is_named_once_at_its_value(table, saved, place, words):
    with pytest.raises(SchemaError) as caught:
        table(saved, "foes.yaml")
    assert len(caught.value.diagnostics) == 1, caught.value
    assert f"foes.yaml:{place}: error: " in str(caught.value)
    assert words in str(caught.value)


ONE = "tables: {T: {row: S, file: t.yaml}}\nstructs: {S: {}}\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (ONE.replace("t.yaml", "^tt.yaml"), "did you mean 't.yaml'?"),
        (ONE.replace("t.yaml", "^t.xlsx"), "save it as CSV or YAML"),
        (ONE.replace("{T: {row: S, ", "{^T: {"), "has no 'row:'"),
        (ONE.replace("row: S", "row: ^C") + "components: {C: {}}", "is a component, not a struct"),
        (ONE.replace("{T", "{^T").replace("S: {}", "S: {fields: {e: entity}}"), "hold an entity"),
        (ONE + "systems: {Go: {writes: [^T]}}", "only its file changes it"),
        (ONE + "systems: {^rows: {reads: [T]}}", "it has a member of this name"),
        (ONE + "components: {^table: {}}", "they are in that namespace"),
        (ONE.replace("{T", "{^T") + "flags: [T]", "'reads:' could mean either"),
        (ONE + "components: {C: {fields: {r: row<T> = ^b}}}", "has no row 'b'"),
    ],
)
def test_mistakes_in_the_schema(refused, text, words):
    refused(text, words, t="a: {}")


def test_a_schemas_own_names_keep_working(load, tmp_path):
    load("components: {table: {}, row: {}}\nsystems: {rows: {reads: [table]}}")
    (tmp_path / "t.csv").write_text("key,was,$was\na,1,b")
    own = load("structs: {S: {fields: {was: u8}}}\ntables: {T: {row: S, file: t.csv}}")
    assert own.tables[0].rows == (
        model.Row("a", model.RecordValue((("was", model.Constant(1)),)), ("b",)),
    )


@pytest.mark.parametrize(
    ("limit", "words"),
    [("TABLE_ROWS", "more rows"), ("TABLE_VALUES", "more cells"), ("TABLE_FILE_BYTES", "larger")],
)
def test_a_table_past_a_limit_is_refused(table, monkeypatch, limit, words):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(SchemaError, match=f"{words} than the limit of 1"):
        table(CLEAN)


def test_an_edit_changes_one_generated_file(table):
    more = "components: {Foe: {fields: {kind: row<Foes> = slime}}}"
    before = render(table(CLEAN, more=more))
    after = render(table(CLEAN.replace("bat,1200", "rat,1\nbat,7"), more=more))
    assert before.keys() == after.keys()
    assert [x for x in before if before[x] != after[x]] == ["demo/detail/parts/foes_rows.cpp"]


def test_the_commands_know_tables(table, tmp_path, capsys):
    schema = table(CLEAN, more="systems: {Chase: {reads: [Foes]}}")
    file, out = str(tmp_path / "main.yaml"), tmp_path / "out"
    assert main(["tables", file, "-o", str(out)]) == 0
    assert out.read_bytes() == table_data.pack(schema)
    assert main(["tables", file, "-o", str(tmp_path / "foes.csv")]) == 2
    assert main(["generate", file, "-o", str(tmp_path), "--list"]) == 0
    assert f"table {tmp_path / 'foes.csv'}\n" in capsys.readouterr().out
    for form in ("dot", "svg", "markdown"):
        assert main(["graph", file, "--format", form]) == 0
        assert "Foes" in capsys.readouterr().out


def test_paths_are_generated_only_for_a_watcher(table, tmp_path):
    table(CLEAN)
    for flags in ([], ["--watch-tables"]):
        out = tmp_path / f"out{len(flags)}"
        assert main(["generate", str(tmp_path / "main.yaml"), "-o", str(out), *flags]) == 0
        text = "".join(path.read_text() for path in out.rglob("*.?pp"))
        assert (str(tmp_path) in text) == ("watch" in text) == bool(flags)
