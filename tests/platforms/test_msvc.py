"""MSVC's dialect, as far as Clang can show it. `./dev test msvc` runs this.

Microsoft's headers cannot be had here, so MinGW's are read first, as g++ would read them. Only then
does Clang say that it is MSVC, and refuse what only g++ has.
"""

import re
import shutil

import pytest

from support.paths import ROOT
from support.projects import run_command

CLANG = "clang++-19"
FLAGS = """
--target=x86_64-pc-windows-msvc -std=c++20 -fno-ms-compatibility -fgnuc-version=12 -nostdlibinc
-fms-compatibility-version=19.30 -fno-delayed-template-parsing -fpch-instantiate-templates
-Werror=gnu -Werror=vla -Werror=unknown-attributes -Werror=c99-extensions -DSDL_MAIN_HANDLED
"""
PRELUDE = """
#pragma clang system_header
#define __MINGW32__ 1
#define __MINGW64__ 1
#define __MSVCRT__ 1
#define __declspec __declspec
#pragma push_macro("_MSC_VER")
#undef _MSC_VER
#include <bits/stdc++.h>
#include <malloc.h>
#include <SDL.h>
#include <SDL_image.h>
#include <SDL_mixer.h>
#include <SDL_ttf.h>
#include <imgui.h>
#include <imgui_internal.h>
#define WIN32_LEAN_AND_MEAN
#include <enet/enet.h>
#include <windows.h>
#include <shellapi.h>
#pragma pop_macro("_MSC_VER")
#undef __GNUC__
#undef __clang__
#undef __x86_64__
#undef near
#undef far
"""
SDL_CONFIG = "#define STDC_HEADERS 1\n#define HAVE_STDINT_H 1\n#define HAVE_MATH_H 1\n"
EMBEDDED_FONT = "namespace kiln::detail { extern const std::string_view font_art; }\n"
# MinGW has these headers, and Clang knows these words for any target.
NOT_IN_MSVC = re.compile(
    r"\b(__attribute__|__builtin_\w+|__int128|__PRETTY_FUNCTION__|gnu::\w+)\b|<(unistd|pthread)\.h>"
)
# Sources for other systems, and those that stand in for a missing library.
LEFT_OUT = re.compile(r"posix|^no_|^absent$|^browser$")
LAYERS = sorted(str(folder.parent.relative_to(ROOT)) for folder in ROOT.glob("runtime/**/src"))


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    """Gives a function that reads some source files as one."""
    folder = tmp_path_factory.mktemp("msvc")
    (folder / "SDL2").mkdir()
    (folder / "SDL2/_real_SDL_config.h").write_text(SDL_CONFIG)
    (folder / "enet").symlink_to("/usr/include/enet")
    (folder / "kiln/detail").mkdir(parents=True)
    (folder / "kiln/detail/font_art.hpp").write_text(EMBEDDED_FONT)
    (folder / "prelude.hpp").write_text(PRELUDE)
    search = run_command("x86_64-w64-mingw32-g++-posix", "-xc++", "-E", "-v", "/dev/null")
    command = [CLANG, *FLAGS.split(), f"-isystem{folder}"]
    command += [f"-isystem{path}" for path in re.findall(r"^ (/\S*/c\+\+\S*)$", search, re.M)]
    for path in ("x86_64-w64-mingw32/include", "include/SDL2", "include/imgui", "include/stb"):
        command += ["-idirafter", f"/usr/{path}"]
    run_command(*command, "-w", "-xc++-header", folder / "prelude.hpp", "-o", folder / "pch")
    command += ["-include-pch", folder / "pch", f"-I{ROOT}/schema", f"-I{ROOT}/generated"]
    command += [f"-I{path}" for path in ROOT.glob("runtime/**/include")]

    def read(*sources, text=""):
        unit = folder / "unit.cpp"
        unit.write_text("".join(f'#include "{source}"\n' for source in sources) + text)
        run_command(*command, "-fsyntax-only", unit)
        chosen = run_command(*command, "-E", "-fdirectives-only", "-dI", unit)
        found = [match[0] for match in NOT_IN_MSVC.finditer(kilns_part(chosen))]
        assert not found

    return read


def kilns_part(preprocessed):
    parts = re.split(r'^# \d+ "(.*)".*$', preprocessed, flags=re.M)
    files = zip(parts[1::2], parts[2::2], strict=True)
    return "".join(text for file, text in files if not re.match(r"/usr/|<|.*/enet/\w+\.h$", file))


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer(check, layer):
    sources = sorted((ROOT / layer).glob("src/**/*.cpp"))
    check(*(source for source in sources if not LEFT_OUT.search(source.stem)))


def test_the_inspectors_panel(check):
    check(ROOT / "runtime/inspect/panel/all.cpp")


def test_generated_code_and_systems(check):
    api = "Api<WorldRights<SchemaOf<fuse::World>>>"  # Its rights take no room.
    size = f"using namespace kiln::detail; static_assert(sizeof({api}) == sizeof(void*));"
    check(ROOT / "generated/fuse/world.cpp", ROOT / "game/fuse/rules.cpp", text=size)


@pytest.mark.parametrize(
    "text", ["int a = ({ 1; });", "int a = __builtin_ctz(2);", "#include <unistd.h>"]
)
def test_what_only_gcc_takes_is_refused(check, text):
    with pytest.raises(AssertionError, match=r"GNU|__builtin_ctz|unistd"):
        check(text=f"void f() {{\n{text}\n}}\n")


CLANG_CL_LISTS = """
cmake_minimum_required(VERSION 3.25)
project(demo CXX)
include("${KILN}/codegen/cmake/Kiln.cmake")
add_compile_options(/O2 /arch:AVX2)
add_library(plain OBJECT sum.cpp)
add_library(exact OBJECT sum.cpp)
_kiln_exact_floats(exact PRIVATE)
"""


def test_clang_cl_does_not_fuse_a_product_and_a_sum(tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(CLANG_CL_LISTS)
    (tmp_path / "sum.cpp").write_text("float sum(float a, float b, float c) { return a * b + c; }")
    (tmp_path / "clang-cl").symlink_to(shutil.which(CLANG))
    settings = {
        "KILN": ROOT,
        "CMAKE_SYSTEM_NAME": "Windows",
        "CMAKE_BUILD_TYPE": "Release",
        "CMAKE_CXX_COMPILER": tmp_path / "clang-cl",
        "CMAKE_CXX_COMPILER_FORCED": "ON",  # There is nothing to link a trial program with.
        "CMAKE_RC_COMPILER": "x86_64-w64-mingw32-windres",
    }
    options = [f"-D{name}={value}" for name, value in settings.items()]
    run_command("cmake", "-G", "Ninja", "-S", tmp_path, "-B", tmp_path / "build", *options)
    run_command("cmake", "--build", tmp_path / "build")

    def fuses(target):
        code = tmp_path / f"build/CMakeFiles/{target}.dir/sum.cpp.obj"
        return "vfmadd" in run_command("x86_64-w64-mingw32-objdump", "-d", code)

    assert (fuses("plain"), fuses("exact")) == (True, False)
