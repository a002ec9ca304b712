#pragma once

#include <kiln/detail/stores/core.hpp>
#include <kiln/detail/systems/api.hpp>

#include <utility>

namespace kiln {
namespace detail {

template <class World>
class WorldBase;

/// Makes a world at rest a copy of one with the same capacities, and runs its hooks.
Result<void> replace_state(Core& world, const Core& from);

/// A second core with a world's capacities, which runs no hook and no system.
class Shadow {
 public:
  explicit Shadow(const Core& world);
  Shadow(Shadow&& other) noexcept
      : core_{std::exchange(other.core_, nullptr)}, valid_{std::exchange(other.valid_, false)} {}
  Shadow& operator=(Shadow&& other) noexcept {
    std::swap(core_, other.core_);
    std::swap(valid_, other.valid_);
    return *this;
  }
  ~Shadow();

  void capture(const Core& world);
  Result<void> restore_into(Core& world) const;
  [[nodiscard]] const Core& core() const { return *core_; }

 private:
  Core* core_;
  bool valid_ = false;
};

}  // namespace detail

/// A world's state at one moment, for `World::restore`. Only making one allocates.
template <class World>
class Snapshot {
 public:
  /// Makes room for worlds with this one's capacities, and captures it.
  explicit Snapshot(const World& world) : shadow_{detail::Inside::core(world)} { capture(world); }

  /// If the world's capacities differ, nothing is captured and `restore` says so.
  void capture(const World& world) { shadow_.capture(detail::Inside::core(world)); }

 private:
  friend class detail::WorldBase<World>;

  detail::Shadow shadow_;
};

}  // namespace kiln
