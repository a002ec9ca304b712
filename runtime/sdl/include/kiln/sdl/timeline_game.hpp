#pragma once

#include <kiln/sdl/game.hpp>
#include <kiln/timeline.hpp>

namespace kiln::sdl {

/// A game that hands over its timeline, in place of `tick` and `hash`. The layer feeds the world's
/// input from the schema's bindings, and ticks, records and replays through the timeline.
class TimelineGame : public Game {
 public:
  /// The same timeline, from before `start` until the run ends.
  [[nodiscard]] virtual Timeline& timeline() = 0;

  [[nodiscard]] std::uint64_t hash() const final;

 private:
  void tick(const Input& input) final;
  Timeline* handed_timeline() final { return &timeline(); }
};

}  // namespace kiln::sdl
