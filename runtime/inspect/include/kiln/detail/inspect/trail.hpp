#pragma once

#include <kiln/detail/stores/core.hpp>

#include <cstddef>
#include <vector>

namespace kiln::detail::inspect {

/// The entities that have been looked at, as a browser keeps pages. It holds origins rather than
/// handles, so it follows an entity through a compaction, and finds it again after a rewind.
class Trail {
 public:
  /// A dead entity is ignored.
  void visit(Core& core, Entity entity);

  /// Shows no entity until the next visit.
  void leave() { is_left_ = true; }

  [[nodiscard]] bool can_go_back() const { return place_ > 0; }
  [[nodiscard]] bool can_go_forward() const { return place_ + 1 < stops_.size(); }
  void go_back() { place_ -= can_go_back() ? 1U : 0U; }
  void go_forward() { place_ += can_go_forward() ? 1U : 0U; }

  /// The origin of the one in view, which may be dead. Null if there is none.
  [[nodiscard]] const Origin* origin() const { return is_left_ ? nullptr : &stops_[place_].origin; }

  /// Its present handle, or null.
  [[nodiscard]] Entity find(Core& core);

 private:
  struct Stop {
    Origin origin;
    Slot last_seen;
  };

  std::vector<Stop> stops_;
  std::size_t place_ = 0;
  bool is_left_ = true;
};

}  // namespace kiln::detail::inspect
