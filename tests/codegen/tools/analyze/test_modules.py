"""What a game does through Kiln's own modules counts as the game's own doing."""

import json

SCHEMA = """\
kiln: 1
namespace: planted
import: [kiln/tiles.yaml]
systems:
  Travel: {changes: [rooms::Off, rooms::Contents], creates: any}
  Stream: {reads: [rooms::Room], creates: any}
  Dig: {reads: [rooms::Room, tiles::Change], creates: any, destroys: true}
  Idle: {creates: any}
"""
MAIN = """\
#include <kiln/tiles.hpp>
#include <planted/world.hpp>

rooms::Atlas* const atlas = nullptr;

void planted::system::Travel::run() {
  const auto room = atlas->spawn(*this, "cellar", {.skip = [](std::uint32_t) { return false; }});
  if (room && rooms::put(*this, *room, {})) rooms::switch_off(*this, *room);
}
void planted::system::Stream::run() { (void)atlas->resume(*this, first<rooms::Room>()); }
void planted::system::Dig::run() {
  const tiles::View view{*this, *atlas, {}};
  (void)tiles::set(*this, *atlas, {}, {}, "rock", view.at({}));
}
void planted::system::Idle::run() {}

int main() {
  planted::World world;
  auto own = rooms::Atlas::open<planted::World>(kiln::rooms::Pack{}).value();
  (void)world.compact();
  return own.spawn(world, "cellar") ? 0 : 1;
}
"""


def test_rooms_use_the_rights_that_they_ask_for(small):
    (small.folder / "planted.yaml").write_text(SCHEMA)
    (small.folder / "main.cpp").write_text(MAIN)
    small.configure("main.cpp")
    done = small.analyze("--format", "json")
    assert done.stdout, done.stderr
    assert [finding["message"] for finding in json.loads(done.stdout)] == [
        "system 'Idle' has 'creates:', but never creates anything"
    ]
