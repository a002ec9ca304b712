#include <kiln/detail/entities/cloning.hpp>
#include <kiln/detail/values/values.hpp>

#include <algorithm>
#include <array>
#include <string>

#include "cases.hpp"
#include "defaults.hpp"
#include "injector.hpp"
#include "rehearsal.hpp"

namespace kiln::testing::detail {
namespace {

using kiln::detail::Journal, kiln::detail::none;

constexpr auto no_preparation = [](Core& /*core*/) {};

Result<void> create_two_at_once(Core& core, Id prefab) {
  const kiln::detail::PrefabInfo& info = core.schema.prefabs[prefab];
  std::array<Entity, 2> made;
  if (info.make.many(core, info, Defaults{info.type, made.size()}.first(), made)) return {};
  return core.failure;
}

/// An exception is caught while the transaction is open, which must fail it all the same.
void take_step(Journal& journal, Core& core, Id prefab) {
  if (!journal.proceeds()) return;
  static_cast<void>(catch_fault([&]() -> Result<void> {
    journal.record(journal.attempt([&] { return create(core, prefab); }));
    return {};
  }));
}

Result<void> create_two_in_a_transaction(Core& core, Id prefab) {
  Journal journal{core};
  take_step(journal, core, prefab);
  take_step(journal, core, prefab);
  return journal.commit();
}

/// Whether a unique index refuses a second of the prefab, when both have the default parameters.
bool is_one_of_a_kind(const Worlds& worlds, Id prefab) {
  if (prefab == none || !worlds.schema.prefabs[prefab].indexed) return false;
  const auto twice = [&](Core& core) { return create_two_at_once(core, prefab); };
  const Subject subject{{}, worlds, twice, no_preparation};
  return !Rehearsal{subject, Crowd::nobody}.outcome();
}

Report abandon_a_transaction(const Rehearsal& rehearsal, Id prefab) {
  const auto experiment = [&](const Trial& trial) {
    const Census before = trial.census();
    Levels levels;
    {
      Journal journal{trial.core};
      take_step(journal, trial.core, prefab);
    }
    static_cast<void>(trial.expect_unchanged(before, levels));
  };
  Report report = rehearsal.run(rehearsal.room_for(1), "an abandoned transaction", experiment);
  report.trials = 1;
  return report;
}

/// For a subject that a hook may rightly refuse. That refusal is then all that there is to check.
Report sweep_unless_refused(const Subject& subject) {
  const Rehearsal rehearsal{subject, Crowd::nobody};
  if (rehearsal.outcome()) return sweep(subject, {.throws = true});
  const auto experiment = [&](const Trial& trial) {
    const Census before = trial.census();
    Levels levels;
    if (!subject.create(trial.core)) static_cast<void>(trial.expect_unchanged(before, levels));
  };
  Report report = rehearsal.run(rehearsal.room_for(1), "being refused", experiment);
  report.trials = 1;
  return report;
}

/// The first prefab with the component on any of its entities, or `none`.
Id prefab_with(const SchemaInfo& schema, Id component) {
  for (Id id = 0; id < schema.prefabs.size(); ++id) {
    const kiln::detail::PrefabInfo& prefab = schema.prefabs[id];
    if (std::ranges::count(prefab.pools, component, &kiln::detail::PoolDemand::component) != 0) {
      return id;
    }
  }
  for (const kiln::detail::KindInfo& kind : schema.kinds) {
    if (std::ranges::count(kind.components, component) == 0) continue;
    const std::string_view owner = kind.name.substr(0, kind.name.find('.'));
    const auto found = std::ranges::find(schema.prefabs, owner, &kiln::detail::PrefabInfo::name);
    return static_cast<Id>(found - schema.prefabs.begin());
  }
  return none;
}

/// Makes the prefab, and takes the component from its first holder into `value`. What it requires
/// goes too, so that adding it again has to supply that.
Entity strip_a_holder(Core& core, Id prefab, Id component, const Defaults& value) {
  if (!create(core, prefab)) return {};
  const kiln::detail::ComponentStore& store = core.components[component];
  kiln::detail::Slot holder = none;
  store.for_each_holder(core.entities.alive(),
                        [&](kiln::detail::Slot slot) { holder = std::min(holder, slot); });
  copy_persistent(store.info->type, value.first(), store.value_of(holder));
  remove_from(core, component, holder);
  for (const Id required : store.info->required) remove_from(core, required, holder);
  return core.entities.handle(holder);
}

/// An entity with all that a hook may expect to find beside the component.
Entity furnish_an_entity(Core& core, Id component) {
  const Entity entity = create(core, none).value_or({});
  if (core.schema.components[component].hooks == none) return entity;
  for (Id id = 0; id < core.components.size(); ++id) {
    const kiln::detail::ComponentInfo& info = core.schema.components[id];
    if (info.hooks != none || !core.components[id].has_values()) continue;
    static_cast<void>(add_copy(core, id, entity, Defaults{info.type}));
  }
  return entity;
}

}  // namespace

Report test_creation(const Worlds& worlds, Id prefab) {
  const std::string name{prefab == none ? "an empty entity" : worlds.schema.prefabs[prefab].name};
  const auto sweep_way = [&](const std::string& manner, Result<void> (*make)(Core&, Id)) {
    const auto make_prefab = [&](Core& core) { return make(core, prefab); };
    return sweep({name + manner, worlds, make_prefab, no_preparation}, {.throws = true});
  };
  const auto once = [&](Core& core) { return as_result(create(core, prefab)); };
  const Subject subject{name, worlds, once, no_preparation};

  Report report = sweep(subject, {.throws = true});
  if (report.steps == 0) return report;
  if (!is_one_of_a_kind(worlds, prefab)) {
    if (prefab != none) report += sweep_way(" twice with create_many", create_two_at_once);
    report += sweep_way(" twice in a transaction", create_two_in_a_transaction);
  }
  report += alone_and_among_others(subject, [&](const Rehearsal& rehearsal) {
    return abandon_a_transaction(rehearsal, prefab);
  });
  return report;
}

Report test_cloning(const Worlds& worlds, Id prefab) {
  Entity original;
  const auto prepare = [&](Core& core) { original = create(core, prefab).value_or({}); };
  const auto clone_it = [&](Core& core) { return as_result(clone_tree(core, original)); };
  const std::string name = "cloning " + std::string{worlds.schema.prefabs[prefab].name};
  const Subject subject{name, worlds, clone_it, prepare};

  // A hook may rightly refuse a copy, such as a second hero.
  return worlds.schema.prefabs[prefab].hooked ? sweep_unless_refused(subject)
                                              : sweep(subject, {.throws = true});
}

// A hook may rely on the rest of its prefab, so the component is added where a prefab had it.
Report test_addition(const Worlds& worlds, Id component) {
  const kiln::detail::ComponentInfo& info = worlds.schema.components[component];
  const Id prefab = prefab_with(worlds.schema, component);
  const Defaults value{info.type};
  Entity entity;
  const auto prepare = [&](Core& core) {
    entity = prefab != none ? strip_a_holder(core, prefab, component, value)
                            : furnish_an_entity(core, component);
  };
  const auto add_it = [&](Core& core) { return add_copy(core, component, entity, value); };
  const std::string name = "adding " + std::string{info.name};
  const Subject subject{name, worlds, add_it, prepare};

  // Nothing says that a hook must take a default value that no prefab gives it.
  const bool uses_defaults = prefab == none || !info.required.empty();
  return uses_defaults ? sweep_unless_refused(subject) : sweep(subject, {.throws = true});
}

}  // namespace kiln::testing::detail
