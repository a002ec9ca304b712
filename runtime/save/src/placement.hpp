#pragma once

#include <kiln/detail/stores/entity_table.hpp>
#include <kiln/result.hpp>

#include <cstddef>
#include <vector>

#include "image.hpp"

namespace kiln::detail::save {

/// Where a save's entities go in a world. Each keeps its slot and handle, unless the world has too
/// few slots for that: those past the end then move into the lowest free ones.
class Placement {
 public:
  Placement(const Image& image, const SchemaInfo& schema, std::uint32_t capacity);

  /// Whether all of them found a slot. Nothing else may be called if not.
  [[nodiscard]] Result<void> check() const;

  /// Whether handles cannot be loaded as they are, since slots that were used are gone.
  [[nodiscard]] bool rewrites_handles() const { return rewrites_handles_; }
  [[nodiscard]] std::size_t moved() const { return moves_.size(); }

  /// Of a living entity.
  [[nodiscard]] Slot slot(Slot saved) const { return saved < capacity_ ? saved : moved_to(saved); }
  [[nodiscard]] Entity entity_at(Slot saved) const;

  /// For `rewrites_handles`. A stale one becomes null.
  [[nodiscard]] Entity rewrite(Entity saved) const;

  void fill(EntityTable& table) const;

 private:
  struct Move {
    Slot from;
    Slot to = none;
  };

  void find_homes();
  [[nodiscard]] Slot moved_to(Slot saved) const;

  const Image& image_;
  std::uint32_t capacity_;
  std::vector<Id> kinds_;  // today's, for each saved one
  std::vector<SavedBlock> blocks_;
  std::vector<Move> moves_;  // in the order of their slots
  bool rewrites_handles_ = false;
};

}  // namespace kiln::detail::save
