#include "document.hpp"

#include "decor_text.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace editor {
namespace {

using kiln::Error;
using kiln::Result;

void keep_in_range(Pose& pose) {
  pose.x = std::clamp(pose.x, -max_coordinate, max_coordinate);
  pose.y = std::clamp(pose.y, -max_coordinate, max_coordinate);
}

template <class T>
auto iterator_at(std::vector<T>& items, std::size_t index) {
  return items.begin() + static_cast<std::ptrdiff_t>(index);
}

}  // namespace

Document::Document(Decor decor) : decor_{std::move(decor)} {
  for (Layer& layer : decor_.layers) give_ids(layer);
}

const Decoration& Document::at(Place place) const {
  return layers()[place.layer].decorations[place.index];
}

Result<void> Document::insert(std::vector<Placed<Decoration>> decorations) {
  if (decoration_count() + decorations.size() > max_decorations) {
    return Error{"a room has at most ", max_decorations, " decorations"};
  }
  for (auto& [place, decoration] : decorations) {
    if (const auto fine = check_name(decoration.kind.tileset); !fine) {
      return Error{"rename this tileset in Tiled first: ", fine.error().message()};
    }
    keep_in_range(decoration.pose);
  }
  record(apply(Insert{std::move(decorations)}));
  return {};
}

void Document::erase(std::vector<Place> places) { record(apply(Erase{std::move(places)})); }

void Document::set_poses(std::vector<Placed<Pose>> poses) {
  for (auto& [place, pose] : poses) keep_in_range(pose);
  record(apply(SetPoses{std::move(poses)}));
}

Result<void> Document::insert_layer(std::size_t index, LayerSettings settings) {
  if (layers().size() == max_layers) return Error{"a room has at most ", max_layers, " layers"};
  if (const auto fine = check(settings, nullptr); !fine) return fine;
  record(apply(InsertLayer{index, Layer{std::move(settings)}}));
  return {};
}

Result<void> Document::set_layer(std::size_t index, LayerSettings settings) {
  if (const auto fine = check(settings, &layers()[index]); !fine) return fine;
  record(apply(SetLayer{index, std::move(settings)}));
  return {};
}

void Document::erase_layer(std::size_t index) { record(apply(EraseLayer{index})); }

void Document::swap_layers(std::size_t first, std::size_t second) {
  record(apply(SwapLayers{first, second}));
}

void Document::replace_all(Decor decor) { record(apply(ReplaceAll{std::move(decor)})); }

void Document::commit() {
  if (open_.empty()) return;
  undo_.push_back({std::exchange(open_, {}), std::exchange(revision_, ++latest_revision_)});
  redo_.clear();
}

void Document::cancel() { apply_backwards(std::exchange(open_, {})); }

void Document::undo() { travel(undo_, redo_); }

void Document::redo() { travel(redo_, undo_); }

void Document::mark_saved() {
  commit();
  saved_revision_ = revision_;
}

Document::Change Document::apply(Insert change) {
  // From the back, so that each decoration moves once however many come in.
  std::vector<std::size_t> unmoved;
  for (const Layer& layer : layers()) unmoved.push_back(layer.decorations.size());
  std::vector<std::size_t> gap(layers().size());
  Erase inverse;
  for (const auto& [place, decoration] : change.decorations) {
    inverse.places.push_back(place);
    decor_.layers[place.layer].decorations.emplace_back();
    ++gap[place.layer];
  }
  for (auto& [place, decoration] : std::views::reverse(change.decorations)) {
    const auto [layer, index] = place;
    std::vector<Decoration>& all = decor_.layers[layer].decorations;
    const std::size_t end = unmoved[layer];
    const std::size_t shift = gap[layer]--;
    unmoved[layer] = index + 1 - shift;
    std::move_backward(iterator_at(all, unmoved[layer]), iterator_at(all, end),
                       iterator_at(all, end + shift));
    all[index] = std::move(decoration);
    all[index].id = ids_.allocate();
  }
  return inverse;
}

Document::Change Document::apply(const Erase& change) {
  Insert inverse;
  for (const Place place : change.places) {
    Decoration& decoration = decor_.layers[place.layer].decorations[place.index];
    ids_.release(std::exchange(decoration.id, {}));
    inverse.decorations.push_back({place, decoration});
  }
  for (Layer& layer : decor_.layers) {
    std::erase_if(layer.decorations, [](const Decoration& decoration) { return !decoration.id; });
  }
  return inverse;
}

