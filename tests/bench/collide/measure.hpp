// What the collision benchmarks share.
#pragma once

#include <kiln/collide.hpp>
#include <swarm/world.hpp>

#include <random>

#include "../timing.hpp"

namespace bench {

class Dice {
 public:
  float between(float low, float high) {
    return low + (high - low) * static_cast<float>(engine_() >> 8) / (1 << 24);
  }
  kiln::Vec2 point(float low, float high) { return {between(low, high), between(low, high)}; }
  bool one_in(unsigned n) { return engine_() % n == 0; }

 private:
  std::mt19937 engine_{1};
};

inline void require_no_trouble(const swarm::World& world) {
  const auto& trouble = world.resource<collide::Trouble>();
  require(trouble.count == 0, trouble.last.c_str());
}

// Each prints a table in Markdown.
void awkward_scenes();
void space_queries();

}  // namespace bench
