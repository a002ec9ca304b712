#include "renderer.hpp"

#include "simulation/terrain.hpp"

namespace emberkeep {
namespace {

using kiln::sdl::Canvas;

/// A tile, with a view of those around it.
struct Cell {
  const Terrain* terrain;
  int column;
  int row;

  [[nodiscard]] bool is(Tile tile, int right = 0, int down = 0) const {
    return tile_at(*terrain, column + right, row + down) == tile;
  }

  [[nodiscard]] kiln::Vec2 corner() const {
    return kiln::Vec2{static_cast<float>(column), static_cast<float>(row)} * tile_size;
  }

  /// Looks random, but is always the same for this tile.
  [[nodiscard]] int variant() const { return (column * 37 + row * 101) * (column + 7) % 61; }
};

/// Draws the piece of a path or pond that joins the four tiles around the cell's corner.
void draw_patch(Canvas& canvas, const Cell& cell, Tile tile, std::string_view sprite) {
  const auto pair = [&](int down) {
    return (cell.is(tile, -1, down) ? 1 : 0) + (cell.is(tile, 0, down) ? 2 : 0);
  };
  canvas.sprite(sprite, cell.corner(), pair(-1), pair(0));
}

void draw_ground(Canvas& canvas, const Cell& cell) {
  canvas.sprite("grass", cell.corner(), cell.variant(), cell.variant() / 4);
  draw_patch(canvas, cell, Tile::path, "path");
  draw_patch(canvas, cell, Tile::water, "water");
}

void draw_wall(Canvas& canvas, const Cell& cell) {
  if (!cell.is(Tile::wall)) return;
  if (!cell.is(Tile::wall, 0, 1)) {
    canvas.sprite("wall_face", cell.corner(), cell.variant());
    return;
  }
  const auto is_top = [&](int right) {
    return cell.is(Tile::wall, right, 0) && cell.is(Tile::wall, right, 1);
  };
  canvas.sprite("wall_top", cell.corner());
  if (!is_top(-1)) canvas.sprite("wall_rim", cell.corner(), 0);
  if (!is_top(1)) canvas.sprite("wall_rim", cell.corner(), 1);
  if (!cell.is(Tile::wall, 0, -1)) canvas.sprite("wall_rim", cell.corner(), 2);
}

}  // namespace

void render(Canvas& canvas, const Terrain& terrain, const Frame& frame) {
  for (const auto draw : {draw_ground, draw_wall}) {
    for (int row = 0; row < std::ssize(terrain.rows); ++row) {
      for (int column = 0; column < std::ssize(terrain.rows[0]); ++column) {
        draw(canvas, {&terrain, column, row});
      }
    }
  }
  for (const Picture& picture : frame.pictures) {
    canvas.sprite(picture.name, picture.at - kiln::Vec2{0, picture.lift}, picture.column,
                  picture.row);
  }
}

}  // namespace emberkeep
