#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string_view>  // the lightest header that declares std::hash

namespace kiln {

namespace detail {
struct Handle;
}

/// A handle to an entity. It stays safe to use after the entity is gone. `Entity{}` is null.
class Entity {
 public:
  constexpr Entity() = default;

  /// False for null. Only the world knows whether the entity is alive.
  constexpr explicit operator bool() const { return number_ != 0; }

  friend constexpr bool operator==(Entity, Entity) = default;
  friend constexpr std::strong_ordering operator<=>(Entity, Entity) = default;

 private:
  friend detail::Handle;

  std::uint32_t number_ = 0;  // the slot plus one
  std::uint32_t generation_ = 0;
};

std::ostream& operator<<(std::ostream& out, Entity entity);

namespace detail {

using Slot = std::uint32_t;

/// No slot, item, block or id.
inline constexpr std::uint32_t none = 0xFFFF'FFFF;

struct Handle {
  static constexpr Entity make(Slot slot, std::uint32_t generation) {
    Entity entity;
    entity.number_ = slot + 1;
    entity.generation_ = generation;
    return entity;
  }

  /// Null has the slot `none`, so one bounds check rejects it.
  static constexpr Slot slot(Entity entity) { return entity.number_ - 1; }
  static constexpr std::uint32_t generation(Entity entity) { return entity.generation_; }
};

}  // namespace detail
}  // namespace kiln

template <>
struct std::hash<kiln::Entity> {
  std::size_t operator()(kiln::Entity entity) const noexcept {
    using kiln::detail::Handle;
    return Handle::slot(entity) + Handle::generation(entity) * std::size_t{0x9E37'79B1};
  }
};
