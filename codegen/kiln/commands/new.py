"""`kiln new DIR`: start a project that builds at once."""

import argparse
import re
import shlex
from pathlib import Path

import kiln
from kiln.base.errors import CommandError
from kiln.base.write import write_files

# Each file of the project, and the file in starter/ that it is made from.
_FILES = {
    "CMakeLists.txt": "CMakeLists.txt.in",
    "README.md": "README.md.in",
    ".gitignore": "gitignore",
    "game.yaml": "game.yaml",
    "main.cpp": "main.cpp",
    "systems.cpp": "systems.cpp",
    "hooks.cpp": "hooks.cpp",
    "audio.hpp": "audio.hpp",
    "gauges.cpp": "gauges.cpp",
}
_GAME_FILES = {
    **_FILES,
    "CMakeLists.txt": "window/CMakeLists.txt.in",
    "README.md": "window/README.md.in",
    **{name: f"window/{name}" for name in ("game.yaml", "main.cpp", "systems.cpp")},
    **{
        f"assets/{name}": f"window/assets/{name}"
        for name in ("ship.png", "star.png", "ui.ttf", "hit.wav")
    },
}
# What a new repository often has already. The user's own copy is kept.
_OPTIONAL = {"README.md", ".gitignore"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="made if it does not exist")
    parser.add_argument(
        "--game", action="store_true", help="with a window, input, sprites, text and sound"
    )


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"'{folder}' is a file, not a folder", status=2)
    files = _GAME_FILES if arguments.game else _FILES
    present = {name for name in files if (folder / name).exists() or (folder / name).is_symlink()}
    if clashes := sorted(present - _OPTIONAL):
        raise CommandError(
            f"'{folder}' already has {', '.join(clashes)}; nothing was written\n"
            "  hint: name a new folder"
        )

    package = Path(kiln.__file__).resolve().parent
    values = {"name": _project_name(folder), **_kiln_location(package.parents[1])}
    texts = {
        name: _fill(package / "starter" / source, values)
        for name, source in files.items()
        if name not in present
    }
    write_files(folder, texts)
    print(
        f"Made a project in {folder}. To build and run it:\n"
        f"  cd {shlex.quote(str(folder))}\n"
        "  cmake -S . -B build && cmake --build build && build/game"
    )
    return 0


def _project_name(folder: Path) -> str:
    name = "_".join(re.findall(r"[A-Za-z0-9]+", folder.resolve().name))
    return "game" if name.lower() in ("", "kiln") else name


def _kiln_location(home: Path) -> dict[str, str]:
    """`home` is a checkout, or share/kiln in an installed Kiln."""
    if (home / "CMakeLists.txt").is_file():
        return {"checkout": _cmake_text(home), "paths": ""}
    return {"checkout": "", "paths": f' HINTS "{_cmake_text(home.parent.parent)}"'}


def _cmake_text(path: Path) -> str:
    return re.sub(r'[\\"$;]', r"\\\g<0>", path.as_posix())


def _fill(source: Path, values: dict[str, str]) -> str | bytes:
    if source.parent.name == "assets":
        return source.read_bytes()
    template = source.read_text(encoding="utf-8")
    return re.sub(r"@(\w+)@", lambda match: values[match[1]], template)
