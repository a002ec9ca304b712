#pragma once

#include "stage.hpp"

#include <map>
#include <vector>

namespace editor {

/// The tiles that can be placed. A click makes one the brush.
class Palette {
 public:
  Palette(Session& session, Stage& stage) : session_{&session}, stage_{&stage} {}

  void show(const Display& display);

 private:
  using Tiles = std::vector<const kiln::rooms::Tile*>;

  struct Shelf {
    const kiln::rooms::Tileset* tileset;
    Tiles all{};
    Tiles animated{};
    Tiles in_use{};
  };

  void stock();
  void stock_in_use();
  void shelves(Tiles Shelf::* which, const char* if_empty) const;
  void grid(const Tiles& tiles) const;
  void cell(const kiln::rooms::Tile& tile) const;
  void picture(const kiln::rooms::Tile& tile, Vec2 corner, float side) const;
  void describe(const kiln::rooms::Tile& tile) const;

  Session* session_;
  Stage* stage_;
  std::vector<Shelf> shelves_;
  std::map<const kiln::rooms::Tile*, kiln::rooms::Area> crops_;
  std::uint64_t visit_ = 0;
  std::uint64_t time_ms_ = 0;
};

}  // namespace editor
