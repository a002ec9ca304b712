// What generated code tells the runtime about its schema.
#pragma once

#include <kiln/detail/stores/role.hpp>
#include <kiln/entity.hpp>
#include <kiln/result.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace kiln::detail {

class ComponentStore;
struct Core;
class Table;
struct TableSources;

/// A position in one of SchemaInfo's tables.
using Id = std::uint32_t;

/// Specialised for each of a world's types, which need not be complete.
template <class World, class T>
inline constexpr Id id_in = none;

template <class World>
struct SchemaOf {
  template <class T>
  static constexpr Id id = id_in<World, T>;

  template <class... Types>
  static constexpr std::array<Id, sizeof...(Types)> ids = {id_in<World, Types>...};
};

struct ComponentInfo {
  std::string_view name;
  const Type& type;
  Storage storage;
  Id capacity = none;  // of a pool: its place in the schema's Capacities
  Id hooks = none;
  FormerNames was = {};
  std::span<const Id> required = {};    // however indirectly, in an order to add them in
  std::span<const Id> dependents = {};  // all that require it, in an order to remove them in
  Id first_index = 0;
  Id indexes = 0;
  Id group = none;
};

struct GroupInfo {
  /// They move the values of one entity. Each is given all of a world's component stores.
  struct Movers {
    /// From their usual places to a new position. False unless the slot holds them all.
    bool (*pack)(ComponentStore* stores, Slot slot, std::uint32_t position);

    /// Back again, unless the slot is `none`. Those at the last position then take their place.
    void (*unpack)(ComponentStore* stores, Slot slot, std::uint32_t position, std::uint32_t last);

    /// One value, from its usual place to a position that has one already.
    void (*repack)(ComponentStore* stores, Id component, Slot slot, std::uint32_t position);
  };

  std::string_view name;
  std::span<const Id> components;
  Movers move;
  FormerNames was = {};
};

struct IndexInfo {
  Id component;
  std::string_view field;
  bool unique = false;
};

/// One component or resource that one system watches.
struct WatchInfo {
  ComponentInfo copy;  // of the store that keeps what it saw, which is named "System/Store"
  Id store;
  bool is_resource = false;
  bool is_observers = false;
  bool is_altered_by_system = false;
};

struct ResourceInfo {
  std::string_view name;
  const Type& type;
  FormerNames was = {};
};

struct InputInfo {
  std::string_view name;
  const Type& type;
  std::uint32_t players;
  std::span<const std::span<const std::string_view>> bindings;  // for each field, its `bind`
};

/// A designer's table, which is no part of a world's state.
struct TableInfo {
  std::string_view name;
  Table& (*get)();
};

struct EventInfo {
  std::string_view name;
  const Type& type;
  Id capacity;
  std::span<const Id> readers = {};  // but for the observers
  FormerNames was = {};
  std::span<const Id> observers = {};
};

struct ListInfo {
  std::string_view name;
  bool destroys_members;
  FormerNames was = {};
};

inline constexpr Id children_list = 0;

/// One entity of a prefab. Slots are handed out from blocks kept by kind.
struct KindInfo {
  std::string_view name = {};           // the prefab's, and a child's path: Knight.sword
  std::span<const Id> components = {};  // its flags and columns
  FormerNames was = {};
};

inline constexpr Id empty_kind = 0;

/// A child that is itself a prefab, and so shares that prefab's kind.
struct InstanceInfo {
  std::string_view name;  // "Knight.sword"
  Id kind;
};

struct PoolDemand {
  Id component;
  std::uint32_t count;
};

struct PrefabInfo {
  struct Makers {
    /// Gives an entity of its kind its values and its children.
    void (*fill)(Core& core, const void* args, Entity self, Entity parent);

    // Both report failure through Core::failure.
    Entity (*one)(Core& core, const PrefabInfo& prefab, const void* args);
    bool (*many)(Core& core, const PrefabInfo& prefab, const void* args, std::span<Entity> out);
  };

  std::string_view name;
  const Type& type;  // of its parameters
  Id kind;
  std::uint32_t entities;
  std::span<const PoolDemand> pools = {};
  bool hooked = false;
  bool indexed = false;
  const Makers& make;
};

/// A system runs only while this bool of a resource is as expected.
struct Condition {
  Id resource;
  std::size_t offset;
  bool expected;
};

struct SystemInfo {
  std::string_view name;
  std::span<const Id> stores = {};  // all that it declared
  std::span<const Id> prefabs = {};
  bool structural = false;
  std::span<const Id> reads_events = {};
  std::span<const Condition> conditions = {};
  Id first_watch = 0;
  Id watches = 0;
  bool observer = false;
  bool sorts = false;
};

/// An unsigned field, or a sequence of such, that the schema fills with masks. This is only for
/// showing it: no hash or save depends on it.
struct MaskInfo {
  const Type& record;
  std::string_view field;
  const Type& bits;  // an enum, whose i-th value stands for bit i
};

struct SchemaInfo {
  std::string_view name = {};  // its namespace
  std::span<const ComponentInfo> components = {};
  std::span<const Id> pools = {};   // of the components
  std::span<const Id> hooked = {};  // likewise
  std::span<const Id> hiding = {};  // likewise
  std::span<const GroupInfo> groups = {};
  std::span<const ResourceInfo> resources = {};
  std::span<const EventInfo> events = {};
  std::span<const EventInfo> inboxes = {};
  std::span<const ListInfo> lists;
  std::span<const KindInfo> kinds;
  std::span<const InstanceInfo> instances = {};
  std::span<const PrefabInfo> prefabs = {};
  std::span<const SystemInfo> systems = {};
  std::span<const IndexInfo> indexes = {};
  std::span<const WatchInfo> watches = {};
  std::span<const MaskInfo> masks = {};
  const InputInfo* input = nullptr;
  std::span<const TableInfo> tables = {};
  const TableSources* table_sources = nullptr;  // if they can be reloaded
};

/// Each is given its own table first, so that kiln::testing can extend one with what it watches.
struct Hooks {
  Result<void> (*added)(const Hooks& self, const void* world, Entity entity, void* component);
  void (*removed)(const Hooks& self, const void* world, Entity entity, void* component);
};

}  // namespace kiln::detail
