#pragma once

#include <kiln/detail/inspect/fields.hpp>
#include <kiln/detail/inspect/history.hpp>
#include <kiln/detail/inspect/profile.hpp>
#include <kiln/detail/inspect/trail.hpp>
#include <kiln/inspector.hpp>

#include <cstdint>
#include <vector>

namespace kiln::detail::inspect {

/// All that the inspector knows and does, apart from showing it. It works between ticks.
class Model {
 public:
  Model(sdl::Host& host, Core* const& core, const Rewind& rewind, int ticks_per_second);

  /// The world, which may be another than last time.
  [[nodiscard]] Core& core();

  // Time

  int ticks_to_run(int due);
  void after_tick(std::uint64_t allocations);

  [[nodiscard]] bool paused() const { return paused_; }
  void pause(bool on) { paused_ = on; }

  /// Pauses, and runs one tick in the next frame.
  void step();

  /// Pauses at the last snapshot that is not after the tick. Later ones stay until a tick is run or
  /// the world is edited.
  Result<void> go_to(std::uint64_t tick);

  [[nodiscard]] std::uint64_t tick() const { return tick_; }
  [[nodiscard]] int ticks_per_second() const { return ticks_per_second_; }
  [[nodiscard]] const Rewind& rewind() const { return rewind_; }
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const Profile& profile() const { return profile_; }

  // Selection

  [[nodiscard]] Trail& trail() { return trail_; }
  [[nodiscard]] Entity selected() { return trail_.find(core()); }
  void select(Entity entity) { trail_.visit(core(), entity); }

  // Edits, which follow the same rules as the world's own calls

  /// Must follow any change to a value in the world.
  void note_edit();

  Result<Entity> spawn(Id prefab, const Draft& parameters);
  void destroy(Entity entity);
  Result<void> add(Entity entity, Id component, const Draft& value);
  void remove(Entity entity, Id component);

  /// A null owner unlinks the member.
  Result<void> link(Id list, Entity owner, Entity member);

 private:
  void adopt_world();
  void start_history();

  sdl::Host& host_;
  Core* const& core_;
  const Core* adopted_ = nullptr;
  Rewind rewind_;
  int ticks_per_second_;
  std::uint64_t tick_ = 0;
  bool paused_ = false;
  int steps_ = 0;
  std::vector<std::uint32_t> capacities_;  // of the worlds that the history fits
  History history_;
  Profile profile_;
  Trail trail_;
};

}  // namespace kiln::detail::inspect
