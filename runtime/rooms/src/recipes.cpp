#include <kiln/rooms/detail/recipes.hpp>

#include "arguments.hpp"

#include <kiln/detail/values/values.hpp>

#include <algorithm>

namespace kiln::rooms::detail {
namespace {

using kiln::detail::Field;
using kiln::detail::Handle;
using kiln::detail::PrefabInfo;
using kiln::detail::Shape;
using kiln::detail::Type;

/// The slots from here on are beyond any world's capacity.
constexpr kiln::detail::Slot first_promise = kiln::detail::max_capacity;

constexpr std::string_view cure = "; build it again with `kiln rooms`";

template <class Items, class Spell>
std::string joined(char open, const Items& items, Spell spell, char close) {
  std::string text{open};
  for (const auto& item : items) {
    if (text.size() > 1) text += ',';
    text += spell(item);
  }
  return text + close;
}

}  // namespace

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

Entity promise(std::uint32_t spawn) { return Handle::make(first_promise + spawn, 0); }

void keep_promises(kiln::detail::Core& core, Entity root,
                   FunctionRef<Entity(std::uint32_t)> target) {
  const auto keep = [&](Entity held) {
    const bool is_promise = held && Handle::slot(held) >= first_promise;
    return is_promise ? target(Handle::slot(held) - first_promise) : held;
  };
  const kiln::detail::ListStore& children = core.lists[kiln::detail::children_list];
  const kiln::detail::Slot top = Handle::slot(root);
  for (auto slot = top; slot != kiln::detail::none; slot = children.next_in_tree(top, slot)) {
    for (const kiln::detail::ComponentStore& store : core.components) {
      const Type& type = store.info->type;
      if (type.has_entities && store.present.test(slot)) {
        remap_entities(type, store.value_of(slot), keep);
      }
    }
  }
}

}  // namespace kiln::rooms::detail
