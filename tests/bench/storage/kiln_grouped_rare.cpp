// Kiln with a group of Rare and Position.
#include <bench/world.hpp>

#include "enlist.hpp"
#include "kiln_contender.hpp"

namespace bench {
namespace {

const bool enlisted = enlist_rare<Kiln<World>>("grouped");

}  // namespace
}  // namespace bench
