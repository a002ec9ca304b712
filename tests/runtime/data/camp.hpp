// The world of fixtures/version2.sav.
#pragma once

#include <camp/world.hpp>

#include <sstream>
#include <string>

namespace camp {

inline kiln::Entity pitch(World& world) {
  const kiln::Entity mule = *world.create(prefab::Mule{});
  const kiln::Entity scout = *world.create(prefab::Scout{});
  Bag& bag = *world.get<Bag>(scout);
  bag.effect = Slow{.factor = 0.25F, .by = mule};
  bag.counts = {{Item::torch, 2}, {Item::sword, 1}};
  bag.prices = {{10, 20, 30, 40, 50}};
  bag.seen = {Item::sword, Item::torch, Item::lamp};
  bag.floors[1] = Depth::roof;
  bag.gold = -12;
  bag.tags = {Item::rope, Item::sword, Item::rope};
  bag.motto = "Onward";
  Diary& diary = *world.get<Diary>(scout);
  diary.path = {{1, 2}, {3, 4}};
  diary.notes["é"] = 3;
  diary.ticks = {true, false};
  return scout;
}

template <class T>
std::string printed(const T& value) {
  return (std::ostringstream{} << value).str();
}

}  // namespace camp
