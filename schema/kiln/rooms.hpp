// Spawning, switching and reloading rooms, for a game that imports kiln/rooms.yaml.
#pragma once

#include <kiln/detail/systems/system.hpp>
#include <kiln/rooms/detail/spawner.hpp>
#include <kiln/rooms/embedded.hpp>
#include <kiln/rooms/pack.hpp>
#include <kiln/rooms/watcher.hpp>
#include <rooms/list/Contents.hpp>
#include <rooms/type/Object.hpp>
#include <rooms/type/Off.hpp>
#include <rooms/type/Place.hpp>
#include <rooms/type/Room.hpp>
#include <rooms/type/Wall.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace kiln::detail {
template <class World>
struct Contents;
}

namespace rooms {

/// Whether to leave out the object with this id.
using kiln::rooms::detail::Skip, kiln::rooms::detail::SkipInRoom;

using kiln::rooms::detail::no_budget;

struct SpawnOptions {
  std::optional<kiln::Vec2> origin = {};  // by default, the room's position in its `.world`
  std::uint32_t budget = no_budget;       // of objects, beside those of high priority
  Skip skip = {};
};

struct ResumeOptions {
  std::uint32_t budget = no_budget;
  Skip skip = {};
};

class Atlas;

namespace detail {

using kiln::detail::Core;

const kiln::rooms::detail::Spawner& spawner_of(const Atlas& atlas);

template <class Rights>
inline constexpr bool creates_any = Rights::holder == kiln::detail::Holder::world;

template <class System>
inline constexpr bool creates_any<kiln::detail::SystemRights<System>> =
    kiln::detail::Declares<System>::creates_any;

template <class Rights>
Core& core_for_spawning(kiln::detail::Api<Rights>& owner) {
  static_assert(creates_any<Rights>,
                "undeclared: a room may hold any prefab, so give this system `creates: any`");
  return kiln::detail::Inside::core(owner);
}

template <class Rights>
Core& core_of_world(kiln::detail::Api<Rights>& world) {
  static_assert(Rights::holder == kiln::detail::Holder::world,
                "rooms are reloaded between ticks: pass the world");
  return kiln::detail::Inside::core(world);
}

/// Switches an entity, its contents and all their children.
void set_off(Core& core, kiln::Entity top, bool off);

/// Switches an entity to be as the room is.
void follow(Core& core, kiln::Entity room, kiln::Entity entity);

}  // namespace detail

/// A pack that has been checked against a schema, and spawns into that schema's worlds. Only
/// `open`, `replace` and `refresh` allocate. It is used from one thread at a time.
class Atlas {
 public:
  template <class World>
  static kiln::Result<Atlas> open(kiln::rooms::Pack pack) {
    using Contents = kiln::detail::Contents<World>;
    static_assert(kiln::detail::id_in<World, Room> != kiln::detail::none,
                  "this world's schema does not import kiln/rooms.yaml");
    return open(std::move(pack), Contents::tables);
  }

  template <class World>
  static kiln::Result<Atlas> open(const kiln::rooms::Embedded& embedded) {
    kiln::Result<kiln::rooms::Pack> pack = kiln::rooms::Pack::from_bytes(embedded.bytes);
    if (!pack) return pack.error();
    return open<World>(*std::move(pack));
  }

  [[nodiscard]] const kiln::rooms::Pack& pack() const { return spawner_.pack(); }

  /// Null if there is none.
  [[nodiscard]] const kiln::rooms::Room* room(std::string_view name) const {
    return pack().room(name);
  }

  /// Makes the room's entity, its walls and its objects, or nothing.
  template <class Owner>
  kiln::Result<kiln::Entity> spawn(Owner& owner, std::string_view name,
                                   const SpawnOptions& options = {}) {
    return spawner_.spawn(detail::core_for_spawning(owner), name, options.origin, options.budget,
                          options.skip);
  }

  /// Makes more of what a budget left pending, or nothing. The value is whether all is there now.
  template <class Owner>
  kiln::Result<bool> resume(Owner& owner, kiln::Entity room, const ResumeOptions& options = {}) {
    return spawner_.resume(detail::core_for_spawning(owner), room, options.budget, options.skip);
  }

  /// Takes another pack, and gives new walls and objects to each loaded room whose own differ in
  /// it. On failure the world and the atlas are as they were.
  template <class World>
  kiln::Result<void> replace(kiln::rooms::Pack pack, World& world, const SkipInRoom& skip = {}) {
    return spawner_.replace(detail::core_of_world(world), std::move(pack), skip);
  }

  /// Polls the watcher and takes its pack, or says on standard error why not. True if it took one.
  template <class World>
  bool refresh(kiln::rooms::Watcher& watcher, World& world, const SkipInRoom& skip = {}) {
    return spawner_.refresh(detail::core_of_world(world), watcher, skip);
  }

 private:
  friend const kiln::rooms::detail::Spawner& detail::spawner_of(const Atlas& atlas);

  explicit Atlas(kiln::rooms::detail::Spawner spawner) : spawner_{std::move(spawner)} {}

  static kiln::Result<Atlas> open(kiln::rooms::Pack pack, const kiln::detail::SchemaInfo& schema);

  kiln::rooms::detail::Spawner spawner_;
};

/// Hides the room, its contents and their children from queries. Nothing else about them changes.
template <class Owner>
void switch_off(Owner& owner, kiln::Entity room) {
  owner.template add<Off>(room);  // and so the owner must have the right to
  detail::set_off(kiln::detail::Inside::core(owner), room, true);
}

template <class Owner>
void switch_on(Owner& owner, kiln::Entity room) {
  owner.template remove<Off>(room);
  detail::set_off(kiln::detail::Inside::core(owner), room, false);
}

/// Moves an entity into a room, which from now on switches and unloads it.
template <class Owner>
kiln::Result<void> put(Owner& owner, kiln::Entity room, kiln::Entity entity) {
  const kiln::Result<void> linked = owner.template link<list::Contents>(room, entity);
  if (linked) detail::follow(kiln::detail::Inside::core(owner), room, entity);
  return linked;
}

}  // namespace rooms
