#pragma once

#include <kiln/detail/inspect/census.hpp>
#include <kiln/detail/inspect/model.hpp>

#include <keep.hpp>

#include <string>
#include <utility>

namespace kiln::detail::inspect {

/// A world and the inspector's model of it, with no window. The tests run its ticks themselves.
template <class World>
struct Bench {
  explicit Bench(typename World::Capacities capacities = {}, HistoryOptions history = {})
      : world{capacities} {
    timeline.keep_history(history);
    model.on_change = [this](std::string_view /*reason*/) { is_disturbed = true; };
  }

  void after_tick(std::uint64_t allocations) {
    timeline.tick().value();
    model.after_tick(allocations);
  }

  template <class T>
  static constexpr Id id = SchemaOf<World>::template id<T>;

  std::string name(Entity entity) {
    return name_of(model.core().schema, origin_of(model.core(), Handle::slot(entity)));
  }

  std::string found(const Filter& filter) {
    std::string names;
    for (const Slot slot : find_entities(model.core(), filter)) {
      names += name(model.core().entities.handle(slot)) + ";";
    }
    return names;
  }

  bool disturbed() { return std::exchange(is_disturbed, false); }

  bool is_disturbed = false;
  World world;
  Timeline timeline = timeline::states_only(Inside::core_pointer(world));
  Model model{timeline, 60};
};

using Keep = Bench<keep::World>;

}  // namespace kiln::detail::inspect
