// EnTT at its best: through views, and through owning groups walked a raw page at a time.
#include <entt/entity/registry.hpp>
#include <entt/entity/snapshot.hpp>

#include <cstring>
#include <span>

#include "harness.hpp"

namespace bench {
namespace {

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
        registry_.group<Position, Velocity, Health>();
      } else if (focus == Focus::rare) {
        registry_.group<Rare, Position>();
      } else {
        registry_.group<Position, Velocity>();
      }
      if (focus == Focus::churn) registry_.group<Health, Hostile>();
    }
  }

  Handle create() { return registry_.create(); }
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
    registry_.create(out.begin(), out.end());
    registry_.insert<Position>(out.begin(), out.end(), positions_.begin());
    registry_.insert(out.begin(), out.end(), Velocity{1, 2});
    registry_.insert(out.begin(), out.end(), Health{50, 100});
  }

  void destroy(Handle handle) { registry_.destroy(handle); }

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

  [[gnu::noinline]] void run_move() { query<Position, Velocity>(move); }
  [[gnu::noinline]] void run_move_and_wear() { query<Position, Velocity, Health>(move_and_wear); }
  [[gnu::noinline]] void run_follow() { query<Rare, Position>(follow); }

  [[gnu::noinline]] void run_heal() {
    if constexpr (way == Way::groups) {
      walk_pages<Health>(storage<Health>().size(), heal);
    } else {
      registry_.view<Health>().each(heal);
    }
  }

  [[gnu::noinline]] void run_hurt_hostiles() {
    if constexpr (way == Way::groups) {
      walk_pages<Health>(registry_.group<Health, Hostile>().size(), hurt);
    } else {
      registry_.view<Health, Hostile>().each(hurt);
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
  auto& storage() {
    auto*& kept = std::get<entt::storage_for_t<T>*>(storages_);
    if (kept == nullptr) kept = &registry_.storage<T>();
    return *kept;
  }

  Handle with(auto... components) {
    const Handle handle = create();
    (add(handle, components), ...);
    return handle;
  }

  template <class... Ts>
  void query(auto body) {
    if constexpr (way == Way::groups) {
      walk_pages<Ts...>(registry_.group<Ts...>().size(), body);
    } else {
      registry_.view<Ts...>().each(body);
    }
  }

  template <class... Ts>
  void walk_pages(std::size_t count, auto body) {
    constexpr std::size_t page_size = ENTT_PACKED_PAGE;
    for (std::size_t first = 0; first < count; first += page_size) {
      const std::size_t length = std::min(page_size, count - first);
      [&](Ts*... pages) {
        for (std::size_t i = 0; i < length; ++i) body(pages[i]...);
      }(storage<Ts>().raw()[first / page_size]...);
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
  Storages<Position, Velocity, Health, Rare, Hostile, Frozen, Burning, Hidden, Selected>
      storages_{};
  std::vector<Position> positions_;
  Archive archive_;
};

const bool enlisted =
    enlist_all<Entt<Way::views>>("view") && enlist_all<Entt<Way::groups>>("group");

}  // namespace
}  // namespace bench
