#pragma once

#include <arena/world.hpp>
#include <kiln/sdl.hpp>

namespace arena {

kiln::sdl::Settings settings();

class Game : public kiln::sdl::Game {
 public:
  kiln::Result<void> start() override;
  void tick(const kiln::sdl::Input& input) override;
  void draw(kiln::sdl::Canvas& canvas) override;  // in drawing.cpp
  void report(kiln::sdl::Report& report) const override;
  [[nodiscard]] std::uint64_t hash() const override { return world.hash(); }

  World world;
};

}  // namespace arena
