// This file includes nothing but the world's header, which must be enough for all that it uses.
#include <harbour/world.hpp>

namespace harbour {

int make_one_of_each(World& world) {
  static_assert(std::variant_size_v<AnyPrefab> == 4);
  const AnyPrefab all[] = {prefab::Dinghy{}, prefab::Buoy{.at = {200, 200}},
                           prefab::Ship{.at = {300, 200}}, prefab::Galleon{.at = {400, 200}}};
  int made = 0;
  for (AnyPrefab each : all) {
    if (auto* dinghy = std::get_if<prefab::Dinghy>(&each)) dinghy->planks = 7;
    if (world.create(each)) ++made;
  }
  return made;
}

}  // namespace harbour
