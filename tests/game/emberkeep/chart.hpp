// Where the hero can walk in their room.
#pragma once

#include <emberkeep/world.hpp>
#include <kiln/collide.hpp>
#include <kiln/function_ref.hpp>

#include <optional>
#include <vector>

namespace emberkeep::testing {

class Chart {
 public:
  /// What a sword can cut counts as open.
  Chart(const World& world, const collide::Box& room);

  struct Route {
    kiln::Vec2 next;  // a step or two along it
    kiln::Vec2 end;
  };

  /// To the nearest place that `is_goal` accepts.
  [[nodiscard]] std::optional<Route> route(kiln::Vec2 from,
                                           kiln::FunctionRef<bool(kiln::Vec2)> is_goal) const;

 private:
  enum class Ground : std::uint8_t { open, solid, ledge };

  [[nodiscard]] kiln::Vec2 place(int cell) const;
  [[nodiscard]] Ground ground(int column, int row) const;
  [[nodiscard]] bool can_step(int cell, int right, int down) const;

  kiln::Vec2 corner_;
  int columns_;
  int rows_;
  std::vector<Ground> cells_;
};

}  // namespace emberkeep::testing
