"""Copies Kiln's licence, and those of the given libraries, into a package's licenses/ folder."""

import argparse
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

_KILN_LICENSE = Path(__file__).resolve().parents[3] / "LICENSE"
_COMMON_TEXT = re.compile(r"/usr/share/common-licenses/[\w+-]+(?:\.\d+)*")
# From a library to the top of an unpacked release, as in SDL2-2.30/x86_64-w64-mingw32/lib/.
_FOLDERS_UP = 3


def _name_of(library: Path) -> str:
    """Such as `sdl2_image`, for libSDL2_image-2.0.so.0."""
    return re.split(r"[.-]", library.name.lower().removeprefix("lib"))[0]


def _debian_packages(libraries: Iterable[Path]) -> dict[Path, str]:
    if not shutil.which("dpkg-query"):
        return {}
    # A package may list a file under /lib, which is the same folder as /usr/lib.
    spellings = {
        spelling: library
        for library in libraries
        for spelling in (str(library), str(library).removeprefix("/usr"))
    }
    command = ["dpkg-query", "--search", "--", *spellings]
    found = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    owners = re.findall(r"^([^\s:,]+)\S*: (/.*)$", found, re.MULTILINE)
    return {spellings[file]: package for package, file in owners if file in spellings}


def _debian_texts(package: str) -> Iterator[tuple[str, Path]]:
    notice = Path("/usr/share/doc", package, "copyright")
    if notice.is_file():
        yield f"{package}/copyright", notice
        for common in map(Path, _COMMON_TEXT.findall(notice.read_text("utf-8", "replace"))):
            if common.is_file():
                yield f"common-licenses/{common.name}", common


def _nearby_texts(library: Path) -> Iterator[tuple[str, Path]]:
    """Looks where CMake, MSYS2, Arch and vcpkg install them, and at the top of a release."""
    name = _name_of(library)
    for folder in library.parents[:_FOLDERS_UP]:
        installed = [*folder.glob("share/licenses/*/*"), *folder.glob("share/*/copyright")]
        texts = [text for text in installed if _same_name(text.parent.name, name)]
        texts = texts or [*folder.glob("LICEN[CS]E*"), *folder.glob("COPYING*")]
        if texts:
            yield from ((f"{name}/{text.name}", text) for text in texts if text.is_file())
            return


def _same_name(folder: str, name: str) -> bool:
    return folder.lower().replace("-", "_").removeprefix("lib") == name


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("libraries", nargs="*", type=Path)
    parser.add_argument("--license", action="append", default=[], type=Path, help="one more text")
    parser.add_argument("--into", required=True, type=Path, help="the package's top folder")
    arguments = parser.parse_args()

    libraries = sorted({library.resolve() for library in arguments.libraries if library.is_file()})
    packages = _debian_packages(libraries) if libraries else {}
    texts = {"kiln/LICENSE": _KILN_LICENSE}
    texts |= {f"{text.parent.name}/{text.name}": text for text in arguments.license}
    for library in libraries:
        package = packages.get(library)
        found = dict(_debian_texts(package) if package else _nearby_texts(library))
        texts |= found
        if not found and not any(_name_of(library) in name.lower() for name in texts):
            print(
                f"warning: found no licence for {library}\n"
                "  hint: name its file with kiln_package(... LICENSES <file>)",
                file=sys.stderr,
            )
    for name, text in texts.items():
        copy = arguments.into / "licenses" / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(text, copy)


if __name__ == "__main__":
    main()
