// What the algorithms know of an entity. These live in transient fields of its components, so there
// is always room for them, and are filled in again by each system that uses them, so no pointer
// here outlives a compaction or a restore.
#pragma once

#include <kiln/detail/collision/box.hpp>
#include <kiln/entity.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail::collision {

class Shape;
struct Motion;

inline constexpr std::uint32_t always_bit = std::uint32_t{1} << 31;

struct Node {
  Box box{};
  Node* next = nullptr;  // in its cell
  std::uint32_t advertises = 0;
  std::uint32_t accepts = 0;
  std::uint8_t levels = 0;
  std::uint8_t solid_sides = 0;
  std::uint8_t tier = 0;
  bool is_tile_table = false;
  std::int32_t rank = 0;  // orders the nodes that share a cell
  Entity entity{};
  Entity group{};  // the end of its chain of pins: parts of one thing ignore each other
  Shape* shape = nullptr;
  Motion* motion = nullptr;
  const Node* found[2] = {};      // its overlaps, unless `has_more`
  Node* next_kind = nullptr;      // in a scattered tier, the next list of its cell
  std::uint32_t list_length = 0;  // from it onwards, while a grid is being built
  bool has_more = false;
};

/// A cell's low four bits are its solid sides, and its high four the levels that pass through it.
struct TileTable : Node {
  Vec2 tile;
  std::int32_t columns = 0;
  std::int32_t rows = 0;
  const std::uint8_t* cells = nullptr;
};

/// What became of a mover that began the tick in a heap of others.
enum class Heaped : std::uint8_t { no, spread, stuck };

struct Motion {
  Vec2 at{};
  Box local{};  // the node's box, measured from `at`
  Vec2 velocity{};
  float slide = 0;
  std::uint32_t ignores = 0;
  bool is_unstoppable = false;
  bool carries = false;

  std::uint8_t blocked_sides = 0;
  bool has_drifted = false;
  bool is_clear = false;  // it is known to be inside nothing
  Heaped heaped = Heaped::no;
  Vec2 listed_at{};  // its box's low corner when it entered its cell
  float owed = 0;    // how far its carrier has yet to take it
  const Node* carrier = nullptr;
  Node* next_drifted = nullptr;
  Node* next_solid = nullptr;
  Entity against{};
  Entity squeezed_by{};
};

/// The categories of solid that it passes through. Only a mover has any.
inline std::uint32_t ignored_by(const Node& node) {
  return node.motion != nullptr ? node.motion->ignores : 0;
}

/// Room for one index at a time. Each writes only the part that it uses, and the operating system
/// never has to supply the rest.
class Buckets {
 public:
  /// How many lists a grid may have. The order of touches in a large world depends on it.
  static constexpr std::size_t lists = (1 << 19) + 16;
  static constexpr std::size_t bytes = lists * 8;

  Buckets() {}  // NOLINT(modernize-use-equals-default): that would zero them

  /// Takes the room from whoever had it, as an array of T with no values yet.
  template <class T>
  T* take(const void* user) {
    user_ = user;
    return reinterpret_cast<T*>(room_);
  }

  [[nodiscard]] const void* user() const { return user_; }

 private:
  const void* user_ = nullptr;
  alignas(8) std::byte room_[bytes];
};

}  // namespace kiln::detail::collision
