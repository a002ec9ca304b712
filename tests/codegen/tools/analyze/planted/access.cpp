// unused-access and dead-component, whose findings are in planted.yaml.
#include "helpers.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <tuple>

namespace planted {
namespace {

using Life = Health;

template <class T, class System>
T* find(System& system, kiln::Entity entity) {
  return system.template get<T>(entity);
}

void step(Position& position) { position.x += 1; }

struct Emptier {
  void operator()(Bag& bag) const { bag.items.clear(); }
};

class Actor {
 public:
  explicit Actor(Target& target) : target_{target} {}
  void forget() { target_.who = {}; }

 private:
  Target& target_;
};

}  // namespace

void system::Idle::run() {}
void system::Listens::run() { std::ignore = input<Pad>().fire.held; }
void system::Deaf::run() {}
void system::Pays::run() { std::ignore = row(kiln::Row<table::Costs>{"toll"}).coins; }
void system::Owes::run() {}

void prebuilt(system::Delegates& system);
void prebuilt_too(kiln::Access<Position> access);
void system::Delegates::run() { prebuilt(*this); }
void system::Lends::run() { prebuilt_too(*this); }

void system::Excused::run() {}
void system::MakesEmpty::run() { std::ignore = create(); }

void system::OnlyReads::run() {
  each<kiln::With<Frozen>>([&](kiln::Entity entity, const Position& position, Velocity& velocity) {
    const auto* health = get<Life>(owner<list::Followers>(entity));
    auto& clock = resource<Clock>();
    Position copy = position;
    copy.x = static_cast<float>(std::min(health->hp, static_cast<int>(clock.tick)));
    for (const int item : get<Bag>(entity)->items) copy.y += static_cast<float>(item);
    velocity.x = distance(copy);
    std::ignore = create(prefab::Spark{});
  });
}

void system::AsksForMore::run() {
  float sum = 0;
  each([&](kiln::Entity entity, Position& position) {
    Health* health = get<Health>(entity);
    sum += position.y + static_cast<float>(health->hp) + height_of(*this, entity);
  });
}

void system::Filters::run() {
  int sum = 0;
  each<kiln::Without<Frozen>, kiln::With<Ghost>>([&](kiln::Entity entity, const Shield* shield) {
    sum += has<Marked>(entity) + (shield != nullptr) + static_cast<int>(count<Boss>());
    for (const kiln::Entity holder : holders<Bag>()) sum += alive(owner<kiln::Children>(holder));
  });
  for ([[maybe_unused]] const Died& died : events<Died>()) ++sum;
  each([&](const Unpacked& unpacked, const Copied& copied) {
    const auto& [first, second] = unpacked;
    std::memcpy(&sum, &copied, sizeof sum);
    sum += first;
  });
}

void system::WritesDirectly::run() {
  each_parallel([](Position& position, Velocity* velocity) {
    position.x += 1;
    if (velocity) *velocity = {};
  });
  each([](Health& health, Bag& bag, Target& target) {
    health.assigned = 1;
    health.with_set(2);
    bag.items[0] = static_cast<int>(bag.label.size());
    target.with_who({});
  });
  ++resource<Clock>().tick;
}

void system::WritesThroughHelpers::run() {
  each(step);
  each(Emptier{});
  each([&](kiln::Entity entity, Velocity& velocity, Target& target) {
    slow_down(velocity);
    heal(*this, entity);
    Actor{target}.forget();
  });
  const auto advance = [](auto& clock) { clock.tick += 1; };
  advance(resource<Clock>());
}

void system::WritesThroughAliases::run() {
  Position* nearest = nullptr;
  each([&](kiln::Entity entity, Position& position, Velocity& velocity, Bag& bag) {
    nearest = &position;
    auto& [x, y] = velocity;
    x = y;
    find<Life>(*this, entity)->*(&Health::by_member_pointer) = 1;
    for (int& item : bag.items) item = 0;
    Target spare;
    Target& target = entity ? *get<Target>(entity) : spare;
    target.who = entity;
  });
  nearest->y = 0;
  [clock = &resource<Clock>()] { clock->tick = 0; }();
}

void system::WritesThroughLibraries::run() {
  std::array<Position*, 1> found{};
  each([&](Position& position, Velocity& velocity, Health& health, Bag& bag, Target& target) {
    found[0] = &position;
    std::swap(velocity.x, velocity.y);
    std::memset(&health.hp, 0, sizeof health.hp);
    std::sort(bag.items.begin(), bag.items.end());
    std::tie(target.who) = std::tuple{kiln::Entity{}};
  });
  std::for_each(found.begin(), found.end(), [](Position* position) { position->x = 0; });
}

void system::Changes::run() {
  kiln::Transaction transaction{*this};
  const kiln::Entity knight = transaction.create(prefab::Knight{});
  transaction.add(knight, Frozen{});
  transaction.add(knight, Marked{});
  std::ignore = transaction.commit();
  std::array<kiln::Entity, 2> sparks;
  std::ignore = create_many(std::array<prefab::Spark, 2>{}, sparks);
  unlink<list::Followers>(knight);
  std::ignore = emit(Died{});
  std::ignore = send(knight, Order{});
  receive<Order>(knight, [&](const Order&) { destroy(knight); });
}

struct Guard {
  bool is_frozen() const { return system.has<Frozen>(self); }
  kiln::Status walk() {
    position.x += static_cast<float>(std::rand());  // expect: nondeterminism
    return kiln::Status::done;
  }

  system::Thinks& system;
  kiln::Entity self;
  Position& position;
};

void system::Thinks::run() {
  each([&](kiln::Entity self, Brain& brain, Position& position) {
    brain.patrol.step(Guard{*this, self, position});
  });
}

kiln::Result<void> on_added(const World&, kiln::Entity, Hooked&) { return {}; }
void on_removed(const World&, kiln::Entity, Hooked& hooked) { std::ignore = hooked.handle; }

}  // namespace planted
