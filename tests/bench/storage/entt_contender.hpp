// EnTT at its best: through views, and through owning groups walked a raw page at a time.
#pragma once

#include <entt/entity/registry.hpp>
#include <entt/entity/snapshot.hpp>

#include <cstring>
#include <span>

#include "../entt_pages.hpp"
#include "workloads.hpp"

namespace bench {

class Archive {
 public:
  template <class T>
  void operator()(const T& value) {
    if (at_ + sizeof value > bytes_.size()) bytes_.resize(2 * bytes_.size() + sizeof value);
    std::memcpy(bytes_.data() + at_, &value, sizeof value);
    at_ += sizeof value;
  }

  void rewind() { at_ = 0; }

  [[nodiscard]] auto reader() const {
    return [at = bytes_.data()](auto& value) mutable {
      std::memcpy(&value, at, sizeof value);
      at += sizeof value;
    };
  }

 private:
  std::vector<std::byte> bytes_;
  std::size_t at_ = 0;
};

enum class Way : std::uint8_t { views, groups };

template <Way way>
class Entt {
 public:
  using Handle = entt::entity;

  Entt(std::size_t /*size*/, Focus focus) {
    if constexpr (way == Way::groups) {
      if (focus == Focus::mixed) {
        group<Position, Velocity, Health>();
      } else if (focus == Focus::rare) {
        group<Rare, Position>();
      } else {
        group<Position, Velocity>();
      }
      if (focus == Focus::churn) group<Health, Hostile>();
    }
  }

  Handle create() { return entities_.generate(); }
  Handle create(prefab::Tree tree) { return with(Position{tree.x, 0}); }
  Handle create(prefab::Bullet bullet) { return with(Position{bullet.x, 0}, Velocity{1, 2}); }
  Handle create(prefab::Mover mover) {
    return with(Position{mover.x, 0}, Velocity{1, 2}, Health{50, 100});
  }
  Handle create(prefab::Turret turret) {
    return with(Position{turret.x, 0}, Health{50, 100}, Hostile{});
  }

  void create_many(std::span<const prefab::Mover> movers, std::span<Handle> out) {
    positions_.resize(movers.size());
    for (std::size_t i = 0; i < movers.size(); ++i) positions_[i] = {movers[i].x, 0};
    entities_.generate(out.begin(), out.end());
    storage<Position>().insert(out.begin(), out.end(), positions_.begin());
    storage<Velocity>().insert(out.begin(), out.end(), Velocity{1, 2});
    storage<Health>().insert(out.begin(), out.end(), Health{50, 100});
  }

  /// The registry would ask every storage. These are the only ones that the prefabs use.
  void destroy(Handle handle) {
    storage<Position>().remove(handle);
    storage<Velocity>().remove(handle);
    storage<Health>().remove(handle);
    storage<Hostile>().remove(handle);
    entities_.erase(handle);
  }

  template <class T>
  void add(Handle handle, T component) {
    if constexpr (std::is_empty_v<T>) {
      storage<T>().emplace(handle);
    } else {
      storage<T>().emplace(handle, component);
    }
  }
  template <class T>
  void remove(Handle handle) {
    storage<T>().erase(handle);
  }
  template <class T>
  bool has(Handle handle) {
    return storage<T>().contains(handle);
  }
  const Position* position(Handle handle) {
    auto& positions = storage<Position>();
    return positions.contains(handle) ? &positions.get(handle) : nullptr;
  }

  // Without `flatten`, g++ stops inlining in a file this large, and a view calls out for each
  // entity.
  [[gnu::noinline, gnu::flatten]] void run_move() { query<Position, Velocity>(move); }
  [[gnu::noinline, gnu::flatten]] void run_move_and_wear() {
    query<Position, Velocity, Health>(move_and_wear);
  }
  [[gnu::noinline, gnu::flatten]] void run_follow() { query<Rare, Position>(follow); }

  [[gnu::noinline, gnu::flatten]] void run_heal() {
    harness::walk_pages(storage<Health>().size(), heal, storage<Health>());
  }

  [[gnu::noinline, gnu::flatten]] void run_hurt_hostiles() {
    if constexpr (way == Way::groups) {
      harness::walk_pages(group<Health, Hostile>().size(), hurt, storage<Health>());
    } else {
      query<Health, Hostile>(hurt);
    }
  }

  template <class T>
  void visit(auto visitor) {
    registry_.view<T>().each(visitor);
  }

  void compact() {}

  void capture() {
    archive_.rewind();
    transfer(entt::snapshot{registry_}, archive_);
  }

  void restore() {
    registry_.clear();
    registry_.storage<Handle>().clear();
    auto reader = archive_.reader();
    transfer(entt::snapshot_loader{registry_}, reader);
  }

 private:
  /// Kept, as a game that cares for speed would, to spare the registry's lookup by type.
  template <class T>
  entt::storage_for_t<T>& storage() {
    auto*& kept = std::get<entt::storage_for_t<T>*>(storages_);
    if (kept == nullptr) kept = find_storage<T>();
    return *kept;
  }

  template <class... Ts>
  using Group = decltype(std::declval<entt::registry&>().group<Ts...>());

  /// Kept for the same reason.
  template <class... Ts>
  auto& group() {
    auto& kept = std::get<Group<Ts...>>(groups_);
    if (!kept) kept = find_group<Ts...>();
    return kept;
  }

  template <class... Ts>
  [[gnu::noinline]] Group<Ts...> find_group() {
    return registry_.group<Ts...>();
  }

  template <class T>
  [[gnu::noinline]] auto* find_storage() {
    return &registry_.storage<T>();
  }

  Handle with(auto... components) {
    const Handle handle = create();
    (add(handle, components), ...);
    return handle;
  }

  template <class... Ts>
  void query(auto body) {
    if constexpr (way == Way::groups) {
      harness::walk_pages(group<Ts...>().size(), body, storage<Ts>()...);
    } else {
      entt::basic_view{storage<Ts>()...}.each(body);
    }
  }

  static void transfer(auto snapshot, auto& archive) {
    snapshot.template get<Handle>(archive)
        .template get<Position>(archive)
        .template get<Velocity>(archive)
        .template get<Health>(archive);
  }

  template <class... Ts>
  using Storages = std::tuple<entt::storage_for_t<Ts>*...>;

  entt::registry registry_;
  entt::storage_for_t<Handle>& entities_ = registry_.storage<Handle>();
  Storages<Position, Velocity, Health, Rare, Hostile, Frozen, Burning, Hidden, Selected>
      storages_{};
  std::tuple<Group<Position, Velocity>, Group<Position, Velocity, Health>, Group<Rare, Position>,
             Group<Health, Hostile>>
      groups_;
  std::vector<Position> positions_;
  Archive archive_;
};

}  // namespace bench
