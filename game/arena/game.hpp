#pragma once

#include <arena/pack.hpp>
#include <arena/world.hpp>
#include <kiln/rooms.hpp>
#include <kiln/sdl.hpp>

namespace arena {

kiln::sdl::Settings settings();

class Game : public kiln::sdl::Game {
 public:
  explicit Game(const kiln::rooms::Embedded& maps = pack)
      : atlas_{rooms::Atlas::open<World>(maps)}, watcher_{maps} {}

  kiln::Result<void> start() override;
  void tick(const kiln::sdl::Input& input) override;
  void frame() override;
  void draw(kiln::sdl::Canvas& canvas) override;  // in drawing.cpp
  void report(kiln::sdl::Report& report) const override;
  [[nodiscard]] std::uint64_t hash() const override { return world.hash(); }

  World world;

 private:
  [[nodiscard]] const kiln::rooms::Room& stage() const { return *atlas_->room("stage"); }

  kiln::Result<rooms::Atlas> atlas_;
  kiln::rooms::Watcher watcher_;
};

}  // namespace arena
