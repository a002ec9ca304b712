// The components of rooms.yaml and collide.yaml, as the spawner in runtime/rooms uses them.
// kiln_add_schema compiles this file for each schema that imports the module.
#include <kiln/rooms.hpp>

#include <collide/type/Body.hpp>
#include <collide/type/Hitmap.hpp>
#include <collide/type/Position.hpp>
#include <collide/type/Tiles.hpp>
#include <kiln/rooms_stores.hpp>

namespace rooms {
namespace {

namespace plans = kiln::rooms::detail;
using kiln::Entity, kiln::Vec2;
using kiln::detail::Core, kiln::detail::Id, kiln::detail::Journal;

using View = detail::Stores<Room, Object, Wall, Off, collide::Position, collide::Body,
                            collide::Hitmap, collide::Tiles, list::Contents>;

/// The component of kiln/tiles.yaml, whose type exists only in a schema that imports that.
Id find_changed_cells(const kiln::detail::SchemaInfo& schema) {
  for (Id id = 0; id < schema.components.size(); ++id) {
    if (schema.components[id].name == "tiles::Change") return id;
  }
  return kiln::detail::none;
}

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
  explicit Components(const kiln::detail::SchemaInfo& schema)
      : rights_{schema}, changed_cells_{find_changed_cells(schema)} {}

  [[nodiscard]] Id contents_list() const override { return rights_.id<list::Contents>(); }
  [[nodiscard]] std::size_t longest_room_name() const override { return Name::capacity(); }

  Entity make_room(Core& core, Journal& journal, std::string_view name, Vec2 origin) override {
    const Entity entity = view(core).create_in(journal);
    view(core).add_in(journal, entity, Room{.name = Name{name}, .origin = origin});
    return entity;
  }

  Entity make_wall(Core& core, Journal& journal, const plans::Shared& shared,
                   const plans::Wall& wall, Vec2 origin) override {
    const Entity entity = view(core).create_in(journal);
    const auto give = [&](auto value) { view(core).add_in(journal, entity, std::move(value)); };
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
    view(core).add_in(journal, entity, Object{id});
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

  /// Not a query, which would miss what is hidden.
  void each_object_with(Core& core, std::uint32_t id,
                        kiln::FunctionRef<void(Entity)> visit) override {
    using kiln::detail::block_size, kiln::detail::Word;
    const kiln::detail::ComponentStore& store = core.components[rights_.id<Object>()];
    const kiln::detail::Locator<Object> objects{store};
    store.present.for_each_word([&](std::uint32_t block) {
      const std::size_t first = std::size_t{block} * block_size;
      Word left = store.present.word(block) & core.entities.alive().word(block);
      if (left == ~Word{0}) {  // A loop with no branch rules out most blocks at once.
        std::uint32_t matches = 0;
        for (std::size_t at = 0; at < block_size; ++at) matches += objects[first + at].id == id;
        if (matches == 0) return;
      }
      while (left != 0) {
        const kiln::detail::Slot slot = block * block_size + kiln::detail::take_lowest(left);
        if (objects[slot].id == id) visit(core.entities.handle(slot));
      }
    });
  }

  bool is_from_map(Core& core, Entity entity) override {
    return view(core).has<Object>(entity) || view(core).has<Wall>(entity) ||
           (changed_cells_ != kiln::detail::none && has(core, changed_cells_, entity));
  }

  bool is_off(Core& core, Entity entity) override { return view(core).has<Off>(entity); }

  void set_off(Core& core, Entity entity, bool off) override {
    if (off) view(core).add<Off>(entity);
    if (!off) view(core).remove<Off>(entity);
  }

 private:
  using Name = decltype(Room::name);

  View view(Core& core) const { return {core, rights_}; }

  View::Rights rights_;
  Id changed_cells_;
};

}  // namespace

kiln::Result<Atlas> Atlas::open(kiln::rooms::Pack pack, const kiln::detail::SchemaInfo& schema) {
  auto spawner =
      plans::Spawner::open(std::move(pack), schema, std::make_shared<Components>(schema));
  if (!spawner) return spawner.error();
  return Atlas{*std::move(spawner)};
}

const plans::Spawner& detail::spawner_of(const Atlas& atlas) { return atlas.spawner_; }

void detail::set_off(Core& core, Entity top, bool off) {
  Components components{core.schema};
  switch_tree(core, components, top, off);
}

void detail::follow(Core& core, Entity room, Entity entity) {
  Components components{core.schema};
  switch_tree(core, components, entity, components.is_off(core, room));
}

}  // namespace rooms
