// What a tick of Emberkeep's winning run costs in its busiest room. Prints a Markdown table.
#include <emberkeep/type/Whereabouts.hpp>
#include <kiln/jobs.hpp>
#include <kiln/sdl/replay.hpp>

#include "adventure.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <map>
#include <numeric>
#include <string>
#include <vector>

namespace {

constexpr std::size_t rounds = 9;
constexpr double frame_us = 1e6 / 60;
constexpr double target = 0.01;

using Times = std::vector<double>;

struct Timed final : emberkeep::Adventure {
  void advance() override {
    const auto start = std::chrono::steady_clock::now();
    Adventure::advance();
    const std::chrono::duration<double, std::micro> taken =
        std::chrono::steady_clock::now() - start;
    times.push_back(taken.count());
    const auto* room = world.get<rooms::Room>(world.resource<emberkeep::Whereabouts>().room);
    places.emplace_back(room != nullptr ? room->name.view() : "title");
  }

  Times times;
  std::vector<std::string> places;
};

/// Each tick's median over the rounds, by room.
std::map<std::string, Times> measure(const kiln::sdl::Replay& win, unsigned threads) {
  kiln::JobRunner jobs{threads};
  std::vector<Timed> runs(rounds);
  for (Timed& run : runs) win.play(run, {.executor = &jobs}).value();

  std::map<std::string, Times> rooms;
  for (std::size_t tick = 0; tick < win.ticks(); ++tick) {
    Times samples;
    samples.reserve(rounds);
    for (const Timed& run : runs) samples.push_back(run.times[tick]);
    std::ranges::sort(samples);
    rooms[runs[0].places[tick]].push_back(samples[rounds / 2]);
  }
  return rooms;
}

double mean(const Times& times) {
  return std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size());
}

}  // namespace

int main() {
  const auto win = kiln::sdl::Replay::open(WIN).value();
  std::puts(
      "| Threads | Busiest room | µs a tick | Of a frame | Slowest tick of the run | Target |");
  std::puts("|---|---|---|---|---|---|");
  for (const unsigned threads : {1U, 2U}) {
    const auto rooms = measure(win, threads);
    const auto& [name, times] =
        *std::ranges::max_element(rooms, {}, [](const auto& room) { return mean(room.second); });
    double slowest = 0;
    for (const auto& room : rooms) slowest = std::max(slowest, std::ranges::max(room.second));
    const double share = mean(times) / frame_us;
    std::printf("| %u | %s | %.1f | %.2f%% | %.2f%% | %.0f%%: %s |\n", threads, name.c_str(),
                mean(times), 100 * share, 100 * slowest / frame_us, 100 * target,
                share < target ? "met" : "missed");
  }
}
