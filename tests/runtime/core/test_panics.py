"""The mistakes in calling code that end the program, each with a message."""

import signal
import subprocess

import pytest

from support.cpp import build_cpp, runtime

SCHEMA = """
kiln: 1
namespace: demo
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
    "World{}.run<system::Split>()": "cannot receive: events cannot be used inside each_parallel",
}

PROGRAM = """
#include "demo/world.cpp"

void demo::system::Split::run() {
  parallel_for(1, [&](std::size_t) { receive<Order>({}, [](const Order&) {}); });
}

int main(int, char** arguments) {
  using namespace demo;
  switch (arguments[1][0]) { CASES }
}
"""


@pytest.fixture(scope="module")
def program(generate):
    folder = generate(SCHEMA)
    cases = "".join(f"case '{n}': (void){call}; break;\n" for n, call in enumerate(CASES))
    flags = ["-DNDEBUG", "-fno-exceptions", "-fno-rtti", *runtime()]
    build_cpp("g++", folder, PROGRAM.replace("CASES", cases), *flags)
    return folder / "a.out"


@pytest.mark.parametrize(("number", "call"), list(enumerate(CASES)))
def test_the_program_ends_with_a_message(program, number, call):
    command = [program, str(number)]
    done = subprocess.run(command, cwd=program.parent, capture_output=True, text=True, check=False)
    assert done.returncode == -signal.SIGABRT
    assert done.stderr.startswith(f"kiln: {CASES[call]}")
