// Loads each input into several worlds. One that takes it must be sound, and one that refuses it
// must be unchanged.
#include <camp/world.hpp>
#include <sequel/world.hpp>

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "scene.hpp"

namespace {

using scene::Bytes;
using scene::bytes_of;

void expect(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "not true: %s\n", what);
  std::abort();
}

const Bytes& usual_save() {
  static const Bytes bytes = [] {
    release::World world;
    const scene::Cast cast{world};
    return bytes_of(world);
  }();
  return bytes;
}

kiln::Result<void> read_by_hand(patch::World& /*world*/, const kiln::SavedWorld& saved) {
  for (const char* name : {"Bag", "Mana", "Weather", "Rivals", "Died", "Order", "Cursed"}) {
    saved.each(name, [](kiln::Entity, kiln::SavedValue value) {
      const kiln::SavedValue last = value["stacks"][value["stacks"].size() - 1];
      static_cast<void>(std::string{last["item"].text()}.append(value["label"].text()));
      static_cast<void>(last.as<patch::Pile>());
      static_cast<void>(value["map"][9][8].as<std::int8_t>());
      static_cast<void>(value["points"].as<float>());
      static_cast<void>(value.as<kiln::Entity>());
    });
  }
  return {};
}

template <class World, class Prefab, class... Migrate>
void try_in(World& world, const Prefab& prefab, const Bytes& bytes, Migrate... migrate) {
  static bool is_usual = false;
  if (!is_usual) expect(kiln::load(world, usual_save()).has_value(), "the usual save loads");
  static const Bytes before = bytes_of(world);
  is_usual = false;
  scene::hook_calls.clear();

  kiln::LoadReport report;
  if (const kiln::Result<void> loaded = kiln::load(world, bytes, report, migrate...); !loaded) {
    if (loaded.error().message() == "unlucky") {
      expect(world.size() == 0 && world.validate(), "a hook's refusal empties the world");
    } else {
      expect(scene::hook_calls.empty() && bytes_of(world) == before, "a refusal changes nothing");
      is_usual = true;
    }
    return;
  }
  expect(world.validate().has_value(), "a loaded world is sound");
  const std::uint64_t hash = world.hash();
  expect(kiln::load(world, bytes_of(world)) && world.hash() == hash, "it can be saved and loaded");

  static_cast<void>(world.create(prefab));
  expect(world.compact() && world.validate(), "it can grow and be compacted");
  world.clear();
  expect(world.validate().has_value(), "it can be cleared");
}

/// For the worlds with a container of every kind, which have no hooks.
template <class World>
void try_containers(const Bytes& bytes) {
  static World world;
  const Bytes before = bytes_of(world);
  if (!kiln::load(world, bytes)) {
    expect(bytes_of(world) == before, "a refusal changes nothing");
    return;
  }
  const std::uint64_t hash = world.hash();
  expect(kiln::load(world, bytes_of(world)) && world.hash() == hash, "it can be saved and loaded");
  expect(world.compact() && world.validate(), "it can be compacted");
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::span input = std::as_bytes(std::span{data, size});
  Bytes bytes{input.begin(), input.end()};
  scene::reseal(bytes);

  // Each call has its own types, and so its own static variables.
  static release::World same;
  static patch::World patched;
  static patch::World small{{.entities = 70}};
  kiln::detail::Core& core = kiln::detail::Inside::core(small);
  if (!core.origins.recording()) core.origins.start(core.entities);  // as under the inspector

  try_in(same, release::prefab::Knight{}, bytes);
  try_in(patched, patch::prefab::Paladin{}, bytes);
  try_in(small, patch::prefab::Rock{}, bytes, read_by_hand);
  try_containers<camp::World>(bytes);
  try_containers<sequel::World>(bytes);
  return 0;
}
