#pragma once

#include <kiln/function_ref.hpp>
#include <kiln/rooms/detail/components.hpp>
#include <kiln/rooms/detail/recipes.hpp>
#include <kiln/rooms/pack.hpp>
#include <kiln/rooms/watcher.hpp>

#include <memory>

namespace kiln::rooms::detail {

using Skip = std::optional<FunctionRef<bool(std::uint32_t id)>>;
using SkipInRoom = std::optional<FunctionRef<bool(std::string_view room, std::uint32_t id)>>;

inline constexpr std::uint32_t no_budget = 0xFFFF'FFFF;

/// Does the work of the module's `Atlas`, which describes these calls.
class Spawner {
 public:
  static Result<Spawner> open(Pack pack, const kiln::detail::SchemaInfo& schema,
                              std::shared_ptr<Components> components);

  [[nodiscard]] const Pack& pack() const { return pack_; }

  /// An error for a world of another schema.
  [[nodiscard]] Result<Components*> components_for(const Core& core) const;

  Result<Entity> spawn(Core& core, std::string_view name, std::optional<Vec2> origin,
                       std::uint32_t budget, const Skip& skip);
  Result<bool> resume(Core& core, Entity room, std::uint32_t budget, const Skip& skip);
  Result<void> replace(Core& core, Pack pack, const SkipInRoom& skip);
  bool refresh(Core& core, Watcher& watcher, const SkipInRoom& skip);

 private:
  class Batch;

  /// What is worked out once about each of the pack's rooms.
  struct Chart {
    struct Entry {
      std::uint32_t object;
      std::uint32_t spawn;
    };

    const Room* map;
    std::uint32_t fingerprint;
    std::vector<Entry> by_object;

    /// By spawn. What earlier calls left here is only a guess: it may be of another world or room.
    mutable std::vector<Entity> made;
  };

  Spawner() = default;

  [[nodiscard]] Result<const Chart*> chart(std::string_view name) const;
  Result<void> respawn(Core& core, Entity room, const SkipInRoom& skip);

  const kiln::detail::SchemaInfo* schema_ = nullptr;
  std::shared_ptr<Components> components_;  // shared with its replacement, until that succeeds
  Pack pack_;
  Recipes recipes_;
  std::vector<Chart> charts_;
};

}  // namespace kiln::rooms::detail
