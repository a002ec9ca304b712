#include <emberkeep/art.hpp>
#include <emberkeep/world.hpp>
#include <kiln/sdl.hpp>

#include "renderer.hpp"
#include "simulation/object_creator.hpp"

namespace emberkeep {
namespace {

class Emberkeep final : public kiln::sdl::Game {
 public:
  kiln::Result<void> start() override {
    const auto filled = fill(world_, first_room());
    world_.run<schedule::Show>();
    return filled;
  }

  void tick(const kiln::sdl::Input& input) override {
    world_.resource<Controls>() = {.move = input.move(),
                                   .attack = input.pressed(kiln::sdl::Button::action)};
    world_.run<schedule::Tick>();
    world_.clear_events<collide::Squeezed>();  // Nothing in this room can crush.
  }

  void draw(kiln::sdl::Canvas& canvas) override {
    render(canvas, world_.resource<Terrain>(), world_.resource<Frame>());
    canvas.rectangle({67, 179}, {186, 12}, {0x1d1626, 200});
    canvas.text("Arrows: walk    Space: sword", {160, 181},
                {.color = {0xefd79f}, .align = kiln::sdl::Align::center});
  }

  [[nodiscard]] std::uint64_t hash() const override { return world_.hash(); }

  void report(kiln::sdl::Report& report) const override {
    report.add("bushes", static_cast<std::int64_t>(world_.count<Leafy>()));
  }

 private:
  World world_;
};

}  // namespace
}  // namespace emberkeep

int main(int argc, char** argv) {
  const kiln::sdl::Settings settings{
      .title = "Emberkeep",
      .width = 320,
      .height = 192,
      .art = emberkeep::art,
      .help = "Walk with the arrows, WASD or a gamepad. Space, Z or button A swings the sword."};
  emberkeep::Emberkeep game;
  return kiln::sdl::run(game, settings, argc, argv);
}
