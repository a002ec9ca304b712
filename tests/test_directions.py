"""Dependencies point one way: in the generator, between the runtime's layers, and inside a layer.

Each table maps a part to the parts that it stands on. It may also use whatever those stand on.
"""

import ast
import functools
import graphlib
import os
import re
from pathlib import Path, PurePosixPath

import pytest

ROOT = Path(__file__).parents[1]

PACKAGES = {
    "kiln": [],  # only the version
    "kiln.base": ["kiln"],
    "kiln.schema.read": ["kiln.base"],
    "kiln.schema": ["kiln.schema.read"],
    "kiln.schema.check": ["kiln.schema"],
    "kiln.render": ["kiln.schema"],
    "kiln.assets": ["kiln.base"],
    "kiln.maps.tiled": ["kiln.base"],
    "kiln.maps": ["kiln.maps.tiled", "kiln.schema.check"],
    "kiln.tools": ["kiln.maps", "kiln.render"],
    "kiln.commands": ["kiln.assets", "kiln.tools"],
    "kiln.cli": ["kiln.commands"],
    "kiln.__main__": ["kiln.cli"],
}

# The folders of runtime/, named as their targets are.
LAYERS = {
    "core": [],
    "io": ["core"],
    "collide": ["core"],
    "immediate": ["core"],
    "jobs": ["core"],
    "routine": ["core"],
    "testing": ["core"],
    "watch": ["io"],
    "rooms": ["watch"],
    "save": ["io", "routine"],
    "timeline": ["save"],
    "net": ["timeline"],
    "sdl": ["jobs", "net", "rooms", "timeline"],
    "inspect": ["timeline"],
    # These two are folders of runtime/sdl.
    "imgui": [],
    "inspector": ["imgui", "inspect", "sdl"],
}

# The targets that are not named as their layers are.
TARGETS = {"inspect_model": "inspect", "inspector_panel": "inspect", "inspect": "inspector"}

# How a library is included or linked, and the only layers that may do so.
LIBRARIES = {
    "SDL": (r"#\s*include\s*<SDL|\bSDL2\w*::", {"sdl", "imgui", "inspector"}),
    "ENet": (r"#\s*include\s*<enet|\bKilnENet::", {"net"}),
    "Dear ImGui": (r"#\s*include\s*<imgui", {"inspect", "imgui", "inspector"}),
}

# A room is a layer's folders src/ROOM and include/kiln/detail/ROOM.
ROOMS = {
    "core": {
        "values": [],
        "stores": ["values"],
        "entities": ["stores"],
        "queries": ["entities"],
        "systems": ["queries"],
        "state": ["systems"],
    },
    "sdl": {"input": [], "drawing": [], "sound": [], "host": ["input", "drawing", "sound"]},
}

INCLUDE = re.compile(r'^\s*#\s*include\s*[<"]([^>"]+)[>"]', re.MULTILINE)
STORE_KIND = re.compile(r"\bStorage::|(?:\.|->)pool\(\)")
CMAKE_CALL = re.compile(r"(\w+)\s*\(([^()]*)\)")


def reach(table, part):
    return {part}.union(*(reach(table, lower) for lower in table[part]))


def read_tree():
    """The text of every source file, by its path from the root."""
    return {
        PurePosixPath(path.relative_to(ROOT).as_posix()): path.read_text(encoding="utf-8")
        for top in ("codegen", "runtime", "schema", "game", "tests")
        for path in (ROOT / top).rglob("*")
        if path.suffix in (".py", ".cpp", ".hpp", ".cmake") or path.name == "CMakeLists.txt"
    }


def normal(path):
    return PurePosixPath(os.path.normpath(path).replace(os.sep, "/"))


# The generator


@functools.cache
def imported_names(text, package):
    """Imports inside functions, and those only for type checking, count too."""
    names = []
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            above = package[: len(package) + 1 - node.level] if node.level else ()
            names += [".".join(filter(None, [*above, node.module, x.name])) for x in node.names]
    return names


def longest_prefix(name, choices):
    matches = (each for each in choices if f"{name}.".startswith(f"{each}."))
    return max(matches, key=len, default=None)


