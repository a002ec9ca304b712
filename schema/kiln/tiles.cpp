// Keeps the components of tiles.yaml and collide.yaml in step with a room's cells.
// kiln_add_schema compiles this file for each schema that imports the module.
#include <kiln/tiles.hpp>

#include <collide/type/Body.hpp>
#include <collide/type/Hitmap.hpp>
#include <collide/type/Position.hpp>
#include <collide/type/Tiles.hpp>
#include <kiln/rooms/detail/cells.hpp>
#include <kiln/rooms_stores.hpp>

#include <algorithm>
#include <cmath>

namespace tiles {
namespace {

namespace plans = kiln::rooms::detail;
using collide::Body, collide::Hitmap, collide::Position, collide::Tiles;
using kiln::Entity, kiln::Vec2;
using kiln::detail::Core, kiln::detail::Journal;
using kiln::rooms::Cell, kiln::rooms::Layer;
using plans::Site;
using rooms::list::Contents;

using Stores = rooms::detail::Stores<Change, rooms::Room, rooms::Wall, rooms::Off, Position, Body,
                                     Hitmap, Tiles, Contents>;

constexpr std::int32_t new_table_side = 32;

std::uint64_t place_of(const Site& site) {
  return std::uint64_t{static_cast<std::uint32_t>(site.row)} << 32U |
         static_cast<std::uint32_t>(site.column);
}

Entity find_change(View::Access world, Entity room, const kiln::rooms::Room& map,
                   const Site& site) {
  const std::uint64_t place = place_of(site);
  if (!world.find<&Change::place>(place)) return {};  // as for nearly every cell that is drawn
  const std::uint32_t layer = plans::key_of(map, *site.layer);
  for (const Entity entity : world.find_all<&Change::place>(place)) {
    const Change& change = *world.get<Change>(entity);
    if (change.room == room && change.layer == layer) return entity;
  }
  return {};
}

/// The map compiler placed the first walls with doubles, so the last bits may differ.
bool coincide(Vec2 a, Vec2 b, Vec2 origin) {
  const float largest =
      std::max({std::abs(a.x), std::abs(a.y), std::abs(origin.x), std::abs(origin.y)});
  const float slack = 1.0F / 128 + largest / (1 << 21);
  return std::abs(a.x - b.x) <= slack && std::abs(a.y - b.y) <= slack;
}

/// One call of `set`. Walls are found by their place and shape, since equal ones are as good as
/// each other. So they need no mark, and a save from before the game had this module works too.
class Edit {
 public:
  Edit(Core& core, const rooms::Atlas& atlas, plans::Components& components, Entity room,
       const kiln::rooms::Room& map, const Site& site)
      : core_{core},
        shared_{atlas.pack().shared()},
        components_{components},
        room_{room},
        map_{map},
        site_{site},
        view_{stores_, atlas, room} {}

  kiln::Result<void> put(Cell cell, kiln::FunctionRef<void(Entity)> destroy) {
    const Cell old = view_(*site_.layer, site_.column, site_.row);
    Entity change = find_change(stores_, room_, map_, site_);
    const bool is_as_mapped = cell.bits == site_.layer->cell(site_.column, site_.row).bits;
    if (cell.bits == old.bits && is_as_mapped == !change) return {};

    // All that can fail comes first.
    const std::uint8_t was = walls_of(old, [](const plans::Wall& /*wall*/) {});
    const std::uint8_t whole = walls_of(cell, [&](const plans::Wall& wall) {
      enter(components_.make_wall(core_, journal_, shared_, wall, origin_));
    });
    std::uint8_t* in_table = was != whole ? table_cell_holding(was) : nullptr;
    if (in_table == nullptr && was != whole && whole != 0) in_table = free_table_cell();
    if (!change && !is_as_mapped) change = make(change_to(cell));
    if (const kiln::Result<void> made = journal_.commit(); !made) return made;

    if (in_table != nullptr) *in_table = whole;
    walls_of(old, [&](const plans::Wall& wall) { destroy(entity_of(wall)); });
    if (!is_as_mapped) return stores_.add(change, change_to(cell));
    destroy(change);
    return {};
  }

 private:
  std::uint8_t walls_of(Cell cell, kiln::FunctionRef<void(const plans::Wall&)> visit) const {
    return plans::walls_at(shared_, map_, site_, cell, view_, visit);
  }

  [[nodiscard]] Change change_to(Cell cell) const {
    const auto [tileset, tile, flips] = plans::to_saved(map_, cell);
    return {room_, place_of(site_), plans::key_of(map_, *site_.layer), tileset, tile, flips};
  }

  [[nodiscard]] Vec2 cell_size() const {
    return {static_cast<float>(map_.cell_width), static_cast<float>(map_.cell_height)};
  }

  /// The site's cell in one of the room's tables, if it has this value there.
  std::uint8_t* table_cell_holding(std::uint8_t value) {
    const Vec2 corner = origin_ + plans::corner_of(map_, site_);
    std::uint8_t* found = nullptr;
    stores_.each<kiln::With<rooms::Wall>>(
        [&](Entity entity, Tiles& table, const Position& position, const rooms::Off* /*off*/) {
          if (table.tile != cell_size() || stores_.owner<Contents>(entity) != room_) return;
          const float column = std::round((corner.x - position.at.x) / table.tile.x);
          const float row = std::round((corner.y - position.at.y) / table.tile.y);
          const auto columns = static_cast<float>(table.columns);
          const float index = row * columns + column;
          const bool is_inside = column >= 0 && column < columns && row >= 0 &&
                                 index < static_cast<float>(table.cells.size());
          const Vec2 nearest = position.at + Vec2{column * table.tile.x, row * table.tile.y};
          if (found != nullptr || !is_inside || !coincide(corner, nearest, origin_)) return;
          std::uint8_t& cell = table.cells[static_cast<std::size_t>(index)];
          if (cell == value) found = &cell;
        });
    return found;
  }

