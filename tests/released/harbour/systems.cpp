#include <harbour/system/Bump.hpp>
#include <harbour/system/Launch.hpp>
#include <harbour/system/Log.hpp>
#include <harbour/system/Settle.hpp>
#include <harbour/system/Sink.hpp>
#include <harbour/system/Steer.hpp>
#include <harbour/type/Kind.hpp>
#include <kiln/collide.hpp>
#include <weather/system/Blow.hpp>

namespace {

struct Crew {
  harbour::Hold& hold;
  collide::Mover& mover;

  bool is_laden() const { return !hold.crates.empty(); }
  kiln::Status sail(float speed) {
    mover.velocity = kiln::Vec2{speed, 0};
    return kiln::Status::done;
  }
  kiln::Status unload() {
    if (--hold.crates.back().count > 0) return kiln::Status::running;
    hold.crates.pop_back();
    return kiln::Status::done;
  }
};

bool is_holed(kiln::Access<const harbour::Hull> access, kiln::Entity ship) {
  return access.get<harbour::Hull>(ship)->planks <= 0;
}

}  // namespace

void weather::system::Blow::run() {
  Wind& wind = resource<Wind>();
  wind.force = wind.force * 0.75F + 0.125F;
  emit(Gust{.force = wind.force}).value();
}

void harbour::system::Steer::run() {
  each([&](kiln::Entity ship, Captain& captain, Hold& hold, collide::Mover& mover) {
    receive<Order>(ship, [&](const Order& order) { captain.orders += order.number; });
    captain.ashore = captain.plan.step(Crew{hold, mover}, 1.5F) == kiln::Status::done;
    captain.heading += mover.velocity / 3.0F;
  });
}

void harbour::system::Bump::run() {
  collide::on_touch(*this, Kind::buoy, [&](collide::Touch, Hull& hull) {
    hull.planks -= 1;
    resource<Port>().bumps += 1;
  });
}

void harbour::system::Settle::run() {
  const float force = resource<weather::Wind>().force;
  each_parallel([force](Hull& hull) { hull.draught += force / 7; });
}

void harbour::system::Sink::run() {
  each<kiln::With<Hull>>([&](kiln::Entity ship) {
    if (is_holed(*this, ship) && emit(Wrecked{ship})) destroy(ship);
  });
}

void harbour::system::Log::run() {
  Port& port = resource<Port>();
  port.day += 1;
  for ([[maybe_unused]] const Wrecked& wreck : events<Wrecked>()) port.wrecks += 1;
  for (const weather::Gust& gust : events<weather::Gust>()) port.gusts += gust.force > 0.4F;
}

void harbour::system::Launch::run() {
  const Port& port = resource<Port>();
  if (port.day % 16 != 0) return;
  const AnyPrefab next = port.day % 32 == 0 ? AnyPrefab{prefab::Dinghy{}}
                                            : AnyPrefab{prefab::Ship{.at = {8, 8}, .planks = 5}};
  kiln::Transaction tx{*this};
  tx.link<list::Convoy>(port.pilot, tx.create(next));
  (void)tx.commit();  // With every hold taken, the ship waits for another day.
}
