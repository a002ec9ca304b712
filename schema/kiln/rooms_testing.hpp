// The fault tests that kiln_add_room_tests generates. It needs kiln::testing and Catch2.
#pragma once

#include <kiln/rooms.hpp>
#include <kiln/testing/catch.hpp>
#include <kiln/testing/detail/fault_tests.hpp>
#include <kiln/testing/sweep.hpp>

#include <string>

namespace rooms {

/// Sweeps spawning a room whole, and resuming it after a budget of nothing. Of more steps than
/// `most_steps`, an even sample is failed.
template <class World>
[[nodiscard]] kiln::testing::Report sweep(Atlas& atlas, std::string_view name,
                                          std::size_t most_steps = 256) {
  kiln::testing::Report report = kiln::testing::sweep<World>(
      name, [&](World& world) { return atlas.spawn(world, name); }, [](World& /*world*/) {},
      most_steps);
  if (!report) return report;
  const kiln::rooms::detail::Plan& plan = atlas.room(name)->plan;
  if (plan.spawns.size() == plan.urgent) return report;

  // The objects take the same steps as above, so a smaller sample of them does.
  kiln::Entity room;
  report += kiln::testing::sweep<World>(
      std::string{name} + " resumed", [&](World& world) { return atlas.resume(world, room); },
      [&](World& world) { room = atlas.spawn(world, name, {.budget = 0}).value_or({}); },
      most_steps / 8);
  return report;
}

namespace detail {

/// Registers a test case for each room. Their names are known only once the pack is built.
template <class World, const kiln::rooms::Embedded& Embedded>
class FaultTests {
 public:
  FaultTests() {
    REGISTER_TEST_CASE(check_pack, "the pack fits the schema", "[faults]");
    const auto pack = kiln::rooms::Pack::from_bytes(Embedded.bytes);
    if (!pack) return;
    for (const kiln::rooms::Room& room : pack->rooms()) {
      kiln::testing::detail::add_case(
          "room " + plain(room.name) + " is spawned whole or not at all",
          [name = std::string{room.name}] {
            Atlas atlas = open();
            return sweep<World>(atlas, name);
          });
    }
  }

 private:
  /// Without what Catch2's filters and CMake's lists give a meaning to.
  static std::string plain(std::string name) {
    for (char& letter : name) {
      if (std::string_view{",;[]\\\"*$#"}.find(letter) != std::string_view::npos) letter = '_';
    }
    return name;
  }

  static Atlas open() {
    kiln::Result<Atlas> atlas = Atlas::open<World>(Embedded);
    if (!atlas) FAIL(atlas.error());
    return *std::move(atlas);
  }

  static void check_pack() { CHECK_FALSE(open().pack().rooms().empty()); }
};

}  // namespace detail
}  // namespace rooms
