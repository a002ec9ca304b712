// EnTT with two owning groups, walked a raw page at a time.
#include <entt/entity/registry.hpp>
#include <seven/type/Clock.hpp>

#include <tuple>

#include "../entt_pages.hpp"
#include "workload.hpp"

namespace seven {
namespace {

class Entt {
 public:
  explicit Entt(std::size_t size) {
    registry_.group<Position, Velocity, Record>();
    registry_.group<Role, Health, Damage, Sprite>();
    for (std::size_t number = 0; number < size; ++number) {
      const auto [fights, position, record, role, health, damage] = Start{number};
      const entt::entity entity = registry_.create();
      add(entity, position, Velocity{}, record);
      if (fights) add(entity, role, health, damage, Sprite{});
    }
  }

  void run_frame() {
    each<Position, Velocity>(move(clock_.step));
    each<Record>(age(clock_.step));
    each<Position, Velocity, Record>(steer);
    each<Health>(revive);
    each<Health, Damage>(hurt);
    each<Sprite, Role, Health>(dress);
    run_plot();
  }

  template <class T>
  void visit(auto visitor) {
    each<T>(visitor);
  }

  const Screen& screen() { return screen_; }

 private:
  template <class T>
  auto& storage() {
    return *std::get<entt::storage_for_t<T>*>(storages_);
  }

  template <class... Ts>
  void add(entt::entity entity, const Ts&... components) {
    (storage<Ts>().emplace(entity, components), ...);
  }

  /// For components of one group, which every holder of them is in.
  template <class First, class... Rest>
  [[gnu::noinline, gnu::flatten]] void each(auto body) {
    harness::walk_pages(storage<First>().size(), body, storage<First>(), storage<Rest>()...);
  }

  /// Its components are in different groups, so one of them must be looked up.
  [[gnu::noinline, gnu::flatten]] void run_plot() {
    const auto body = plot(screen_);
    auto& positions = storage<Position>();
    const entt::entity* holder = storage<Sprite>().data();
    harness::walk_pages(
        storage<Sprite>().size(),
        [&](const Sprite& sprite) { body(positions.get(*holder++), sprite); }, storage<Sprite>());
  }

  template <class... Ts>
  struct Storages : std::tuple<entt::storage_for_t<Ts>*...> {
    explicit Storages(entt::registry& registry) : Storages::tuple{&registry.storage<Ts>()...} {}
  };

  entt::registry registry_;
  Storages<Position, Velocity, Record, Role, Health, Damage, Sprite> storages_{registry_};
  Clock clock_;
  Screen screen_;
};

const bool enlisted = enlist<Entt>("group");

}  // namespace
}  // namespace seven
