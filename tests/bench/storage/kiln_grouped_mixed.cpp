// Kiln with a group of Position, Velocity and Health.
#include <bench/world.hpp>

#include "enlist.hpp"
#include "kiln_contender.hpp"

namespace bench {
namespace {

const bool enlisted = enlist_mixed<Kiln<World>>("grouped");

}  // namespace
}  // namespace bench
