// Follows docs/pack-format.md from top to bottom.
#include <kiln/rooms/pack.hpp>

#include "cursor.hpp"

#include <kiln/detail/io/checksum.hpp>
#include <kiln/detail/io/whole_file.hpp>

#include <algorithm>
#include <utility>

namespace kiln::rooms {
namespace {

using namespace detail;

constexpr std::string_view magic = "KILNPACK";
constexpr std::uint32_t version = 2;
constexpr std::size_t max_size = (std::size_t{1} << 30U) + 20;
constexpr std::int32_t max_coordinate = 1 << 28;
constexpr std::int32_t max_cell_size = 1 << 20;
constexpr std::size_t max_table_cells = 1024;
constexpr std::size_t max_outline_points = 32;

template <class Items, class Key>
bool rises(const Items& items, Key key) {
  return std::ranges::adjacent_find(items, std::ranges::greater_equal{}, key) == items.end();
}

template <class Key, class Item, class Member>
bool are_distinct(const std::vector<Item>& items, Member Item::* member) {
  std::vector<Key> keys;
  keys.reserve(items.size());
  for (const Item& item : items) keys.emplace_back(item.*member);
  std::ranges::sort(keys);
  return std::ranges::adjacent_find(keys) == keys.end();
}

class Parser {
 public:
  explicit Parser(Cursor& in) : in_{in} {}

  /// All that follows the header. It is fit for use only if the cursor is still good.
  PackContents pack() && {
    pack_.sources = list(&Parser::text);
    pack_.images = list(&Parser::image);
    pack_.tilesets = list(&Parser::tileset);
    for (Tileset& each : pack_.tilesets) join_tiles(each);
    pack_.shared.prefabs = list(&Parser::prefab);
    pack_.shared.arguments = list(&Parser::arguments);
    pack_.shared.tables = list(&Parser::table);
    pack_.shared.outlines = list(&Parser::outline);
    pack_.shared.footprints = list(&Parser::footprints);
    pack_.rooms = list(&Parser::room);
    in_.expect(are_distinct<std::string_view>(pack_.rooms, &Room::name), "two rooms have one name");
    in_.expect(in_.left() == 0, "bytes are left over");
    return std::move(pack_);
  }

 private:
  template <class Item>
  std::vector<Item> list(Item (Parser::*read)()) {
    return in_.list([&] { return (this->*read)(); });
  }

  std::string text() { return std::string{in_.get_text()}; }
  Vec2 vec2() { return in_.vec2(); }
  Rect rect() { return {vec2(), vec2()}; }
  Color color() { return {in_.u8(), in_.u8(), in_.u8(), in_.u8()}; }

  Area area() {
    return {in_.i32(-max_coordinate, max_coordinate), in_.i32(-max_coordinate, max_coordinate),
            in_.i32(0, max_coordinate), in_.i32(0, max_coordinate)};
  }

