// The frame as a workload. A contender is made with its entities, and has `run_frame`, `visit` and
// `screen`.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>

#include "../harness.hpp"
#include "rules.hpp"

namespace seven {

template <class Contender>
struct Frames {
  /// A round is a whole number of tens of frames, since every tenth steers.
  explicit Frames(std::size_t size)
      : world{size}, frames{10 * std::max<std::size_t>(1, 20'000 / size)}, items{size * frames} {
    world.run_frame();
  }

  void prepare() {}

  void run() {
    for (std::size_t frame = 0; frame < frames; ++frame) world.run_frame();
  }

  /// It takes in every bit of the floats, and does not depend on the order of the entities.
  std::uint64_t checksum() {
    std::uint64_t sum = 0;
    world.template visit<Position>(
        [&](const Position& position) { sum += std::bit_cast<std::uint64_t>(position); });
    world.template visit<Record>([&](const Record& record) {
      sum += std::bit_cast<std::uint64_t>(record.age) + record.roll + (record.odd ? 1 : 0);
    });
    world.template visit<Health>(
        [&](const Health& health) { sum += static_cast<std::uint64_t>(health.hp) * 7; });
    for (const std::uint8_t cell : world.screen().cells) sum = sum * 31 + cell;
    return sum;
  }

  Contender world;
  std::size_t frames;
  std::size_t items;
};

template <class Contender>
bool enlist(const std::string& name) {
  for (const std::size_t size : {16U, 1'000U, 10'000U, 1'000'000U}) {
    harness::enlist("frame", size, name, harness::measure<Frames<Contender>>, 1);
  }
  return true;
}

}  // namespace seven
