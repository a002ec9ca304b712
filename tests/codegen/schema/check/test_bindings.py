"""The names in a `bind` list."""

import pytest


def schema(kind, bind):
    fields = f"{{a: {{type: {kind}, bind: [{bind}]}}}}"
    return f"inputs: {{Controls: {{players: 2, fields: {fields}}}}}"


@pytest.mark.parametrize(
    ("kind", "bind"),
    [
        ("button", "key.1, mouse.wheel_up, pad.left_stick_up, key.code_261, key.period@1"),
        ("f32", "pad.right_trigger, key.a/key.d, pad.left_stick_x, mouse.wheel@0"),
        ("vec2", "keys.wasd, mouse.position, key.t/key.f/key.g/mouse.left@1"),
    ],
)
def test_each_type_takes_its_own_bindings(load, kind, bind):
    assert load(schema(kind, bind)).inputs[0].fields[0].bind == tuple(bind.split(", "))


@pytest.mark.parametrize(
    ("kind", "bind", "words"),
    [
        ("button", "^key.spcae", "did you mean 'key.space'?"),
        ("button", "^space", "did you mean 'key.space'?"),
        ("button", "^key.Space", "did you mean 'key.space'?"),
        ("button", "^key.return", "did you mean 'key.enter'?"),
        ("button", "^gamepad.start", "did you mean 'pad.start'?"),
        ("button", "^telepathy", "name a device and a control"),
        ("button", "^key.code_512", "unknown binding 'key.code_512'"),
        ("button", "^keys.wasd", "it is for vec2; button takes one control"),
        ("button", "^key.a/key.d", "it is for f32"),
        ("button", "^key.a@two", "names no player"),
        ("vec2", "^key.wasd", "did you mean 'keys.wasd'?"),
        ("vec2", "^key.space", "it is for button or f32"),
        ("vec2", "^key.w/key.a/key.s", "four controls"),
        ("f32", "key.a/^key.rihgt", "did you mean 'key.right'?"),
        ("f32", "key.a/^mouse.position", "is not a single control"),
        ("f32", "^key.a/pad.a", "joins a gamepad to the keyboard"),
        ("u8", "^key.1", "a field of type 'u8' cannot be bound"),
    ],
)
def test_a_wrong_binding_is_refused(refused, kind, bind, words):
    refused(schema(kind, bind), words)


def test_a_binding_is_for_a_player_that_the_input_has(refused):
    refused(schema("vec2", "keys.arrows@2"), "players count from 0", "'players: 3'")
