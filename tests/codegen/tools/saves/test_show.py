"""`kiln show`, on the saves that the C++ tests load."""

import json
import random
import struct
from pathlib import Path

import pytest

from kiln.cli import main
from kiln.tools.saves.checksum import checksum

FIXTURES = Path(__file__).parents[3] / "runtime/save/fixtures"
SAVE = (FIXTURES / "version1.sav").read_bytes()


@pytest.fixture
def show(tmp_path, capsys):
    def run(data):
        (tmp_path / "slot é.sav").write_bytes(data)
        status = main(["show", str(tmp_path / "slot é.sav")])
        printed = capsys.readouterr()
        assert status == (1 if printed.err else 0)
        return printed.err or json.loads(printed.out, parse_constant=pytest.fail)

    return run


def resealed(data):
    data = data[:12] + struct.pack("<I", len(data)) + data[16:-8]
    return data + struct.pack("<Q", checksum(data))


def test_the_checksum_is_xxh64():
    """A Zstandard frame ends in the low half of the XXH64 of its contents."""
    zstandard = pytest.importorskip("zstandard")
    for size in [*range(70), len(SAVE)]:
        frame = zstandard.ZstdCompressor(write_checksum=True).compress(SAVE[:size])
        assert struct.pack("<Q", checksum(SAVE[:size]))[:4] == frame[-4:]


def test_a_group_is_its_members_in_order(show):
    save = show((FIXTURES.parents[1] / "core/fixtures/grouped.sav").read_bytes())
    assert save["groups"]["Movers"] == ["#4.0", "#1.0", "#2.0", "#3.0", "#0.0", "#64.0", "#5.0"]
    assert save["entities"][4]["components"] == {"Place": {"x": 4}, "Pace": {"dx": 1}}


def test_what_a_system_last_saw_is_apart_from_the_components(show):
    save = show((FIXTURES.parents[1] / "core/fixtures/watched.sav").read_bytes())
    changed = save["entities"][1]
    assert changed["components"] == {"Hp": {"value": 20}}
    assert changed["watched"] == {"Bars/Hp": {"value": 2}}
    assert len(save["events"]["Bars/Hp"]["waiting"]) == 1


def test_it_prints_everything(show):
    save = show(SAVE)
    hero, squire, *_, page, missile = save["entities"]
    assert (save["schema"], len(save["entities"])) == ("release", 6)
    assert save["resources"]["Clock"] == {"tick": 1000, "hero": hero["entity"]}
    assert save["events"]["Died"]["seen"] == {"Mourn": 1, "Bury": 0}
    assert save["events"]["Died"]["waiting"][1] == {"who": page["entity"]}
    assert hero["components"]["Player"] == {}
    assert hero["components"]["Health"] == {"hp": -4, "max_hp": 12, "alert": True}
    assert hero["components"]["Record"] == {"weight": 72.5, "score": 255, "steps": 2**60}
    assert hero["components"]["Bag"]["label"] == "Zoë's"
    assert hero["components"]["Bag"]["stacks"][1]["item"] == "blue_potion"
    assert hero["lists"]["Followers"] == [page["entity"], squire["entity"]]
    assert squire["messages"] == {"Order": [{"number": 7}, {"number": 8}]}
    assert squire["components"]["Brain"]["patrol"]["progress_"]["waiting"] == 4
    assert missile["components"]["Missile"] == {"target": "#0.0", "victim": "#129.0"}


def test_it_names_prefabs_if_the_save_does(show):
    save = show((FIXTURES / "version1_origins.sav").read_bytes())
    prefabs = [entity.get("prefab") for entity in save["entities"]]
    assert prefabs == ["Knight", "Knight", "Knight.sword", "Knight.sword", "Rock", None]


@pytest.mark.parametrize(
    ("number", "shown"),
    [(0.1, 0.1), (3.4028235e38, 3.4028235e38), (float("nan"), "nan"), (float("-inf"), "-inf")],
)
def test_floats_are_short_and_valid_json(show, number, shown):
    save = show(resealed(SAVE.replace(struct.pack("<f", 1.5), struct.pack("<f", number))))
    assert save["entities"][0]["components"]["Position"]["x"] == shown


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "the save is empty"),
        (b"kiln: 1\n", "not a Kiln save"),
        (SAVE[:5], "truncated"),
        (SAVE[:-1], "truncated"),
        (SAVE + b"\n", "longer than it says"),
        (SAVE[:8] + b"\x63" + SAVE[9:], "newer Kiln"),
        (SAVE[:15] + b"\x7f" + SAVE[16:], "too large"),
        (SAVE.replace(b"Mana", b"Mama"), "checksum is wrong"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_the_reason(show, data, reason):
    said = show(data)
    assert "slot é.sav: " in said
    assert reason in said


def test_no_contents_cause_an_internal_error(show):
    chance = random.Random(1)
    outcomes = set()
    for _ in range(100):
        data = bytearray(SAVE)
        for _ in range(chance.randint(1, 3)):
            data[chance.randrange(16, len(data))] = chance.choice([0, 1, 7, 8, 9, 0x80, 0xFF])
        shown = show(resealed(bytes(data)))
        assert isinstance(shown, dict) or "the save is damaged" in shown
        outcomes.add(type(shown))
    assert outcomes == {dict, str}


def test_every_container_is_shown_by_name(show):
    save = show((FIXTURES.parents[1] / "data/fixtures/version2.sav").read_bytes())
    mule, scout = (each["components"] for each in save["entities"])
    assert (mule["Bag"]["worn"], mule["Bag"]["kind"]) == (None, None)
    assert list(scout["Bag"].pop("dice")) == ["state"]
    assert scout["Bag"] == {
        "worn": "torch",
        "effect": {"Slow": {"factor": 0.25, "by": "#0.0"}},
        "counts": {"sword": 1, "torch": 2},
        "prices": {"sword": 10, "rope": 20, "torch": 30, "lamp": 40, "fish": 50},
        "seen": ["sword", "torch", "lamp"],
        "depth": "cellar",
        "floors": ["cellar", "roof"],
        "gold": -12,
        "friend_of": "#64.0",
        "tags": ["rope", "sword", "rope"],
        "motto": "Onward",
        "kind": "bat",
    }
    assert scout["Diary"] == {
        "title": "Notes",
        "path": [{"x": 1, "y": 2}, {"x": 3, "y": 4}],
        "notes": {"a": 1, "b": 2, "é": 3},
        "ticks": [True, False],
    }
