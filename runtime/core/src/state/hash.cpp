#include <kiln/detail/state/inspection.hpp>

#include <kiln/detail/values/values.hpp>

#include <bit>
#include <cmath>

namespace kiln::detail {
namespace {

/// Takes numbers, never bytes, so the result is the same on every processor.
class Hasher {
 public:
  explicit Hasher(const EntityTable& entities) : entities_{entities} {}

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
    add(entities_.is_alive(entity) ? Handle::slot(entity) : none);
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
  std::uint64_t state_ = 0x6B69'6C6E;
};

void add_components(Hasher& hasher, const Core& core) {
  for (const ComponentStore& store : core.components) {
    store.for_each_in_order(core.entities.alive(), [&](Slot slot) {
      hasher.add(slot);
      if (store.has_values()) hasher.add(store.info->type, store.value_of(slot));
    });
    hasher.end();
  }
}

void add_lists(Hasher& hasher, const Core& core) {
  for (const ListStore& list : core.lists) {
    list.owners().for_each([&](Slot owner) {
      hasher.add(owner);
      list.for_each_member(owner, [&](Slot member) { hasher.add(member); });
      hasher.end();
    });
    hasher.end();
  }
}

void add_events(Hasher& hasher, const Core& core) {
  for (const EventQueue& queue : core.events) {
    const auto [oldest, end] = queue.window(none);
    hasher.add(end - oldest);
    for (std::uint64_t number = oldest; number != end; ++number) {
      hasher.add(queue.info().type, queue.at(number));
    }
    for (const Id reader : queue.info().readers) hasher.add(queue.window(reader).first - oldest);
  }
  for (const Inbox& inbox : core.inboxes) {
    inbox.addressees().for_each([&](Slot slot) {
      inbox.for_each(slot, [&](const std::byte* message) {
        hasher.add(slot);
        hasher.add(inbox.info().type, message);
      });
    });
    hasher.end();
  }
}

}  // namespace

std::uint64_t hash_values(const Core& core, const Type& type, const std::byte* first,
                          std::size_t count) {
  Hasher hasher{core.entities};
  for (std::size_t index = 0; index < count; ++index) hasher.add(type, first + index * type.size);
  return hasher.result();
}

std::uint64_t hash(const Core& core) {
  Hasher hasher{core.entities};
  core.entities.alive().for_each_word([&](std::uint32_t block) {
    hasher.add(block);
    hasher.add(core.entities.alive().word(block));
  });
  hasher.end();
  add_components(hasher, core);
  for (Id id = 0; id < core.resources.size(); ++id) {
    hasher.add(core.schema.resources[id].type, core.resources[id].at(0));
  }
  add_lists(hasher, core);
  add_events(hasher, core);
  return hasher.result();
}

}  // namespace kiln::detail
