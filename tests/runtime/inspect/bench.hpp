#pragma once

#include <kiln/detail/inspect/census.hpp>
#include <kiln/detail/inspect/model.hpp>

#include <keep.hpp>

#include <string>
#include <utility>

namespace kiln::detail::inspect {

/// A world and the inspector's model of it, with no window.
template <class World>
struct Bench {
  explicit Bench(typename World::Capacities capacities = {}, kiln::Rewind rewind = {})
      : world{capacities}, model{host, Inside::core_pointer(world), rewind, 60} {}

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

  bool disturbed() { return std::exchange(state_of(host).disturbance, {}).has_value(); }

  kiln::sdl::Host host;
  World world;
  Model model;
};

using Keep = Bench<keep::World>;

}  // namespace kiln::detail::inspect
