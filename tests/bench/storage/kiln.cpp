#include <bench/world.hpp>

#include "harness.hpp"
#include "kiln_contender.hpp"

namespace {
const bool enlisted = bench::enlist_all<bench::Kiln<bench::World>>("kiln");
}
