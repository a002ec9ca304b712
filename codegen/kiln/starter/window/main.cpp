#include <game/assets.hpp>
#include <game/world.hpp>
#include <kiln/inspector.hpp>
#include <kiln/sdl.hpp>

#include <cmath>
#include <string>
#include <tuple>

namespace game {
namespace {

using kiln::sdl::Align, kiln::sdl::Canvas, kiln::sdl::Color;

constexpr Color night{0x161a33}, gold{0xffd45c}, mist{0x8f9bc8};

class Game final : public kiln::sdl::TimelineGame {
 public:
  kiln::Result<void> start() override {
    kiln::Transaction both{world_};
    both.create(prefab::Ship{});
    both.create(prefab::Star{});
    return both.commit();
  }

  // The layer sets the input, and then ticks, records and replays through this.
  kiln::Timeline& timeline() override { return timeline_; }

  void after_tick() override {
    // In a replay this fails, because there is nobody to ask.
    if (world_.input<Controls>().rebind.pressed) std::ignore = host().bindings().capture("fire");
  }

  void sound(kiln::sdl::Speaker& speaker) override {
    if (world_.resource<Score>().has_grown) speaker.play("hit");
  }

  void draw(Canvas& canvas) override {
    const kiln::Vec2 aim = world_.input<Controls>().aim;
    canvas.clear(night);
    world_.each<kiln::With<Shot>>([&](const Position& shot) { canvas.disc(shot.at, 2, gold); });
    world_.each<kiln::With<Star>>([&](const Position& star) {
      canvas.sprite({.name = "star", .at = star.at, .anchor = middle});
    });
    world_.each<kiln::With<Ship>>([&](const Position& ship) {
      const float angle = std::atan2(aim.y - ship.at.y, aim.x - ship.at.x);
      canvas.sprite({.name = "ship", .at = ship.at, .angle = angle, .anchor = middle});
    });
    canvas.ring(aim, 4, 1, mist);

    const std::string score = "Stars: " + std::to_string(world_.resource<Score>().stars);
    canvas.text(score, {160, 4}, {.color = gold, .align = Align::center, .font = "ui", .size = 20});
    canvas.text(hint(), {160, 166},
                {.color = mist, .align = Align::center, .font = "ui", .size = 10});
  }

 private:
  static constexpr kiln::Vec2 middle{0.5F, 0.5F};

  [[nodiscard]] std::string hint() const {
    const kiln::sdl::Bindings& bindings = host().bindings();
    if (bindings.awaited()) return "Press the key or button to fire with";
    return bindings.name("move") + ": move   " + bindings.name("fire") + ": fire   " +
           bindings.name("rebind") + ": rebind";
  }

  World world_;
  kiln::Timeline timeline_{world_, [this] { world_.run<schedule::Tick>(); }};
  kiln::Inspector inspector_{*this, world_};  // F12 opens it
};

}  // namespace
}  // namespace game

int main(int argc, char** argv) {
  game::Game game;
  const kiln::sdl::Settings settings{.title = "@name@",
                                     .help = "Shoot the star. F12 opens the inspector.",
                                     .data_name = "@name@",
                                     .assets = game::assets};
  return kiln::sdl::run(game, settings, argc, argv);
}
