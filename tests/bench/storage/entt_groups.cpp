#include "enlist.hpp"
#include "entt_contender.hpp"

namespace {
const bool enlisted = bench::enlist_all<bench::Entt<bench::Way::groups>>("group");
}
