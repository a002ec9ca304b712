#include <bench/world.hpp>

#include "enlist.hpp"
#include "kiln_contender.hpp"

namespace {

using Contender = bench::Kiln<bench::World>;

const bool enlisted = [] {
  bench::enlist("compact", "kiln", bench::measure<bench::Compact<Contender>>, 1);
  return bench::enlist_all<Contender>("kiln");
}();

}  // namespace
