#include "ticker.hpp"

#include <kiln/detail/host/allocations.hpp>

#include <utility>

namespace kiln::detail {

Timeline* timeline_of(sdl::Game& game) { return game.handed_timeline(); }

std::unique_ptr<Ticker> Ticker::of(sdl::Game& game, Warn warn) {
  Timeline* const timeline = timeline_of(game);
  if (timeline == nullptr) return tape_ticker(game, std::move(warn));
  return timeline_ticker(game, *timeline, std::move(warn));
}

void Ticker::count_allocations(FunctionRef<void()> tick) const {
  const std::uint64_t before = allocations_so_far();
  tick();
  host().allocations += allocations_so_far() - before;
}

Result<void> check_kind(const Reel& reel, sdl::Game& game) {
  const bool is_tape = std::holds_alternative<Tape>(reel.contents);
  if (is_tape == (timeline_of(game) == nullptr)) return {};
  return Error{reel.name,
               is_tape
                   ? " was recorded before this game declared its input; play it with that build"
                   : " was recorded by a timeline, and this game has none"};
}

}  // namespace kiln::detail
