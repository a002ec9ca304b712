#pragma once

#include <kiln/detail/stores/core.hpp>
#include <kiln/function_ref.hpp>
#include <kiln/result.hpp>
#include <kiln/rooms/pack.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace kiln::rooms::detail {

/// The text by which a pack describes a prefab's parameters.
std::string signature_of(const kiln::detail::Type& type);

/// Tells apart two rooms that would spawn differently, whatever else their packs hold.
std::uint32_t fingerprint(const Shared& shared, const Plan& plan);

/// A pack's prefabs, found in a schema.
class Recipes {
 public:
  /// Refuses a pack that is stale, or that has arguments which do not fit their prefab.
  static Result<Recipes> match(const Pack& pack, const kiln::detail::SchemaInfo& schema);

  /// `target` gives the entity for one of the plan's spawns.
  Result<Entity> create(kiln::detail::Core& core, const Shared& shared, const Spawn& spawn,
                        Vec2 origin, FunctionRef<Entity(std::uint32_t)> target);

 private:
  struct Recipe {
    const kiln::detail::PrefabInfo* prefab;
    kiln::detail::Values value;  // room for its arguments
  };

  Result<void> check_arguments(const Pack& pack);

  std::vector<Recipe> recipes_;
};

/// Stands for a spawn that is yet to be made. No world has this entity.
Entity promise(std::uint32_t spawn);

/// Replaces each promise in the components of an entity and its children.
void keep_promises(kiln::detail::Core& core, Entity root,
                   FunctionRef<Entity(std::uint32_t)> target);

}  // namespace kiln::rooms::detail