def python_faults(tree):
    names = {
        ".".join(path.with_suffix("").parts[1:]).removesuffix(".__init__"): imported_names(
            text, path.parent.parts[1:]
        )
        for path, text in tree.items()
        if path.is_relative_to("codegen/kiln") and path.suffix == ".py"
    }
    imports = {
        module: {longest_prefix(name, names) for name in used} - {None}
        for module, used in names.items()
    }
    for module, used in imports.items():
        package = longest_prefix(module, PACKAGES)
        if package == "kiln" and module != "kiln":
            yield f"{module} is not in PACKAGES"
        for other in used:
            if longest_prefix(other, PACKAGES) not in reach(PACKAGES, package):
                yield f"{module} imports {other}"
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as error:
        yield f"an import circle: {' <- '.join(error.args[1])}"


# C++ and CMake


def home_of(path):
    """The folder that holds the src/ or include/ in which a path lies, or else the file."""
    named = [each.parent for each in (path, *path.parents) if each.name in ("src", "include")]
    return named[-1] if named else path.parent


def layer_of(path):
    for inner in ("imgui", "inspector"):
        if path.is_relative_to(f"runtime/sdl/{inner}"):
            return inner
    return path.parts[1] if path.parts[0] == "runtime" and len(path.parts) > 2 else None


def room_of(path):
    found = re.fullmatch(r"runtime/\w+/(?:src|include/kiln/detail)/(\w+)/.*", str(path))
    return found[1] if found and found[1] in ROOMS.get(layer_of(path), ()) else None


def include_graph(tree):
    """For each C++ file, the runtime's and its neighbours' files that it includes."""
    files = [path for path in tree if path.suffix in (".cpp", ".hpp")]
    public = {str(path).partition("/include/")[2]: path for path in files if layer_of(path)}

    def find(name, path):
        folders = (path.parent, home_of(path) / "src", "runtime", ".")
        nearby = (normal(f"{folder}/{name}") for folder in folders)
        return public.get(name) or next((each for each in nearby if each in tree), None)

    return {
        path: {find(name, path) for name in INCLUDE.findall(tree[path])} - {None} for path in files
    }


def is_foreign_source(path, user):
    return "src" in path.parts and home_of(path) != home_of(user)


def rooms_reached(graph, path):
    """A header that is in no room passes on whatever it includes."""
    pending = list(graph[path])
    for header in pending:
        if layer_of(header) != layer_of(path):
            continue
        if room_of(header):
            yield header
        else:
            pending += graph[header].difference(pending)


def include_faults(tree):
    graph = include_graph(tree)
    for path, headers in graph.items():
        layer, room = layer_of(path), room_of(path)
        if layer and layer not in LAYERS:
            yield f"{path} is in a layer that is not in LAYERS"
            continue
        for header in headers:
            is_above = layer and layer_of(header) not in reach(LAYERS, layer)
            if is_above or is_foreign_source(header, path):
                yield f"{path} includes {header}"
        for header in rooms_reached(graph, path) if room else ():
            if room_of(header) not in reach(ROOMS[layer], room):
                yield f"{path} reaches {header}"


def store_kind_faults(tree):
    """Whether a store is a flag, a column or a pool is known only inside core."""
    for path, text in tree.items():
        if path.suffix in (".cpp", ".hpp") and layer_of(path) != "core" and STORE_KIND.search(text):
            yield f"{path} asks for a store's kind"


def library_faults(tree):
    for path, text in tree.items():
        for name, (use, layers) in LIBRARIES.items():
            if layer_of(path) not in (None, *layers) and re.search(use, text):
                yield f"{path} uses {name}"


def cmake_path(word, script):
    for variable, value in (("PROJECT", "/"), ("CMAKE", "/"), ("CMAKE_CURRENT", ".")):
        word = word.replace(f"${{{variable}_SOURCE_DIR}}", value)
    word = word.removeprefix("$<BUILD_INTERFACE:").removesuffix(">")
    return normal(word.lstrip("/") or "." if word.startswith("/") else script.parent / word)


def cmake_faults(tree):
    for path, text in tree.items():
        if path.suffix not in (".txt", ".cmake"):
            continue
        layer = layer_of(path)
        for command, arguments in CMAKE_CALL.findall(re.sub("#.*", "", text)):
            words = [word.strip('"') for word in arguments.split()]
            if layer in LAYERS and command in ("kiln_add_layer", "target_link_libraries"):
                for linked in re.findall(r"\bkiln(?:::|_)(\w+)", arguments):
                    other = TARGETS.get(linked, linked)
                    if other in LAYERS and other not in reach(LAYERS, layer):
                        yield f"{path} links kiln::{linked}"
            if command == "set_source_files_properties":
                continue
            is_offered = False
            for word in words:
                if word in ("PUBLIC", "INTERFACE", "PRIVATE"):
                    is_offered = word != "PRIVATE"
                named = cmake_path(word, path)
                if is_foreign_source(named, path):
                    yield f"{path} uses {named}"
                elif is_offered and "src" in named.parts:
                    yield f"{path} offers {named}"


