"""Generated code, compiled and run: values are exact, and the user's text stays text."""

import subprocess

import pytest

from kiln.render import render

PRELUDE = """
#include <demo/world.hpp>

#include <cmath>
#include <cstdio>
#include <cstdlib>

#define EXPECT(...) ((__VA_ARGS__) ? void() : (std::fputs(#__VA_ARGS__, stderr), std::exit(1)))
"""


def test_defaults_are_exact_and_docs_stay_comments(load, build):
    schema = load(
        r"""
        enums:
          Lever:
            doc: "*/ #error out"
            values: {On: {doc: 'ends in \'}, Off: {doc: "ends in ??/"}, no: }
          Team: {type: i32, values: [red, blue]}
        structs:
          Inner: {fields: {a: u8 = 1, b: u8 = 2}}
        components:
          Values:
            doc: "{{ x }} {% if %}\n#error next line\r#error return \\ "
            fields:
              tiny: {type: f32, default: 1e-12, doc: 'C:\dir\'}
              small: f64 = 1e-3
              least_float: f32 = 1e-45
              most_float: f32 = 3.4028235e38
              tenth: f32 = 0.1
              whole: f32 = 16777216
              endless: f32 = .inf
              falling: f64 = -.inf
              unknown: f32 = .nan
              zero: f32 = -0.0
              ten: i32 = 010
              least32: i32 = -2147483648
              least: i64 = -9223372036854775808
              most: u64 = 18446744073709551615
              byte: u8 = 255
              on: bool = yes
              text: {type: string<16>, default: "a\"b\\ ??/ é\x01f\n"}
              price: string<4> = $$5
              lever: Lever = Off
              first: Lever
              at: vec2 = [1, -2.5]
              inners: {type: array<Inner; 2>, default: [{b: 9}]}
              words: {type: vector<string<3>; 3>, default: [ab, ""]}
              grid: {type: vector<vector<u8; 2>; 2>, default: [[7]]}
        """
    )
    checks = r"""
        int main() {
          const demo::Values v;
          EXPECT(v.tiny == 1e-12f && v.small == 0.001 && v.tenth == 0.1f && v.whole == 16777216.f);
          EXPECT(v.least_float == std::numeric_limits<float>::denorm_min());
          EXPECT(v.most_float == std::numeric_limits<float>::max());
          EXPECT(std::isinf(v.endless) && v.endless > 0 && std::isinf(v.falling) && v.falling < 0);
          EXPECT(std::isnan(v.unknown) && v.zero == 0 && std::signbit(v.zero));
          EXPECT(v.ten == 10 && v.least32 == INT32_MIN && v.least == INT64_MIN);
          EXPECT(v.most == UINT64_MAX && v.byte == 255 && v.on);
          EXPECT(v.text == "a\"b\\ ?" "?/ \xc3\xa9\x01" "f\n" && v.price == "$5");
          EXPECT(v.lever == demo::Lever::Off && v.first == demo::Lever::On);
          EXPECT(static_cast<int>(demo::Lever::no) == 2);
          static_assert(std::is_same_v<std::underlying_type_t<demo::Team>, std::int32_t>);
          static_assert(sizeof(demo::Lever) == 1);
          EXPECT(v.at.x == 1 && v.at.y == -2.5f);
          EXPECT(v.inners[0] == demo::Inner{1, 9} && v.inners[1] == demo::Inner{1, 2});
          EXPECT(v.words.size() == 2 && v.words[0] == "ab" && v.words[1].empty());
          EXPECT(v.grid.size() == 1 && v.grid[0].size() == 1 && v.grid[0][0] == 7);
          EXPECT(demo::Inner{}.with_b(5).with_a(4) == demo::Inner{4, 5});
        }
    """
    build(schema, PRELUDE + checks, run=True)


AWKWARD_NAMES = """
    enums: {Item: [None, Success, True, Above, near, ERROR, min, max]}
    routines: {Patrol: {commands: {go: {Bool: u8}}, body: go(1)}}
    flags: [KeyPress, DrawText]
    components:
      Status: {pool: 2, hooks: true, fields: {held: Item = None, far: f32, max: u8, small: u8}}
      Entity: {fields: {next: entity, min: u8}}
      Health: {fields: {hp: u8}}
      HealthPool: {pool: 1}
      Window: {}
    events: {Expose: {capacity: 1}}
    prefabs:
      Always:
        params: {world: u8, far: f32, args: u8, builder: u8}
        components: {Status: {max: $world, far: $far, held: Above}, Entity: {next: $_1}}
        children: {_1: {}, None: {}}
    systems: {Below: {reads: [Status, Expose], creates: any}}
    schedules: {Complex: [Below]}
"""


