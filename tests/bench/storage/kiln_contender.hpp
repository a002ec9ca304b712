#pragma once

#include <kiln/filters.hpp>
#include <kiln/snapshot.hpp>

#include <optional>
#include <span>

#include "workloads.hpp"

namespace bench {

/// Kiln, through the calls that a game makes on its World.
template <class AnyWorld>
class Kiln {
 public:
  using Handle = kiln::Entity;

  Kiln(std::size_t size, Focus /*focus*/)
      : world_{{.entities = static_cast<std::uint32_t>(size),
                .Rare = static_cast<std::uint32_t>(size / 100)}} {}

  Handle create() { return *world_.create(); }
  Handle create(const auto& prefab) { return *world_.create(prefab); }
  void create_many(std::span<const prefab::Mover> movers, std::span<Handle> out) {
    world_.create_many(movers, out).value();
  }
  void destroy(Handle handle) { world_.destroy(handle); }

  void add(Handle handle, auto component) { world_.add(handle, component).value(); }
  template <class T>
  void remove(Handle handle) {
    world_.template remove<T>(handle);
  }
  template <class T>
  bool has(Handle handle) {
    return world_.template has<T>(handle);
  }
  const Position* position(Handle handle) { return world_.template get<Position>(handle); }

  [[gnu::noinline]] void run_move() { world_.each(move); }
  [[gnu::noinline]] void run_move_and_wear() { world_.each(move_and_wear); }
  [[gnu::noinline]] void run_follow() { world_.each(follow); }
  [[gnu::noinline]] void run_heal() { world_.each(heal); }
  [[gnu::noinline]] void run_hurt_hostiles() { world_.template each<kiln::With<Hostile>>(hurt); }

  template <class T>
  void visit(auto visitor) {
    world_.each(visitor);
  }

  void compact() { world_.compact().value(); }

  void capture() {
    if (!snapshot_) snapshot_.emplace(world_);
    snapshot_->capture(world_);
  }
  void restore() {
    if (snapshot_) world_.restore(*snapshot_).value();
  }

 private:
  AnyWorld world_;
  std::optional<kiln::Snapshot<AnyWorld>> snapshot_;
};

}  // namespace bench
