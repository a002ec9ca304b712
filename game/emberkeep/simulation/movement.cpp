#include <emberkeep/system/Follow.hpp>
#include <emberkeep/system/Move.hpp>

#include "geometry.hpp"

#include <cmath>

namespace emberkeep {
namespace {

int tile_of(float coordinate) { return static_cast<int>(std::floor(coordinate / tile_size)); }

bool hits_terrain(const Terrain& terrain, const Area& area) {
  const kiln::Vec2 low = area.center - area.box.half;
  const kiln::Vec2 high = area.center + area.box.half;
  for (int row = tile_of(low.y); row <= tile_of(high.y); ++row) {
    for (int column = tile_of(low.x); column <= tile_of(high.x); ++column) {
      const Tile tile = tile_at(terrain, column, row);
      if (tile == Tile::wall || tile == Tile::water) return true;
    }
  }
  return false;
}

bool hits_solid(system::Move& move, const Area& area) {
  bool hit = false;
  move.each<kiln::With<Solid>>([&](const Position& position, const Box& box) {
    hit = hit || area.overlaps({position.at, box});
  });
  return hit;
}

}  // namespace

void system::Move::run() {
  each([&](Position& position, const Velocity& velocity, const Box& box) {
    for (const kiln::Vec2 step : {kiln::Vec2{velocity.step.x, 0}, kiln::Vec2{0, velocity.step.y}}) {
      const Area next{position.at + step, box};
      if (hits_terrain(resource<Terrain>(), next) || hits_solid(*this, next)) continue;
      position.at = next.center;
    }
  });
}

void system::Follow::run() {
  each([&](Position& position, const Pinned& pinned) {
    if (const Position* anchor = get<Position>(pinned.to)) position.at = anchor->at + pinned.offset;
  });
}

}  // namespace emberkeep