  /// A map has no table where it has no walls, so this may make one. Null if that fails.
  std::uint8_t* free_table_cell() {
    if (std::uint8_t* found = table_cell_holding(0)) return found;
    const std::int32_t column = site_.column & (new_table_side - 1);
    const std::int32_t row = site_.row & (new_table_side - 1);
    const Site first{site_.layer, site_.column - column, site_.row - row};
    Tiles empty{.tile = cell_size(), .columns = new_table_side};
    empty.cells.resize(std::size_t{new_table_side} * new_table_side);
    auto* table = stores_.get<Tiles>(
        make(rooms::Wall{}, Position{origin_ + plans::corner_of(map_, first)}, empty));
    if (table == nullptr) return nullptr;
    return table->cells.data() + std::ptrdiff_t{row} * new_table_side + column;
  }

  /// Null if the game has destroyed it.
  Entity entity_of(const plans::Wall& wall) {
    const auto has_its_outline = [&](const Hitmap* hitmap) {
      if (wall.kind != plans::WallKind::outline) return hitmap == nullptr;
      return hitmap != nullptr && std::ranges::equal(hitmap->outline, shared_.outlines[wall.shape]);
    };
    Entity found;
    stores_.each<kiln::With<rooms::Wall>>([&](Entity entity, const Position& position,
                                              const Body& body, const rooms::Off* /*off*/) {
      const bool is_it = coincide(origin_ + wall.at, position.at, origin_) &&
                         body.half == wall.half && body.solid == wall.solid &&
                         body.levels == wall.levels && stores_.owner<Contents>(entity) == room_ &&
                         has_its_outline(stores_.get<Hitmap>(entity));
      if (is_it) found = entity;
      return is_it ? kiln::Loop::stop : kiln::Loop::next;
    });
    return found;
  }

  template <class... Values>
  Entity make(const Values&... values) {
    const Entity entity = stores_.create_in(journal_);
    (stores_.add_in(journal_, entity, values), ...);
    enter(entity);
    return entity;
  }

  void enter(Entity entity) { plans::enter_room(core_, journal_, components_, room_, entity); }

  Core& core_;
  Stores stores_{core_};
  const plans::Shared& shared_;
  plans::Components& components_;
  Entity room_;
  const kiln::rooms::Room& map_;
  Site site_;
  View view_;
  Vec2 origin_ = stores_.get<rooms::Room>(room_)->origin;
  Journal journal_{core_};
};

}  // namespace

View::View(Access world, const rooms::Atlas& atlas, Entity room) : world_{world}, room_{room} {
  if (const rooms::Room* loaded = world.get<rooms::Room>(room)) {
    map_ = atlas.room(loaded->name);
    origin_ = loaded->origin;
  }
}

const Tile* View::at(Vec2 point) const {
  if (map_ == nullptr) return nullptr;
  for (std::size_t index = map_->layers.size(); index-- > 0;) {
    const Layer& layer = map_->layers[index];
    if (!layer.visible || layer.parallax != Vec2{1, 1}) continue;
    if (const Tile* tile = in_layer(point, layer)) return tile;
  }
  return nullptr;
}

const Tile* View::at(Vec2 point, std::string_view layer) const {
  const Layer* named = map_ != nullptr ? plans::tile_layer(*map_, layer) : nullptr;
  return named != nullptr ? in_layer(point, *named) : nullptr;
}

const Tile* View::in_layer(Vec2 point, const Layer& layer) const {
  const std::optional<Site> site = plans::site_at(*map_, layer, point - origin_);
  return site ? map_->tile((*this)(layer, site->column, site->row)) : nullptr;
}

Cell View::operator()(const Layer& layer, std::int32_t column, std::int32_t row) const {
  const Cell mapped = layer.cell(column, row);
  if (map_ == nullptr) return mapped;
  const Change* change =
      world_.get<Change>(find_change(world_, room_, *map_, {&layer, column, row}));
  if (change == nullptr) return mapped;
  return plans::from_saved(*map_, {change->tileset, change->tile, change->flips}).value_or(mapped);
}

kiln::Result<void> detail::set(Core& core, const rooms::Atlas& atlas, const Request& request,
                               kiln::FunctionRef<void(Entity)> destroy) {
  const auto components = rooms::detail::spawner_of(atlas).components_for(core);
  if (!components) return components.error();
  const std::optional<plans::LoadedRoom> loaded = (*components)->room(core, request.room);
  if (!loaded) return kiln::Error{"only a loaded room has cells to change"};
  const auto refuse = [&](const auto&... why) {
    return kiln::Error{"room ", loaded->name, ": ", why...};
  };

  const kiln::rooms::Room* map = atlas.room(loaded->name);
  if (map == nullptr) return refuse("the pack does not have it");
  const Layer* layer = plans::tile_layer(*map, request.layer);
  if (layer == nullptr) return refuse("it has no tile layer '", request.layer, "'");
  if (plans::key_of(*map, *layer) == 0) {
    return refuse("its pack was built for a schema that does not import kiln/tiles.yaml");
  }
  const std::optional<Site> site = plans::site_at(*map, *layer, request.point - loaded->origin);
  if (!site) return refuse("the point is outside the layer '", request.layer, "'");
  const kiln::Result<Cell> cell = plans::cell_for(*map, request.tile, request.flips);
  if (!cell) return refuse(cell.error().message());

  const auto done = Edit{core, atlas, **components, request.room, *map, *site}.put(*cell, destroy);
  return done ? done : refuse(done.error().message());
}

}  // namespace tiles
