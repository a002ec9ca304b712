// Random calls on a world that requires, indexes, clones and watches, against a plain model.
#include <kiln/jobs.hpp>
#include <kiln/save.hpp>
#include <kiln/testing/catch.hpp>

#include <random>

#include "plain_sight.hpp"
#include "sight.hpp"

namespace sight {
namespace {

constexpr std::array<std::string_view, 4> tags = {"", "red", "green", "blue"};

Badge badge_for(int number) {
  return {static_cast<std::uint32_t>(number / 12), static_cast<std::int8_t>(number % 3 - 1),
          kiln::String<8>{tags[static_cast<std::size_t>(number % 4)]}};
}

/// A badge with only its number given, as a prefab makes it.
constexpr int plain_badge(int number) { return 12 * number + 4; }

template <class Use>
auto with_component(Store store, Cell cell, Use use) {
  switch (store) {
    case hp: return use(Hp{cell.number});
    case lit: return use(Lit{});
    case bag: return use(Bag{.value = cell.number, .ticket = 0});
    case foe: return use(Foe{static_cast<float>(cell.number), cell.who});
    case aim: return use(Aim{cell.who});
    default: return use(badge_for(cell.number));
  }
}

template <class T, class System>
Changes changes_seen_by(System& system) {
  Changes changes;
  system.template each<kiln::Added<T>>([&](Entity entity) { changes.added.push_back(entity); });
  system.template each<kiln::Changed<T>>([&](Entity entity) { changes.changed.push_back(entity); });
  std::ranges::copy(system.template removed<T>(), std::back_inserter(changes.removed));
  return changes;
}

struct Met {
  int refusals = 0;
  int clones = 0;
  int changes = 0;
  int removals = 0;
  int returns = 0;
};

class Walk {
 public:
  Walk(const Capacities& room, std::uint32_t seed, Met& met)
      : room_{room}, world_{room}, snapshot_{world_}, random_{seed}, met_{met} {
    remember();
  }

  void step() {
    static constexpr std::array calls = {
        &Walk::create, &Walk::create_dots, &Walk::add,     &Walk::add,   &Walk::add,
        &Walk::remove, &Walk::write,       &Walk::write,   &Walk::clone, &Walk::destroy,
        &Walk::run,    &Walk::roll_back,   &Walk::destroy, &Walk::ping,  &Walk::move_in_time};
    (this->*calls[below(calls.size())])();
    if (below(8) == 0) compare();
  }

 private:
  std::size_t below(std::size_t limit) { return random_() % limit; }
  int any_number(int limit) { return static_cast<int>(below(static_cast<std::size_t>(limit))); }

  Entity any_entity() {
    if (plain_.things.empty() || below(20) == 0) return last_destroyed_;
    return std::next(plain_.things.begin(), any_number(static_cast<int>(world_.size())))->first;
  }

  template <class Call>
  bool attempt(bool should_succeed, Call call) {
    const std::uint64_t before = should_succeed ? 0 : world_.hash();
    REQUIRE(call().has_value() == should_succeed);
    if (should_succeed) return true;
    REQUIRE(world_.hash() == before);
    ++met_.refusals;
    return false;
  }

  [[nodiscard]] bool fits(std::size_t entities, std::size_t bags, std::size_t badges) const {
    return plain_.things.size() + entities <= room_.entities &&
           plain_.holders(bag).size() + bags <= room_.Bag &&
           plain_.holders(badge).size() + badges <= room_.Badge;
  }

  [[nodiscard]] bool is_free(int badge_number, Entity holder) const {
    const Entities same =
        plain_.holders(badge, [&](Cell cell) { return cell.number / 12 == badge_number / 12; });
    return badge_number < 12 || same.empty() || same.front() == holder;
  }

