// Running a schedule takes the headers of all its systems, so only schedules.cpp does it.
#pragma once

#include <kiln/executor.hpp>

namespace emberkeep {

class World;

void run_tick(World& world, kiln::Executor& executor);
void run_interlude(World& world, kiln::Executor& executor);
void run_show(World& world);
void run_arrange(World& world);

}  // namespace emberkeep