  Flips flips() {
    const unsigned bits = in_.choice(std::uint8_t{7});
    return {(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0};
  }

  float opacity() {
    const float value = in_.f32();
    in_.expect(0 <= value && value <= 1, "an opacity is out of range");
    return value;
  }

  Property property() {
    Property property{text(), text()};
    if (in_.boolean()) property.number = in_.f32();
    return property;
  }

  std::vector<Property> properties() { return list(&Parser::property); }

  Image image() {
    Image image;
    image.name = text();
    const bool keyed = in_.boolean();
    const Color key = color();
    if (keyed) image.key = key;
    image.bytes = text();
    return image;
  }

  Tileset tileset() {
    Tileset tileset{text(),      vec2(), in_.boolean(), in_.boolean(), list(&Parser::tile),
                    properties()};
    in_.expect(rises(tileset.tiles, &Tile::id), "tiles are out of order");
    return tileset;
  }

  Tile tile() {
    return {
        in_.u32(),   text(), nullptr, in_.index(pack_.images.size()), area(), list(&Parser::frame),
        properties()};
  }

  Frame frame() {
    frame_ids_.push_back(in_.u32());
    return {nullptr, in_.u32()};
  }

  /// Pointers are set once the tilesets have stopped moving.
  void join_tiles(Tileset& tileset) {
    for (Tile& tile : tileset.tiles) {
      tile.tileset = &tileset;
      for (Frame& frame : tile.frames) frame.tile = find_tile(&tileset, frame_ids_[joined_++]);
    }
  }

  const Tile* find_tile(const Tileset* tileset, std::uint32_t id) {
    const Tile* tile = in_.good() ? tileset->find(id) : nullptr;
    in_.expect(tile != nullptr, "a tile is missing");
    return tile;
  }

  const Tileset* tileset_ref() {
    const std::uint32_t index = in_.index(pack_.tilesets.size());
    return in_.good() ? &pack_.tilesets[index] : nullptr;
  }

  const Tile* tile_ref() {
    const Tileset* tileset = tileset_ref();
    return find_tile(tileset, in_.u32());
  }

  Prefab prefab() { return {text(), text()}; }

  Arguments arguments() {
    return {in_.index(pack_.shared.prefabs.size()), in_.boolean(), in_.boolean(), in_.boolean(),
            text()};
  }

  Table table() {
    Table table{vec2(), in_.u32(), text()};
    const std::size_t cells = table.cells.size();
    in_.expect(
        table.columns > 0 && cells > 0 && cells <= max_table_cells && cells % table.columns == 0,
        "a table of walls has a wrong size");
    return table;
  }

  Outline outline() {
    Outline points = list(&Parser::vec2);
    in_.expect(points.size() >= 3 && points.size() <= max_outline_points,
               "an outline has a wrong size");
    return points;
  }

  std::vector<Footprint> footprints() {
    return in_.list([&] { return Footprint{in_.u32(), in_.u8(), in_.u8(), list(&Parser::wall)}; });
  }

  Room room() {
    Room room;
    room.name = text();
    room.path = text();
    room.position = vec2();
    room.bounds = rect();
    room.cell_width = in_.i32(1, max_cell_size);
    room.cell_height = in_.i32(1, max_cell_size);
    room.order = in_.choice(RenderOrder::left_up);
    room.background = color();
    room.parallax_origin = vec2();
    room.properties = properties();
    room.tilesets = in_.list([&] { return UsedTileset{in_.u32(), tileset_ref()}; });
    in_.expect(std::ranges::is_sorted(room.tilesets, {}, &UsedTileset::first_gid),
               "tilesets are out of order");
    room.layers = list(&Parser::layer);
    room.plan = plan();
    room.plan.terrain = terrain(room);
    return room;
  }

  Layer layer() {
    Layer layer;
    layer.name = text();
    layer.kind = in_.choice(LayerKind::decorations);
    layer.visible = in_.boolean();
    layer.front = in_.boolean();
    layer.blend = in_.choice(Blend::exclusion);
    layer.opacity = opacity();
    layer.tint = color();
    layer.offset = vec2();
    layer.parallax = vec2();
    layer.properties = properties();
    switch (layer.kind) {
      case LayerKind::tiles:
        layer.area = area();
        layer.cells = cells(layer.area);
        break;
      case LayerKind::objects: layer.objects = list(&Parser::object); break;
      case LayerKind::image:
        layer.image = in_.index(pack_.images.size());
        layer.repeats_x = in_.boolean();
        layer.repeats_y = in_.boolean();
        break;
      case LayerKind::decorations:
        layer.decorations = in_.list([&] { return Decoration{tile_ref(), flips(), vec2()}; });
        break;
    }
    return layer;
  }

  std::vector<Cell> cells(const Area& area) {
    const auto count = static_cast<std::uint64_t>(std::int64_t{area.width} * area.height);
    Cursor grid{in_.take(count * 4)};
    std::vector<Cell> cells(grid.left() / 4);
    for (Cell& cell : cells) cell.bits = grid.u32();
    return cells;
  }

  Object object() {
    Object object;
    object.id = in_.u32();
    object.type = text();
    object.name = text();
    object.shape = in_.choice(Shape::capsule);
    object.visible = in_.boolean();
    object.spawns = in_.boolean();
    object.opacity = opacity();
    object.bounds = rect();
    object.box = rect();
    object.pivot = vec2();
    object.rotation = in_.f32();
    object.points = list(&Parser::vec2);
    object.text = text();
    object.properties = properties();
    if (object.shape == Shape::tile) {
      object.tile = tile_ref();
      object.flips = flips();
    }
    return object;
  }

  Plan plan() {
    Plan plan{list(&Parser::wall), in_.u32(), list(&Parser::spawn)};
    in_.expect(plan.urgent <= plan.spawns.size(), "more objects are urgent than there are");
    in_.expect(are_distinct<std::uint32_t>(plan.spawns, &Spawn::object), "two objects have one id");
    for (const Spawn& spawn : plan.spawns) {
      for (const std::uint32_t link : spawn.links) {
        in_.expect(link < plan.spawns.size(), "a link leads nowhere");
      }
    }
    return plan;
  }

  Terrain terrain(const Room& room) {
    const auto stack = [&] { return in_.list([&] { return in_.index(room.layers.size()); }); };
    const auto set = [&] {
      return Terrain::Set{in_.u32(), in_.index(pack_.shared.footprints.size())};
    };
    Terrain terrain{in_.list([&] { return in_.u32(); }), in_.list(stack), in_.list(set)};
    const bool is_whole = terrain.layer_keys.size() == room.layers.size() &&
                          terrain.tilesets.size() == room.tilesets.size();
    const bool is_empty = terrain.layer_keys.empty() && terrain.tilesets.empty();
    in_.expect(is_whole || is_empty, "the terrain does not fit its room");
    return terrain;
  }

  Wall wall() {
    Wall wall;
    wall.kind = in_.choice(WallKind::outline);
    wall.at = vec2();
    if (wall.kind == WallKind::table) {
      wall.shape = in_.index(pack_.shared.tables.size());
      return wall;
    }
    wall.half = vec2();
    wall.solid = in_.u8();
    wall.levels = in_.u8();
    if (wall.kind == WallKind::outline) wall.shape = in_.index(pack_.shared.outlines.size());
    return wall;
  }

  Spawn spawn() {
    return {in_.u32(), in_.index(pack_.shared.arguments.size()), vec2(),
            in_.list([&] { return in_.u32(); })};
  }

  Cursor& in_;
  PackContents pack_;
  std::vector<std::uint32_t> frame_ids_;  // of every frame, in the order read
  std::size_t joined_ = 0;
};

}  // namespace

Result<Pack> Pack::open(std::string_view path) {
  return io::read_whole(path, max_size).and_then([&](const io::Bytes& bytes) {
    return from_bytes(io::text_of(bytes), path);
  });
}

Result<Pack> Pack::from_bytes(std::string_view bytes, std::string_view name) {
  Cursor in{io::bytes_of(bytes)};
  if (io::text_of(in.take(magic.size())) != magic) {
    return Error{name, " is not a pack; `kiln rooms` makes one from maps"};
  }
  if (const std::uint32_t found = in.u32(); in.good() && found != version) {
    return Error{name, " has version ", found, " and this Kiln reads ", version, cure};
  }
  const std::uint32_t size = in.u32();
  const std::uint32_t checksum = in.u32();
  in.expect(size <= in.left(), "it ends too soon");
  in.expect(size == in.left(), "bytes are left over");
  in.expect(checksum == io::crc32(in.rest()), "its checksum is wrong");

  Pack pack;
  pack.contents_ = Parser{in}.pack();
  if (!in.good()) return Error{name, " is damaged: ", in.problem(), cure};
  pack.contents_.checksum = checksum;
  for (Room& room : pack.contents_.rooms) {
    room.images = pack.images();
    room.pack_checksum = checksum;
  }
  return pack;
}

const Room* Pack::room(std::string_view name) const {
  const auto found = std::ranges::find(contents_.rooms, name, &Room::name);
  return found != contents_.rooms.end() ? &*found : nullptr;
}

}  // namespace kiln::rooms
