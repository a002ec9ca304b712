// Any bytes are either refused, or are a pack that can be walked, spawned, played and replaced.
#include "../../runtime/rooms/reseal.hpp"

#include <dungeon/pack.hpp>
#include <kiln/rooms.hpp>
#include <tests/dungeon/world.hpp>

namespace {

using kiln::rooms::Pack;
using tests::dungeon::World;

void expect(bool condition, std::string_view what) {
  if (!condition) kiln::detail::panic("expected", what);
}

void walk(const Pack& pack, const kiln::rooms::Tile* tile) {
  if (tile == nullptr) return;
  expect(tile->tileset->find(tile->id) == tile, "a tile to be in its tileset");
  for (const std::uint64_t time_ms : {0U, 120U, 0xFFFF'FFFFU}) {
    expect(tile->at(time_ms).image < pack.images().size(), "a frame to have an image");
  }
}

void walk(const Pack& pack, const kiln::rooms::Room& room) {
  expect(pack.room(room.name) == &room, "a room to be found by name");
  for (const kiln::rooms::Layer& layer : room.layers) {
    for (const kiln::rooms::Cell cell : layer.cells) walk(pack, room.tile(cell));
    const auto [x, y, width, height] = layer.area;
    walk(pack, room.tile(layer.cell(x + width - 1, y + height - 1)));
    for (const auto& decoration : layer.decorations) walk(pack, decoration.tile);
    for (const auto& object : layer.objects) {
      walk(pack, object.tile);
      expect(object.name.empty() || room.spot(object.name), "a named object to be a spot");
    }
    const bool is_image = layer.kind == kiln::rooms::LayerKind::image;
    expect(!is_image || layer.image < pack.images().size(), "a layer to have its image");
  }
}

void play(rooms::Atlas& atlas, World& world, std::string_view name, std::uint32_t budget) {
  const auto skip = [&](std::uint32_t id) { return id % 5 == budget; };
  const std::uint64_t empty = world.hash();
  const auto room = atlas.spawn(world, name, {.budget = budget, .skip = skip});
  while (room && !atlas.resume(world, *room, {.budget = budget, .skip = skip}).value_or(true)) {
  }
  world.each([&](const tests::dungeon::Link& link) {
    expect(!link.to || world.alive(link.to), "no link to dangle");
  });
  world.validate().value();
  world.destroy(room.value_or({}));
  expect(world.hash() == empty, "nothing to be left of a room");
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  kiln::Result<Pack> pack = Pack::from_bytes(support::resealed({data, data + size}));
  if (!pack) return 0;
  for (const kiln::rooms::Room& room : pack->rooms()) walk(*pack, room);

  kiln::Result<rooms::Atlas> atlas = rooms::Atlas::open<World>(*std::move(pack));
  if (!atlas) return 0;
  World world{{.entities = 48, .Hitmap = 4, .Tiles = 2, .Touch = 16, .Squeezed = 16}};
  for (const kiln::rooms::Room& room : atlas->pack().rooms()) {
    for (const std::uint32_t budget : {1U, rooms::no_budget})
      play(*atlas, world, room.name, budget);
  }

  if (!atlas->spawn(world, "cellar")) return 0;
  world.run<collide::schedule::Step>();
  const std::uint64_t before = world.hash();
  const bool replaced = atlas->replace(*Pack::from_bytes(dungeon::pack.bytes), world).has_value();
  expect(replaced || world.hash() == before, "a failed replacement to change nothing");
  world.validate().value();
  return 0;
}
