// The same workloads in a schema of 200 components.
#include <wide/world.hpp>

#include "enlist.hpp"
#include "kiln_contender.hpp"

namespace {
const bool enlisted = bench::enlist_all<bench::Kiln<wide::World>>("wide");
}
