#include <fair/world.hpp>

#include "engine.hpp"

namespace fair::system {

void Open::run() {
  each([&](kiln::Entity carousel, Ride& ride) {
    if (++ride.turns == 30) destroy(carousel);
  });
  if (count<Ride>() != 0) return;
  const int fanfare = engine::channels.open();
  if (const auto carousel = create(prefab::Carousel{})) get<Ride>(*carousel)->turns = 1;
  engine::channels.close(fanfare);
}

void Admit::run() {
  auto& books = resource<Books>();
  if (++books.tick % 5 != 0) return;
  kiln::Transaction tx{*this};
  tx.add(tx.create(prefab::Visitor{}), Ticket{});
  if (tx.commit()) ++books.admitted;
}

void Invite::run() {
  each([&](kiln::Entity entity, Visitor& visitor) {
    if (visitor.invited || !send(entity, Invitation{})) return;
    visitor.invited = true;
    ++resource<Books>().invited;
  });
}

void Greet::run() {
  each<kiln::With<Visitor>>([&](kiln::Entity entity) {
    receive<Invitation>(entity, [&](const Invitation&) { ++resource<Books>().greeted; });
  });
}

void Leave::run() {
  each([&](kiln::Entity entity, Visitor& visitor) {
    visitor.age += get<Ticket>(entity)->price;
    if (visitor.age > 40 && emit(Left{})) destroy(entity);
  });
}

void Tally::run() { resource<Books>().left += static_cast<int>(events<Left>().size()); }

}  // namespace fair::system
