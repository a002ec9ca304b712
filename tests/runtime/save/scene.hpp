// The world of the fixture, and the hand-written parts of both schemas.
#pragma once

#include <kiln/save.hpp>

#include <patch/world.hpp>
#include <release/world.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace scene {

using Bytes = std::vector<std::byte>;

/// Something of every kind. Making one in a new world always gives the same handles.
struct Cast {
  explicit Cast(release::World& world);

  kiln::Entity hero, squire, page, missile, fallen;
};

/// Every call of a hook of Voice: "+3" for on_added with that song, and "-3". Song 13 is refused.
inline std::string hook_calls;

template <class World>
Bytes bytes_of(const World& world) {
  Bytes bytes;
  kiln::save(world, bytes).value();
  return bytes;
}

/// Mends the size and the checksum of a save that was tampered with.
void reseal(Bytes& bytes);

}  // namespace scene
