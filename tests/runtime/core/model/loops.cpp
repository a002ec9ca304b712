// Loops and systems whose bodies make further random calls.
#include "driver.hpp"

namespace model {

/// Holds one loop to the rule about changes made inside it.
struct Driver::Loop {
  using Matches = kiln::FunctionRef<bool(const Thing&)>;
  using LastChange = kiln::FunctionRef<std::uint64_t(const Thing&)>;

  Loop(Driver& owner, Matches matches, LastChange last_change)
      : driver{owner}, began{owner.plain_.now}, matches{matches}, last_change{last_change} {
    driver.enter_loop();
    if (driver.depth_ > 1) ++driver.coverage_.nested_loops;
  }

  void expect_all_matches() {
    for (const auto& [entity, thing] : driver.plain_.things) {
      if (matches(thing)) due.push_back(entity);
    }
  }

  const Thing& arrive(Entity entity) {
    const Thing* thing = driver.plain_.find(entity);
    expect(thing != nullptr && thing->born <= began && matches(*thing));
    expect(seen.insert(entity).second);
    visited.push_back(entity);
    driver.trace(std::hash<Entity>{}(entity));
    return *thing;
  }

  void meddle(Entity entity) {
    if (!driver.one_in(1 + due.size() / 6)) return;
    if (is_in_full_block(entity)) ++driver.coverage_.changes_in_full_blocks;
    const Entity outer = std::exchange(driver.visiting_, entity);
    for (std::size_t calls = 1 + driver.below(3); calls != 0; --calls) driver.call();
    driver.visiting_ = outer;
  }

  /// A reference still reads the entity's own value, though the entity may have died since.
  void expect_readable(Entity entity, Store store, const int& value) const {
    const auto gone = driver.plain_.departed.find(entity);
    const Thing& thing =
        gone != driver.plain_.departed.end() ? gone->second : driver.plain_.things.at(entity);
    if (thing.gained_or_lost[store] <= began) expect(thing.values[store] == value);
  }

  /// For a group, whose order the model does not know. A replay holds it to being repeatable.
  void finish_in_any_order() {
    std::ranges::sort(visited);
    finish();
  }

  /// Those that matched throughout were each visited, in order.
  void finish() {
    const auto is_excused = [&](Entity entity) {
      const Thing* thing = driver.plain_.find(entity);
      return thing == nullptr || last_change(*thing) > began;
    };
    std::erase_if(due, is_excused);
    std::erase_if(visited, is_excused);
    expect(visited == due);
    driver.leave_loop();
  }

  [[nodiscard]] bool is_in_full_block(Entity entity) const {
    const auto block = [](Entity of) { return kiln::detail::Handle::slot(of) / 64; };
    return std::ranges::count(due, block(entity), block) == 64;
  }

