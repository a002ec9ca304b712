// Parallel schedules and split queries.
#include <kiln/jobs.hpp>
#include <kiln/random.hpp>
#include <kiln/testing/catch.hpp>
#include <swarm/world.hpp>

#include <algorithm>
#include <stdexcept>
#include <thread>
#include <vector>

#include "support/allocations.hpp"

using kiln::Entity;

namespace swarm {
namespace {

const std::thread::id main_thread = std::this_thread::get_id();

std::uint32_t roll(Dice& dice, std::uint32_t sides) {
  dice.state = dice.state * 1'664'525 + 1'013'904'223;
  return (dice.state >> 8) % sides;
}

float wind_for(kiln::Access<const Weather> access, const Velocity& velocity) {
  return access.resource<Weather>().wind[static_cast<std::size_t>(velocity.by.x * 7) % 100];
}

}  // namespace

void system::Hatch::run() {
  Dice& dice = resource<Dice>();
  dice.calm = roll(dice, 4) == 0;
  for (std::uint32_t eggs = roll(dice, 150); eggs != 0; --eggs) {
    const float speed = static_cast<float>(roll(dice, 1000)) / 7;
    const auto bird = create(prefab::Bird{{speed, 1}, static_cast<int>(roll(dice, 30))});
    if (!bird) return;
    if (roll(dice, 20) == 0 && add(*bird, Leader{})) continue;
    if (const Entity leader = first<Leader>()) link<list::Flock>(leader, *bird).value();
  }
}

void system::Blow::run() {
  auto& wind = resource<Weather>().wind;
  parallel_for(wind.size(), [&](std::size_t index) {
    wind[index] = wind[index] / 2 + static_cast<float>(resource<Dice>().state % (index + 1));
  });
}

void system::Fly::run() {
  each_parallel<kiln::Without<Tired>>([&](Position& position, const Velocity& velocity) {
    position.at += velocity.by * wind_for(*this, velocity);
  });
}

void system::Tire::run() {
  each_parallel([](Energy& energy) { --energy.left; });
  each([&](Entity bird, const Energy& energy) {
    if (energy.left <= 1) emit(Spent{bird, energy.left}).value();
  });
}

void system::Shout::run() {
  for (const Entity leader : holders<Leader>()) {
    const auto flock = static_cast<std::uint32_t>(members<list::Flock>(leader).size());
    send(leader, Call{flock + 1}).value();
  }
}

void system::Answer::run() {
  for (const Entity leader : holders<Leader>()) {
    for (const Entity bird : members<list::Flock>(leader)) {
      if (!send(bird, Echo{})) return;
    }
  }
}

void system::Hear::run() {
  each([&](Entity bird, Leader& leader) {
    receive<Call>(bird, [&](const Call& call) { leader.heard += call.loudness; });
  });
  each_parallel([&](Entity bird, Leader& leader) {
    parallel_for(1, [&](std::size_t) {
      leader.flock = static_cast<std::uint32_t>(members<list::Flock>(bird).size());
    });
  });
}

void system::Count::run() { resource<Tally>().spent += events<Spent>().size(); }

void system::Draw::run() {
  Screen& screen = resource<Screen>();
  screen.drawn += count<Position>() + events<Spent>().size();
  if (std::this_thread::get_id() != main_thread) ++screen.off_thread;
}

void system::Reap::run() {
  for (const Spent& spent : events<Spent>()) {
    if (spent.left == 1) {
      add(spent.who, Tired{});
    } else {
      destroy(spent.who);
    }
  }
}

void system::Rally::run() {
  each_parallel<kiln::Without<Tired>>([](Leader& leader, const Energy&) { leader.heard += 1; });
  each_parallel<kiln::WithAny<Tired>>([](Leader& leader) { leader.heard += 10; });
}

void system::Misbehave::run() {
  Misuse& misuse = resource<Misuse>();
  parallel_for(8, [&](std::size_t index) { misuse.refusals[index] = !emit(Spent{}); });
  if (std::exchange(misuse.emitted_after, false)) {
    CHECK_THROWS(parallel_for(1, [](std::size_t) { throw std::runtime_error{"from the work"}; }));
  }
  misuse.emitted_after = emit(Spent{}).has_value();
}

namespace {

/// Claims several threads, but works through each call backwards on the caller's.
class Backwards final : public kiln::Executor {
 public:
  [[nodiscard]] std::uint32_t threads() const override { return 5; }

  void for_each(std::uint32_t count, kiln::FunctionRef<void(std::uint32_t)> work) override {
    widest = std::max(widest, count);
    while (count != 0) work(--count);
  }

