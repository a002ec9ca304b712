#pragma once

#include <kiln/detail/entities/journal.hpp>
#include <kiln/function_ref.hpp>
#include <kiln/rooms/detail/plan.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace kiln::rooms::detail {

using kiln::detail::Core, kiln::detail::Journal;

/// The fields of a `Room` component.
struct LoadedRoom {
  std::string_view name;
  Vec2 origin;
  std::uint32_t& pending;
  std::uint32_t& plan;
};

/// The stores of kiln/rooms.yaml in one schema. Their types are generated, so this layer cannot
/// name them: the module implements this class.
class Components {
 public:
  virtual ~Components() = default;

  [[nodiscard]] virtual kiln::detail::Id contents_list() const = 0;
  [[nodiscard]] virtual std::size_t longest_room_name() const = 0;

  // Steps of a transaction, which do nothing once it has failed.
  virtual Entity make_room(Core& core, Journal& journal, std::string_view name, Vec2 origin) = 0;
  virtual Entity make_wall(Core& core, Journal& journal, const Shared& shared, const Wall& wall,
                           Vec2 origin) = 0;
  virtual void mark_object(Core& core, Journal& journal, Entity entity, std::uint32_t id) = 0;

  virtual void each_room(Core& core, FunctionRef<void(Entity, const LoadedRoom&)> visit) = 0;
  virtual std::optional<LoadedRoom> room(Core& core, Entity entity) = 0;
  virtual std::optional<std::uint32_t> object_id(Core& core, Entity entity) = 0;
  virtual void each_object_with(Core& core, std::uint32_t id, FunctionRef<void(Entity)> visit) = 0;

  /// Whether it is an object, a wall or a changed cell, and so goes when its map is reloaded.
  virtual bool is_from_map(Core& core, Entity entity) = 0;
  virtual bool is_off(Core& core, Entity entity) = 0;
  virtual void set_off(Core& core, Entity entity, bool off) = 0;
};

/// Switches an entity, its contents and all their children.
void switch_tree(Core& core, Components& components, Entity top, bool off);

/// A step of a transaction: links a new entity into a room, and switches it as the room is.
void enter_room(Core& core, Journal& journal, Components& components, Entity room, Entity entity);

}  // namespace kiln::rooms::detail
