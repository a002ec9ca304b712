#pragma once

#include <kiln/detail/stores/entity_table.hpp>
#include <kiln/detail/values/values.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// Takes numbers, never bytes, so the result is the same on every processor.
class Hasher {
 public:
  explicit Hasher(const EntityTable& entities) : entities_{entities} {}

  /// From here on, a stale handle does not hash as null.
  void tell_stale_from_null() { stale_ = none - 1; }

  void add(std::uint64_t number) {
    state_ = (state_ ^ number) * 0x9E37'79B9'7F4A'7C15;
    state_ = (state_ ^ (state_ >> 32)) * 0xD6E8'FEB8'6659'FD93;
    state_ ^= state_ >> 29;
  }

  /// Closes a sequence, so that an item cannot pass for the next sequence's.
  void end() { add(~std::uint64_t{0}); }

  KILN_INLINE void add(const Type& type, const std::byte* value) {
    switch (type.shape) {
      case Shape::boolean:
      case Shape::signed_integer:
      case Shape::unsigned_integer:
      case Shape::row:
      case Shape::enumeration: add(load_unsigned(type, value)); break;
      case Shape::floating: add_float(type, value); break;
      case Shape::entity: add_reference(load<Entity>(value)); break;
      case Shape::variant: add_held(type, value); break;
      default: type.has_items() ? add_items(type, value) : add_fields(type, value);
    }
  }

  [[nodiscard]] std::uint64_t result() const { return state_; }

 private:
  void add_float(const Type& type, const std::byte* value) {
    const bool is_nan = type.size == sizeof(float) ? std::isnan(load<float>(value))
                                                   : std::isnan(load<double>(value));
    add(is_nan ? ~std::uint64_t{0} : load_unsigned(type, value));
  }

  void add_reference(Entity entity) {
    add(entities_.is_alive(entity) ? Handle::slot(entity) : entity ? stale_ : none);
  }

  KILN_NOINLINE void add_fields(const Type& type, const std::byte* value) {
    for (const Field& field : type.fields) {
      if (!field.transient) add(field.type, value + field.offset);
    }
  }

  KILN_NOINLINE void add_items(const Type& type, const std::byte* value) {
    const Items items = items_of(type, value);
    add(items.count);
    items.for_each([&](const std::byte* item) { add(*type.element, item); });
  }

  KILN_NOINLINE void add_held(const Type& type, const std::byte* value) {
    const Held held = held_by(type, value);
    add(held.index);
    add(held.type, held.value);
  }

  const EntityTable& entities_;
  Slot stale_ = none;
  std::uint64_t state_ = 0x6B69'6C6E;
};

/// Whether `hash()` sees `now` as it saw `kept`, whose handles were then all alive or null.
inline bool is_unchanged(const EntityTable& table, const Type& type, const std::byte* kept,
                         const std::byte* now) {
  return same_value(type, kept, now, [&](Entity then, Entity entity) {
    return then == (table.is_alive(entity) ? entity : Entity{});
  });
}

}  // namespace kiln::detail
