#include "tools.hpp"

#include "kinds.hpp"

#include <algorithm>
#include <cmath>

namespace editor {
namespace {

using kiln::Result;

/// A click that trembles less than this, in points of the screen, moves nothing.
constexpr float drag_threshold = 3;

int nearest_multiple(float coordinate, int step) {
  constexpr float reach = max_coordinate;
  const float steps = std::clamp(coordinate, -reach, reach) / static_cast<float>(step);
  return static_cast<int>(std::floor(steps + 0.5F)) * step;
}

}  // namespace

std::optional<std::size_t> Tools::active_layer() const {
  const std::vector<Layer>& layers = document_->layers();
  if (layers.empty()) return std::nullopt;
  const auto found = std::ranges::find(layers, active_layer_, &Layer::id);
  return found == layers.end() ? 0 : static_cast<std::size_t>(found - layers.begin());
}

Vec2 Tools::active_parallax() const {
  const auto layer = active_layer();
  return layer ? document_->layers()[*layer].settings.parallax : Viewport::no_parallax;
}

Result<void> Tools::add_layer() { return end_step(insert_layer()); }

std::optional<std::size_t> Tools::neighbour(std::size_t layer, int direction) const {
  const std::vector<Layer>& layers = document_->layers();
  const auto step = static_cast<std::size_t>(direction);
  for (std::size_t other = layer + step; other < layers.size(); other += step) {
    if (layers[other].settings.in_front == layers[layer].settings.in_front) return other;
  }
  return std::nullopt;
}

std::optional<Place> Tools::pick(Vec2 point) const {
  std::optional<Place> smallest;
  float least_area = 0;
  for (const bool in_front : {true, false}) {
    for (std::size_t number = document_->layers().size(); number-- > 0;) {
      const Layer& layer = document_->layers()[number];
      if (layer.settings.in_front != in_front || !shows(layer)) continue;
      const Vec2 target = viewport_->to_layer(point, layer.settings.parallax);
      for (std::size_t index = layer.decorations.size(); index-- > 0;) {
        const Rect box = box_of(room(), layer.decorations[index]);
        if (!contains(box, target)) continue;
        if (is_solid(layer.decorations[index], target)) return Place{number, index};
        if (const float area = box.size.x * box.size.y; !smallest || area < least_area) {
          smallest = Place{number, index};
          least_area = area;
        }
      }
    }
  }
  return smallest;
}

Pose Tools::brush_pose(Vec2 point) const {
  const Vec2 size = box_of(room(), *brush).size;
  return pose_at(viewport_->to_layer(point, active_parallax()) - size / 2, brush->pose);
}

Result<void> Tools::press(Vec2 point, bool extend) {
  release();
  if (brush) {
    const auto placed = place_brush(point);
    if (!placed) return end_step(placed.error());
    grab(*placed, point);
    return {};
  }
  const auto hit = pick(point);
  const Id id = hit ? document_->at(*hit).id : Id{};
  if (!extend && !(hit && is_selected(id))) select_none();
  if (hit && !extend) {
    selected_.set(id, true);
    activate_layer(hit->layer);
    grab(*hit, point);
  } else {
    gesture_ = Gesture{point, point};
  }
  return {};
}

void Tools::drag(Vec2 point) {
  if (!gesture_) return;
  Gesture& gesture = *gesture_;
  gesture.latest = point;
  const Vec2 distance = point - gesture.start;
  if (dot(distance, distance) >= drag_threshold * drag_threshold) gesture.moved = true;
  if (!gesture.moved || gesture.held.empty()) return;

  const Pose to = pose_at(viewport_->to_layer(point, gesture.parallax) - gesture.grip, {});
  std::vector<Placed<Pose>> poses = gesture.held;
  for (auto& [place, pose] : poses) {
    pose.x += to.x - gesture.grabbed.x;
    pose.y += to.y - gesture.grabbed.y;
  }
  document_->set_poses(std::move(poses));
}

void Tools::release() {
  if (const auto box = selection_box()) {
    select_within(*box);
  } else if (gesture_ && gesture_->held.empty()) {
    if (const auto hit = pick(gesture_->start)) {
      const Id id = document_->at(*hit).id;
      selected_.set(id, !is_selected(id));
    }
  }
  gesture_.reset();
  document_->commit();
}

void Tools::cancel() {
  gesture_.reset();
  document_->cancel();
}

std::optional<Rect> Tools::selection_box() const {
  if (!gesture_ || !gesture_->moved || !gesture_->held.empty()) return std::nullopt;
  return rect_between(gesture_->start, gesture_->latest);
}

std::vector<Place> Tools::selection() const {
  std::vector<Place> places;
  for (std::size_t number = 0; number < document_->layers().size(); ++number) {
    const Layer& layer = document_->layers()[number];
    if (!shows(layer)) continue;
    for (std::size_t index = 0; index < layer.decorations.size(); ++index) {
      if (is_selected(layer.decorations[index].id)) places.push_back({number, index});
    }
  }
  return places;
}

void Tools::select_all() {
  for (const Layer& layer : document_->layers()) {
    for (const Decoration& decoration : layer.decorations) {
      selected_.set(decoration.id, shows(layer));
    }
  }
}

void Tools::erase() {
  document_->erase(selection());
  document_->commit();
}

void Tools::nudge(int x, int y) {
  std::vector<Placed<Pose>> poses = selected_poses();
  for (auto& [place, pose] : poses) {
    pose.x += x;
    pose.y += y;
  }
  document_->set_poses(std::move(poses));
}

void Tools::flip(bool x, bool y) {
  const auto turn_over = [&](Pose& pose) {
    pose.flip_x = pose.flip_x != x;
    pose.flip_y = pose.flip_y != y;
  };
  if (brush) {
    turn_over(brush->pose);
    return;
  }
  std::vector<Placed<Pose>> poses = selected_poses();
  for (auto& [place, pose] : poses) turn_over(pose);
  document_->set_poses(std::move(poses));
  document_->commit();
}

Result<void> Tools::duplicate() {
  std::vector<Placed<Decoration>> copies;
  for (const Place from : selection()) {
    const bool follows = !copies.empty() && copies.back().place.layer == from.layer;
    const std::size_t index = follows ? copies.back().place.index + 1
                                      : document_->layers()[from.layer].decorations.size();
    Decoration copy{document_->at(from).kind, document_->at(from).pose};
    copy.pose.x += room().cell_width;
    copy.pose.y += room().cell_height;
    copies.push_back({{from.layer, index}, std::move(copy)});
  }
  return end_step(insert_and_select(std::move(copies)));
}

Result<void> Tools::move_to_layer(std::size_t layer) {
  const std::vector<Layer>& layers = document_->layers();
  const std::vector<Place> places = selection();
  std::vector<Placed<Decoration>> moved;
  for (const Place from : places) {
    const Vec2 slide = viewport_->shift(layers[from.layer].settings.parallax) -
                       viewport_->shift(layers[layer].settings.parallax);
    Decoration decoration = document_->at(from);
    decoration.pose.x += nearest_multiple(slide.x, 1);
    decoration.pose.y += nearest_multiple(slide.y, 1);
    moved.push_back({{layer, moved.size()}, std::move(decoration)});
  }
  document_->erase(places);
  for (auto& [place, decoration] : moved) place.index += layers[layer].decorations.size();
  activate_layer(layer);
  hidden_layers.set(active_layer_, false);
  return end_step(insert_and_select(std::move(moved)));
}

bool Tools::is_solid(const Decoration& decoration, Vec2 point) const {
  const kiln::rooms::Tile* tile = find_tile(room(), decoration.kind);
  if (tile == nullptr) return true;
  const Vec2 inside = point - corner_of(decoration.pose);
  const auto x = static_cast<int>(inside.x);
  const auto y = static_cast<int>(inside.y);
  return silhouettes_->is_solid(room(), *tile,
                                decoration.pose.flip_x ? tile->source.width - 1 - x : x,
                                decoration.pose.flip_y ? tile->source.height - 1 - y : y);
}

Pose Tools::pose_at(Vec2 corner, Pose pose) const {
  pose.x = nearest_multiple(corner.x, snap ? std::max(1, room().cell_width) : 1);
  pose.y = nearest_multiple(corner.y, snap ? std::max(1, room().cell_height) : 1);
  return pose;
}

std::vector<Placed<Pose>> Tools::selected_poses() const {
  std::vector<Placed<Pose>> poses;
  for (const Place place : selection()) poses.push_back({place, document_->at(place).pose});
  return poses;
}

Result<Place> Tools::place_brush(Vec2 point) {
  if (!active_layer()) {
    if (const auto added = insert_layer(); !added) return added.error();
  }
  const Layer& layer = document_->layers()[*active_layer()];
  hidden_layers.set(layer.id, false);
  const Place place{*active_layer(), layer.decorations.size()};
  return insert_and_select({{place, {brush->kind, brush_pose(point)}}}).transform([&] {
    return place;
  });
}

Result<void> Tools::insert_layer() {
  const std::vector<Layer>& layers = document_->layers();
  LayerSettings settings{"decorations"};
  const auto taken = [&](const Layer& layer) { return layer.settings.name == settings.name; };
  for (int number = 2; std::ranges::any_of(layers, taken); ++number) {
    settings.name = "decorations " + std::to_string(number);
  }
  const auto below = active_layer();
  settings.in_front = below && layers[*below].settings.in_front;
  const std::size_t index = below ? *below + 1 : 0;
  return document_->insert_layer(index, settings).transform([&] { activate_layer(index); });
}

Result<void> Tools::insert_and_select(std::vector<Placed<Decoration>> decorations) {
  std::vector<Place> places(decorations.size());
  std::ranges::transform(decorations, places.begin(), &Placed<Decoration>::place);
  return document_->insert(std::move(decorations)).transform([&] {
    select_none();
    for (const Place place : places) selected_.set(document_->at(place).id, true);
  });
}

Result<void> Tools::end_step(const Result<void>& outcome) {
  outcome ? document_->commit() : document_->cancel();
  return outcome;
}

void Tools::grab(Place place, Vec2 point) {
  const Vec2 parallax = document_->layers()[place.layer].settings.parallax;
  const Pose pose = document_->at(place).pose;
  gesture_ = Gesture{.start = point,
                     .latest = point,
                     .held = selected_poses(),
                     .grabbed = pose,
                     .parallax = parallax,
                     .grip = viewport_->to_layer(point, parallax) - corner_of(pose)};
}

void Tools::select_within(const Rect& box) {
  for (const Layer& layer : document_->layers()) {
    if (!shows(layer)) continue;
    for (const Decoration& decoration : layer.decorations) {
      const Rect seen = viewport_->to_screen(box_of(room(), decoration), layer.settings.parallax);
      if (overlap(box, seen)) selected_.set(decoration.id, true);
    }
  }
}

}  // namespace editor
