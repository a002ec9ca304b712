// Helpers for the other files, and then leaky-creation and held-entity.
#include "helpers.hpp"

#include <tuple>

using kiln::Entity;
using kiln::Result;
using namespace planted;

void heal(kiln::Access<Health> access, Entity patient) { access.get<Health>(patient)->hp += 1; }
void slow_down(Velocity& velocity) { velocity.x = 0; }
float distance(const Position& position) { return position.x + position.y; }

float height_of(kiln::Access<const Frozen, Velocity> access, Entity who) {
  return access.get<Velocity>(who)->y;
}

const Position* remembered;                                         // kiln-allow(nondeterminism)
void remember(const Position* position) { remembered = position; }  // expect: escaped-reference
void Keeper::keep(const Position& position) { kept = &position; }   // expect: escaped-reference

void system::Leaks::run() {
  const auto knight = create(prefab::Knight{});
  if (!knight) return;
  const auto spark = create(prefab::Spark{});
  if (!spark) return;  // expect: leaky-creation
  destroy(*spark);
}

Result<Entity> spawn_guard(World& world) { return world.create(prefab::Knight{}); }

Result<void> through_helper(World& world) {
  if (const auto made = spawn_guard(world); !made) return made.error();
  if (const auto made = spawn_guard(world); !made) return made.error();  // expect: leaky-creation
  return {};
}

bool tested_together(World& world) {
  const auto a = world.create();
  const auto b = world.create();
  if (!a || !b.has_value()) return false;  // expect: leaky-creation
  return true;
}

void tested_in_other_words(World& world) {
  const Entity a = world.create().value_or({});
  if (!a) return;
  const bool has_b = world.create().has_value();
  if (!has_b) return;                               // expect: leaky-creation
  if (world.create().has_value() == false) return;  // expect: leaky-creation
}

Result<void> in_a_loop(World& world) {
  for (int i = 0; i < 3; ++i) {
    const auto made = world.create();
    if (!made) return made.error();  // expect: leaky-creation
  }
  return {};
}

Result<Entity> passes_failure_on(World& world) {
  const auto first = world.create();
  if (!first) return first;
  return world.create();  // expect: leaky-creation
}

Result<void> half_built(World& world) {
  const auto made = world.create();
  if (!made) return made.error();
  if (const auto added = world.add(*made, Bag{}); !added) return added;  // expect: leaky-creation
  return {};
}

Result<void> undoes_only_one(World& world) {
  const auto a = world.create();
  if (!a) return a.error();
  const auto b = world.create();
  if (!b) {
    world.destroy(*a);
    return b.error();
  }
  const auto c = world.create();
  if (!c) {
    world.destroy(*b);
    return c.error();  // expect: leaky-creation
  }
  return {};
}

Result<void> gives_up_between(World& world, bool blocked) {
  if (const auto a = world.create(); !a) return a.error();
  if (blocked) return kiln::Error{"blocked"};  // expect: leaky-creation
  std::ignore = world.create();
  return {};
}

void skips_a_pair(World& world) {
  for (int i = 0; i < 3; ++i) {
    if (!world.create()) continue;
    if (!world.create()) continue;  // expect: leaky-creation
  }
}

Result<void> in_a_transaction(World& world) {
  kiln::Transaction transaction{world};
  if (!transaction.create()) return kiln::Error{"full"};
  if (!transaction.create()) return kiln::Error{"full"};
  return transaction.commit();
}

Result<Entity> cleans_up(World& world) {
  const auto a = world.create();
  if (!a) return a;
  const Entity first = *a;
  const auto b = world.create();
  if (b) return first;
  world.destroy(first);
  return b.error();
}

Result<void> cleans_up_in_a_loop(World& world) {
  std::array<Entity, 3> all;
  for (Entity& each : all) {
    const auto made = world.create();
    if (!made) {
      for (const Entity earlier : all) world.destroy(earlier);
      return made.error();
    }
    each = *made;
  }
  return {};
}

Result<Entity> one_or_another(World& world, int kind) {
  if (kind == 0) return world.create(prefab::Spark{});
  switch (kind) {
    case 1: return world.create(prefab::Knight{});
    default: break;
  }
  if (const auto made = world.create(prefab::Knight{})) return made;
  return world.create();
}

void as_many_as_fit(World& world) {
  std::ignore = world.create();
  for (int i = 0; i < 3; ++i) {
    if (!world.create(prefab::Spark{})) break;
  }
}

void one_each(World& world) {
  for (int i = 0; i < 3; ++i) {
    if (!world.create(prefab::Spark{})) return;
  }
}

bool guarded(World& world) {
  struct Undo {
    ~Undo() { world.destroy(entity); }
    World& world;
    Entity entity;
  };
  const auto a = world.create();
  if (!a) return false;
  Undo undo{world, *a};
  if (!world.create()) return false;
  undo.entity = {};
  return true;
}

Entity selected;  // expect: held-entity
std::array<Entity, 2> party;
constexpr Entity nobody;

struct Camera {
  Entity follows;  // expect: held-entity
};

struct Hud {
  void remap(const kiln::Remap& map) { shown = map(shown); }
  Entity shown;
  Entity hovered;  // expect: held-entity
};

struct NeverPassed {
  void remap(const kiln::Remap& map) { entity = map(entity); }
  Entity entity;  // expect: held-entity
};

struct Radar {
  struct Blip {
    Entity who;
  };
  void remap(const kiln::Remap& map) {
    for (Blip& blip : blips) blip.who = map(blip.who);
  }
  std::array<Blip, 2> blips;
};

struct Hit {
  Entity who;
};

class Game {
 public:
  void tick() {
    const Hit hit{world_.first<Boss>()};
    watched_ = world_.get<Position>(hit.who);  // expect: escaped-reference
    world_.run<schedule::Tick>();
    const std::span<Entity> members{squad_};
    std::ignore = world_.compact_if_due({}, hud_, members, party, player_);
  }

 private:
  World world_;
  Camera camera_;
  Hud hud_;
  NeverPassed never_passed_;
  std::array<Entity, 2> squad_;
  Entity player_;
  const Position* watched_ = nullptr;
};

void tidy_span(World& world, std::span<Entity> handles) { std::ignore = world.compact(handles); }

struct Editor {
  void tick() { tidy_span(world, selection); }
  World& world;
  std::array<Entity, 2> selection;
  Entity hovered;  // expect: held-entity
};

void tidy(World& world, Radar& radar) { std::ignore = world.compact(radar); }

int main() {
  World world;
  const auto first = world.create();
  if (!first) return 1;
  const auto second = world.create();
  if (!second) return 1;  // The world ends here too.

  Radar radar;
  Radar forgotten;                   // expect: held-entity
  const Entity before = *first;      // expect: held-entity
  const Entity each_turn = *second;  // expect: held-entity
  Entity renewed = nobody;
  Entity passed = *first;
  for (int turn = 0; turn < 3; ++turn) {
    renewed = world.get<Target>(each_turn)->who;
    const Entity fresh = world.first<Boss>();
    heal(world, renewed ? renewed : fresh);
    tidy(world, radar);
  }
  std::ignore = world.compact(passed);
  const Entity after = forgotten.blips[0].who;
  return world.alive(before) + world.alive(after) + world.alive(passed) + world.alive(selected);
}
