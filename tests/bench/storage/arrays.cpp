// The floor: plain arrays that hold just what each workload needs, with no framework at all.
#include <optional>
#include <span>

#include "enlist.hpp"

namespace bench {
namespace {

/// Parallel arrays in which every entity has all three components.
class Movers {
 public:
  struct Handle {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;
  };

  Movers(std::size_t size, Focus /*focus*/)
      : positions_(size), velocities_(size), healths_(size), generations_(size) {}

  Handle create(prefab::Mover mover) {
    const std::uint32_t index = freed_ == 0 ? used_++ : last_freed_;
    freed_ = 0;
    positions_[index] = {mover.x, 0};
    velocities_[index] = {1, 2};
    healths_[index] = {50, 100};
    return {index, generations_[index]};
  }

  void create_many(std::span<const prefab::Mover> movers, std::span<Handle> out) {
    for (std::uint32_t i = 0; i < movers.size(); ++i) out[i] = {i, generations_[i]};
    for (std::size_t i = 0; i < movers.size(); ++i) positions_[i] = {movers[i].x, 0};
    std::ranges::fill(velocities_, Velocity{1, 2});
    std::ranges::fill(healths_, Health{50, 100});
    used_ = static_cast<std::uint32_t>(movers.size());
  }

  /// The workloads refill a slot at once or empty the world, and this serves only those two.
  void destroy(Handle handle) {
    ++generations_[handle.index];
    last_freed_ = handle.index;
    if (++freed_ == used_) freed_ = used_ = 0;
  }

  [[nodiscard]] const Position* position(Handle handle) const {
    return generations_[handle.index] == handle.generation ? &positions_[handle.index] : nullptr;
  }

  void add(Handle handle, const Rare& rare) {
    rares_.push_back(rare);
    rare_positions_.push_back(positions_[handle.index]);
  }

  [[gnu::noinline]] void run_move() {
    for (std::size_t i = 0, end = used_; i < end; ++i) move(positions_[i], velocities_[i]);
  }

  [[gnu::noinline]] void run_follow() {
    for (std::size_t i = 0; i < rares_.size(); ++i) follow(rares_[i], rare_positions_[i]);
  }

  template <class T>
  void visit(auto visitor) {
    const auto all = std::tie(positions_, velocities_, healths_, rares_);
    for (const T& component : std::get<std::vector<T>&>(all)) visitor(component);
  }

 private:
  std::vector<Position> positions_;
  std::vector<Velocity> velocities_;
  std::vector<Health> healths_;
  std::vector<std::uint32_t> generations_;
  std::vector<Rare> rares_;
  std::vector<Position> rare_positions_;
  std::uint32_t used_ = 0;
  std::uint32_t freed_ = 0;
  std::uint32_t last_freed_ = 0;
};

/// Packs the entities that match the mixed query, and keeps the rest only for the checksum.
class Matches {
 public:
  using Handle = std::size_t;

  Matches(std::size_t /*size*/, Focus /*focus*/) {}

  Handle create() {
    others_.emplace_back();
    return others_.size() - 1;
  }

  template <class T>
  void add(Handle handle, T component) {
    if constexpr (!std::is_empty_v<T>) {
      std::get<std::optional<T>>(others_[handle]) = component;
      if (const auto [position, velocity, health] = others_[handle];
          position && velocity && health) {
        positions_.push_back(*position);
        velocities_.push_back(*velocity);
        healths_.push_back(*health);
        others_[handle] = {};
      }
    }
  }

  [[gnu::noinline]] void run_move_and_wear() {
    for (std::size_t i = 0; i < positions_.size(); ++i) {
      move_and_wear(positions_[i], velocities_[i], healths_[i]);
    }
  }

  template <class T>
  void visit(auto visitor) {
    if constexpr (!std::is_same_v<T, Rare>) {
      const auto all = std::tie(positions_, velocities_, healths_);
      for (const T& component : std::get<std::vector<T>&>(all)) visitor(component);
      for (const auto& other : others_) {
        if (const auto& component = std::get<std::optional<T>>(other)) visitor(*component);
      }
    }
  }

  void compact() {}

 private:
  std::vector<Position> positions_;
  std::vector<Velocity> velocities_;
  std::vector<Health> healths_;
  std::vector<std::tuple<std::optional<Position>, std::optional<Velocity>, std::optional<Health>>>
      others_;
};

const bool enlisted = enlist_basic<Movers>("arrays") && enlist_rare<Movers>("arrays") &&
                      enlist_mixed<Matches>("arrays");

}  // namespace
}  // namespace bench
