// The components of rooms.yaml and collide.yaml, as the spawner in runtime/rooms uses them.
// kiln_add_schema compiles this file for each schema that imports the module.
#include <kiln/rooms.hpp>

#include <collide/type/Body.hpp>
#include <collide/type/Hitmap.hpp>
#include <collide/type/Position.hpp>
#include <collide/type/Tiles.hpp>

#include <array>

namespace rooms {
namespace {

namespace plans = kiln::rooms::detail;
using kiln::Entity, kiln::Vec2;
using kiln::detail::Core, kiln::detail::Id, kiln::detail::Journal;

/// The module's right to its own stores, in whichever schema imports it.
template <class... Types>
class RightsTo {
 public:
  static constexpr auto holder = kiln::detail::Holder::world;
  static constexpr bool creates = true;
  static constexpr bool destroys = true;
  static constexpr bool may_see_changes = true;

  explicit RightsTo(const kiln::detail::SchemaInfo& schema) : ids_{find<Types>(schema)...} {}

  template <class T>
  static constexpr bool allows(kiln::detail::Right /*right*/) {
    return kiln::detail::List<Types...>::template contains<T>;
  }

  template <class T>
  [[nodiscard]] Id id() const {
    return ids_[kiln::detail::List<Types...>::template position<T>];
  }

 private:
  template <class T>
  static Id find(const kiln::detail::SchemaInfo& schema) {
    Id id = 0;
    if constexpr (std::is_same_v<T, list::Contents>) {
      const std::string_view label = schema.name == "rooms" ? "Contents" : "rooms::Contents";
      while (schema.lists[id].name != label) ++id;
    } else {
      while (schema.components[id].type.identity != &kiln::detail::identity_of<T>) ++id;
    }
    return id;
  }

  std::array<Id, sizeof...(Types)> ids_;
};

using OwnRights = RightsTo<Room, Object, Wall, Off, collide::Position, collide::Body,
                           collide::Hitmap, collide::Tiles, list::Contents>;

class View : public kiln::detail::Api<OwnRights> {
 public:
  View(Core& core, const OwnRights& rights) : Api{&core, rights} {}
};

collide::Tiles tiles_of(const plans::Table& table) {
  collide::Tiles tiles{.tile = table.tile, .columns = static_cast<std::uint16_t>(table.columns)};
  for (const char cell : table.cells) tiles.cells.push_back(static_cast<std::uint8_t>(cell));
  return tiles;
}

collide::Hitmap hitmap_of(const plans::Outline& outline) {
  collide::Hitmap hitmap;
  for (const Vec2 point : outline) hitmap.outline.push_back(point);
  return hitmap;
}

plans::LoadedRoom fields_of(Room& room) {
  return {room.name, room.origin, room.pending, room.plan};
}

class Components final : public plans::Components {
 public:
  explicit Components(const kiln::detail::SchemaInfo& schema) : rights_{schema} {}

  [[nodiscard]] Id contents_list() const override { return rights_.id<list::Contents>(); }
  [[nodiscard]] std::size_t longest_room_name() const override { return Name::capacity(); }

  Entity make_room(Core& core, Journal& journal, std::string_view name, Vec2 origin) override {
    const Entity entity = create(core, journal);
    add(core, journal, entity, Room{.name = Name{name}, .origin = origin});
    return entity;
  }

  Entity make_wall(Core& core, Journal& journal, const plans::Shared& shared,
                   const plans::Wall& wall, Vec2 origin) override {
    const Entity entity = create(core, journal);
    const auto give = [&](auto value) { add(core, journal, entity, std::move(value)); };
    give(Wall{});
    give(collide::Position{origin + wall.at});
    if (wall.kind == plans::WallKind::table) {
      give(tiles_of(shared.tables[wall.shape]));
    } else {
      give(collide::Body{.half = wall.half, .solid = wall.solid, .levels = wall.levels});
    }
    if (wall.kind == plans::WallKind::outline) give(hitmap_of(shared.outlines[wall.shape]));
    return entity;
  }

  void mark_object(Core& core, Journal& journal, Entity entity, std::uint32_t id) override {
    add(core, journal, entity, Object{id});
  }

  void each_room(Core& core,
                 kiln::FunctionRef<void(Entity, const plans::LoadedRoom&)> visit) override {
    view(core).each(
        [&](Entity entity, Room& room, const Off* /*off*/) { visit(entity, fields_of(room)); });
  }

  std::optional<plans::LoadedRoom> room(Core& core, Entity entity) override {
    Room* room = view(core).get<Room>(entity);
    return room != nullptr ? std::optional{fields_of(*room)} : std::nullopt;
  }

  std::optional<std::uint32_t> object_id(Core& core, Entity entity) override {
    const Object* object = view(core).get<Object>(entity);
    return object != nullptr ? std::optional{object->id} : std::nullopt;
  }

  bool is_wall(Core& core, Entity entity) override { return view(core).has<Wall>(entity); }
  bool is_off(Core& core, Entity entity) override { return view(core).has<Off>(entity); }

  void set_off(Core& core, Entity entity, bool off) override {
    if (off) view(core).add<Off>(entity);
    if (!off) view(core).remove<Off>(entity);
  }

 private:
  using Name = decltype(Room::name);

  View view(Core& core) const { return {core, rights_}; }

  Entity create(Core& core, Journal& journal) const {
    return journal.proceeds() ? journal.record(view(core).create()) : Entity{};
  }

  template <class T>
  void add(Core& core, Journal& journal, Entity entity, T value) const {
    if (journal.proceeds()) journal.record(view(core).add(entity, std::move(value)));
  }

  OwnRights rights_;
};

}  // namespace

kiln::Result<Atlas> Atlas::open(kiln::rooms::Pack pack, const kiln::detail::SchemaInfo& schema) {
  auto spawner =
      plans::Spawner::open(std::move(pack), schema, std::make_shared<Components>(schema));
  if (!spawner) return spawner.error();
  return Atlas{*std::move(spawner)};
}

void detail::set_off(Core& core, Entity top, bool off) {
  Components components{core.schema};
  switch_tree(core, components, top, off);
}

void detail::follow(Core& core, Entity room, Entity entity) {
  Components components{core.schema};
  switch_tree(core, components, entity, components.is_off(core, room));
}

}  // namespace rooms
