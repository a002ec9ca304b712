#include "palette.hpp"

#include "model/kinds.hpp"
#include "panels.hpp"
#include "pen.hpp"

#include <kiln/detail/gui.hpp>

#include <algorithm>
#include <cmath>

namespace editor {
namespace {

namespace rooms = kiln::rooms;

constexpr float picture_side = 32;
constexpr float least_side = 16;

ImU32 ground_for(Silhouettes::Ink ink) {
  switch (ink) {
    case Silhouettes::Ink::faint_light: return IM_COL32(8, 8, 12, 255);
    case Silhouettes::Ink::faint_shadow: return IM_COL32(226, 228, 236, 255);
    default: return IM_COL32(88, 92, 106, 255);
  }
}

rooms::Area whole(const rooms::Tile& tile) { return {0, 0, tile.source.width, tile.source.height}; }

/// A tile too large for its cell sheds its clear margins, or a speck in it would vanish.
rooms::Area crop(const rooms::Tile& tile, rooms::Area visible) {
  const Vec2 size = size_of(&tile);
  return std::max(size.x, size.y) > picture_side ? visible : whole(tile);
}

int columns_of_sheet(const std::vector<rooms::Tile>& tiles) {
  const auto is_of_sheet = [&](const rooms::Tile& tile) {
    return tile.image == tiles[0].image && whole(tile) == whole(tiles[0]);
  };
  if (tiles.size() < 2 || !std::ranges::all_of(tiles, is_of_sheet)) return 0;
  return static_cast<int>(std::ranges::count_if(
      tiles, [&](const rooms::Tile& tile) { return tile.source.y == tiles[0].source.y; }));
}

/// Rows of cells that touch, of which only those in view are made.
template <class Cell>
void rows_of_cells(int count, int columns, float height, Cell cell) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  ImGuiListClipper clipper;
  clipper.Begin((count + columns - 1) / columns, height);
  while (clipper.Step()) {
    const int end = std::min(count, clipper.DisplayEnd * columns);
    for (int index = clipper.DisplayStart * columns; index < end; ++index) {
      if (index % columns != 0) ImGui::SameLine();
      ImGui::PushID(index);
      cell(static_cast<std::size_t>(index));
      ImGui::PopID();
    }
  }
  ImGui::PopStyleVar();
  ImGui::Spacing();
}

}  // namespace

void Palette::show(const Display& display) {
  time_ms_ = display.time_ms;
  if (std::exchange(visit_, session_->visit()) != session_->visit()) stock();
  heading("Palette");
  if (!ImGui::BeginTabBar("filters")) return;
  if (ImGui::BeginTabItem("All")) {
    shelves(&Shelf::all, "Add a tileset to this map in Tiled.");
    ImGui::EndTabItem();
  }
  if (ImGui::BeginTabItem("Animated")) {
    shelves(&Shelf::animated, "No tile of this map's tilesets is animated.");
    ImGui::EndTabItem();
  }
  if (ImGui::BeginTabItem("In use")) {
    stock_in_use();
    shelves(&Shelf::in_use, "This room has no decorations yet.");
    ImGui::EndTabItem();
  }
  ImGui::EndTabBar();
}

void Palette::stock() {
  const rooms::Room& room = session_->room();
  shelves_.clear();
  looks_.clear();
  for (const auto& [first_gid, tileset] : room.tilesets) {
    if (room.tileset(tileset->name) != tileset)
      continue;  // A file could not tell it from its namesake.
    Shelf& shelf = shelves_.emplace_back(Shelf{tileset, columns_of_sheet(tileset->tiles)});
    for (const rooms::Tile& tile : tileset->tiles) {
      const rooms::Area visible = session_->silhouettes().bounds(room, tile);
      if (visible.width == 0) continue;
      looks_[&tile] = {crop(tile, visible), ground_for(session_->silhouettes().ink(room, tile))};
      shelf.all.push_back(&tile);
      if (!tile.frames.empty()) shelf.animated.push_back(&tile);
    }
  }
  // Or a few props would be buried under a sheet of terrain.
  std::ranges::sort(shelves_, {},
                    [](const Shelf& shelf) { return std::pair{shelf.all.size(), shelf.tileset}; });
}

void Palette::stock_in_use() {
  for (Shelf& shelf : shelves_) shelf.in_use.clear();
  for (const Layer& layer : session_->document().layers()) {
    for (const Decoration& decoration : layer.decorations) {
      const rooms::Tile* tile = find_tile(session_->room(), decoration.kind);
      if (tile == nullptr) continue;
      Tiles& tiles = std::ranges::find(shelves_, tile->tileset, &Shelf::tileset)->in_use;
      const auto place = std::ranges::lower_bound(tiles, tile);
      if (place == tiles.end() || *place != tile) tiles.insert(place, tile);
    }
  }
}

void Palette::shelves(Tiles Shelf::* which, const char* if_empty) const {
  ImGui::BeginChild("shelves", {}, {}, ImGuiWindowFlags_HorizontalScrollbar);
  if (std::ranges::all_of(shelves_, std::ranges::empty, which)) ImGui::TextWrapped("%s", if_empty);
  for (const Shelf& shelf : shelves_) {
    if ((shelf.*which).empty()) continue;
    const char* name = shelf.tileset->name.c_str();
    ImGui::PushID(name);
    constexpr int flags = ImGuiTreeNodeFlags_CollapsingHeader | ImGuiTreeNodeFlags_DefaultOpen;
    if (ImGui::TreeNodeEx("header", flags, "%s", name)) {
      which == &Shelf::all&& shelf.sheet_columns != 0 ? sheet(shelf) : grid(shelf.*which);
    }
    ImGui::PopID();
  }
  ImGui::EndChild();
}

