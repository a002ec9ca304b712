#include <fuse/art.hpp>
#include <fuse/world.hpp>
#include <kiln/inspector.hpp>
#include <kiln/sdl.hpp>

class Fuse final : public kiln::sdl::TimelineGame {
 public:
  kiln::Result<void> start() override {
    world_.resource<fuse::Launcher>().dice = kiln::Random{host().seed()};
    if (const auto bomb = world_.create(fuse::prefab::Bomb{}); !bomb) return bomb.error();
    return {};
  }

  kiln::Timeline& timeline() override { return timeline_; }

  void draw(kiln::sdl::Canvas& canvas) override {
    world_.resource<fuse::Device>().canvas = &canvas;
    world_.run<fuse::schedule::Draw>();
  }

 private:
  fuse::World world_;
  kiln::Timeline timeline_{world_, [this] { world_.run<fuse::schedule::Tick>(); }};
  kiln::Inspector inspector_{*this, world_};  // F12 opens it
};

int main(int argc, char** argv) {
  Fuse game;
  const kiln::sdl::Settings settings{
      .title = "Fuse",
      .art = fuse::art,
      .help = "Steer the bomb with the arrows, and set it off with Space. Long chains score.",
      .fractional_scale = true,
      .pause_when_minimized = true,
      .fresh_seed = true,
      .menus = true};
  return kiln::sdl::run(game, settings, argc, argv);
}
