#include <kiln/detail/inspect/model.hpp>

#include <kiln/detail/inspect/editing.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace kiln::detail::inspect {
namespace {

Error online_refusal() { return Error{"the world cannot be changed during an online match"}; }

}  // namespace

Model::Model(Timeline& timeline, int ticks_per_second)
    : driver_{timeline::driver_of(timeline)}, ticks_per_second_{ticks_per_second} {
  adopt_world();
}

Core& Model::core() {
  // A new world may have an old one's address, but is not yet recording.
  Core& world = driver_.core();
  if (&world != adopted_ || !world.origins.recording()) adopt_world();
  return world;
}

void Model::adopt_world() {
  Core& world = driver_.core();
  adopted_ = &world;
  world.origins.start(world.entities);
  profile_ = Profile{world};
}

int Model::ticks_to_run(int due) {
  const int steps = std::exchange(steps_, 0);
  if (!paused()) return due;
  profile_.skip(core());
  return steps;
}

void Model::after_tick(std::uint64_t allocations) { profile_.sample(core(), allocations); }

void Model::step() {
  if (is_online()) return;
  paused_ = true;
  ++steps_;
}

Result<void> Model::go_to(std::uint64_t tick) {
  if (is_online()) return online_refusal();
  paused_ = true;
  const std::vector<timeline::Span> spans = driver_.reachable();
  if (spans.empty()) return Error{"rewinding is off"};
  const std::uint64_t now = driver_.now();
  std::uint64_t goal = spans.front().first;
  for (const timeline::Span& span : spans) {
    if (span.first <= tick) goal = std::min(span.last, tick);
  }
  if (goal == now || (goal < now && now <= tick)) return {};
  on_change("the inspector rewound the world");
  const Result<void> went = driver_.rewind_to(goal);
  profile_.skip(core());  // Ticks may have been run again.
  return went;
}

std::optional<timeline::Span> Model::reach() const {
  const std::vector<timeline::Span> spans = driver_.reachable();
  if (spans.empty()) return {};
  return timeline::Span{spans.front().first, std::max(spans.back().last, tick())};
}

bool Model::can_step_back() const { return reach() && reach()->first < tick(); }

Result<void> Model::step_back() { return can_step_back() ? go_to(tick() - 1) : Result<void>{}; }

void Model::note_edit() {
  constexpr std::string_view reason = "the inspector changed the world";
  edited_ = true;
  on_change(reason);
  driver_.note_edit(reason);
}

void Model::switch_system(Id system, bool on) {
  if (is_online()) return;
  edited_ = true;
  on_change("the inspector switched a system");
  driver_.switch_system(system, on);
}

Result<Entity> Model::spawn(Id prefab, const Draft& parameters, std::optional<Vec2> at) {
  if (is_online()) return online_refusal();
  const PrefabInfo& info = core().schema.prefabs[prefab];
  const std::optional<PointField> place = place_parameter(info.type);
  if (at && place) place->set(parameters.value(), *at);
  const Entity made = info.make.one(core(), info, parameters.value());
  if (!made) return core().failure;
  if (at && !place && core().entities.is_alive(made)) places_.move(core(), Handle::slot(made), *at);
  note_edit();
  return made;
}

void Model::destroy(Entity entity) {
  if (is_online()) return;
  detail::destroy(core(), entity);
  note_edit();
}

Result<void> Model::add(Entity entity, Id component, const Draft& value) {
  if (is_online()) return online_refusal();
  const auto construct = [&](void* place) { value.copy_to(static_cast<std::byte*>(place)); };
  return add_new(core(), component, entity, construct).transform([&] { note_edit(); });
}

Result<void> Model::edit(Entity entity, Id component, FunctionRef<bool(std::byte*)> change) {
  return edit_component(core(), component, Handle::slot(entity), change)
      .transform([&](bool edited) {
        if (edited) note_edit();
      });
}

void Model::remove(Entity entity, Id component) {
  if (is_online() || !has(core(), component, entity)) return;
  remove_from(core(), component, Handle::slot(entity));
  note_edit();
}

Result<void> Model::link(Id list, Entity owner, Entity member) {
  if (is_online()) return online_refusal();
  if (!owner) {
    unlink(core(), list, member);
  } else if (Result<void> linked = detail::link(core(), list, owner, member); !linked) {
    return linked;
  }
  note_edit();
  return {};
}

}  // namespace kiln::detail::inspect
