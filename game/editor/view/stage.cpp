#include "stage.hpp"

#include "model/kinds.hpp"
#include "pen.hpp"

#include <kiln/detail/gui.hpp>

#include <ranges>

namespace editor {
namespace {

namespace palette = kiln::detail::palette;
namespace rooms = kiln::rooms;
using kiln::Result;

constexpr float brush_opacity = 0.65F;

/// More would hide the room, so a larger selection is shown by dots.
constexpr std::size_t most_outlines = 500;

kiln::detail::RoomView view_of(const Viewport& viewport, const Display& display) {
  return {.area = viewport.view(), .time_ms = display.time_ms, .spawning_objects = true};
}

SDL_Rect to_sdl(const Rect& rect) {
  const auto [x, y, w, h] = Pen::whole_pixels(rect);
  return {static_cast<int>(x), static_cast<int>(y), static_cast<int>(w), static_cast<int>(h)};
}

}  // namespace

void Stage::reconcile(Session& session) {
  const auto create = [&](const Decoration& decoration) {
    const rooms::Tile* tile = find_tile(session.room(), decoration.kind);
    if (tile == nullptr) ++missing_;
    return Preview{tile, size_of(tile)};
  };
  const auto dispose = [&](const Preview& preview) {
    if (preview.tile == nullptr) --missing_;
  };
  if (std::exchange(visit_, session.visit()) != session.visit()) previews_.clear(dispose);
  const std::vector<Layer>& layers = session.document().layers();
  previews_.update(layers | std::views::transform(&Layer::decorations) | std::views::join, create,
                   dispose);
}

/// The room is drawn at 1:1 and magnified whole, which leaves no seams and costs far less.
Result<void> Stage::draw(Session& session, const Display& display) {
  const Viewport& viewport = session.viewport;
  const float scale = std::min(viewport.zoom, 1.0F);
  const Rect used{{}, viewport.view().size * scale};
  if (const auto ready = prepare_picture(viewport.screen.size + Vec2{2, 2}); !ready) return ready;

  const SDL_Rect source = to_sdl(used);
  SDL_SetRenderTarget(renderer_, picture_.get());
  Pen{*renderer_, IM_COL32(16, 16, 21, 255)}.fill(used);
  SDL_RenderSetScale(renderer_, scale, scale);
  const Result<void> drawn = draw_picture(session, display);
  SDL_SetRenderTarget(renderer_, nullptr);

  const SDL_Rect place = to_sdl(viewport.to_screen(viewport.view()));
  SDL_RenderCopy(renderer_, picture_.get(), &source, &place);
  draw_guides(session);
  draw_outlines(session, display);
  return drawn;
}

Result<void> Stage::prepare_picture(Vec2 size) {
  const SDL_Rect needed = to_sdl({{}, size});
  SDL_Point has{};
  if (picture_) SDL_QueryTexture(picture_.get(), nullptr, nullptr, &has.x, &has.y);
  if (has.x >= needed.w && has.y >= needed.h) return {};
  picture_.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                   needed.w, needed.h));
  if (!picture_) return kiln::detail::sdl_error("draw the room");
  return {};
}

Result<void> Stage::draw_picture(Session& session, const Display& display) {
  const rooms::Room& room = session.room();
  const auto view = view_of(session.viewport, display);
  const Rect floor{room.bounds.corner - view.area.corner, room.bounds.size};
  const auto [r, g, b, a] = room.background;
  Pen{*renderer_, IM_COL32_BLACK}.fill(floor);
  if (a != 0) Pen{*renderer_, IM_COL32(r, g, b, a)}.fill(floor);

  for (const bool front : {false, true}) {
    for (const rooms::Layer& layer : room.layers) {
      if (layer.front != front || layer.kind == rooms::LayerKind::decorations) continue;
      if (const auto drawn = scenery_.draw(room, layer, view); !drawn) return drawn;
    }
    for (const Layer& layer : session.document().layers()) {
      if (layer.settings.in_front != front) continue;
      if (const auto drawn = draw_decorations(session, display, layer); !drawn) return drawn;
    }
  }

  const Tools& tools = session.tools();
  if (!tools.brush || !display.pointer || tools.pressed()) return {};
  const rooms::Tile* tile = find_tile(room, tools.brush->kind);
  if (tile == nullptr) return {};
  rooms::Decoration ghost = drawable(*tile, tools.brush_pose(*display.pointer));
  ghost.corner += session.viewport.shift(tools.active_parallax());
  return scenery_.draw(room, ghost, view, brush_opacity);
}

