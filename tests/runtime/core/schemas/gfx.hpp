// Stands in for an engine's own types.
#pragma once

#include <memory>
#include <vector>

namespace gfx {

/// Counts its instances, which shows a destructor that ran twice or never.
struct Tracked {
  static inline int instances = 0;

  Tracked() { ++instances; }
  explicit Tracked(int number) : id{number} { ++instances; }
  Tracked(const Tracked& other) : id{other.id} { ++instances; }
  Tracked& operator=(const Tracked&) = default;
  Tracked& operator=(Tracked&&) = default;
  ~Tracked() { --instances; }

  int id = 0;
};

using Meshes = std::vector<std::unique_ptr<Tracked>>;

struct Texture {
  Tracked tracked;
};

struct alignas(128) Wide {
  float lane = 0;
};

}  // namespace gfx
