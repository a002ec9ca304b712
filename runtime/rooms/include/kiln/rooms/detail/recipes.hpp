#pragma once

#include <kiln/detail/stores/core.hpp>
#include <kiln/function_ref.hpp>
#include <kiln/result.hpp>
#include <kiln/rooms/pack.hpp>

#include <cstdint>
#include <vector>

namespace kiln::rooms::detail {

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

}  // namespace kiln::rooms::detail