Result<void> Stage::draw_decorations(Session& session, const Display& display, const Layer& layer) {
  if (session.tools().hidden_layers.contains(layer.id)) return {};
  const auto view = view_of(session.viewport, display);
  const Vec2 shift = session.viewport.shift(layer.settings.parallax);
  for (const Decoration& decoration : layer.decorations) {
    const rooms::Tile* tile = previews_.find(decoration.id)->tile;
    if (tile == nullptr) continue;
    rooms::Decoration shifted = drawable(*tile, decoration.pose);
    shifted.corner += shift;
    if (const auto drawn = scenery_.draw(session.room(), shifted, view); !drawn) return drawn;
  }
  return {};
}

void Stage::draw_guides(Session& session) const {
  const Viewport& viewport = session.viewport;
  const rooms::Room& room = session.room();
  Pen{*renderer_, IM_COL32(255, 255, 255, 70)}.outline(grown(viewport.to_screen(room.bounds), 1));

  const Vec2 cell =
      Vec2{static_cast<float>(room.cell_width), static_cast<float>(room.cell_height)} *
      viewport.zoom;
  if (!session.tools().snap || cell.x < 8 || cell.y < 8) return;
  const Pen pen{*renderer_, IM_COL32(255, 255, 255, 36)};
  const auto [corner, size] = viewport.screen;
  const Vec2 origin = viewport.to_screen(Vec2{}, session.tools().active_parallax()) - corner;
  for (Vec2 at{std::fmod(origin.x, cell.x), 0}; at.x < size.x; at += {cell.x, 0}) {
    pen.fill({corner + at, {1, size.y}});
  }
  for (Vec2 at{0, std::fmod(origin.y, cell.y)}; at.y < size.y; at += {0, cell.y}) {
    pen.fill({corner + at, {size.x, 1}});
  }
}

void Stage::draw_outlines(Session& session, const Display& display) {
  const Viewport& viewport = session.viewport;
  const Tools& tools = session.tools();
  selected_boxes_.clear();
  for (const Layer& layer : session.document().layers()) {
    if (tools.hidden_layers.contains(layer.id)) continue;
    const Vec2 shift = viewport.shift(layer.settings.parallax);
    for (const Decoration& decoration : layer.decorations) {
      const Preview& preview = *previews_.find(decoration.id);
      const Rect box = viewport.to_screen(Rect{corner_of(decoration.pose) + shift, preview.size});
      if (!overlap(box, viewport.screen)) continue;
      if (preview.tile == nullptr) {
        Pen{*renderer_, IM_COL32(240, 60, 60, 120)}.fill(box);
        Pen{*renderer_, palette::bad}.outline(box);
      }
      if (decoration.id == display.hovered) Pen{*renderer_, IM_COL32_WHITE}.outline(grown(box, 1));
      if (tools.is_selected(decoration.id)) selected_boxes_.push_back(box);
    }
  }

  const Pen pen{*renderer_, palette::accent};
  for (const Rect& box : selected_boxes_) {
    selected_boxes_.size() <= most_outlines ? pen.outline(grown(box, 1))
                                            : pen.fill({box.centre(), {2, 2}});
  }
  if (const auto box = tools.selection_box()) {
    pen.outline(*box);
    Pen{*renderer_, IM_COL32(240, 150, 70, 40)}.fill(*box);
  }
}

}  // namespace editor
