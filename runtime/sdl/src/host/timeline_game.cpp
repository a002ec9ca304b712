#include <kiln/sdl/timeline_game.hpp>

#include <kiln/detail/state/inspection.hpp>
#include <kiln/detail/timeline/driver.hpp>

namespace kiln::sdl {

std::uint64_t TimelineGame::hash() const {
  // One function hands the timeline over, for reading and for ticking alike.
  Timeline& own = const_cast<TimelineGame*>(this)->timeline();
  return detail::hash(detail::timeline::driver_of(own).core());
}

void TimelineGame::tick(const Input& /*input*/) { timeline().tick().value(); }

}  // namespace kiln::sdl
