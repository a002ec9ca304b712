"""Rewrites the lists of reserved names, but for the keywords, from the installed headers.

Needs g++, clang++-19, MinGW-w64 and the headers of SDL2, X11 and Catch2 2.
"""

import re
import subprocess
import textwrap
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

RESERVED = Path(__file__).resolve().parents[1] / "kiln" / "schema" / "check" / "reserved"
MINGW = "x86_64-w64-mingw32-g++-posix"
STANDARD = ("bits/stdc++.h", "math.h", "stdlib.h")
# Defined by other compilers, on other processors or by the build.
BY_HAND = {
    "a macro of the C library": "NDEBUG i386 mips sparc sun",
    "a macro of windows.h": "small",
}
# The checker refuses these by their form.
COVERED = re.compile(r"^_[A-Z]|__|^(?:SDL|SDLK|CATCH|INTERNAL_CATCH)_")


@dataclass(frozen=True)
class Library:
    name: str
    compilers: tuple[str, ...]
    headers: tuple[str, ...]
    # Generated code includes the standard library, so every name of that matters. The others
    # meet it only in a user's file, and only the names that a person might also choose are kept.
    keep: str = ".*"
    table: str = "macros"


LIBRARIES = (
    Library("the C library", ("g++", "clang++-19", MINGW), STANDARD),
    Library("Catch2", ("g++",), ("catch2/catch.hpp",)),
    Library("SDL", ("g++",), ("SDL2/SDL.h",)),
    Library("X11", ("g++",), ("X11/Xlib.h", "X11/Xutil.h"), table="platform_macros"),
    Library(
        "windows.h",
        (MINGW,),
        ("windows.h",),
        keep="[A-Za-z]+|MAX_PATH|NO_ERROR",
        table="platform_macros",
    ),
)


def run(compiler: str, source: str, *flags: str) -> subprocess.CompletedProcess[str]:
    command = [compiler, "-std=gnu++20", *flags, "-x", "c++", "-"]
    return subprocess.run(command, input=source, capture_output=True, text=True, check=False)


def includes(library: Library) -> str:
    return "".join(f"#include <{header}>\n" for header in library.headers)


def preprocess(compiler: str, library: Library, *flags: str) -> str:
    done = run(compiler, includes(library), "-E", *flags)
    done.check_returncode()
    return done.stdout


def macros(compiler: str, library: Library) -> set[str]:
    """Object-like macros, but for those that leave a name a name, as `DrawText` does."""
    defined = dict(
        re.findall(r"^#define (\w+)(?: (.*))?$", preprocess(compiler, library, "-dM"), re.M)
    )
    names = [name for name in defined if not COVERED.search(name)]
    probe = "".join(f'@ "{name}" {name}\n' for name in names)
    expanded = run(compiler, includes(library) + probe, "-E", "-P").stdout
    return {
        name
        for name, text in re.findall(r'^@ "(\w+)" *(.*?) *$', expanded, re.M)
        if text not in (name, f"{name}A", f"{name}W")
    }


def global_names(compiler: str, library: Library) -> set[str]:
    """Names that the compiler refuses for a namespace."""
    words = set(re.findall(r"\b[A-Za-z]\w*", preprocess(compiler, library, "-P")))
    words -= set((RESERVED / "keywords.txt").read_text().split("]")[1].split())
    names = sorted(word for word in words | {"main"} if not COVERED.search(word))
    probe = "".join(
        f"#undef {name}\n#line {n}\nnamespace {name} {{}}\n" for n, name in enumerate(names, 1)
    )
    flags = ["-ferror-limit=0"] if "clang" in compiler else ["-fno-diagnostics-show-caret"]
    source = f'{includes(library)}int main();\n#line 1 "probe"\n{probe}'
    errors = run(compiler, source, "-fsyntax-only", *flags).stderr
    return {names[int(line) - 1] for line in re.findall(r"^probe:(\d+):\d+: error", errors, re.M)}


def write(table: str, sections: dict[str, set[str]]) -> None:
    lines = ["# Written by codegen/tools/reserved_names.py."]
    seen: set[str] = set()
    for heading, names in sections.items():
        names |= set(BY_HAND.get(heading, "").split())
        lines += [f"[{heading}]", *textwrap.wrap(" ".join(sorted(names - seen)), 100)]
        seen |= names
    (RESERVED / f"{table}.txt").write_text("\n".join(lines) + "\n")


def main() -> None:
    tables: defaultdict[str, dict[str, set[str]]] = defaultdict(dict)
    for library in LIBRARIES:
        defined = set().union(*(macros(each, library) for each in library.compilers))
        declared = set().union(*(global_names(each, library) for each in library.compilers))
        tables[library.table][f"a macro of {library.name}"] = {
            name for name in defined if re.fullmatch(library.keep, name)
        }
        # A namespace is seldom named in capitals, and windows.h has thousands of such functions.
        tables["globals"][f"a global name of {library.name}"] = {
            name
            for name in declared
            if library.keep == ".*" or re.fullmatch("[A-Za-z][a-z]*", name)
        }
    for table, sections in tables.items():
        write(table, sections)


if __name__ == "__main__":
    main()
