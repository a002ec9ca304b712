#pragma once

#include "display.hpp"
#include "model/session.hpp"

#include <kiln/detail/drawing/scenery.hpp>
#include <kiln/detail/sdl_handles.hpp>
#include <kiln/immediate/reconciler.hpp>

namespace editor {

/// Draws the room with a preview of each decoration. Previews are derived from the document each
/// frame, so no edit has to mention them.
class Stage {
 public:
  explicit Stage(SDL_Renderer& renderer) : renderer_{&renderer}, scenery_{renderer} {}

  [[nodiscard]] kiln::detail::Scenery& scenery() { return scenery_; }

  void reconcile(Session& session);
  kiln::Result<void> draw(Session& session, const Display& display);

  /// How many decorations have lost their tile.
  [[nodiscard]] std::size_t missing() const { return missing_; }

 private:
  struct Preview {
    const kiln::rooms::Tile* tile;  // null if it has gone
    Vec2 size;
  };

  kiln::Result<void> prepare_picture(Vec2 size);
  kiln::Result<void> draw_picture(Session& session, const Display& display);
  kiln::Result<void> draw_decorations(Session& session, const Display& display, const Layer& layer);
  void draw_guides(Session& session) const;
  void draw_outlines(Session& session, const Display& display);

  SDL_Renderer* renderer_;
  kiln::detail::Scenery scenery_;
  kiln::detail::Owned<SDL_Texture> picture_;
  kiln::immediate::Reconciler<Preview> previews_;
  std::vector<Rect> selected_boxes_;
  std::uint64_t visit_ = 0;
  std::size_t missing_ = 0;
};

}  // namespace editor