void Palette::grid(const Tiles& tiles) const {
  constexpr float margin = 2;
  constexpr float side = picture_side + 2 * margin;
  const int columns = std::max(1, static_cast<int>(ImGui::GetContentRegionAvail().x / side));
  rows_of_cells(static_cast<int>(tiles.size()), columns, side, [&](std::size_t index) {
    cell(*tiles[index], looks_.at(tiles[index]).crop, {side, side}, margin);
  });
}

/// As the artist drew it, so that what spans several tiles stays in one piece.
void Palette::sheet(const Shelf& shelf) const {
  const std::vector<rooms::Tile>& tiles = shelf.tileset->tiles;
  const Vec2 natural = size_of(tiles.data());
  const float room = ImGui::GetContentRegionAvail().x / static_cast<float>(shelf.sheet_columns);
  const float width =
      room < natural.x
          ? std::max(std::floor(room), std::min(least_side, natural.x))
          : natural.x * std::max(1.0F, std::floor(std::min(room, picture_side) / natural.x));
  const Vec2 size{width, std::ceil(natural.y * width / natural.x)};
  rows_of_cells(
      static_cast<int>(tiles.size()), shelf.sheet_columns, size.y, [&](std::size_t index) {
        const rooms::Tile& tile = tiles[index];
        looks_.contains(&tile) ? cell(tile, whole(tile), size, 0) : ImGui::Dummy(to_imgui(size));
      });
}

void Palette::cell(const rooms::Tile& tile, rooms::Area part, Vec2 size, float margin) const {
  std::optional<Decoration>& brush = session_->tools().brush;
  const bool chosen = brush && find_tile(session_->room(), brush->kind) == &tile;
  const Rect place = grown({to_vec2(ImGui::GetCursorScreenPos()), size}, -margin);
  if (ImGui::InvisibleButton("tile", to_imgui(size))) {
    brush = Decoration{{tile.tileset->name, tile.id}};
    if (chosen) brush.reset();
    session_->say({});
  }
  picture(tile, part, place);

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto from_end = [&](float x, float y) {
    return to_imgui(place.corner + place.size - Vec2{x, y});
  };
  if (!tile.frames.empty()) {
    list.AddRectFilled(from_end(8, 8), from_end(0, 0), IM_COL32(0, 0, 0, 190));
    list.AddTriangleFilled(from_end(6, 7), from_end(1, 4), from_end(6, 1), IM_COL32_WHITE);
  }
  if (size.x > picture_side &&
      margin == 0) {  // Large tiles are mostly clear, and would run together.
    list.AddRect(to_imgui(place.corner), from_end(0, 0), IM_COL32(128, 128, 128, 70));
  }
  if (chosen || ImGui::IsItemHovered()) {
    const ImU32 color = chosen ? kiln::detail::palette::accent : IM_COL32_WHITE;
    for (const float inset : {0.0F, 1.0F}) {
      list.AddRect(to_imgui(place.corner + Vec2{inset, inset}), from_end(inset, inset), color);
    }
  }
  if (ImGui::IsItemHovered()) describe(tile);
}

/// On its ground, as large as fits, and in whole multiples if it is magnified.
void Palette::picture(const rooms::Tile& tile, rooms::Area part, const Rect& place) const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(to_imgui(place.corner), to_imgui(place.corner + place.size),
                     looks_.at(&tile).ground);

  const rooms::Tile& frame = tile.at(time_ms_);
  const auto texture = stage_->scenery().texture(session_->room(), frame);
  if (!texture) return;  // The stage reports it.
  SDL_Point image{};
  SDL_QueryTexture(*texture, nullptr, nullptr, &image.x, &image.y);
  const auto uv = [&](int x, int y) {
    return ImVec2{static_cast<float>(frame.source.x + x) / static_cast<float>(image.x),
                  static_cast<float>(frame.source.y + y) / static_cast<float>(image.y)};
  };
  const Vec2 natural{static_cast<float>(part.width), static_cast<float>(part.height)};
  const float fit = std::min(place.size.x / natural.x, place.size.y / natural.y);
  const Vec2 size =
      natural * (fit > 1 ? std::floor(std::min(fit, std::max(1.0F, place.size.x / 8))) : fit);
  const Vec2 slack = (place.size - size) / 2;
  const Vec2 corner = place.corner + Vec2{std::floor(slack.x), std::floor(slack.y)};
  list.AddImage(kiln::detail::imgui_texture(*texture), to_imgui(corner), to_imgui(corner + size),
                uv(part.x, part.y), uv(part.x + part.width, part.y + part.height));
}

void Palette::describe(const rooms::Tile& tile) const {
  constexpr Vec2 size{96, 96};
  ImGui::BeginTooltip();
  ImGui::Dummy(to_imgui(size));
  picture(tile, looks_.at(&tile).crop, {to_vec2(ImGui::GetItemRectMin()), size});
  ImGui::Dummy({0, 4});
  ImGui::Text("%s %u", tile.tileset->name.c_str(), tile.id);
  if (!tile.type.empty()) ImGui::TextDisabled("%s", tile.type.c_str());
  ImGui::TextDisabled("%d × %d", tile.source.width, tile.source.height);
  if (!tile.frames.empty()) ImGui::TextDisabled("%zu frames", tile.frames.size());
  ImGui::EndTooltip();
}

}  // namespace editor
