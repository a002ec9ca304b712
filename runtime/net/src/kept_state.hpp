#pragma once

#include <kiln/detail/net/limits.hpp>
#include <kiln/detail/state/inspection.hpp>
#include <kiln/detail/timeline/driver.hpp>
#include <kiln/snapshot.hpp>

#include <algorithm>
#include <optional>

namespace kiln::detail::net {

/// A snapshot, and the tick that it is of.
class KeptState {
 public:
  /// It has room for such a world, and holds nothing.
  explicit KeptState(const Core& core) : shadow_{core} {}

  [[nodiscard]] bool is_held() const { return is_held_; }
  [[nodiscard]] Tick tick() const { return tick_; }
  [[nodiscard]] const Core& core() const { return shadow_.core(); }

  [[nodiscard]] std::uint64_t hash() const {
    if (!hash_) hash_ = detail::hash(core());
    return *hash_;
  }

  void capture(const Core& from, Tick tick) {
    // A tick may have assigned another world, or an inspector may have been attached.
    if (!std::ranges::equal(core().capacities, from.capacities) ||
        core().origins.recording() != from.origins.recording()) {
      shadow_ = Shadow{from};
    }
    shadow_.capture(from);
    tick_ = tick;
    is_held_ = true;
    hash_.reset();
  }

  Result<void> restore(timeline::Driver& driver) const { return driver.restore(shadow_, tick_); }
  void release() { is_held_ = false; }

 private:
  Shadow shadow_;
  Tick tick_ = 0;
  bool is_held_ = false;
  mutable std::optional<std::uint64_t> hash_;
};

}  // namespace kiln::detail::net
