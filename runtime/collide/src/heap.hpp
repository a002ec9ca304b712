// Solid movers that start deep in each other, as at a spawn point. Parting them pair by pair would
// take many ticks, each with a cost that grows as the cube of their number.
#pragma once

#include <kiln/detail/collision/grid.hpp>

namespace kiln::detail::collision {

/// If the mover is inside many that are like it, sets them all out on free places round about.
/// Those that find none are left stuck and squeezed. Every node must be in its cell.
void spread_heap(Grid& solids, Node& mover);

}  // namespace kiln::detail::collision
