"""kiln_add_assets in an outside project."""

import shutil

import pytest

from support.paths import ROOT

HEAD = "cmake_minimum_required(VERSION 3.25)\nproject(demo CXX)\n"
ADD_ASSETS = (
    "kiln_add_assets(demo_assets AS demo::assets FILES flags.json cells.png boxes.ttf low.ogg"
    " GRIDS cells=2x1)\n"
)
GAME = """\
#include <demo/assets.hpp>
#include <kiln/sdl.hpp>
struct Demo : kiln::sdl::Game {
  void tick(const kiln::sdl::Input&) override {}
  std::uint64_t hash() const override { return 0; }
  void sound(kiln::sdl::Speaker& speaker) override { speaker.music("low"); }
  void draw(kiln::sdl::Canvas& canvas) override {
    canvas.sprite({.name = "flags/lying", .angle = 0.5F});
    canvas.text("wi", {}, {.font = "boxes", .size = 12});
  }
};
int main(int argc, char** argv) {
  Demo game;
  return kiln::sdl::run(game, {.assets = demo::assets}, argc, argv);
}
"""


@pytest.fixture
def source(tmp_path):
    return shutil.copytree(ROOT / "tests/runtime/sdl/fixtures/assets", tmp_path / "my projéct")


def test_a_build_follows_a_sheets_image_and_names_a_bad_file(install, make_project, source):
    (source / "CMakeLists.txt").write_text(f"{HEAD}find_package(Kiln REQUIRED)\n{ADD_ASSETS}")
    project = make_project(source, source.parent / "build")
    project.configure(CMAKE_PREFIX_PATH=install)
    assert project.compiled_by_build() == {"assets.cpp"}
    assert project.compiled_by_build() == set()

    image = source / "packed.png"
    image.write_bytes(image.read_bytes()[:-9])
    assert "packed.png: error: this image is cut short" in project.build(status=None)
    image.unlink()
    assert "packed.png' does not exist" in project.build(status=None)
    (source / "low.ogg").unlink()
    assert "low.ogg" in project.configure(status=1, CMAKE_PREFIX_PATH=install)


def test_a_game_builds_without_the_optional_libraries_and_is_told(checkout, make_project, source):
    (source / "main.cpp").write_text(GAME)
    (source / "CMakeLists.txt").write_text(
        f'{HEAD}set(KILN_SDL ON)\nadd_subdirectory("{checkout}" kiln)\n{ADD_ASSETS}'
        "add_executable(demo main.cpp)\ntarget_link_libraries(demo demo_assets kiln::sdl)\n"
    )
    project = make_project(source, source.parent / "build")
    said = project.configure(hidden=["SDL2_ttf", "SDL2_mixer"], with_sdl=True)
    assert "SDL2_ttf was not found, so all text will be in the built-in font" in said
    assert "SDL2_mixer was not found, so games will be silent" in said
    project.build("demo")
    assert project.run("demo", "--headless", "--screenshot", source / "shot.png") == (
        'warning: the built-in font stands in for "boxes": Kiln was built without SDL2_ttf\n'
    )
