#pragma once

#include "document.hpp"
#include "id_set.hpp"
#include "silhouettes.hpp"
#include "viewport.hpp"

#include <optional>

namespace editor {

/// Turns what the user does into edits of a document. Points are on the screen.
class Tools {
 public:
  Tools(Document& document, const Viewport& viewport, Silhouettes& silhouettes)
      : document_{&document}, viewport_{&viewport}, silhouettes_{&silhouettes} {}

  /// What a press places. Without one, a press selects.
  std::optional<Decoration> brush;
  bool snap = false;
  IdSet hidden_layers;

  /// The layer that takes new decorations. There is none only if there are no layers.
  [[nodiscard]] std::optional<std::size_t> active_layer() const;
  [[nodiscard]] Vec2 active_parallax() const;
  void activate_layer(std::size_t index) { active_layer_ = document_->layers()[index].id; }
  kiln::Result<void> add_layer();

  /// The next layer up (1) or down (-1) on the same side of the sprites.
  [[nodiscard]] std::optional<std::size_t> neighbour(std::size_t layer, int direction) const;

  /// The topmost decoration that is solid there, or else the smallest whose box is there.
  [[nodiscard]] std::optional<Place> pick(Vec2 point) const;

  /// Where the brush would land in the active layer.
  [[nodiscard]] Pose brush_pose(Vec2 point) const;

  // From a press to its release is one step of the history.
  kiln::Result<void> press(Vec2 point, bool extend);
  void drag(Vec2 point);
  void release();
  void cancel();
  [[nodiscard]] bool pressed() const { return gesture_.has_value(); }
  [[nodiscard]] std::optional<Rect> selection_box() const;

  [[nodiscard]] bool is_selected(Id id) const { return selected_.contains(id); }
  /// Leaves out what is hidden, so that nothing changes unseen.
  [[nodiscard]] std::vector<Place> selection() const;
  void select_all();
  void select_none() { selected_.clear(); }

  /// Leaves the step open, so that a key which is held makes only one.
  void nudge(int x, int y);

  // Each of these is one step. Flips go to the brush, if there is one.
  void erase();
  void flip(bool x, bool y);
  kiln::Result<void> duplicate();
  /// To the top of a layer, staying where it is on the screen.
  kiln::Result<void> move_to_layer(std::size_t layer);

 private:
  struct Gesture {
    Vec2 start;
    Vec2 latest;
    bool moved = false;

    // Of a move. A gesture that holds nothing draws a box.
    std::vector<Placed<Pose>> held{};
    Pose grabbed{};
    Vec2 parallax{};
    Vec2 grip{};  // from the grabbed decoration's corner
  };

  [[nodiscard]] const kiln::rooms::Room& room() const { return *viewport_->room; }
  [[nodiscard]] bool shows(const Layer& layer) const { return !hidden_layers.contains(layer.id); }
  [[nodiscard]] bool is_solid(const Decoration& decoration, Vec2 point) const;
  [[nodiscard]] Pose pose_at(Vec2 corner, Pose pose) const;
  [[nodiscard]] std::vector<Placed<Pose>> selected_poses() const;
  kiln::Result<Place> place_brush(Vec2 point);
  kiln::Result<void> insert_layer();
  kiln::Result<void> insert_and_select(std::vector<Placed<Decoration>> decorations);
  kiln::Result<void> end_step(const kiln::Result<void>& outcome);
  void grab(Place place, Vec2 point);
  void select_within(const Rect& box);

  Document* document_;
  const Viewport* viewport_;
  Silhouettes* silhouettes_;
  Id active_layer_;
  IdSet selected_;
  std::optional<Gesture> gesture_;
};

}  // namespace editor