  std::uint32_t widest = 0;
};

/// The hash after every tenth tick of a long run, with compactions and restores along the way.
template <class... Executor>
std::vector<std::uint64_t> history(std::uint32_t seed, Executor&... executor) {
  constexpr std::size_t ticks = 600;
  std::vector<std::uint64_t> hashes(ticks / 10);
  World world;
  world.resource<Dice>().state = seed;
  Snapshot snapshot{world};

  const std::size_t allocations = support::allocations();
  for (std::size_t tick = 0; tick < ticks; ++tick) {
    world.run<schedule::Tick>(executor...);
    world.compact_if_due({.every_ticks = 40}).value();
    if (tick % 100 == 70) snapshot.capture(world);
    if (tick % 100 == 75) world.restore(snapshot).value();
    if (tick % 10 == 9) hashes[tick / 10] = world.hash();
  }
  const std::size_t allocated = support::allocations() - allocations;

  CHECK(allocated == 0);
  CHECK(world.validate());
  CHECK(world.usage()[0].peak > 1000);
  CHECK(world.resource<Tally>().spent > 10'000);
  CHECK(world.resource<Screen>().off_thread == 0);
  return hashes;
}

}  // namespace

TEST_CASE("a long random run has one history on any number of threads, and never allocates") {
  const std::uint32_t seed = GENERATE(1U, 2U);
  const auto serial = history(seed);
  for (const std::uint32_t threads : {1U, 2U, 3U, 8U}) {
    CAPTURE(seed, threads);
    kiln::JobRunner jobs{threads};
    CHECK(history(seed, jobs) == serial);
  }
}

TEST_CASE("the history does not depend on the order in which an executor works") {
  Backwards backwards;
  CHECK(history(3, backwards) == history(3));
  CHECK(backwards.widest > 5);
}

TEST_CASE("separate worlds can run on separate threads") {
  const auto live = [] {
    World world;
    for (int tick = 0; tick < 100; ++tick) world.run<schedule::Tick>();
    world.resource<Screen>().off_thread = 0;
    return world.hash();
  };
  std::uint64_t elsewhere = 0;
  std::thread other{[&] { elsewhere = live(); }};
  const std::uint64_t here = live();
  other.join();
  CHECK(here == elsewhere);
}

TEST_CASE("a split of a large world visits each match once") {
  World world{{.entities = 80'000}};
  for (int index = 0; index < 79'990; ++index) {
    const Entity bird = *world.create(prefab::Bird{.by = {0, 1}});
    if (index > 70'000 && index % 3 == 0) world.add(bird, Tired{});
  }
  world.resource<Weather>().wind[0] = 1;
  kiln::JobRunner jobs{3};
  world.run<system::Fly>(jobs);

  std::size_t wrong = 0;
  world.each([&](const Position& position, const Tired* tired) {
    if (position.at.y != (tired != nullptr ? 0.0F : 1.0F)) ++wrong;
  });
  CHECK(wrong == 0);
}

TEST_CASE("a split over a pool visits each match once, whether its holders are few or many") {
  const std::uint32_t most = GENERATE(40U, 2000U);
  World world{{.entities = 3000, .Leader = most}};
  std::vector<Entity> birds(3000);
  for (Entity& bird : birds) bird = *world.create(prefab::Bird{});
  kiln::Random random{most};
  for (int change = 0; change < 20'000; ++change) {
    const Entity bird = birds[random.below(most * 3 / 2) * (birds.size() * 2 / 3 / most)];
    random.below(2) == 0 ? void(world.add(bird, Leader{})) : world.remove<Leader>(bird);
  }
  for (const Entity bird : birds) {
    if (random.below(3) == 0) world.add(bird, Tired{});
    if (random.below(5) == 0) world.remove<Energy>(bird);
    if (random.below(7) == 0) world.destroy(bird);
  }
  Backwards backwards;
  world.run<system::Rally>(backwards);
  REQUIRE(world.compact());
  world.run<system::Rally>();

  CHECK(world.count<Leader>() > most / 3);
  std::size_t wrong = 0;
  world.each([&](const Leader& leader, const Tired* tired, const Energy* energy) {
    if (leader.heard != (tired != nullptr ? 20U : energy != nullptr ? 2U : 0U)) ++wrong;
  });
  CHECK(wrong == 0);
}

TEST_CASE("a split of an empty world does nothing") {
  World world;
  kiln::JobRunner jobs{2};
  world.run<system::Fly>(jobs);
  CHECK(world.hash() == World{}.hash());
}

TEST_CASE("emit is refused inside a split, with or without threads, and works again after it") {
  World world;
  kiln::JobRunner jobs{2};
  Misuse& misuse = world.resource<Misuse>();
  SECTION("with threads") { world.run<system::Misbehave>(jobs); }
  SECTION("without, and after an exception") {
    misuse.emitted_after = true;
    world.run<system::Misbehave>();
  }
  CHECK(std::ranges::count(misuse.refusals, true) == 8);
  CHECK((misuse.emitted_after && world.events<Spent>().size() == 1));
}

}  // namespace swarm
