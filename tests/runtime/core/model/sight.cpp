#include "sight.hpp"

namespace sight {
namespace {

template <class System>
void follow_script(System& system) {
  if (script<System>) script<System>(system);
}

}  // namespace

void system::Bars::run() { follow_script(*this); }
void system::View::run() { follow_script(*this); }
void system::Tally::run() { follow_script(*this); }
void system::Split::run() { follow_script(*this); }

kiln::Result<void> on_added(const World& world, kiln::Entity entity, Bag& bag) {
  if (bag.value % 13 == 0) return kiln::Error{"unlucky"};
  if (bag.ticket != 0 || !world.has<Hp>(entity)) return kiln::Error{"half made"};
  bag.ticket = 1;
  ++tickets_out;
  return {};
}

void on_removed(const World& world, kiln::Entity entity, Bag& bag) {
  if (world.has<Hp>(entity)) tickets_out -= bag.ticket;
}

}  // namespace sight
