#include "palette.hpp"

#include "model/kinds.hpp"
#include "panels.hpp"

#include <kiln/detail/gui.hpp>

#include <algorithm>
#include <cmath>

namespace editor {
namespace {

namespace rooms = kiln::rooms;

constexpr float picture_side = 32;
constexpr float margin = 2;
constexpr float cell_side = picture_side + 2 * margin;

// Both shadows and lights show against these.
constexpr ImU32 ground = IM_COL32(88, 92, 106, 255);
constexpr ImU32 hovered_ground = IM_COL32(122, 127, 144, 255);

/// A tile too large for its cell sheds its clear margins, or a speck in it would vanish.
rooms::Area crop(const rooms::Tile& tile, rooms::Area visible) {
  const Vec2 size = size_of(&tile);
  if (std::max(size.x, size.y) > picture_side) return visible;
  return {0, 0, tile.source.width, tile.source.height};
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
  crops_.clear();
  for (const auto& [first_gid, tileset] : room.tilesets) {
    if (room.tileset(tileset->name) != tileset)
      continue;  // A file could not tell it from its namesake.
    Shelf& shelf = shelves_.emplace_back(Shelf{tileset});
    for (const rooms::Tile& tile : tileset->tiles) {
      const rooms::Area visible = session_->silhouettes().bounds(room, tile);
      if (visible.width == 0) continue;
      crops_[&tile] = crop(tile, visible);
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
  ImGui::BeginChild("shelves");
  if (std::ranges::all_of(shelves_, std::ranges::empty, which)) ImGui::TextWrapped("%s", if_empty);
  for (const Shelf& shelf : shelves_) {
    if ((shelf.*which).empty()) continue;
    const char* name = shelf.tileset->name.c_str();
    ImGui::PushID(name);
    constexpr int flags = ImGuiTreeNodeFlags_CollapsingHeader | ImGuiTreeNodeFlags_DefaultOpen;
    if (ImGui::TreeNodeEx("header", flags, "%s", name)) grid(shelf.*which);
    ImGui::PopID();
  }
  ImGui::EndChild();
}

void Palette::grid(const Tiles& tiles) const {
  const int columns = std::max(1, static_cast<int>(ImGui::GetContentRegionAvail().x / cell_side));
  const auto count = static_cast<int>(tiles.size());
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  ImGuiListClipper clipper;
  clipper.Begin((count + columns - 1) / columns, cell_side);
  while (clipper.Step()) {
    const int end = std::min(count, clipper.DisplayEnd * columns);
    for (int index = clipper.DisplayStart * columns; index < end; ++index) {
      if (index % columns != 0) ImGui::SameLine();
      ImGui::PushID(index);
      cell(*tiles[static_cast<std::size_t>(index)]);
      ImGui::PopID();
    }
  }
  ImGui::PopStyleVar();
  ImGui::Spacing();
}

void Palette::cell(const rooms::Tile& tile) const {
  std::optional<Decoration>& brush = session_->tools().brush;
  const bool chosen = brush && find_tile(session_->room(), brush->kind) == &tile;
  const Vec2 corner = to_vec2(ImGui::GetCursorScreenPos());
  if (ImGui::InvisibleButton("tile", {cell_side, cell_side})) {
    brush = Decoration{{tile.tileset->name, tile.id}};
    if (chosen) brush.reset();
    session_->say({});
  }

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto point = [&](float x, float y) { return to_imgui(corner + Vec2{x, y}); };
  if (chosen)
    list.AddRectFilled(point(0, 0), point(cell_side, cell_side), kiln::detail::palette::accent);
  list.AddRectFilled(point(margin, margin), point(cell_side - margin, cell_side - margin),
                     ImGui::IsItemHovered() ? hovered_ground : ground);
  picture(tile, corner + Vec2{margin, margin}, picture_side);
  if (!tile.frames.empty()) {
    const float end = cell_side - margin;
    list.AddRectFilled(point(end - 10, end - 10), point(end, end), IM_COL32(0, 0, 0, 190));
    list.AddTriangleFilled(point(end - 7, end - 8), point(end - 2, end - 5),
                           point(end - 7, end - 2), IM_COL32_WHITE);
  }
  if (ImGui::IsItemHovered()) describe(tile);
}

/// As large as fits a square, in whole multiples if it is magnified.
void Palette::picture(const rooms::Tile& tile, Vec2 corner, float side) const {
  const rooms::Tile& frame = tile.at(time_ms_);
  const auto texture = stage_->scenery().texture(session_->room(), frame);
  if (!texture) return;  // The stage reports it.
  SDL_Point image{};
  SDL_QueryTexture(*texture, nullptr, nullptr, &image.x, &image.y);
  const auto uv = [&](int x, int y) {
    return ImVec2{static_cast<float>(x) / static_cast<float>(image.x),
                  static_cast<float>(y) / static_cast<float>(image.y)};
  };
  const auto part = crops_.find(&tile);
  if (part == crops_.end()) return;
  const auto [left, top, width, height] = part->second;
  const Vec2 natural{static_cast<float>(width), static_cast<float>(height)};
  const float fit = side / std::max({natural.x, natural.y, 1.0F});
  const Vec2 size = natural * (fit > 1 ? std::floor(std::min(fit, side / 8)) : fit);
  corner += {std::floor((side - size.x) / 2), std::floor((side - size.y) / 2)};
  const int x = frame.source.x + left;
  const int y = frame.source.y + top;
  ImGui::GetWindowDrawList()->AddImage(kiln::detail::imgui_texture(*texture), to_imgui(corner),
                                       to_imgui(corner + size), uv(x, y),
                                       uv(x + width, y + height));
}

void Palette::describe(const rooms::Tile& tile) const {
  constexpr float side = 96;
  ImGui::BeginTooltip();
  ImGui::Dummy({side, side});
  ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                            ground);
  picture(tile, to_vec2(ImGui::GetItemRectMin()), side);
  ImGui::Dummy({0, 4});
  ImGui::Text("%s %u", tile.tileset->name.c_str(), tile.id);
  if (!tile.type.empty()) ImGui::TextDisabled("%s", tile.type.c_str());
  ImGui::TextDisabled("%d × %d", tile.source.width, tile.source.height);
  if (!tile.frames.empty()) ImGui::TextDisabled("%zu frames", tile.frames.size());
  ImGui::EndTooltip();
}

}  // namespace editor