  void create() {
    const int number = any_number(20);
    const int value = any_number(30);
    kiln::Result<Entity> made;
    const bool may = fits(2, 1, 1) && value % 13 != 0 && is_free(plain_badge(number), {});
    const prefab::Squad squad{static_cast<std::uint32_t>(number), value};
    if (!attempt(may, [&] { return made = world_.create(squad); })) return;
    const Entity scout = *world_.members<kiln::Children>(*made).begin();
    plain_.adopt(*made, scout);
    plain_.add(*made, bag, {value});
    plain_.add(*made, foe, {0, scout});
    plain_.add(scout, aim, {0, *made});
    plain_.add(scout, badge, {plain_badge(number)});
  }

  void create_dots() {
    for (std::size_t left = below(12) == 0 ? 150 : 1; left != 0 && fits(1, 0, 0); --left) {
      const Entity dot = world_.create(prefab::Dot{7}).value();
      plain_.things[dot].cells[hp] = Cell{7};
    }
  }

  void add() {
    const Entity entity = any_entity();
    const auto store = static_cast<Store>(below(store_count));
    Cell cell{store == lit || store == aim ? 0 : any_number(store == badge ? 240 : 30)};
    if (store == foe || store == aim) cell.who = below(2) == 0 ? any_entity() : favourite();

    bool may = static_cast<bool>(plain_.living(entity));
    const auto lacks = [&](Store wanted) { return !plain_.things.at(entity).cells[wanted]; };
    if (may && store == bag) may = lacks(bag) && fits(0, 1, 0) && cell.number % 13 != 0;
    if (may && store == foe) may = fits(0, lacks(bag) ? 1 : 0, 0);
    if (may && store == badge)
      may = fits(0, 0, lacks(badge) ? 1 : 0) && is_free(cell.number, entity);
    const auto add_it = [&](auto value) -> kiln::Result<void> { return world_.add(entity, value); };
    if (attempt(may, [&] { return with_component(store, cell, add_it); })) {
      plain_.add(entity, store, cell);
    }
  }

  [[nodiscard]] Entity favourite() const {
    return plain_.things.empty() ? Entity{} : plain_.things.begin()->first;
  }

  void remove() {
    const Entity entity = any_entity();
    const auto store = static_cast<Store>(below(store_count));
    with_component(store, {}, [&]<class T>(T) { world_.remove<T>(entity); });
    plain_.remove(entity, store);
  }

  /// Often of the value that was there.
  void write() {
    const Entity entity = any_entity();
    if (Hp* health = world_.get<Hp>(entity))
      plain_.add(entity, hp, {health->value = 6 + any_number(3)});
    if (below(4) == 0) plain_.points = world_.resource<Score>().points = any_number(2);
  }

  void destroy() {
    for (std::size_t left = below(30) == 0 ? 100 : 1; left != 0; --left) {
      world_.destroy(last_destroyed_ = any_entity());
      plain_.destroy(last_destroyed_);
    }
  }

  void clone() {
    const Entity original = any_entity();
    const Entities family = plain_.living(original) ? plain_.family_of(original) : Entities{};
    const auto holding = [&](Store store) {
      return static_cast<std::size_t>(std::ranges::count_if(family, [&](Entity member) {
        return plain_.things.at(member).cells[store].has_value();
      }));
    };
    kiln::Result<Entity> made;
    const bool may = !family.empty() && fits(family.size(), holding(bag), holding(badge));
    if (!attempt(may, [&] { return made = world_.clone(original); })) return;

    std::map<Entity, Entity> twins{{original, *made}};
    for (const Entity member : family) {
      auto twin = world_.members<kiln::Children>(twins.at(member)).begin();
      for (const Entity child : plain_.things.at(member).children) {
        plain_.adopt(twins.at(member), twins[child] = *twin++);
      }
    }
    for (const auto& [member, twin] : twins) {
      auto& cells = plain_.things[twin].cells = plain_.things.at(member).cells;
      for (auto& cell : cells) {
        if (cell && twins.contains(cell->who)) cell->who = twins.at(cell->who);
      }
      if (cells[badge]) cells[badge]->number %= 12;
    }
    met_.clones += family.size() > 1 ? 1 : 0;
  }