Document::Change Document::apply(SetPoses change) {
  for (auto& [place, pose] : change.poses) {
    std::swap(decor_.layers[place.layer].decorations[place.index].pose, pose);
  }
  return change;
}

Document::Change Document::apply(InsertLayer change) {
  give_ids(change.layer);
  decor_.layers.insert(iterator_at(decor_.layers, change.index), std::move(change.layer));
  return EraseLayer{change.index};
}

Document::Change Document::apply(EraseLayer change) {
  Layer layer = std::move(decor_.layers[change.index]);
  decor_.layers.erase(iterator_at(decor_.layers, change.index));
  release_ids(layer);
  return InsertLayer{change.index, std::move(layer)};
}

Document::Change Document::apply(SetLayer change) {
  std::swap(decor_.layers[change.index].settings, change.settings);
  return change;
}

Document::Change Document::apply(SwapLayers change) {
  std::swap(decor_.layers[change.first], decor_.layers[change.second]);
  return change;
}

Document::Change Document::apply(ReplaceAll change) {
  for (const Layer& layer : layers()) release_ids(layer);
  std::swap(decor_, change.decor);
  for (Layer& layer : decor_.layers) give_ids(layer);
  return change;
}

std::vector<Document::Change> Document::apply_backwards(std::vector<Change> changes) {
  std::ranges::reverse(changes);
  for (Change& change : changes) {
    change = std::visit([this](auto& which) { return apply(std::move(which)); }, change);
  }
  return changes;
}

/// A drag sets the same things over and over, and only their first values are worth keeping.
void Document::record(Change inverse) {
  if (open_.empty() || !sets_the_same(open_.back(), inverse)) open_.push_back(std::move(inverse));
  if (changes_nothing(open_.back())) open_.pop_back();
}

void Document::travel(std::vector<Step>& from, std::vector<Step>& to) {
  commit();
  if (from.empty()) return;
  Step step = std::move(from.back());
  from.pop_back();
  to.push_back({apply_backwards(std::move(step.changes)), std::exchange(revision_, step.revision)});
}

void Document::give_ids(Layer& layer) {
  layer.id = ids_.allocate();
  for (Decoration& decoration : layer.decorations) decoration.id = ids_.allocate();
}

void Document::release_ids(const Layer& layer) {
  ids_.release(layer.id);
  for (const Decoration& decoration : layer.decorations) ids_.release(decoration.id);
}

bool Document::changes_nothing(const Change& change) const {
  if (const auto* set = std::get_if<SetPoses>(&change)) {
    return std::ranges::all_of(
        set->poses, [&](const Placed<Pose>& pose) { return at(pose.place).pose == pose.value; });
  }
  if (const auto* set = std::get_if<SetLayer>(&change)) {
    return layers()[set->index].settings == set->settings;
  }
  if (const auto* insert = std::get_if<Insert>(&change)) return insert->decorations.empty();
  if (const auto* erase = std::get_if<Erase>(&change)) return erase->places.empty();
  return false;
}

bool Document::sets_the_same(const Change& a, const Change& b) {
  if (a.index() != b.index()) return false;
  if (const auto* set = std::get_if<SetPoses>(&a)) {
    constexpr auto place = &Placed<Pose>::place;
    return std::ranges::equal(set->poses, std::get<SetPoses>(b).poses, {}, place, place);
  }
  const auto* set = std::get_if<SetLayer>(&a);
  return set != nullptr && set->index == std::get<SetLayer>(b).index;
}

Result<void> Document::check(const LayerSettings& settings, const Layer* owner) const {
  if (const auto fine = check_name(settings.name); !fine) return fine;
  for (const Layer& layer : layers()) {
    if (&layer != owner && layer.settings.name == settings.name) {
      return Error{"there is already a layer named \"", settings.name, "\""};
    }
  }
  const auto in_range = [](float factor) { return std::abs(factor) <= float{max_parallax}; };
  if (in_range(settings.parallax.x) && in_range(settings.parallax.y)) return {};
  return Error{"parallax goes from ", -max_parallax, " to ", max_parallax};
}

}  // namespace editor
