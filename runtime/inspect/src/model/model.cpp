#include <kiln/detail/inspect/model.hpp>

#include <algorithm>
#include <utility>

namespace kiln::detail::inspect {

Model::Model(sdl::Host& host, Core* const& core, const Rewind& rewind, int ticks_per_second)
    : host_{host}, core_{core}, rewind_{rewind}, ticks_per_second_{ticks_per_second} {
  adopt_world();
}

Core& Model::core() {
  // A new world may have an old one's address, but is not yet recording.
  if (core_ != adopted_ || !core_->origins.recording()) adopt_world();
  return *core_;
}

void Model::adopt_world() {
  adopted_ = core_;
  core_->origins.start(core_->entities);
  profile_ = Profile{*core_};
  if (!std::ranges::equal(capacities_, core_->capacities)) start_history();
}

void Model::start_history() {
  capacities_.assign(core_->capacities.begin(), core_->capacities.end());
  const auto seconds = static_cast<std::uint64_t>(std::max(rewind_.seconds, 0));
  const std::size_t budget = std::min(rewind_.megabytes, SIZE_MAX >> 20U) << 20U;
  history_ = History{*core_, seconds * static_cast<std::uint64_t>(ticks_per_second_), budget};
  history_.record(*core_, tick_);
}

int Model::ticks_to_run(int due) {
  const int steps = std::exchange(steps_, 0);
  if (!paused_) return due;
  profile_.skip(core());
  return steps;
}

void Model::after_tick(std::uint64_t allocations) {
  ++tick_;
  profile_.sample(core(), allocations);
  history_.record(core(), tick_);
}

void Model::step() {
  paused_ = true;
  ++steps_;
}

Result<void> Model::go_to(std::uint64_t tick) {
  Core& world = core();
  paused_ = true;
  if (history_.size() == 0) return Error{"rewinding is off"};
  const std::size_t index = history_.index_at(tick);
  if (history_.tick(index) == tick_) return {};
  host_.disturb("the inspector rewound the world");
  tick_ = history_.tick(index);
  return history_.restore(world, index);
}

void Model::note_edit() {
  host_.disturb("the inspector changed the world");
  history_.record(core(), tick_);
}

Result<Entity> Model::spawn(Id prefab, const Draft& parameters) {
  const PrefabInfo& info = core().schema.prefabs[prefab];
  const Entity made = info.make.one(core(), info, parameters.value());
  if (!made) return core().failure;
  note_edit();
  return made;
}

void Model::destroy(Entity entity) {
  detail::destroy(core(), entity);
  note_edit();
}

Result<void> Model::add(Entity entity, Id component, const Draft& value) {
  Core& world = core();
  if (!world.entities.is_alive(entity)) return dead_entity_error(world, component);
  void* const place = begin_addition(world, component, Handle::slot(entity));
  if (place == nullptr) return world.failure;
  value.copy_to(static_cast<std::byte*>(place));
  if (Result<void> added = finish_addition(world, component, Handle::slot(entity)); !added) {
    return added;
  }
  note_edit();
  return {};
}

void Model::remove(Entity entity, Id component) {
  if (!has(core(), component, entity)) return;
  remove_from(core(), component, Handle::slot(entity));
  note_edit();
}

Result<void> Model::link(Id list, Entity owner, Entity member) {
  if (!owner) {
    unlink(core(), list, member);
  } else if (Result<void> linked = detail::link(core(), list, owner, member); !linked) {
    return linked;
  }
  note_edit();
  return {};
}

}  // namespace kiln::detail::inspect
