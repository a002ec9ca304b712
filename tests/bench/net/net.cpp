// What a rollback costs beside its ticks, what a match allocates, and what it sends.
#include <kiln/net.hpp>

#include <array>
#include <cstdlib>
#include <new>
#include <numeric>

#include "../../runtime/net/simulated_network.hpp"
#include "../frame/populate.hpp"
#include "../timing.hpp"

namespace {

using namespace std::chrono_literals;
using seven::Controls;

constexpr std::uint32_t entities = 10'000;
constexpr std::uint32_t depth = 8;

std::size_t allocations = 0;

struct Game {
  explicit Game(std::uint32_t count) : world{{.entities = count + 128}} {
    seven::populate(world, count);
  }

  void frame() {
    const float push = world.input<Controls>(0).move.x + world.input<Controls>(1).move.x;
    world.resource<seven::Clock>().step = (1 + push / 16) / 64;
    world.run<seven::schedule::Frame>();
  }

  seven::World world;
  kiln::Timeline timeline{world, [this] { frame(); }};
};

struct Duel {
  Duel(std::uint32_t count, simulated::Weather weather, kiln::net::Options options)
      : network{weather}, games{Game{count}, Game{count}} {
    options.code = "word";
    options.log = [](std::string_view /*line*/) {};
    sessions.push_back(kiln::net::host(games[0].timeline, options, network.listen()).value());
    sessions.push_back(kiln::net::join(games[1].timeline, options, network.connect(0)).value());
    network.reserve(256);
  }

  /// A stick and a pointer that never rest, so that every prediction fails.
  Controls restless_input() {
    return {
        .move = {random.fraction(), random.fraction()},
        .fire = {.held = random.below(2) == 0},
        .pointer = {static_cast<float>(random.below(384)), static_cast<float>(random.below(216))}};
  }

  simulated::Network network;
  std::array<Game, 2> games;
  std::vector<kiln::net::Session> sessions;
  kiln::Random random{1};
};

double mean(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

struct Samples {
  std::vector<double> online;
  std::vector<double> plain;
};

/// Times whole calls of `tick` that rolled back by exactly `depth`, less their one new tick. Gives
/// the number of allocations in all calls.
std::size_t sample(simulated::Time round_trip, std::span<Samples, 2> sides) {
  constexpr int warm_up = 200;
  constexpr int calls = 600;
  Duel duel{entities, {.round_trip = round_trip}, {.input_delay = 0, .max_prediction = 24}};
  Game alone{entities};
  std::size_t allocated = 0;
  for (int call = -warm_up; call < calls; ++call) {
    duel.network.pass(16'667us);
    alone.frame();  // to bring it into the cache
    const double ticks = bench::milliseconds_of([&] {
      for (std::uint32_t tick = 0; tick < depth; ++tick) alone.frame();
    });
    for (const std::size_t side : {0U, 1U}) {
      kiln::net::Session& session = duel.sessions[side];
      const std::uint64_t repeated = session.status().repeated_ticks;
      const std::uint64_t now = duel.games[side].timeline.now();
      const Controls input = duel.restless_input();
      const std::size_t before = allocations;
      const double whole = bench::milliseconds_of([&] { session.tick(input).value(); });
      if (call < 0) continue;
      allocated += allocations - before;
      if (session.status().repeated_ticks == repeated + depth &&
          duel.games[side].timeline.now() == now + 1) {
        sides[side].online.push_back(whole - ticks / depth);
        sides[side].plain.push_back(ticks);
      }
    }
  }
  return allocated;
}

void time_rollbacks() {
  // One side may run a tick ahead of the other, so no one round trip gives both the same depth.
  Samples sides[2];
  std::size_t allocated = 0;
  for (const auto round_trip : {220ms, 250ms, 280ms}) allocated += sample(round_trip, sides);

  std::puts(
      "| Rolling back 8 ticks | Session, ms | The ticks alone, ms | Ratio |\n|---|--:|--:|--:|");
  const auto row = [](const char* side, const char* figure, double ours, double theirs) {
    std::printf("| %s, %s | %.3f | %.3f | %.2f× |\n", side, figure, ours, theirs, ours / theirs);
  };
  for (const auto& [name, side] : {std::pair{"host", sides[0]}, std::pair{"guest", sides[1]}}) {
    bench::require(side.online.size() > 300, "too few rollbacks had the right depth");
    row(name, "median", bench::median(side.online), bench::median(side.plain));
    row(name, "mean", mean(side.online), mean(side.plain));
  }
  std::printf("\nAllocations in all those calls: %zu\n\n", allocated);
}

/// Input changes once for each of 60 pictures a second, as it does in a window.
void weigh_traffic(std::uint32_t rate) {
  constexpr std::uint32_t seconds = 60;
  Duel duel{0,
            simulated::stormy,
            {.input_delay = rate / 30, .max_prediction = rate / 4, .ticks_per_second = rate}};
  std::uint32_t ticks = 0;
  for (std::uint32_t picture = 1; picture <= 60 * seconds; ++picture) {
    duel.network.pass(16'667us);
    const Controls inputs[] = {duel.restless_input(), duel.restless_input()};
    for (; ticks < picture * rate / 60; ++ticks) {
      for (const std::size_t side : {0U, 1U}) duel.sessions[side].tick(inputs[side]).value();
    }
  }
  const auto sent = [&](std::size_t side) {
    return static_cast<double>(duel.network.bytes_sent(side)) / seconds / 1000;
  };
  std::printf("| %u | %.1f | %.1f | %.0f%% |\n", rate, sent(0), sent(1),
              100.0 * static_cast<double>(duel.games[0].timeline.now()) / ticks);
}

}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  void* const memory = std::malloc(size + 1);
  if (memory == nullptr) throw std::bad_alloc{};
  return memory;
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

int main() {
  time_rollbacks();
  std::printf(
      "| Ticks a second | Host sends, kB/s | Guest sends, kB/s | Ticks run |\n|--:|--:|--:|--:|\n");
  weigh_traffic(60);
  weigh_traffic(256);
}
