"""The generator and the SDL layer know the same bindings, for the same types."""

import subprocess

from kiln.base.diagnostics import SchemaError
from kiln.schema import bindings
from kiln.schema.check import load_schema
from support.paths import BUILD


def types_in_the_layer(*names):
    program = BUILD / "tests/runtime/sdl/print_bindings"
    lines = subprocess.run([program, *names], capture_output=True, text=True, check=True).stdout
    return {name: types for name, *types in map(str.split, lines.splitlines())}


def test_the_names_are_the_same():
    expected = {name: [kind.value for kind in types] for name, types in bindings.NAMES.items()}
    assert types_in_the_layer() == expected


def test_what_is_built_from_names_is_read_alike(tmp_path):
    def accepts(kind, text):
        fields = f"{{a: {{type: {kind}, bind: ['{text}']}}}}"
        path = tmp_path / "main.yaml"
        path.write_text(f"kiln: 1\nnamespace: demo\ninputs: {{Controls: {{fields: {fields}}}}}\n")
        try:
            load_schema(path)
        except SchemaError:
            return False
        return True

    texts = [
        *(f"key.code_{code}" for code in (0, 1, 511, 512, "")),
        *("/".join(["pad.a"] * count) for count in range(2, 6)),
        *("key.a/mouse.left", "key.a/pad.a", "key.a/", "key.a/keys.wasd", "key.a/mouse.position"),
    ]
    kinds = ("button", "f32", "vec2")
    expected = {text: [kind for kind in kinds if accepts(kind, text)] for text in texts}
    assert types_in_the_layer(*texts) == expected
