#pragma once

#include <kiln/detail/inspect/fields.hpp>
#include <kiln/detail/inspect/places.hpp>
#include <kiln/detail/inspect/profile.hpp>
#include <kiln/detail/inspect/trail.hpp>
#include <kiln/detail/timeline/driver.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace kiln::detail::inspect {

/// All that the inspector knows and does, apart from showing it. It works between ticks.
class Model {
 public:
  /// The rate is zero if it is not known.
  Model(Timeline& timeline, int ticks_per_second);

  /// The world, which may be another than last time.
  [[nodiscard]] Core& core();

  /// While it is, the world is every peer's, so all that would change it or its pace is refused.
  [[nodiscard]] bool is_online() const { return driver_.is_online(); }

  // Time

  int ticks_to_run(int due);
  void after_tick(std::uint64_t allocations);

  [[nodiscard]] bool paused() const { return paused_ && !is_online(); }
  void pause(bool on) { paused_ = on && !is_online(); }

  /// Pauses, and runs one tick in the next frame.
  void step();

  /// Pauses at the last tick within reach that is not after this one. Later ones stay within reach
  /// until a tick is run or the world is edited.
  Result<void> go_to(std::uint64_t tick);

  /// From the first tick within reach to the last. Nothing if rewinding is off.
  [[nodiscard]] std::optional<timeline::Span> reach() const;

  [[nodiscard]] bool can_step_back() const;
  Result<void> step_back();

  [[nodiscard]] std::uint64_t tick() const { return driver_.now(); }
  [[nodiscard]] int ticks_per_second() const { return ticks_per_second_; }
  [[nodiscard]] const timeline::History& history() const { return driver_.history(); }
  [[nodiscard]] const Profile& profile() const { return profile_; }

  // Selection

  [[nodiscard]] Places& places() { return places_; }
  [[nodiscard]] Trail& trail() { return trail_; }
  [[nodiscard]] Entity selected() { return trail_.find(core()); }
  void select(Entity entity) { trail_.visit(core(), entity); }

  // Edits, which follow the same rules as the world's own calls

  /// Must follow any change to a value in the world.
  void note_edit();
  void switch_system(Id system, bool on);

  /// `at` goes into the parameter for a place. If there is none, the new entity is moved there.
  Result<Entity> spawn(Id prefab, const Draft& parameters, std::optional<Vec2> at = {});
  void destroy(Entity entity);
  Result<void> add(Entity entity, Id component, const Draft& value);

  /// `change` is given the component's value, and says whether it changed that. Online, it must
  /// only look.
  Result<void> edit(Entity entity, Id component, FunctionRef<bool(std::byte*)> change);
  void remove(Entity entity, Id component);

  /// A null owner unlinks the member.
  Result<void> link(Id list, Entity owner, Entity member);

  /// Whether it has ever changed the world or switched a system. A rewind does not count.
  [[nodiscard]] bool edited() const { return edited_; }

  /// Hears of each edit and rewind, with a reason.
  std::function<void(std::string_view)> on_change = [](std::string_view) {};

 private:
  void adopt_world();

  timeline::Driver& driver_;
  const Core* adopted_ = nullptr;
  int ticks_per_second_;
  bool paused_ = false;
  bool edited_ = false;
  int steps_ = 0;
  Places places_;
  Profile profile_;
  Trail trail_;
};

}  // namespace kiln::detail::inspect
