#include <kiln/rooms/detail/recipes.hpp>

#include "cursor.hpp"

#include <kiln/detail/values/values.hpp>

#include <algorithm>

namespace kiln::rooms::detail {
namespace {

using kiln::detail::Field;
using kiln::detail::PrefabInfo;
using kiln::detail::Shape;
using kiln::detail::store;
using kiln::detail::Type;

constexpr std::string_view misfit = "arguments do not fit their prefab";

void store_rounded(const Type& type, std::byte* to, double number) {
  const bool is_signed = type.shape == Shape::signed_integer;
  const int bits = static_cast<int>(type.size * 8) - (is_signed ? 1 : 0);
  const double range = std::ldexp(1.0, std::min(bits, 53));  // a double counts no further
  const double whole = std::clamp(std::round(number), is_signed ? -range : 0, range - 1);
  store_unsigned(type, to, static_cast<std::uint64_t>(static_cast<std::int64_t>(whole)));
}

/// A prefab's value, built in room that it borrows.
class Decoded {
 public:
  /// `link` gives the entity for an index among a spawn's links.
  Decoded(const Type& type, std::byte* room, const Arguments& arguments, Vec2 at,
          FunctionRef<Entity(std::uint32_t)> link)
      : type_{type}, value_{room}, in_{io::bytes_of(arguments.values)}, link_{link} {
    type.construct(room);
    read(type, room);
    in_.expect(in_.left() == 0, misfit);
    if (arguments.places_x) place(type, room, "x", at.x);
    if (arguments.places_y) place(type, room, "y", at.y);
    if (const Field* point = arguments.places_at ? find(type, "at") : nullptr) {
      in_.expect(point->type.script == nullptr, misfit);
      place(point->type, room + point->offset, "x", at.x);
      place(point->type, room + point->offset, "y", at.y);
    }
  }

  Decoded(const Decoded&) = delete;
  Decoded& operator=(const Decoded&) = delete;

  ~Decoded() {
    if (!type_.trivial) type_.destroy(value_);
  }

  /// Whether the arguments fitted the type.
  [[nodiscard]] bool good() const { return in_.good(); }
  [[nodiscard]] const void* value() const { return value_; }

 private:
  void read(const Type& type, std::byte* to) {
    switch (type.shape) {
      case Shape::boolean: store(to, in_.boolean()); break;
      case Shape::signed_integer:
      case Shape::unsigned_integer:
      case Shape::floating: store_unsigned(type, to, in_.number(type.size)); break;
      case Shape::enumeration: store_unsigned(type, to, in_.index(type.enumerators.size())); break;
      case Shape::entity: {
        const std::uint32_t number = in_.u32();
        store(to, number == 0 ? Entity{} : link_(number - 1));
        break;
      }
      default: type.has_items() ? read_items(type, to) : read_fields(type, to);
    }
  }

  void read_items(const Type& type, std::byte* to) {
    const std::uint32_t count = in_.index(type.capacity + 1);
    refill(type, to, count).for_each([&](std::byte* item) { read(*type.element, item); });
  }

  void read_fields(const Type& type, std::byte* to) {
    in_.expect(type.shape == Shape::record, misfit);
    for (std::uint32_t count = in_.index(type.fields.size() + 1); count > 0; --count) {
      const std::uint32_t index = in_.index(type.fields.size());
      if (!in_.good()) return;
      read(type.fields[index].type, to + type.fields[index].offset);
    }
  }

  const Field* find(const Type& record, std::string_view name) {
    const auto found = std::ranges::find(record.fields, name, &Field::name);
    return in_.expect(found != record.fields.end(), misfit) ? &*found : nullptr;
  }

  void place(const Type& record, std::byte* value, std::string_view name, float coordinate) {
    const Field* field = find(record, name);
    if (field == nullptr) return;
    const Type& type = field->type;
    std::byte* to = value + field->offset;
    if (type.shape == Shape::floating && type.size == sizeof(float)) {
      store(to, coordinate);
    } else if (type.shape == Shape::floating) {
      store(to, double{coordinate});
    } else if (type.is_integer()) {
      store_rounded(type, to, coordinate);
    } else {
      in_.expect(false, misfit);
    }
  }

  const Type& type_;
  std::byte* value_;
  Cursor in_;
  FunctionRef<Entity(std::uint32_t)> link_;
};

template <class Items, class Spell>
std::string joined(char open, const Items& items, Spell spell, char close) {
  std::string text{open};
  for (const auto& item : items) {
    if (text.size() > 1) text += ',';
    text += spell(item);
  }
  return text + close;
}

/// The text by which a pack describes a prefab's parameters.
std::string signature_of(const Type& type) {
  if (type.has_items()) {
    std::string text = spell_container(type, signature_of(*type.element));
    std::erase(text, ' ');
    return text;
  }
  const auto spell_field = [](const Field& field) {
    return std::string{field.name} + ':' + signature_of(field.type);
  };
  switch (type.shape) {
    case Shape::routine:
    case Shape::opaque: return "opaque";
    case Shape::enumeration: return joined('(', type.enumerators, std::identity{}, ')');
    case Shape::record: return joined('{', type.fields, spell_field, '}');
    default: return std::string{type.name};
  }
}

}  // namespace

Result<Recipes> Recipes::match(const Pack& pack, const kiln::detail::SchemaInfo& schema) {
  Recipes all;
  for (const Prefab& wanted : pack.shared().prefabs) {
    const auto found = std::ranges::find(schema.prefabs, wanted.name, &PrefabInfo::name);
    if (found == schema.prefabs.end()) {
      return Error{"the pack is stale: the schema has no prefab ", wanted.name, cure};
    }
    if (signature_of(found->type) != wanted.signature) {
      return Error{"the pack is stale: the parameters of ", wanted.name, " have changed", cure};
    }
    all.recipes_.push_back({&*found, {found->type, 1}});
  }
  if (const Result<void> fit = all.check_arguments(pack); !fit) return fit.error();
  return all;
}

/// Decodes each once, so that spawning cannot meet a bad one.
Result<void> Recipes::check_arguments(const Pack& pack) {
  std::vector<std::uint32_t> links_needed;
  for (const Arguments& arguments : pack.shared().arguments) {
    const Recipe& recipe = recipes_[arguments.prefab];
    std::uint32_t& needed = links_needed.emplace_back();
    const auto note_link = [&](std::uint32_t index) {
      needed = std::max(needed, index + 1);
      return Entity{};
    };
    if (!Decoded{recipe.prefab->type, recipe.value.at(0), arguments, {}, note_link}.good()) {
      return Error{"the pack is damaged: arguments do not fit ", recipe.prefab->name, cure};
    }
  }
  for (const Room& room : pack.rooms()) {
    for (const Spawn& spawn : room.plan.spawns) {
      if (spawn.links.size() < links_needed[spawn.arguments]) {
        return Error{"the pack is damaged: object ", spawn.object, " lacks a link", cure};
      }
    }
  }
  return {};
}

Result<Entity> Recipes::create(kiln::detail::Core& core, const Shared& shared, const Spawn& spawn,
                               Vec2 origin, FunctionRef<Entity(std::uint32_t)> target) {
  const Arguments& arguments = shared.arguments[spawn.arguments];
  const auto& [prefab, room] = recipes_[arguments.prefab];
  const auto link = [&](std::uint32_t index) { return target(spawn.links[index]); };
  const Decoded decoded{prefab->type, room.at(0), arguments, origin + spawn.at, link};
  const Entity made = prefab->make.one(core, *prefab, decoded.value());
  if (!made) return core.failure;
  return made;
}

}  // namespace kiln::rooms::detail
