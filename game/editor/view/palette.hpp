#pragma once

#include "stage.hpp"

#include <imgui.h>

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
    int sheet_columns = 0;  // zero if its tiles are not cut from one image
    Tiles all{};
    Tiles animated{};
    Tiles in_use{};
  };

  struct Look {
    kiln::rooms::Area crop;
    ImU32 ground;
  };

  void stock();
  void stock_in_use();
  void shelves(Tiles Shelf::* which, const char* if_empty) const;
  void grid(const Tiles& tiles) const;
  void sheet(const Shelf& shelf) const;
  void cell(const kiln::rooms::Tile& tile, kiln::rooms::Area part, Vec2 size, float margin) const;
  void picture(const kiln::rooms::Tile& tile, kiln::rooms::Area part, const Rect& place) const;
  void describe(const kiln::rooms::Tile& tile) const;

  Session* session_;
  Stage* stage_;
  std::vector<Shelf> shelves_;
  std::map<const kiln::rooms::Tile*, Look> looks_;
  std::uint64_t visit_ = 0;
  std::uint64_t time_ms_ = 0;
};

}  // namespace editor
