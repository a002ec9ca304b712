#pragma once

#include <kiln/detail/collision/grid.hpp>

#include <cstdint>

namespace kiln::detail::collision {

struct Search {
  Vec2 from;
  float range = 0;
  std::uint32_t categories = 0;
  std::uint8_t levels = 0;
  Entity except_group;
};

/// The match whose box's centre is nearest, or null. Of equals, it is the least entity.
Entity nearest(const Grid& grid, const Search& search);

}  // namespace kiln::detail::collision
