#include <arena/system/Deliver.hpp>
#include <arena/system/Direct.hpp>
#include <arena/system/Muster.hpp>

#include "common.hpp"

namespace arena {
namespace {

/// Waves 1 to 4 each open with a new species. Crawlers stay the commonest, and columns the rarest.
Species pick_species(const Waves& waves, kiln::Random& dice) {
  const int known = std::min(waves.number, 4);
  if (waves.sent == 0) return static_cast<Species>(known - 1);
  const int first = dice.below(known);
  return static_cast<Species>(std::min(first, dice.below(known)));
}

}  // namespace

void system::Direct::run() {
  auto& waves = resource<Waves>();
  auto& dice = resource<Dice>().random;
  const int size = (3 + waves.number) * (resource<Match>().seats[1].joined ? 3 : 2) / 2;
  const int since_last = waves.age - waves.last_sent;
  const bool is_beaten = count<Foe>() + count<Beam>() == 0 || since_last > 15 * second;

  waves.number = std::max(waves.number, 0);  // whatever was typed into the inspector
  if (waves.number == 0 || (waves.sent >= size && is_beaten)) {
    waves = {.number = waves.number + 1, .last_sent = waves.number == 0 ? 3 * second : second};
    const int power = dice.below(4);
    const Vec2 vault = resource<Spots>().vaults[waves.number % 2 == 0 ? 0 : 1];
    spawn(*this, prefab::Gift{vault, static_cast<Power>(power), power, 25 * second});
  } else if (waves.sent < size && since_last > 10 * second / (waves.number + 5)) {
    const Species species = pick_species(waves, dice);
    const auto aside = static_cast<float>(dice.between(-120, 120));
    const Vec2 spot{middle + aside, species == Species::column ? 188.0f : 84.0f};
    spawn(*this, prefab::Beam{spot, species});
    ++waves.sent;
    waves.last_sent = waves.age;
  }
  ++waves.age;
}

void system::Deliver::run() {
  each([&](Entity entity, Beam& beam, const Position& position) {
    if (--beam.ticks > 0) return;
    destroy(entity);
    spawn(*this, prefab::Puff{position.at});
    switch (beam.species) {
      case Species::crawler: spawn(*this, prefab::Crawler{position.at}); break;
      case Species::flock: spawn(*this, prefab::Flock{position.at}); break;
      case Species::gunner: spawn(*this, prefab::Gunner{position.at}); break;
      case Species::column: spawn(*this, prefab::Column{position.at}); break;
    }
  });
}

void system::Muster::run() {
  each([&](Foe& foe, Health& health) {
    const int full_hp = row(foe.stats).hp;
    const int gain = full_hp - std::exchange(foe.full_hp, full_hp);
    if (health.hp > 0) health.hp += gain;
  });
}

}  // namespace arena
