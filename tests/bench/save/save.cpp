// Saving and loading 100,000 entities, against EnTT's snapshot. Prints a Markdown table.
#include <kiln/save.hpp>

#include <entt/entity/registry.hpp>
#include <entt/entity/snapshot.hpp>
#include <saved/world.hpp>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <random>
#include <vector>

namespace {

using namespace saved;

constexpr std::size_t entities = 100'000;
constexpr std::size_t rounds = 41;

/// The least that an archive can do: it copies, with no bounds, names or checksum.
struct RawWriter {
  template <class T>
  void operator()(const T& value) {
    std::memcpy(std::exchange(at, at + sizeof value), &value, sizeof value);
  }
  std::byte* at;
};

/// The usual archive, on a vector that already has the room.
struct VectorWriter {
  template <class T>
  void operator()(const T& value) {
    const auto* first = reinterpret_cast<const std::byte*>(&value);
    bytes.insert(bytes.end(), first, first + sizeof value);
  }
  std::vector<std::byte>& bytes;
};

struct RawReader {
  template <class T>
  void operator()(T& value) {
    std::memcpy(&value, std::exchange(at, at + sizeof value), sizeof value);
  }
  const std::byte* at;
};

template <class Snapshot, class Archive>
void pass_all(Snapshot&& snapshot, Archive& archive) {
  snapshot.template get<entt::entity>(archive);
  [&]<class... T>(std::type_identity<T>...) { (snapshot.template get<T>(archive), ...); }(
      std::type_identity<Position>{}, std::type_identity<Velocity>{}, std::type_identity<Health>{},
      std::type_identity<Brain>{}, std::type_identity<Name>{}, std::type_identity<Hostile>{});
}

/// The same entities in both libraries.
struct Twins {
  template <class T>
  void add(const T& value) {
    world.add(newest, value).value();
    if constexpr (std::is_empty_v<T>) {
      registry.emplace<T>(newest_twin);
    } else {
      registry.emplace<T>(newest_twin, value);
    }
  }

  void create() {
    newest = *world.create();
    newest_twin = registry.create();
    add(Position{.x = static_cast<float>(world.size())});
  }

  World world;
  entt::registry registry;
  kiln::Entity newest;
  entt::entity newest_twin{};
};

template <class Work>
double milliseconds(Work work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) * 1e3 / CLOCKS_PER_SEC;
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

void print_row(const char* world, const char* step, double usual, double raw, double kiln) {
  std::printf("| %s | %s | %.2f | %.2f | %.2f | %.2f× | %.2f× |\n", world, step, usual, raw, kiln,
              usual / kiln, raw / kiln);
}

/// Both write into a buffer that is already there, and load into a world that has the room.
/// Emptying the registry is not timed, though Kiln's load includes that work.
bool compare(const char* name, const Twins& twins) {
  std::vector<std::byte> ours(kiln::save_size(twins.world));
  std::vector<std::byte> theirs;
  World world;
  entt::registry registry;
  std::vector<double> usual_saves, raw_saves, entt_loads, kiln_saves, kiln_loads;
  for (std::size_t round = 0; round < rounds; ++round) {
    usual_saves.push_back(milliseconds([&] {
      theirs.clear();
      VectorWriter writer{theirs};
      pass_all(entt::snapshot{twins.registry}, writer);
    }));
    kiln_saves.push_back(milliseconds([&] { kiln::save(twins.world, std::span{ours}).value(); }));
    kiln_loads.push_back(milliseconds([&] { kiln::load(world, ours).value(); }));

    raw_saves.push_back(milliseconds([&] {
      RawWriter writer{theirs.data()};
      pass_all(entt::snapshot{twins.registry}, writer);
    }));
    registry.clear();
    registry.storage<entt::entity>().clear();
    entt_loads.push_back(milliseconds([&] {
      RawReader reader{theirs.data()};
      pass_all(entt::snapshot_loader{registry}, reader);
    }));
  }
  const double usual = median(usual_saves), raw = median(raw_saves), load = median(entt_loads);
  print_row(name, "save", usual, raw, median(kiln_saves));
  print_row(name, "load", load, load, median(kiln_loads));
  print_row(name, "both", usual + load, raw + load, median(kiln_saves) + median(kiln_loads));
  return world.hash() == twins.world.hash() && registry.view<Position>().size() == entities &&
         registry.view<Health>().size() == world.count<Health>();
}

}  // namespace

int main() {
  Twins dense;
  Twins mixed;
  std::mt19937 random{1};
  for (std::size_t count = 0; count < entities; ++count) {
    dense.create();
    dense.add(Velocity{1, 2});
    dense.add(Health{50, 100});

    mixed.create();
    if (random() % 2 == 0) mixed.add(Velocity{1, 2});
    if (random() % 2 == 0) mixed.add(Health{50, 100});
    if (random() % 4 == 0) mixed.add(Hostile{});
    if (random() % 4 == 0) mixed.add(Brain{.alert = true, .target = mixed.newest});
    if (random() % 20 == 0) mixed.add(Name{"a goblin"});
  }
  std::puts(
      "| World | Step | EnTT, vector: ms | EnTT, raw | Kiln | Ratio to vector | Ratio to raw |");
  std::puts("|---|---|---|---|---|---|---|");
  if (compare("dense", dense) && compare("mixed", mixed)) return 0;
  std::puts("A loaded world differs from the saved one.");
  return 1;
}
