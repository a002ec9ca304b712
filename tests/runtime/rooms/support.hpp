#pragma once

#include <dungeon/edited.hpp>
#include <dungeon/pack.hpp>
#include <kiln/rooms.hpp>
#include <kiln/testing/catch.hpp>
#include <tests/dungeon/world.hpp>

#include <string>

namespace support {

template <class T>
std::string failure(const kiln::Result<T>& result) {
  return result ? "no failure" : std::string{result.error().message()};
}

inline kiln::rooms::Pack pack_of(const kiln::rooms::Embedded& embedded) {
  return kiln::rooms::Pack::from_bytes(embedded.bytes).value();
}

struct Dungeon {
  tests::dungeon::World world;
  rooms::Atlas atlas = rooms::Atlas::open<tests::dungeon::World>(dungeon::pack).value();

  /// Null if the room has none with that id.
  [[nodiscard]] kiln::Entity object(kiln::Entity room, std::uint32_t id) const {
    for (const kiln::Entity member : world.members<rooms::list::Contents>(room)) {
      const auto* found = world.get<rooms::Object>(member);
      if (found != nullptr && found->id == id) return member;
    }
    return {};
  }

  template <class T>
  [[nodiscard]] const T& get(kiln::Entity entity) const {
    REQUIRE(world.has<T>(entity));
    return *world.get<T>(entity);
  }

  template <class T>
  [[nodiscard]] const T& get(kiln::Entity room, std::uint32_t id) const {
    return get<T>(object(room, id));
  }
};

}  // namespace support
