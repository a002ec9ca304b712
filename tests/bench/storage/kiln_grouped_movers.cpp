// Kiln with a group of Position and Velocity.
#include <bench/world.hpp>

#include "enlist.hpp"
#include "kiln_contender.hpp"

namespace bench {
namespace {

const bool enlisted = enlist_movers<Kiln<World>>("grouped");

}  // namespace
}  // namespace bench
