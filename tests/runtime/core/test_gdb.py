"""Stops a real program in gdb and prints its values."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from support.cpp import build_cpp, runtime

HERE = Path(__file__).parent
CORE = HERE.parents[2] / "runtime" / "core"

PROGRAM = """
#include "keep/world.cpp"
#include "keep.cpp"
#include "camp/world.cpp"
#include "../../data/camp.hpp"
#include "herd/world.cpp"

using namespace keep;

void stop() {}
void helper(kiln::Entity passed) { stop(); }

struct Game {
  World world;
  void update(kiln::Entity own) { stop(); }
};

void containers() {
  camp::World tents;
  const kiln::Entity scout = camp::pitch(tents);
  const kiln::Map<int, int, 4> pairs = {{2, 5}, {1, 6}};
  stop();
}

void groups() {
  herd::World field;
  const kiln::Entity loose = *field.create(herd::prefab::Sheep{1});
  const kiln::Entity packed = *field.create(herd::prefab::Sheep{2});
  field.remove<herd::Pace>(loose);
  field.get<herd::Place>(packed)->x = 3;
  stop();
}

int main() {
  World world;
  const kiln::Result<kiln::Entity> made = world.create(prefab::Knight{});
  const kiln::Entity knight = *made, null{}, dead = *world.create();
  const kiln::Entity sword = world.get<Brain>(knight)->sword;
  world.destroy(dead);
  world.add(knight, Frozen{});
  world.add(knight, Padded{-3, 0.5, true});
  world.resource<Clock>().tick = ~0ULL;
  world.input<Pad>(1).fire.held = true;
  const kiln::Result<void> sent = world.send(knight, Order{7});
  const auto refused = world.add(dead, Frozen{});
  const kiln::Result<int> failed = kiln::Error{"no"};
  const kiln::String<8> text = "a\\"b";
  const kiln::Vector<int, 4> numbers = {5, 6};
  stop();
  helper(sword);

  Game game;
  const kiln::Entity rock = *game.world.create(prefab::Rock{1.5});
  stop();
  game.update(rock);
  game.world.run<system::Move>();
  const World taken = std::move(world);
  stop();
  containers();
  groups();
}
"""

COMMANDS = """
break stop
break slide
run
up
show knight sword null dead made sent refused failed text numbers world
continue
up
show passed
continue
up
show rock
set $kiln_world = &game.world
show (rock)
set $kiln_world = 0
continue
up
show own
continue
show entity
up 1
show *&entity
continue
up
show (world)
continue
up
set $kiln_world = &tents
show scout pairs
continue
up
set $kiln_world = &field
show loose packed
"""

KNIGHT = (
    "{Frozen = true, Health = {hp = 4}, Brain = {sword = #64.0, friends = {null, null}}, "
    "Padded = {small = -3, wide = 0.5, seen = true}, "
    'Inventory = {stacks = {{item = bomb, count = 1, giver = #64.0}}, label = "pack"}, '
    "Lamp = {watts = 40, bulb = 1}, Children = {#64.0}, "
    "waiting Order = {{number = 7, target = null}}}"
)
SWORD = (
    "{Brain = {sword = #64.0, friends = {#0.0, null}}, Voice = {song = 1}, "
    "owner in Children = #0.0}"
)
ROCK = "#0.0 = {Position = {x = 1.5, y = 0}, Health = {hp = 3}}"


@pytest.fixture(scope="module")
def shown(compiler, generate):
    if shutil.which("gdb") is None:
        pytest.skip("gdb is not installed")
    folder = generate(HERE / "schemas" / "keep.yaml")
    flags = [
        f"-I{generate(HERE.parent / 'data' / 'camp.yaml')}",
        f"-I{generate(HERE / 'schemas' / 'herd.yaml')}",
        "-g",
        *(["-fstandalone-debug"] if "clang" in compiler else []),
    ]
    build_cpp(compiler, folder, PROGRAM, *flags, f"-I{HERE / 'schemas'}", *runtime())

    script = [f"source {CORE / 'gdb' / 'kiln_gdb.py'}", "set width 0"]
    for command in COMMANDS.strip().splitlines():
        verb, *expressions = command.split()
        prints = [f"echo @{each}\\n\nprint {each}" for each in expressions]
        script += prints if verb == "show" else [command]
    (folder / "script.gdb").write_text("\n".join(script) + "\n")
    gdb = ["gdb", "-nx", "-batch", "-x", "script.gdb", "./a.out"]
    done = subprocess.run(gdb, cwd=folder, capture_output=True, text=True, timeout=120, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Python Exception" not in done.stdout + done.stderr
    return dict(re.findall(r"^@(.*)\n\$\d+ = (.*)$", done.stdout, re.MULTILINE))


def test_an_entity_beside_a_world_shows_its_components_lists_and_messages(shown):
    assert shown["knight"] == f"#0.0 = {KNIGHT}"
    assert shown["sword"] == f"#64.0 = {SWORD}"
    assert (shown["null"], shown["dead"]) == ("null", "#128.0 (dead)")


def test_the_world_is_found_in_a_caller_in_a_member_and_in_a_system(shown):
    assert shown["passed"] == f"#64.0 = {SWORD}"
    assert shown["own"] == shown["entity"] == shown["*&entity"] == ROCK


def test_between_two_worlds_the_user_chooses(shown):
    assert shown["rock"] == "#0.0 (in which world? set $kiln_world = &world)"
    assert shown["(rock)"] == ROCK


def test_a_world_shows_its_resources_and_entities(shown):
    assert shown["world"] == (
        "keep::World with 2 of 256 entities = {Clock = {tick = 18446744073709551615, "
        "paused = false, started = true, hero = null, frames = 0}, "
        'Diary = {early = {}, late = {}, order = ""}, '
        "Pad of player 0 = {fire = {held = false, pressed = false}}, "
        "Pad of player 1 = {fire = {held = true, pressed = false}}, "
        f"#0.0 = {KNIGHT}, #64.0 = {SWORD}}}"
    )
    assert shown["(world)"] == "keep::World (moved from)"


def test_results_strings_and_vectors(shown):
    assert shown["made"] == f"ok = {{value = #0.0 = {KNIGHT}}}"
    assert shown["sent"] == "ok"
    assert shown["refused"] == 'error "cannot add Frozen to a dead entity"'
    assert shown["failed"] == 'error "no"'
    assert shown["text"] == r'"a\"b"'
    assert shown["numbers"] == "kiln::Vector with 2 of 4 items = {5, 6}"


def test_a_grouped_component_is_found_whether_or_not_it_is_packed(shown):
    assert shown["loose"] == "#0.0 = {Place = {x = 1}}"
    assert shown["packed"] == "#1.0 = {Place = {x = 3}, Pace = {dx = 1}}"


def test_every_container(shown):
    assert re.sub(r"state = \d+", "state", shown["scout"]) == (
        "#64.0 = {Bag = {worn = torch, effect = {Slow = {factor = 0.25, by = #0.0}}, "
        "counts = {[sword] = 1, [torch] = 2}, "
        "prices = {sword = 10, rope = 20, torch = 30, lamp = 40, fish = 50}, "
        "seen = {sword, torch, lamp}, dice = {state}, depth = cellar, floors = {cellar, roof}, "
        'gold = -12, friend_of = #64.0, tags = {rope, sword, rope}, motto = "Onward", kind = bat}, '
        'Diary = {title = "Notes", path = {{x = 1, y = 2}, {x = 3, y = 4}}, '
        'notes = {["a"] = 1, ["b"] = 2, ["é"] = 3}, ticks = {true, false}}}'
    )
    assert shown["pairs"] == "kiln::Map with 2 of 4 keys = {[1] = 6, [2] = 5}"
