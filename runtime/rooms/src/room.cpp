#include <kiln/rooms/room.hpp>

#include <algorithm>
#include <iterator>

namespace kiln::rooms {
namespace {

template <class Matches>
const Object* find_object(const Room& room, Matches matches) {
  for (const Layer& layer : room.layers) {
    const auto found = std::ranges::find_if(layer.objects, matches);
    if (found != layer.objects.end()) return &*found;
  }
  return nullptr;
}

}  // namespace

const Tile& Tile::at(std::uint64_t time_ms) const {
  if (frames.empty()) return *this;
  std::uint64_t period_ms = 0;
  for (const Frame& frame : frames) {
    if (frame.duration_ms == 0 && time_ms >= period_ms) return *frame.tile;
    period_ms += frame.duration_ms;
  }

  const Frame* frame = frames.data();
  for (time_ms %= period_ms; time_ms >= frame->duration_ms; ++frame) time_ms -= frame->duration_ms;
  return *frame->tile;
}

const Tile* Tileset::find(std::uint32_t id) const {
  if (id < tiles.size() && tiles[id].id == id) return &tiles[id];  // only collections have gaps
  const auto found = std::ranges::lower_bound(tiles, id, {}, &Tile::id);
  return found != tiles.end() && found->id == id ? &*found : nullptr;
}

Cell Layer::cell(std::int32_t column, std::int32_t row) const {
  const std::int64_t x = std::int64_t{column} - area.x;
  const std::int64_t y = std::int64_t{row} - area.y;
  if (x < 0 || y < 0 || x >= area.width || y >= area.height) return {};
  return cells[static_cast<std::size_t>(y * area.width + x)];
}

std::optional<Rect> Room::spot(std::string_view object_name) const {
  if (object_name.empty()) return {};
  const Object* found = find_object(*this, [&](const Object& o) { return o.name == object_name; });
  return found != nullptr ? std::optional{found->bounds} : std::nullopt;
}

const Object* Room::object(std::uint32_t id) const {
  return find_object(*this, [&](const Object& o) { return o.id == id; });
}

const Layer* Room::layer(std::string_view layer_name) const {
  const auto found = std::ranges::find(layers, layer_name, &Layer::name);
  return found != layers.end() ? &*found : nullptr;
}

const Tileset* Room::tileset(std::string_view tileset_name) const {
  for (const UsedTileset& used : tilesets) {
    if (used.tileset->name == tileset_name) return used.tileset;
  }
  return nullptr;
}

const Tile* Room::tile(Cell cell) const {
  const auto after = std::ranges::upper_bound(tilesets, cell.gid(), {}, &UsedTileset::first_gid);
  if (cell.gid() == 0 || after == tilesets.begin()) return nullptr;
  const UsedTileset& used = *std::prev(after);
  return used.tileset->find(cell.gid() - used.first_gid);
}

}  // namespace kiln::rooms
