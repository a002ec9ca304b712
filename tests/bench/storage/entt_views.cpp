// Views need no signals, so they are compiled out. That changes EnTT's own templates, which the
// groups need as they are, so this file has EnTT under another name.
#define ENTT_NO_MIXIN
#define entt entt_without_signals

#include "enlist.hpp"
#include "entt_contender.hpp"

namespace {
const bool enlisted = bench::enlist_all<bench::Entt<bench::Way::views>>("view");
}
