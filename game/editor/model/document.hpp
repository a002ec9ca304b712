#pragma once

#include "decor.hpp"

#include <kiln/result.hpp>

#include <compare>
#include <variant>

namespace editor {

/// Where a decoration is in the file. Any insertion or removal may change it.
struct Place {
  std::size_t layer = 0;
  std::size_t index = 0;

  friend std::strong_ordering operator<=>(Place, Place) = default;
};

template <class T>
struct Placed {
  Place place;
  T value;
};

/// One room's decorations and their history. It never holds what the file format cannot.
///
/// Edits take effect at once and gather into one step of the history until `commit`.
/// Lists of places are in ascending order.
class Document {
 public:
  explicit Document(Decor decor = {});

  [[nodiscard]] const Decor& decor() const { return decor_; }
  [[nodiscard]] const std::vector<Layer>& layers() const { return decor_.layers; }
  [[nodiscard]] const Decoration& at(Place place) const;
  [[nodiscard]] std::size_t decoration_count() const { return ids_.size() - layers().size(); }

  /// Each place is where its decoration will be once all are in. They get new ids.
  kiln::Result<void> insert(std::vector<Placed<Decoration>> decorations);
  void erase(std::vector<Place> places);
  void set_poses(std::vector<Placed<Pose>> poses);

  kiln::Result<void> insert_layer(std::size_t index, LayerSettings settings);
  kiln::Result<void> set_layer(std::size_t index, LayerSettings settings);
  void erase_layer(std::size_t index);
  void swap_layers(std::size_t first, std::size_t second);

  void replace_all(Decor decor);

  /// Ends the step. One that changed nothing is forgotten.
  void commit();
  /// Takes back the edits since the last commit.
  void cancel();

  [[nodiscard]] bool can_undo() const { return !undo_.empty() || !open_.empty(); }
  [[nodiscard]] bool can_redo() const { return !redo_.empty() && open_.empty(); }
  void undo();
  void redo();

  [[nodiscard]] bool modified() const { return !open_.empty() || revision_ != saved_revision_; }
  void mark_saved();

 private:
  struct Insert {
    std::vector<Placed<Decoration>> decorations;
  };
  struct Erase {
    std::vector<Place> places;
  };
  struct SetPoses {
    std::vector<Placed<Pose>> poses;
  };
  struct InsertLayer {
    std::size_t index;
    Layer layer;
  };
  struct EraseLayer {
    std::size_t index;
  };
  struct SetLayer {
    std::size_t index;
    LayerSettings settings;
  };
  struct SwapLayers {
    std::size_t first;
    std::size_t second;
  };
  struct ReplaceAll {
    Decor decor;
  };
  using Change = std::variant<Insert, Erase, SetPoses, InsertLayer, EraseLayer, SetLayer,
                              SwapLayers, ReplaceAll>;

  /// The changes, to be applied last first, that lead to a revision.
  struct Step {
    std::vector<Change> changes;
    std::uint64_t revision;
  };

  // Each returns the change that takes it back.
  Change apply(Insert change);
  Change apply(const Erase& change);
  Change apply(SetPoses change);
  Change apply(InsertLayer change);
  Change apply(EraseLayer change);
  Change apply(SetLayer change);
  Change apply(SwapLayers change);
  Change apply(ReplaceAll change);
  std::vector<Change> apply_backwards(std::vector<Change> changes);

  void record(Change inverse);
  void travel(std::vector<Step>& from, std::vector<Step>& to);
  void give_ids(Layer& layer);
  void release_ids(const Layer& layer);
  [[nodiscard]] bool changes_nothing(const Change& change) const;
  [[nodiscard]] static bool sets_the_same(const Change& a, const Change& b);
  [[nodiscard]] kiln::Result<void> check(const LayerSettings& settings, const Layer* owner) const;

  Decor decor_;
  kiln::immediate::IdAllocator ids_;
  std::vector<Change> open_;
  std::vector<Step> undo_;
  std::vector<Step> redo_;
  std::uint64_t revision_ = 0;
  std::uint64_t saved_revision_ = 0;
  std::uint64_t latest_revision_ = 0;
};

}  // namespace editor