def test_with_sdl_and_x11_included_first(load, build):
    if subprocess.run(["pkg-config", "--exists", "sdl2", "x11"], check=False).returncode:
        pytest.skip("the headers of SDL2 or X11 are not installed")
    source = """
        #include <SDL2/SDL.h>
        #include <X11/Xlib.h>
        #include <X11/Xutil.h>

        #include <demo/world.cpp>

        static_assert(None == 0 && sizeof(Status) == sizeof(int), "the macros are back");
    """
    build(load(AWKWARD_NAMES), source)


@pytest.mark.parametrize("compiler", ["x86_64-w64-mingw32-g++-posix"])
def test_with_windows_h_included_first(load, build, compiler):
    source = """
        #include <windows.h>

        #include <demo/world.cpp>

        static_assert(ERROR == 0, "the macros are back");
    """
    build(load(AWKWARD_NAMES), source)


def test_the_users_own_types(tmp_path, load, build):
    (tmp_path / "gfx.hpp").write_text(
        "#pragma once\n"
        "struct Color { unsigned char rgb[3]; long long id; };\n"
        "namespace gfx { struct Texture; }\n"
    )
    schema = load(
        """
        types:
          Color: {cpp: Color, include: gfx.hpp, fields: {rgb: array<u8; 3>, id: i64}}
          Texture: {cpp: "gfx::Texture*", include: gfx.hpp, transient: true}
          Text: {cpp: "std::string", include: string, owning: true, transient: true}
          Callback: {cpp: "void (*)(int)", transient: true}
        components:
          Label:
            pool: 4
            fields:
              text: Text
              texture: Texture
              done: Callback
              tint: {type: Color, default: {id: -5}}
        prefabs:
          Sign: {params: {text: Text, rgb: array<u8; 3>}, components: {Label: {text: $text}}}
        """
    )
    checks = """
        int main() {
          const demo::Label label = demo::Label{}.with_text("longer than any small string");
          EXPECT(label.tint.id == -5 && label.tint.rgb[2] == 0);
          EXPECT(label.text.size() == 28 && label.texture == nullptr && label.done == nullptr);
        }
    """
    build(schema, PRELUDE + checks, run=True)


def test_masks_are_written_by_name_and_keep_their_bits(load, build):
    schema = load(
        """
        enums:
          Side: [left, right, top]
          Wide: {type: i8, values: [WIDE]}
          Only: [unused, here]
        components:
          Wall:
            fields:
              solid: u8 = [top, left, top]
              none: u16 = []
              far: u64 = [v63, v0]
              each: array<u8; 2> = [[right], 3]
        routines:
          Push:
            commands: {push: {sides: "u8 = [right]"}}
            body: push()
        prefabs:
          Ledge: {components: {Wall: {none: [here]}}}
        """.replace("WIDE", ", ".join(f"v{bit}" for bit in range(64)))
    )
    code = "".join(render(schema).values())
    assert "solid = kiln::detail::mask(demo::Side::top, demo::Side::left);" in code
    assert ".none = kiln::detail::mask(demo::Only::here)" in code
    checks = """
        #include <demo/world.cpp>
        struct Actor {
          int pushed = 0;
          kiln::Status push(std::uint8_t sides) {
            pushed = sides;
            return kiln::Status::done;
          }
        };
        int main() {
          demo::World world;
          const demo::Wall wall = *world.get<demo::Wall>(*world.create(demo::prefab::Ledge{}));
          EXPECT(wall.solid == 5 && wall.none == 2 && wall.far == 0x8000'0000'0000'0001);
          EXPECT(wall.each[0] == 2 && wall.each[1] == 3 && demo::Wall{}.none == 0);
          Actor actor;
          demo::routine::Push{}.step(actor);
          EXPECT(actor.pushed == 2);
        }
    """
    build(schema, PRELUDE + checks, run=True)
