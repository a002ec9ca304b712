#include <kiln/detail/queries/changes.hpp>

namespace kiln::detail {
namespace {

std::span<Baseline> baselines_of(Core& core, const SystemInfo& system) {
  return {core.baselines.begin() + system.first_watch, system.watches};
}

}  // namespace

void begin_watching(Core& core, const SystemInfo& system) {
  for (Baseline& baseline : baselines_of(core, system)) {
    if (baseline.info->is_resource) continue;
    baseline.compare(core.components[baseline.info->store], core.entities);
    baseline.list_removed(core.components[baseline.info->store], core.entities);
  }
}

void refresh(const Core& core, Baseline& baseline) {
  if (!baseline.info->is_altered_by_system) return;
  baseline.compare(core.components[baseline.info->store], core.entities);
}

void end_watching(Core& core, const SystemInfo& system) {
  for (Baseline& baseline : baselines_of(core, system)) {
    const Id store = baseline.info->store;
    if (baseline.info->is_resource) {
      baseline.commit(core.resources[store].at(0), core.entities);
    } else {
      refresh(core, baseline);
      baseline.commit(core.components[store], core.entities);
    }
  }
}

}  // namespace kiln::detail
