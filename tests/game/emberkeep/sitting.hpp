#pragma once

#include <kiln/sdl/replay.hpp>

#include "playing.hpp"

#include <tuple>
#include <vector>

namespace emberkeep::testing {

using Bytes = std::vector<std::byte>;

/// One run of the program, with its menus and its stored file.
struct Sitting : Playing {
  void point_at(Choice choice) {
    REQUIRE(std::ranges::count(menu(), choice) == 1);
    while (chosen() != choice) {
      step(walking({0, 1}));
      step();
    }
  }

  [[nodiscard]] Choice chosen() const {
    return menu()[static_cast<std::size_t>(world.resource<Story>().choice)];
  }

  void pick(Choice choice) {
    point_at(choice);
    step({.attack = tap});
  }

  void leave_for(std::string_view name) {
    Exit way;
    Vec2 middle;
    world.each([&](const Exit& exit, const Position& position) {
      if (exit.to.room.view() == name) std::tie(way, middle) = std::tie(exit, position.at);
    });
    REQUIRE(depart(world, *creator, way, middle));
    finish_passage();
  }

  void start_with(const Bytes& file) {
    REQUIRE(kiln::sdl::Recorder::start(*this, "Emberkeep", {.origin = {.stored = file}}));
  }

  [[nodiscard]] Bytes file() const {
    const auto stored = host().stored();
    REQUIRE(stored);
    return {stored->begin(), stored->end()};
  }
};

}  // namespace emberkeep::testing
