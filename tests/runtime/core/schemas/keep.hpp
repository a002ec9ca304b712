// The hand-written half of keep.yaml, and what tests use to watch and steer it.
#pragma once

#include <keep/world.hpp>

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace keep {

/// While one exists, the hooks write to it. They refuse a negative value and throw on `explosive`.
struct Stagehand {
  static constexpr int explosive = 666;
  static inline Stagehand* current = nullptr;

  Stagehand() { current = this; }
  Stagehand(const Stagehand&) = delete;
  Stagehand& operator=(const Stagehand&) = delete;
  ~Stagehand() { current = nullptr; }

  /// The hooks' calls since the last time, such as "+Lamp40 -Voice1".
  std::string take_log() { return std::exchange(log, {}); }

  std::string log;
  int refused_watts = -1;
  std::function<void(const World&, kiln::Entity)> in_hook;
  std::function<void(system::Scripted&)> script;
};

/// All that a failure must leave as it was: the hash, the size and each store's use.
std::vector<std::uint64_t> state_of(const World& world);

/// An error's message, or "ok".
template <class Result>
std::string outcome(const Result& result) {
  return result ? "ok" : std::string{result.error().message()};
}

using Entities = std::vector<kiln::Entity>;

Entities make_rocks(World& world, std::size_t count);

template <class Range>
auto to_vector(const Range& range) {
  return std::vector(range.begin(), range.end());
}

}  // namespace keep
