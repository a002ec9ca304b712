#pragma once

#include <arena/pack.hpp>
#include <arena/world.hpp>
#include <kiln/rooms.hpp>
#include <kiln/sdl.hpp>

namespace arena {

kiln::sdl::Settings settings();

class Game : public kiln::sdl::TimelineGame {
 public:
  explicit Game(const kiln::rooms::Embedded& maps = pack)
      : atlas_{rooms::Atlas::open<World>(maps)}, watcher_{maps} {}

  kiln::Result<void> start() override;
  kiln::Timeline& timeline() override { return timeline_; }
  void frame() override;
  void report(kiln::sdl::Report& report) const override;

  // In drawing.cpp and sound.cpp.
  void draw(kiln::sdl::Canvas& canvas) override;
  bool draw_notice(kiln::sdl::Canvas& canvas, const kiln::sdl::Notice& notice) override;
  void sound(kiln::sdl::Speaker& speaker) override;

  World world;

 protected:
  /// One tick. A bot can set the controls first.
  virtual void step();

 private:
  [[nodiscard]] const kiln::rooms::Room& stage() const { return *atlas_->room("stage"); }

  kiln::Result<rooms::Atlas> atlas_;
  kiln::rooms::Watcher watcher_;
  kiln::Timeline timeline_{world, [this] { step(); }};
};

}  // namespace arena