  void roll_back() {
    const std::uint64_t before = world_.hash();
    {
      kiln::Transaction tx{world_};
      tx.add(tx.clone(any_entity()), badge_for(any_number(240)));
      tx.add(tx.create(prefab::Squad{.number = 500}), Aim{favourite()});
    }
    REQUIRE(world_.hash() == before);
  }

  void ping() {
    for (std::size_t left = 1 + below(4); left != 0; --left) {
      const Cell ping{any_number(1000), any_entity()};
      REQUIRE(world_.emit(Ping{ping.number, ping.who}));
      plain_.pings.push_back(ping);
      if (plain_.pings.size() > room_.Ping) plain_.pings.erase(plain_.pings.begin());
    }
  }

  /// The systems only take notes, since they may be on other threads.
  void run() {
    std::array<std::map<Store, Changes>, watcher_count> noted;
    std::optional<bool> points_changed;
    std::vector<Cell> pings;
    Entities by_health;
    script<system::Bars> = [&](system::Bars& system) {
      noted[bars] = {{hp, changes_seen_by<Hp>(system)},
                     {aim, changes_seen_by<Aim>(system)},
                     {lit, changes_seen_by<Lit>(system)},
                     {bag, changes_seen_by<Bag>(system)},
                     {foe, changes_seen_by<Foe>(system)}};
      points_changed = system.changed<Score>();
    };
    script<system::View> = [&](system::View& system) {
      noted[view] = {{hp, changes_seen_by<Hp>(system)}, {foe, changes_seen_by<Foe>(system)}};
      for (const Ping& ping : system.events<Ping>()) pings.push_back({ping.number, ping.who});
      system.each_sorted<kiln::WithAny<Lit, Foe>>(
          [](const Hp& health) { return -health.value; },
          [&](Entity entity) { by_health.push_back(entity); });
    };
    script<system::Tally> = [&](system::Tally& system) {
      noted[tally] = {{hp, changes_seen_by<Hp>(system)}};
      system.each_parallel<kiln::Changed<Hp>>([](Hp& health) { health.value += 100; });
    };
    const std::uint64_t before = world_.hash();
    switch (below(5)) {
      case 0: world_.run<system::Bars>(); break;
      case 1: world_.run<system::Tally>(); break;
      case 2: world_.run<schedule::Tick>(); break;
      case 3: world_.run<schedule::Tick>(threads_); break;
      default: world_.run<system::View>(); REQUIRE(world_.hash() == before);
    }
    script<system::Bars> = nullptr;
    script<system::View> = nullptr;
    script<system::Tally> = nullptr;

    if (points_changed) {
      REQUIRE(*points_changed ==
              (std::exchange(plain_.points_seen, plain_.points) != plain_.points));
    }
    if (!noted[view].empty()) {
      REQUIRE(pings == std::exchange(plain_.pings, {}));
      REQUIRE(by_health == healthiest_of_the_lit());
    }
    for (const Watcher watcher : {bars, view, tally}) {
      for (const auto& [store, changes] : noted[watcher]) expect_changes(watcher, store, changes);
    }
  }

  Entities healthiest_of_the_lit() {
    Entities wanted = plain_.holders(hp);
    std::erase_if(wanted, [&](Entity entity) { return !plain_.things[entity].cells[lit]; });
    std::ranges::sort(wanted, {}, [&](Entity entity) {
      return std::pair{-plain_.things[entity].cells[hp]->number, entity};
    });
    return wanted;
  }

  void expect_changes(Watcher watcher, Store store, const Changes& changes) {
    CAPTURE(watcher, store);
    const Changes wanted = plain_.changes_for(watcher, store);
    REQUIRE(changes.added == wanted.added);
    REQUIRE(changes.changed == wanted.changed);
    REQUIRE(changes.removed == wanted.removed);
    met_.changes += changes.changed.size() > changes.added.size() ? 1 : 0;
    met_.removals += changes.removed.empty() ? 0 : 1;
    if (watcher == tally) {
      for (const Entity entity : changes.changed) plain_.things[entity].cells[hp]->number += 100;
    }
    plain_.seen[watcher][store] = plain_.now(store);
  }

