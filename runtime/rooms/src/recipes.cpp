#include <kiln/rooms/detail/recipes.hpp>

#include "cursor.hpp"

#include <kiln/detail/values/decode.hpp>
#include <kiln/detail/values/values.hpp>

#include <algorithm>

namespace kiln::rooms::detail {
namespace {

using kiln::detail::Field;
using kiln::detail::PrefabInfo;
using kiln::detail::Shape;
using kiln::detail::store;
using kiln::detail::Type;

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
      : type_{type}, value_{room} {
    type.construct(room);
    std::string_view bytes = arguments.values;
    good_ = decode(type, room, bytes, link) && bytes.empty();
    if (arguments.places_x) place(type, room, "x", at.x);
    if (arguments.places_y) place(type, room, "y", at.y);
    if (const Field* point = arguments.places_at ? find(type, "at") : nullptr) {
      good_ &= point->type.script == nullptr;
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
  [[nodiscard]] bool good() const { return good_; }
  [[nodiscard]] const void* value() const { return value_; }

 private:
  const Field* find(const Type& record, std::string_view name) {
    const auto found = std::ranges::find(record.fields, name, &Field::name);
    good_ &= found != record.fields.end();
    return good_ ? &*found : nullptr;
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
      good_ = false;
    }
  }

  const Type& type_;
  std::byte* value_;
  bool good_ = true;
};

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