  Driver& driver;
  std::uint64_t began;
  Matches matches;
  LastChange last_change;
  Entities due;
  Entities visited;
  std::pmr::set<Entity> seen;
};

void Driver::enter_loop() { ++depth_; }

void Driver::leave_loop() {
  if (--depth_ == 0) plain_.end_loops();
}

void Driver::loop() {
  if (depth_ >= 4) return;
  switch (below(8)) {
    case 0: walk_members(); break;
    case 1: walk_holders(); break;
    case 2: run_system(); break;
    case 3:
    case 4: query_group(world_); break;
    default: query(world_);
  }
}

template <class Owner>
void Driver::query(Owner& owner) {
  const std::size_t shape = below(4);
  const auto matches = [&](const Thing& thing) -> bool {
    const auto& has = thing.values;
    if (shape == 0) return has[plain] && has[extra] && !has[flag];
    if (shape == 1) return has[pooled] && has[flag];
    return shape == 2 ? has[plain].has_value() : true;
  };
  const auto last_change = [&](const Thing& thing) -> std::uint64_t {
    const auto& when = thing.gained_or_lost;
    if (shape == 0) return std::max({when[plain], when[extra], when[flag]});
    if (shape == 1) return std::max(when[pooled], when[flag]);
    return shape == 2 ? when[plain] : thing.born;
  };
  Loop loop{*this, matches, last_change};
  loop.expect_all_matches();

  if (shape == 0) {
    owner.template each<kiln::Without<Flag>>([&](Entity entity, Plain& first, const Extra& second) {
      const Thing& thing = loop.arrive(entity);
      expect(thing.values[plain] == first.value && thing.values[extra] == second.value);
      plain_.set(entity, plain, ++first.value);
      loop.meddle(entity);
      loop.expect_readable(entity, extra, second.value);
    });
  } else if (shape == 1) {
    owner.template each<kiln::With<Flag>>([&](Entity entity, const Pooled& item) {
      expect(loop.arrive(entity).values[pooled] == item.value);
      loop.meddle(entity);
      loop.expect_readable(entity, pooled, item.value);
    });
  } else if (shape == 2) {
    owner.each([&](Entity entity, const Plain&, const Extra* column, const Both* item) {
      const Thing& thing = loop.arrive(entity);
      expect(column != nullptr ? thing.values[extra] == column->value : !thing.values[extra]);
      expect(item != nullptr ? thing.values[both] == item->value : !thing.values[both]);
      loop.meddle(entity);
    });
  } else {
    owner.each([&](Entity entity) {
      loop.arrive(entity);
      loop.meddle(entity);
    });
  }
  loop.finish();
}

template <class Owner>
void Driver::query_group(Owner& owner) {
  const std::size_t shape = below(3);
  const auto matches = [&](const Thing& thing) -> bool {
    const auto& has = thing.values;
    if (shape == 0) return has[left] && has[right];
    return shape == 1 ? has[left] && has[right] && !has[hooked]
                      : has[rare] && has[flag] && has[plain];
  };
  const auto last_change = [&](const Thing& thing) -> std::uint64_t {
    const auto& when = thing.gained_or_lost;
    if (shape == 2) return std::max({when[rare], when[flag], when[plain]});
    return std::max({when[left], when[right], shape == 1 ? when[hooked] : 0});
  };
  Loop loop{*this, matches, last_change};
  loop.expect_all_matches();
  if (!kiln::detail::Inside::core(world_).groups[shape / 2].is_settled()) {
    ++coverage_.visits_to_unsettled_groups;
  }

  if (shape == 0) {
    owner.each([&](Entity entity, Left& first, const Right& second) {
      const Thing& thing = loop.arrive(entity);
      expect(thing.values[left] == first.value && thing.values[right] == second.value);
      plain_.set(entity, left, ++first.value);
      loop.meddle(entity);
      loop.expect_readable(entity, right, second.value);
      expect(!world_.has<Left>(entity) || world_.get<Left>(entity) == &first);
    });
  } else if (shape == 1) {
    owner.template each<kiln::With<Left>, kiln::Without<Hooked>>(
        [&](Entity entity, const Right& second, const Rare* item) {
          const Thing& thing = loop.arrive(entity);
          expect(thing.values[right] == second.value);
          expect(item != nullptr ? thing.values[rare] == item->value : !thing.values[rare]);
          loop.meddle(entity);
        });
  } else {
    owner.template each<kiln::With<Flag>>([&](Entity entity, Rare& item, const Plain& column) {
      const Thing& thing = loop.arrive(entity);
      expect(thing.values[rare] == item.value && thing.values[plain] == column.value);
      plain_.set(entity, rare, ++item.value);
      loop.meddle(entity);
      loop.expect_readable(entity, rare, item.value);
    });
  }
  loop.finish_in_any_order();
}

void Driver::walk_members() {
  const std::size_t list = below(relation_count);
  const Entity owner = one_in(3) ? any_entity() : plain_.focus;
  const auto matches = [&](const Thing& thing) { return thing.owner[list] == owner; };
  const auto last_change = [&](const Thing& thing) { return thing.relinked[list]; };
  Loop loop{*this, matches, last_change};
  if (const Thing* thing = plain_.find(owner)) loop.due = thing->members[list];
  for (const Entity member :
       with_list(list, [&]<class List>(List) { return world_.members<List>(owner); })) {
    loop.arrive(member);
    loop.meddle(member);
  }
  loop.finish();
}

void Driver::walk_holders() {
  const Store pool = one_in(2) ? pooled : both;
  const auto matches = [&](const Thing& thing) { return thing.values[pool].has_value(); };
  const auto last_change = [&](const Thing& thing) { return thing.gained_or_lost[pool]; };
  Loop loop{*this, matches, last_change};
  loop.due = plain_.holders[pool];
  for (const Entity holder : pool == pooled ? world_.holders<Pooled>() : world_.holders<Both>()) {
    loop.arrive(holder);
    loop.meddle(holder);
  }
  loop.finish();
}

void Driver::run_system() {
  if (one_in(2)) {
    const bool deaf = world_.resource<Focus>().deaf = one_in(4);
    world_.run<system::Listen>();
    if (deaf) plain_.unseen[0].clear();
    expect(plain_.unseen[0].empty());
  } else if (systems_running_ == 0) {
    world_.run<system::Meddle>();
  }
}

void Driver::listen(system::Listen& system) {
  expect(!world_.resource<Focus>().deaf && notes_of(system.events<Read>()) == plain_.unseen[0]);
  plain_.unseen[0].clear();
}

void Driver::meddle(system::Meddle& system) {
  ++systems_running_;
  enter_loop();
  const Notes window = plain_.unseen[1];
  call();
  one_in(3) ? query_group(system) : query(system);
  call();
  expect(notes_of(system.events<Read>()) == window);
  Notes& unseen = plain_.unseen[1];
  unseen.erase(unseen.begin(), unseen.begin() + std::ssize(window));
  leave_loop();
  --systems_running_;
}

void system::Listen::run() { Driver::current->listen(*this); }
void system::Meddle::run() { Driver::current->meddle(*this); }

}  // namespace model
