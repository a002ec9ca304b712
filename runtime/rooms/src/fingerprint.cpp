#include <kiln/rooms/detail/recipes.hpp>

#include <bit>

namespace kiln::rooms::detail {
namespace {

/// FNV-1a, over values and never their layout, since the result is saved with a world.
class Digest {
 public:
  [[nodiscard]] std::uint32_t value() const { return value_; }

  template <class... Parts>
  void add(const Parts&... parts) {
    (mix(parts), ...);
  }

 private:
  void mix_byte(std::uint8_t byte) { value_ = (value_ ^ byte) * 0x0100'0193U; }

  void mix(std::uint32_t number) {
    for (unsigned shift = 0; shift < 32; shift += 8) {
      mix_byte(static_cast<std::uint8_t>(number >> shift));
    }
  }

  void mix(Vec2 point) {
    add(std::bit_cast<std::uint32_t>(point.x), std::bit_cast<std::uint32_t>(point.y));
  }

  void mix(const std::string& bytes) {
    mix(static_cast<std::uint32_t>(bytes.size()));
    for (const char byte : bytes) mix_byte(static_cast<std::uint8_t>(byte));
  }

  template <class Item>
  void mix(const std::vector<Item>& items) {
    mix(static_cast<std::uint32_t>(items.size()));
    for (const Item& item : items) mix(item);
  }

  std::uint32_t value_ = 0x811C'9DC5U;
};

}  // namespace

std::uint32_t fingerprint(const Shared& shared, const Plan& plan) {
  Digest digest;
  for (const Wall& wall : plan.walls) {
    digest.add(wall.at, wall.half, wall.solid, wall.levels);
    if (wall.kind == WallKind::outline) digest.add(shared.outlines[wall.shape]);
    if (wall.kind == WallKind::table) {
      const Table& table = shared.tables[wall.shape];
      digest.add(table.tile, table.columns, table.cells);
    }
  }
  for (const Spawn& spawn : plan.spawns) {
    const Arguments& arguments = shared.arguments[spawn.arguments];
    digest.add(spawn.object, spawn.at, spawn.links, shared.prefabs[arguments.prefab].name,
               arguments.values, arguments.places_at, arguments.places_x, arguments.places_y);
  }
  return digest.value();
}

}  // namespace kiln::rooms::detail