def faults(tree):
    checks = python_faults, include_faults, store_kind_faults, library_faults, cmake_faults
    return sorted({fault for check in checks for fault in check(tree)})


def test_dependencies_point_one_way():
    tree = read_tree()
    assert not faults(tree), "\n".join(faults(tree))
    assert {layer_of(path) for path in tree} - {None} == set(LAYERS)
    rooms = {(layer_of(path), room_of(path)) for path in tree if room_of(path)}
    assert rooms == {(layer, room) for layer in ROOMS for room in ROOMS[layer]}


SOUND_TREE = {
    "codegen/kiln/__init__.py": "",
    "codegen/kiln/base/a.py": "import kiln",
    "codegen/kiln/base/b.py": "from kiln.base import a",
    "codegen/kiln/commands/__init__.py": "from kiln.base.b import name",
    "runtime/core/include/kiln/world.hpp": "#include <kiln/detail/state/a.hpp>",
    "runtime/core/include/kiln/detail/state/a.hpp": "#include <vector>",
    "runtime/save/include/kiln/save.hpp": "#include <kiln/world.hpp>",
    "runtime/save/src/a.hpp": "",
    "runtime/save/src/a.cpp": '#include "a.hpp"',
    "runtime/save/CMakeLists.txt": "kiln_add_layer(save SOURCES src/a.cpp LINK kiln::core)",
    "runtime/sdl/src/sound/a.hpp": "#include <kiln/save.hpp>",
    "runtime/sdl/src/host/a.cpp": '#include "../sound/a.hpp"',
}


@pytest.mark.parametrize(
    ("file", "text", "fault"),
    [
        ("codegen/kiln/tools/a.py", "from kiln.commands import Error", "imports kiln.commands"),
        ("codegen/kiln/tools/a.py", "def f():\n from .. import commands", "imports kiln.commands"),
        ("codegen/kiln/base/a.py", "if TYPE_CHECKING:\n import kiln.base.b", "an import circle"),
        ("codegen/kiln/stray.py", "", "not in PACKAGES"),
        ("runtime/stray/src/a.cpp", "", "not in LAYERS"),
        ("runtime/jobs/src/a.cpp", "#include <kiln/save.hpp>", "includes runtime/save"),
        ("runtime/jobs/CMakeLists.txt", "kiln_add_layer(jobs\n LINK kiln::save)", "links"),
        ("runtime/jobs/CMakeLists.txt", "target_link_libraries(a PRIVATE kiln_sdl)", "links"),
        ("runtime/core/src/values/a.cpp", "#include <kiln/detail/state/a.hpp>", "reaches"),
        ("runtime/inspect/CMakeLists.txt", "kiln_add_layer(a LINK kiln::inspect)", "links"),
        ("runtime/inspect/CMakeLists.txt", "target_link_libraries(a SDL2::SDL2)", "uses SDL"),
        ("runtime/inspect/panel/a.cpp", "#include <SDL.h>", "uses SDL"),
        ("runtime/sdl/src/host/b.cpp", "#include <imgui.h>", "uses Dear ImGui"),
        ("runtime/core/src/values/a.cpp", "#include <kiln/world.hpp>", "reaches"),
        ("runtime/sdl/src/input/a.cpp", '#include "../sound/a.hpp"', "reaches"),
        ("runtime/sdl/src/host/b.cpp", '#include "../../../save/src/a.hpp"', "includes"),
        ("runtime/save/src/b.cpp", "info.storage == Storage::pool", "a store's kind"),
        ("runtime/save/src/b.cpp", "store->pool().size()", "a store's kind"),
        ("game/editor/a.cpp", "#include <save/src/a.hpp>", "includes runtime/save/src"),
        ("tests/CMakeLists.txt", "add_executable(a ../runtime/save/src/a.cpp)", "uses"),
        ("tests/CMakeLists.txt", 'f(a "${PROJECT_SOURCE_DIR}/runtime/save/src")', "uses"),
        ("runtime/save/CMakeLists.txt", "target_include_directories(a PUBLIC src)", "offers"),
    ],
)
def test_each_kind_of_fault_is_found(file, text, fault):
    tree = {PurePosixPath(name): content for name, content in SOUND_TREE.items()}
    assert faults(tree) == []
    (found,) = faults({**tree, PurePosixPath(file): text})
    assert fault in found
