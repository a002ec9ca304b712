// Change detection against a dense read, and an index against std::unordered_map.
#include <lookups/world.hpp>

#include <numeric>
#include <random>
#include <unordered_map>

#include "../timing.hpp"

namespace lookups {
namespace {

constexpr std::uint32_t units = 100'000;
constexpr int rounds = 201;

template <class... Filters>
void sum_health(auto& system) {
  std::uint32_t sum = 0;
  system.template each<Filters...>(
      [&](const Health& health) { sum += static_cast<std::uint32_t>(health.hp + health.most); });
  system.template resource<Total>().sum = sum;
}

template <class Work>
double microseconds_of(Work work) {
  return 1e3 * bench::milliseconds_of(work);
}

/// Before each run, another random hundredth of the units is written to.
void compare_changes(World& world, std::vector<kiln::Entity> all) {
  std::mt19937 random{1};
  std::uint32_t written = 0;
  const auto write_some = [&] {
    written = 0;
    for (std::uint32_t index = 0; index < units / 100; ++index) {
      std::swap(all[index], all[index + random() % (units - index)]);
      written += static_cast<std::uint32_t>(++world.get<Health>(all[index])->hp);
    }
  };
  world.run<system::ReadChanged>();
  const auto changed = [&] {
    write_some();
    const double taken = microseconds_of([&] { world.run<system::ReadChanged>(); });
    bench::require(world.resource<Total>().sum == written, "Changed visited the wrong units");
    return taken;
  };
  const auto dense = [&] { return microseconds_of([&] { world.run<system::ReadAll>(); }); };
  bench::compare("Changed, against a dense read", changed, dense, rounds);
}

void compare_finding(const char* name, std::vector<std::uint32_t> ids) {
  World world;
  std::unordered_map<std::uint32_t, kiln::Entity> map;
  map.reserve(units);
  for (const std::uint32_t id : ids) map[id] = world.create(prefab::Unit{id}).value();
  std::ranges::shuffle(ids, std::mt19937{2});

  std::size_t sums[2] = {};
  const auto look_up = [&](std::size_t& sum, auto find) {
    return microseconds_of([&] {
      std::size_t found = 0;
      for (const std::uint32_t id : ids) found += std::hash<kiln::Entity>{}(find(id));
      sum = found;
    });
  };
  const auto in_index = [&](std::uint32_t id) { return world.find<&NetId::id>(id); };
  const auto in_map = [&](std::uint32_t id) {
    const auto found = map.find(id);
    return found != map.end() ? found->second : kiln::Entity{};
  };
  bench::compare(
      name, [&] { return look_up(sums[0], in_index); }, [&] { return look_up(sums[1], in_map); },
      rounds);
  bench::require(sums[0] == sums[1], "the index and the map disagree");
}

}  // namespace

void system::ReadAll::run() { sum_health(*this); }
void system::ReadChanged::run() { sum_health<kiln::Changed<Health>>(*this); }

}  // namespace lookups

int main() {
  using namespace lookups;
  std::puts("| Workload | Kiln, µs | The other, µs | Ratio |\n|---|---|---|---|");
  std::vector<std::uint32_t> ids(units);
  std::iota(ids.begin(), ids.end(), 1U);

  World world;
  std::vector<kiln::Entity> all;
  all.reserve(units);
  for (const std::uint32_t id : ids) all.push_back(world.create(prefab::Unit{id}).value());
  compare_changes(world, all);

  compare_finding("find, with consecutive ids, against the map", ids);
  for (std::uint32_t& id : ids) {
    id = (id ^ (id >> 16)) * 0x45D9'F3B5U;  // one to one, so they stay distinct
    id = (id ^ (id >> 16)) * 0x45D9'F3B5U;
  }
  compare_finding("find, with scattered ids, against the map", ids);
}
