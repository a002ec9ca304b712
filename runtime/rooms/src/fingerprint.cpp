#include <kiln/rooms/detail/recipes.hpp>

#include <kiln/detail/io/bytes.hpp>
#include <kiln/detail/io/checksum.hpp>

#include <bit>

namespace kiln::rooms::detail {
namespace {

namespace io = kiln::detail::io;

/// FNV-1a, over values and never their layout, since the result is saved with a world.
class Digest {
 public:
  [[nodiscard]] std::uint32_t value() const { return value_; }

  template <class... Parts>
  void add(const Parts&... parts) {
    (mix(parts), ...);
  }

 private:
  void mix(std::uint32_t number) {
    number = io::little_endian(number);
    value_ = io::fnv1a(std::as_bytes(std::span{&number, 1}), value_);
  }

  void mix(Vec2 point) {
    add(std::bit_cast<std::uint32_t>(point.x), std::bit_cast<std::uint32_t>(point.y));
  }

  void mix(const std::string& bytes) {
    mix(static_cast<std::uint32_t>(bytes.size()));
    value_ = io::fnv1a(io::bytes_of(bytes), value_);
  }

  template <class Item>
  void mix(const std::vector<Item>& items) {
    mix(static_cast<std::uint32_t>(items.size()));
    for (const Item& item : items) mix(item);
  }

  std::uint32_t value_ = io::fnv1a_of_nothing;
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
