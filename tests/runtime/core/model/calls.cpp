// The single calls. Each outcome is foretold from the PlainWorld.
#include <variant>

#include "driver.hpp"

namespace model {

Entity Driver::any_entity() {
  if (visiting_ && one_in(2)) {
    // The entity being visited, or one that the loop is about to reach.
    auto near = plain_.things.lower_bound(visiting_);
    for (std::size_t n = below(3); n != 0 && near != plain_.things.end(); --n) ++near;
    if (near != plain_.things.end()) return near->first;
  }
  Entities& known = plain_.known;
  while (!known.empty() && !one_in(50)) {
    const std::size_t index = below(known.size());
    if (plain_.find(known[index]) != nullptr || one_in(10)) return known[index];
    known[index] = known.back();
    known.pop_back();
  }
  return {};
}

AnyPrefab Driver::any_prefab() {
  switch (below(4)) {
    case 0: return prefab::Dot{any_value()};
    case 1: return prefab::Bag{any_value()};
    case 2: return prefab::Pair{any_value()};
    default: return prefab::Family{any_value(), any_value()};
  }
}

void Driver::call() {
  if (calls_left_ == 0) return;
  --calls_left_;
  static constexpr std::array calls = {
      &Driver::create, &Driver::create,  &Driver::create_many, &Driver::transact, &Driver::add,
      &Driver::add,    &Driver::add,     &Driver::remove,      &Driver::remove,   &Driver::destroy,
      &Driver::relink, &Driver::destroy, &Driver::relink,      &Driver::point,    &Driver::post,
      &Driver::post,   &Driver::receive, &Driver::loop,        &Driver::loop,     &Driver::capture};
  (this->*calls[below(calls.size())])();
  expect(hooks_are_sound_ && world_.size() == plain_.things.size());
  expect(world_.usage()[0].used == entities_in_use());
  coverage_.most_alive = std::max(coverage_.most_alive, world_.size());
}

template <class Call>
bool Driver::attempt(bool should_succeed, Call call) {
  const std::uint64_t before = should_succeed ? 0 : world_.hash();
  expect(static_cast<bool>(call()) == should_succeed);
  if (!should_succeed) {
    expect(world_.hash() == before);
    ++coverage_.refusals;
  }
  return should_succeed;
}

void Driver::count_demand(const AnyPrefab& prefab, Demand& demand) {
  const auto* family = std::get_if<prefab::Family>(&prefab);
  demand.entities += family != nullptr ? 4 : 1;
  if (family != nullptr || std::holds_alternative<prefab::Bag>(prefab)) {
    ++demand.pooled;
    ++demand.rare;
  }
  if (family == nullptr) return;
  ++demand.both;
  demand.refused = demand.refused || hooks_refuse(family->value) || hooks_refuse(family->inner);
}

bool Driver::fits(const Demand& demand) const {
  const auto in_use = [&](Store pool) {
    return plain_.holders[pool].size() + plain_.waiting_items[pool];
  };
  const Capacities& room = setting_.capacities;
  return !demand.refused && entities_in_use() + demand.entities <= room.entities &&
         in_use(pooled) + demand.pooled <= room.Pooled && in_use(both) + demand.both <= room.Both &&
         in_use(rare) + demand.rare <= room.Rare;
}

void Driver::adopt(Entity entity) {
  expect(entity && plain_.issued.insert(entity).second);
  plain_.things[entity].born = ++plain_.now;
  plain_.known.push_back(entity);
  trace(std::hash<Entity>{}(entity));
}

void Driver::adopt(Entity entity, const AnyPrefab& prefab) {
  adopt(entity);
  if (const auto* dot = std::get_if<prefab::Dot>(&prefab)) {
    plain_.set(entity, plain, dot->value);
    plain_.set(entity, extra, dot->value);
  } else if (const auto* bag = std::get_if<prefab::Bag>(&prefab)) {
    plain_.set(entity, plain, bag->value);
    plain_.set(entity, pooled, bag->value);
    plain_.set(entity, rare, bag->value);
    plain_.set(entity, flag, 0);
  } else if (const auto* pair = std::get_if<prefab::Pair>(&prefab)) {
    plain_.set(entity, left, pair->value);
    plain_.set(entity, right, pair->value);
  } else {
    const auto& family = std::get<prefab::Family>(prefab);
    const Entity elder = *world_.members<kiln::Children>(entity).begin();
    const Entity youngest = *world_.members<kiln::Children>(elder).begin();
    const Entity younger = world_.get<Pointer>(entity)->to;
    adopt(elder);
    adopt(youngest, prefab::Bag{family.value});
    adopt(younger, prefab::Dot{family.inner});
    plain_.set(entity, hooked, family.value);
    plain_.set(entity, left, family.value);
    plain_.set(entity, right, family.inner);
    plain_.set(elder, both, family.inner);
    plain_.things[entity].pointer = younger;
    plain_.things[elder].pointer = entity;
    plain_.link(children, entity, elder);
    plain_.link(children, entity, younger);
    plain_.link(children, elder, youngest);
  }
}

void Driver::create() {
  kiln::Result<Entity> made;
  if (one_in(5)) {
    if (attempt(fits({.entities = 1}), [&] { return made = world_.create(); })) adopt(*made);
    return;
  }
  const AnyPrefab prefab = any_prefab();
  Demand demand;
  count_demand(prefab, demand);
  if (attempt(fits(demand), [&] { return made = world_.create(prefab); })) adopt(*made, prefab);
}

void Driver::create_many() {
  const auto create_all = [&]<class Prefab>(std::size_t count, Prefab first) {
    std::pmr::vector<Prefab> prefabs;
    Demand demand;
    for (std::size_t index = 0; index < count; ++index) {
      if constexpr (std::is_same_v<Prefab, AnyPrefab>) {
        first = any_prefab();
      } else {
        first.value = any_value();
      }
      count_demand(prefabs.emplace_back(first), demand);
    }
    Entities out(count, any_entity());
    const bool made = attempt(fits(demand), [&] { return world_.create_many(prefabs, out); });
    for (std::size_t index = 0; index < count; ++index) {
      made ? adopt(out[index], prefabs[index]) : expect(!out[index]);
    }
  };
  switch (below(5)) {
    case 0: create_all(below(5), AnyPrefab{}); break;
    case 1: create_all(below(4), prefab::Family{.inner = 1}); break;
    case 2: create_all(below(setting_.largest_batch), prefab::Pair{}); break;
    default: create_all(below(setting_.largest_batch), prefab::Dot{});
  }
}

void Driver::transact() {
  const std::uint64_t hash_before = world_.hash();
  const std::uint64_t began = plain_.now;
  Entities own;
  bool failed = false;
  bool kept = false;
  {
    kiln::Transaction tx{world_};
    for (std::size_t steps = 1 + below(5); steps != 0; --steps) {
      const Entity target = own.empty() || one_in(20) ? any_entity() : own[below(own.size())];
      const bool is_own = plain_.find(target) != nullptr && plain_.find(target)->born > began;
      if (own.empty() || one_in(3)) {
        const AnyPrefab prefab = any_prefab();
        Demand demand;
        count_demand(prefab, demand);
        failed = failed || !fits(demand);
        const Entity made = tx.create(prefab);
        failed ? expect(!made) : adopt(own.emplace_back(made), prefab);
      } else if (one_in(2)) {
        const auto store = static_cast<Store>(below(store_count));
        const int value = store == flag ? 0 : any_value();
        failed = failed || !is_own || !may_add(target, store, value);
        with_component(store, value, [&](auto component) { tx.add(target, component); });
        if (!failed) plain_.set(target, store, value);
      } else {
        const std::size_t list = below(relation_count);
        const Entity owner = one_in(2) ? any_entity() : own.front();
        failed = failed || !is_own || !plain_.may_link(list, owner, target);
        with_list(list, [&]<class List>(List) { tx.template link<List>(owner, target); });
        if (!failed) plain_.link(list, owner, target);
      }
      expect(tx.failed() == failed);
    }
    if (!one_in(5)) {
      kept = tx.commit().has_value();
      expect(kept == !failed);
    }
  }
  if (kept) return;
  own.clear();
  for (const auto& [entity, thing] : plain_.things) {
    if (thing.born > began) own.push_back(entity);
  }
  for (const Entity entity : own) plain_.destroy(entity, false);
  if (!own.empty()) ++coverage_.rollbacks;
  expect(world_.hash() == hash_before);
}

bool Driver::may_add(Entity entity, Store store, int value) {
  const Thing* thing = plain_.find(entity);
  if (thing == nullptr) return false;
  if (thing->values[store]) return !has_hooks(store);
  return fits({.pooled = store == pooled ? 1U : 0U,
               .both = store == both ? 1U : 0U,
               .rare = store == rare ? 1U : 0U,
               .refused = has_hooks(store) && hooks_refuse(value)});
}

void Driver::add() {
  const Entity entity = any_entity();
  const auto store = static_cast<Store>(below(store_count));
  const int value = store == flag ? 0 : any_value();
  const auto add_it = [&](auto component) { return world_.add(entity, component).has_value(); };
  if (attempt(may_add(entity, store, value),
              [&] { return with_component(store, value, add_it); })) {
    plain_.set(entity, store, value);
  }
}

void Driver::remove() {
  const Entity entity = any_entity();
  const std::size_t store = below(store_count);
  with_component(store, 0, [&]<class T>(T) { world_.remove<T>(entity); });
  plain_.remove(entity, store, depth_ != 0);
}

void Driver::destroy() {
  if (one_in(400)) {
    world_.clear();
    while (!plain_.things.empty()) plain_.destroy(plain_.things.begin()->first, depth_ != 0);
    return;
  }
  for (std::size_t left = one_in(12) ? below(setting_.largest_batch) : 1; left != 0; --left) {
    const Entity entity = any_entity();
    world_.destroy(entity);
    plain_.destroy(entity, depth_ != 0);
    expect(!world_.alive(entity) && world_.get<Plain>(entity) == nullptr);
  }
}

void Driver::relink() {
  const std::size_t list = below(relation_count);
  const Entity member = any_entity();
  if (one_in(5)) {
    with_list(list, [&]<class List>(List) { world_.unlink<List>(member); });
    plain_.unlink(list, member);
    return;
  }
  const Entity owner = one_in(2) ? plain_.focus : any_entity();  // so that some lists grow long
  const auto link_it = [&]<class List>(List) { return world_.link<List>(owner, member); };
  if (attempt(plain_.may_link(list, owner, member), [&] { return with_list(list, link_it); })) {
    plain_.link(list, owner, member);
  }
}

void Driver::point() {
  const Entity from = any_entity();
  const Entity to = any_entity();
  if (attempt(plain_.find(from) != nullptr, [&] { return world_.add(from, Pointer{to}); })) {
    plain_.find(from)->pointer = to;
  }
  if (plain_.find(plain_.focus) == nullptr) plain_.focus = world_.resource<Focus>().who = to;
}

void Driver::post() {
  const Note note{any_entity(), any_value()};
  const Capacities& room = setting_.capacities;
  if (one_in(3)) {
    const Entity to = one_in(2) ? plain_.focus : any_entity();
    const bool fits = plain_.find(to) != nullptr && plain_.letters < room.Letter;
    if (!attempt(fits, [&] { return world_.send(to, Letter{note.who, note.value}); })) return;
    plain_.find(to)->letters.push_back(note);
    ++plain_.letters;
  } else if (one_in(2)) {
    const bool fits = std::max(plain_.unseen[0].size(), plain_.unseen[1].size()) < room.Read;
    if (!attempt(fits, [&] { return world_.emit(Read{note.who, note.value}); })) return;
    for (Notes& unseen : plain_.unseen) unseen.push_back(note);
  } else if (one_in(6)) {
    world_.clear_events<Unread>();
    world_.clear_events<Read>();  // does nothing, since systems read it
    plain_.unread.clear();
  } else if (attempt(plain_.unread.size() < room.Unread,
                     [&] { return world_.emit(Unread{note.who, note.value}); })) {
    plain_.unread.push_back(note);
  }
}

void Driver::receive() {
  const Entity entity = one_in(3) ? plain_.focus : any_entity();
  std::size_t due = plain_.find(entity) != nullptr ? plain_.find(entity)->letters.size() : 0;
  enter_loop();
  world_.receive<Letter>(entity, [&](const Letter& letter) {
    const Note note{letter.who, letter.value};
    expect(due-- != 0 && plain_.find(entity) != nullptr);
    Notes& letters = plain_.find(entity)->letters;
    expect(!letters.empty() && letters.front() == note);
    letters.erase(letters.begin());
    --plain_.letters;
    if (one_in(2)) call();
    expect(letter.value == note.value);
  });
  leave_loop();
  expect(due == 0 || plain_.find(entity) == nullptr || plain_.find(entity)->letters.empty());
}

}  // namespace model
