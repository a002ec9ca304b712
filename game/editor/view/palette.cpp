#include "panels.hpp"

#include "model/kinds.hpp"

#include <kiln/detail/gui.hpp>

#include <algorithm>
#include <cmath>

namespace editor {
namespace {

namespace rooms = kiln::rooms;

constexpr float picture_side = 32;
constexpr float margin = 2;
constexpr float cell_side = picture_side + 2 * margin;

class Palette {
 public:
  Palette(Session& session, Stage& stage, const Display& display)
      : session_{&session}, stage_{&stage}, time_ms_{display.time_ms} {}

  void show(const rooms::Tileset& tileset) const {
    const int columns = std::max(1, static_cast<int>(ImGui::GetContentRegionAvail().x / cell_side));
    const auto count = static_cast<int>(tileset.tiles.size());
    ImGuiListClipper clipper;
    clipper.Begin((count + columns - 1) / columns, cell_side);
    while (clipper.Step()) {
      const int end = std::min(count, clipper.DisplayEnd * columns);
      for (int index = clipper.DisplayStart * columns; index < end; ++index) {
        if (index % columns != 0) ImGui::SameLine();
        ImGui::PushID(index);
        cell(tileset.tiles[static_cast<std::size_t>(index)]);
        ImGui::PopID();
      }
    }
  }

 private:
  void cell(const rooms::Tile& tile) const {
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
    const ImU32 ground =
        ImGui::GetColorU32(ImGui::IsItemHovered() ? ImGuiCol_ButtonHovered : ImGuiCol_FrameBg);
    if (chosen)
      list.AddRectFilled(point(0, 0), point(cell_side, cell_side), kiln::detail::palette::accent);
    list.AddRectFilled(point(margin, margin), point(cell_side - margin, cell_side - margin),
                       ground);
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
  void picture(const rooms::Tile& tile, Vec2 corner, float side) const {
    const rooms::Tile& frame = tile.at(time_ms_);
    const auto texture = stage_->scenery().texture(session_->room(), frame);
    if (!texture) return;  // The stage reports it.
    SDL_Point image{};
    SDL_QueryTexture(*texture, nullptr, nullptr, &image.x, &image.y);
    const auto uv = [&](int x, int y) {
      return ImVec2{static_cast<float>(x) / static_cast<float>(image.x),
                    static_cast<float>(y) / static_cast<float>(image.y)};
    };
    const Vec2 natural = size_of(&frame);
    const float fit = side / std::max({natural.x, natural.y, 1.0F});
    const Vec2 size = natural * (fit > 1 ? std::floor(fit) : fit);
    corner += {std::floor((side - size.x) / 2), std::floor((side - size.y) / 2)};
    const auto [x, y, width, height] = frame.source;
    ImGui::GetWindowDrawList()->AddImage(*texture, to_imgui(corner), to_imgui(corner + size),
                                         uv(x, y), uv(x + width, y + height));
  }

  void describe(const rooms::Tile& tile) const {
    constexpr float side = 96;
    ImGui::BeginTooltip();
    picture(tile, to_vec2(ImGui::GetCursorScreenPos()), side);
    ImGui::Dummy({side, side});
    ImGui::Text("%s %u", tile.tileset->name.c_str(), tile.id);
    ImGui::Dummy({0, 4});
    if (!tile.type.empty()) ImGui::TextDisabled("%s", tile.type.c_str());
    ImGui::TextDisabled("%d × %d", tile.source.width, tile.source.height);
    if (!tile.frames.empty()) ImGui::TextDisabled("%zu frames", tile.frames.size());
    ImGui::EndTooltip();
  }

  Session* session_;
  Stage* stage_;
  std::uint64_t time_ms_;
};

}  // namespace

void palette_panel(Session& session, Stage& stage, const Display& display) {
  heading("Palette");
  const rooms::Room& room = session.room();
  if (room.tilesets.empty()) ImGui::TextWrapped("Add a tileset to this map in Tiled.");
  ImGui::BeginChild("tilesets");
  for (const auto& [first_gid, tileset] : room.tilesets) {
    if (room.tileset(tileset->name) != tileset)
      continue;  // A file could not tell it from the first.
    ImGui::PushID(tileset->name.c_str());
    constexpr int flags = ImGuiTreeNodeFlags_CollapsingHeader | ImGuiTreeNodeFlags_DefaultOpen;
    if (ImGui::TreeNodeEx("header", flags, "%s", tileset->name.c_str())) {
      ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
      Palette{session, stage, display}.show(*tileset);
      ImGui::PopStyleVar();
      ImGui::Spacing();
    }
    ImGui::PopID();
  }
  ImGui::EndChild();
}

}  // namespace editor
