#include "schedules.hpp"

#include <emberkeep/bare_world.hpp>
#include <emberkeep/schedule/Arrange.hpp>
#include <emberkeep/schedule/Interlude.hpp>
#include <emberkeep/schedule/Show.hpp>
#include <emberkeep/schedule/Tick.hpp>

namespace emberkeep {

void run_tick(World& world, kiln::Executor& executor) {
  world.run<schedule::Tick>(executor);
  world.clear_events<collide::Squeezed>();  // Nothing here can crush.
}

void run_interlude(World& world, kiln::Executor& executor) {
  world.run<schedule::Interlude>(executor);
}

void run_show(World& world) { world.run<schedule::Show>(); }

void run_arrange(World& world) { world.run<schedule::Arrange>(); }

}  // namespace emberkeep