  void remember() {
    snapshot_.capture(world_);
    REQUIRE(kiln::save(world_, saved_));
    kept_ = plain_;
    kept_.seen[view] = {};
    kept_.pings.clear();
    kept_hash_ = world_.hash();
  }

  void move_in_time() {
    const std::size_t choice = below(8);
    if (choice < 3) {
      remember();
    } else if (choice < 6) {
      struct {
        PlainSight& plain;
        void remap(const kiln::Remap& map) { plain.rename(map); }
      } holder{plain_};
      REQUIRE(world_.compact(holder));
    } else {
      REQUIRE((choice == 6 ? world_.restore(snapshot_) : kiln::load(world_, saved_)));
      REQUIRE(world_.hash() == kept_hash_);
      plain_ = kept_;
      last_destroyed_ = {};
      ++met_.returns;
    }
    compare();
  }

  template <auto member, class Key, class Test>
  void expect_found(Store store, const Key& key, Test test) {
    const Entities wanted = plain_.holders(store, test);
    const auto found = world_.find_all<member>(key);
    REQUIRE(Entities(found.begin(), found.end()) == wanted);
    REQUIRE(found.size() == wanted.size());
    REQUIRE(world_.find<member>(key) == (wanted.empty() ? Entity{} : wanted.front()));
  }

  void compare() {
    const kiln::Result<void> valid = world_.validate();
    REQUIRE((valid ? "" : valid.error().message()) == "");  // NOLINT: this prints it
    REQUIRE(world_.size() == plain_.things.size());
    REQUIRE(std::cmp_equal(tickets_out, plain_.holders(bag).size()));
    bool agrees = true;
    for (const auto& [entity, thing] : plain_.things) {
      agrees = agrees && world_.owner<kiln::Children>(entity) == thing.parent;
      for (std::size_t store = 0; store < store_count; ++store) {
        agrees = agrees && holds(entity, static_cast<Store>(store), thing.cells[store]);
      }
    }
    REQUIRE(agrees);

    for (const Entity who : {any_entity(), favourite(), last_destroyed_}) {
      expect_found<&Aim::who>(aim, who,
                              [&](Cell cell) { return plain_.living(who) && cell.who == who; });
    }
    const Badge key = badge_for(any_number(240));
    const auto same = [&](auto Badge::* field) {
      return [&key, field](Cell cell) { return badge_for(cell.number).*field == key.*field; };
    };
    expect_found<&Badge::number>(badge, key.number, same(&Badge::number));
    expect_found<&Badge::team>(badge, key.team, same(&Badge::team));
    expect_found<&Badge::tag>(badge, key.tag, same(&Badge::tag));
  }

  bool holds(Entity entity, Store store, const std::optional<Cell>& cell) {
    return with_component(store, cell.value_or(Cell{}), [&]<class T>(T wanted) {
      if constexpr (std::is_same_v<T, Bag>) wanted.ticket = 1;
      const T* found = world_.get<T>(entity);
      return cell ? found != nullptr && *found == wanted : found == nullptr;
    });
  }

  Capacities room_;
  World world_;
  Snapshot snapshot_;
  std::vector<std::byte> saved_;
  PlainSight plain_;
  PlainSight kept_;
  std::uint64_t kept_hash_ = 0;
  Entity last_destroyed_;
  std::mt19937 random_;
  kiln::JobRunner threads_{2};
  Met& met_;
};

TEST_CASE("requirements, indexes, clones and watchers follow the model") {
  const auto entities = GENERATE(20U, 300U);
  Met met;
  for (std::uint32_t seed = 1; seed <= 4; ++seed) {
    CAPTURE(entities, seed);
    Walk walk{{.entities = entities, .Bag = entities / 5, .Badge = entities / 3}, seed, met};
    for (int step = 0; step < 1500; ++step) walk.step();
  }
  CHECK(tickets_out == 0);
  CHECK(met.refusals > 50);
  CHECK(met.clones > 5);
  CHECK(met.changes > 50);
  CHECK(met.removals > 50);
  CHECK(met.returns > 50);
}

}  // namespace
}  // namespace sight
