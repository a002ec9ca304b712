"""The mistakes in calling code that end the program, each with a message."""

import signal
import subprocess

import pytest

from support.cpp import build_cpp, runtime

SCHEMA = """
kiln: 1
namespace: demo
components: {Terrain: {pool: 2, fields: {cells: "array<u16; 262144>"}}}
events: {Order: {capacity: 2, inbox: true}}
inputs: {Pad: {players: 2}}
systems: {Split: {writes: Order}}
"""

CASES = {
    "World{{.entities = (1 << 26) + 1}}": "a capacity of 67108865 is above the limit of 67108864",
    "World{{.Order = ~0U}}": "a capacity of 4294967295 is above the limit of 67108864",
    "*World{{.entities = 0}}.create()": "value() of a Result that failed: entity table is full (0)",
    "World{}.create().error()": "error() of a Result that succeeded",
    'kiln::String<2>{std::string_view{"abc"}}': "too long for its kiln::String: abc",
    "kiln::Vector<int, 1>{1, 2}": "too many items for a kiln::Vector",
    "World{}.input<Pad>(2)": "the input Pad has no player 2: they are numbered 0 to 1",
    "in_a_loop([](auto& world) { *world = World{}; })": "cannot assign to a world inside a loop",
    "in_a_loop([](auto& world) { world.reset(); })": "a world was destroyed inside one of its own",
    "in_a_transaction([](auto& world) { *world = World{}; })": "cannot assign to a world inside a",
    "in_a_transaction([](auto& world) { world.reset(); })": "a world was destroyed inside one of",
    "World{}.run<system::Split>()": "cannot receive: events cannot be used inside each_parallel",
}

PROGRAM = """
#include "demo/world.cpp"

#include <cstdlib>
#include <optional>

void demo::system::Split::run() {
  parallel_for(1, [&](std::size_t) { receive<Order>({}, [](const Order&) {}); });
}

void in_a_loop(auto change) {
  std::optional<demo::World> world{std::in_place};
  world->create().value();
  world->each([&](kiln::Entity) { change(world); });
}

void in_a_transaction(auto change) {
  std::optional<demo::World> world{std::in_place};
  const kiln::Transaction open{*world};
  change(world);
}

int main(int, char** arguments) {
  using namespace demo;
  switch (std::atoi(arguments[1])) {
    CASES
    case 100: World{{.Terrain = 1 << 26}}; break;
    case 101:
      static World global;
      global.create().value();
      global.each([](kiln::Entity) { std::exit(7); });
  }
}
"""


@pytest.fixture(scope="module")
def program(generate):
    folder = generate(SCHEMA)
    cases = "".join(f"case {n}: (void){call}; break;\n" for n, call in enumerate(CASES))
    flags = ["-DNDEBUG", "-fno-exceptions", "-fno-rtti", *runtime()]
    build_cpp("g++", folder, PROGRAM.replace("CASES", cases), *flags)
    return folder / "a.out"


@pytest.mark.parametrize(("number", "call"), list(enumerate(CASES)))
def test_the_program_ends_with_a_message(program, number, call):
    command = [program, str(number)]
    done = subprocess.run(command, cwd=program.parent, capture_output=True, text=True, check=False)
    assert done.returncode == -signal.SIGABRT
    assert done.stderr.startswith(f"kiln: {CASES[call]}")


def test_a_world_too_large_for_memory_names_the_store_and_its_size(program):
    done = subprocess.run([program, "100"], capture_output=True, text=True, check=False)
    assert "store Terrain: 67108864 of 524288 bytes each take 33554432 MiB" in done.stderr


def test_exit_inside_a_loop_ends_a_global_world_quietly(program):
    done = subprocess.run([program, "101"], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (7, "")
