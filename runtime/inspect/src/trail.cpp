#include <kiln/detail/inspect/trail.hpp>

#include <kiln/detail/inspect/census.hpp>

namespace kiln::detail::inspect {

void Trail::visit(Core& core, Entity entity) {
  if (!core.entities.is_alive(entity)) return;
  is_left_ = stops_.empty();
  if (entity == find(core)) return;
  is_left_ = false;
  if (!stops_.empty()) stops_.resize(++place_);
  stops_.push_back({origin_of(core, Handle::slot(entity)), Handle::slot(entity)});
}

Entity Trail::find(Core& core) {
  if (is_left_) return {};
  Stop& stop = stops_[place_];
  // The kind must agree too: after a load or a rewind, a handle may go to some other entity.
  const auto is_at = [&](Slot slot) {
    return slot < core.entities.capacity() && core.entities.alive().test(slot) &&
           core.origins.of(core.entities, slot).first == stop.origin.first &&
           origin_of(core, slot).kind == stop.origin.kind;
  };
  if (!is_at(stop.last_seen)) {
    core.entities.alive().for_each([&](Slot slot) {
      if (is_at(slot)) stop.last_seen = slot;
    });
  }
  return is_at(stop.last_seen) ? core.entities.handle(stop.last_seen) : Entity{};
}

}  // namespace kiln::detail::inspect
