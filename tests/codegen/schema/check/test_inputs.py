"""`inputs:` and the field type `button`."""

import pytest

from kiln.schema.model import Builtin, Component

CONTROLS = """
inputs:
  Controls:
    players: 2
    fields:
      move: {type: vec2, bind: [keys.wasd, pad.left_stick]}
      fire: {type: button, bind: key.space}
      slot: u8 = 3
systems:
  Steer: {reads: [Controls]}
  Other: {}
"""


def test_the_model(load):
    schema = load(CONTROLS)
    (controls,) = schema.inputs
    assert controls.players == 2
    assert [(each.type, each.bind) for each in controls.fields] == [
        (Builtin.VEC2, ("keys.wasd", "pad.left_stick")),
        (Builtin.BUTTON, ("key.space",)),
        (Builtin.U8, ()),
    ]
    assert schema.systems[0].reads == (controls,)
    assert load("inputs: {Controls: {}}").inputs[0].players == 1


@pytest.mark.parametrize("own", ["structs: {button: {}}", "enums: {button: [a]}"])
def test_a_schemas_own_button_wins(load, own):
    schema = load(own + "\nresources: {Menu: {fields: {a: button, b: array<button; 2>}}}")
    first, second = schema.resources[0].fields
    assert first.type is second.type.element is (*schema.structs, *schema.enums)[0]


def test_a_component_may_be_named_button(load):
    (component,) = load("components: {button: {fields: {state: button}}}").components
    assert isinstance(component, Component)
    assert component.fields[0].type is Builtin.BUTTON


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("inputs: {A: {}, ^B: {}}", "a schema has at most one"),
        ("inputs: {A: {players: ^9}}", "past the limit of 8"),
        ("inputs: {A: {players: ^0}}", "at least 1"),
        ("inputs: {A: {fields: {^a: entity}}}", "cannot hold an entity"),
        (
            "structs: {S: {fields: {e: array<entity; 2>}}}\ninputs: {A: {fields: {^a: S}}}",
            "cannot hold an entity",
        ),
        (
            "structs: {S: {fields: {e: {type: u8, transient: true}}}}\n"
            "inputs: {A: {fields: {^a: S}}}",
            "cannot hold anything transient",
        ),
        (
            "types: {T: {cpp: T, owning: true, transient: true}}\ninputs: {A: {fields: {^a: T}}}",
            "holds the owning type",
        ),
        ("inputs: {^A: {fields: {a: array<u8; 4097>}}}", "limit of 4,096 bytes"),
        ("inputs: {A: {fields: {a: {type: button, bind: [key.a, ^key.a]}}}}", "given twice"),
        ("inputs: {A: {fields: {a: {type: button, bind: ^space}}}}", "key.space"),
        ("resources: {A: {fields: {a: {type: button, ^bind: key.a}}}}", "is not a key"),
        ("inputs: {A: {}}\nsystems: {S: {writes: ^A}}", "name it under 'reads:'"),
        ("inputs: {A: {}}\nsystems: {^input: {reads: A}}", "has a member of this name"),
        ("inputs: {A: {}}\nsystems: {^A: {}}", "has the same name"),
    ],
)
def test_mistakes(refused, text, words):
    refused(text, words)


def test_a_modules_input_counts_too(refused):
    refused(
        "import: lib.yaml\ninputs: {^B: {}}", "at most one", lib="namespace: m\ninputs: {A: {}}"
    )


def test_the_generated_code(load, build):
    source = """
    #include <demo/world.cpp>
    #include <demo/world.hpp>
    #include <type_traits>

    using namespace demo;
    int seen = 0;
    int input(int number) { return number; }
    int slot_of(kiln::Access<const Controls> access) { return access.input<Controls>(1).slot; }

    void system::Steer::run() {
      static_assert(std::is_same_v<decltype(input<Controls>()), const Controls&>);
      seen = input<Controls>().slot * 10 + slot_of(*this);
    }
    void system::Other::run() { seen += input(100); }

    int main() {
      World world;
      const auto hash = world.hash();
      const Snapshot before{world};
      world.input<Controls>(1) = {.fire = {.held = true}, .slot = 7};
      world.restore(before).value();
      world.run<system::Steer>();
      world.run<system::Other>();
      const auto& info = *kiln::detail::Inside::core(world).schema.input;
      const bool described = info.players == 2 && info.bindings[0][1] == "pad.left_stick" &&
                             info.bindings[2].empty() && is_button(info.type.fields[1].type);
      return seen == 137 && world.hash() == hash && described ? 0 : 1;
    }
    """
    build(load(CONTROLS), source.replace("system::", "demo::system::"), run=True)
