"""The folder that kiln_package makes for the web."""

import gzip

import pytest

from support.paths import BUILD, ROOT


def files_of(game):
    folder = BUILD / "web/game" / game / f"{game}-web"
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_emberkeep_is_under_three_megabytes_compressed():
    files = files_of("emberkeep")
    assert "emberkeep.wasm" in files
    assert sum(len(gzip.compress(data)) for data in files.values()) < 3_000_000


@pytest.mark.parametrize("game", ["arena", "emberkeep", "fuse"])
def test_a_package_has_its_page_and_licences_and_no_build_paths(game):
    files = files_of(game)
    licensed = {name.split("/")[1] for name in files if name.startswith("licenses/")}
    assert licensed == {"kiln", "emscripten", "sdl2", "sdl2_image", "sdl2_mixer", "sdl2_ttf"}
    assert "licenses/sdl2_ttf/FreeType.txt" in files
    assert {name for name in files if "/" not in name} == {
        "index.html",
        f"{game}.js",
        f"{game}.wasm",
    }
    assert [name for name, data in files.items() if bytes(ROOT) in data] == []
