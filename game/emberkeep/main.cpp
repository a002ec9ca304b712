#include <emberkeep/art.hpp>
#include <emberkeep/pack.hpp>
#include <emberkeep/sounds.hpp>
#include <emberkeep/type/Sound.hpp>
#include <emberkeep/type/Sounds.hpp>
#include <emberkeep/type/Story.hpp>
#include <emberkeep/type/Warden.hpp>
#include <emberkeep/type/Whereabouts.hpp>
#include <kiln/inspector.hpp>
#include <kiln/sdl.hpp>

#include "adventure.hpp"
#include "picture/debug_figures.hpp"
#include "picture/debug_layers.hpp"
#include "picture/scene.hpp"
#include "picture/screens.hpp"
#include "simulation/exits.hpp"

#include <cmath>
#include <optional>
#include <tuple>
#include <utility>

namespace emberkeep {
namespace {

/// By Sound.
constexpr std::array<std::string_view, 22> effects{
    "swing",  "clink", "hit",  "hurt",   "defeat", "cut",     "heart", "key",
    "unlock", "lever", "gate", "door",   "stairs", "fall",    "land",  "jump",
    "alert",  "shoot", "roar", "select", "pause",  "treasure"};
static_assert(effects.size() == static_cast<std::size_t>(Sound::treasure) + 1);

std::string_view music_of(const Adventure& game) {
  const World& world = game.world;
  if (!game.is_under_way()) return "title";
  switch (world.resource<Story>().screen) {
    case Screen::lost: return "gameover";
    case Screen::won: return "ending";
    default: break;
  }
  if (!game.is_playable()) return "";
  const auto& room = *world.get<rooms::Room>(world.resource<Whereabouts>().room);
  const std::string_view music = game.creator->atlas.room(room.name)->property("music");
  return music == "boss" && !world.first<Warden>() ? "" : music;
}

/// The adventure as it is seen and heard.
class Emberkeep final : public Adventure {
 public:
  void frame() override {
    if (creator->refresh(world, watcher_)) host().disturb("a map or a table was reloaded");
  }

  void after_tick() override {
    Adventure::after_tick();
    if (const auto change = std::exchange(change_, {})) apply(change->option, change->push);
  }

  void draw(kiln::sdl::Canvas& canvas) override {
    const Screen screen = world.resource<Story>().screen;
    if (is_under_way() && !is_playable()) return;
    if (is_under_way() && screen != Screen::won) {
      draw_scene(canvas, world, creator->atlas, view_corner(world, creator->atlas), sprites_);
      draw_debug_shapes(canvas, host(), world, sprites_);
      canvas.set_view({});
    }
    draw_screen(canvas, {world, creator->atlas, menu(), host(), is_under_way(), worst_trouble()});
    draw_debug_figures(canvas, host(), world.timings(), world.usage());
  }

  void sound(kiln::sdl::Speaker& speaker) override {
    const std::uint32_t begun = world.resource<Sounds>().begun;
    for (std::size_t index = 0; index < effects.size(); ++index) {
      if (collide::has(begun, static_cast<Sound>(index))) speaker.play(effects[index]);
    }
    const Screen screen = world.resource<Story>().screen;
    speaker.music(music_of(*this), screen == Screen::paused || screen == Screen::map ? 0.35F : 1);
  }

 private:
  struct Change {
    Choice option;
    int push;
  };

  /// It waits for the end of the tick, because it allocates. A spectator keeps their own options.
  void change_option(Choice option, int push) override {
    if (host().player() == 0) change_ = {option, push};
  }

  void apply(Choice option, int push) {
    if (option == Choice::volume) {
      const auto notch = static_cast<int>(std::lround(host().volume() * volume_notches));
      const int next = push != 0 ? notch + push : (notch + 1) % (volume_notches + 1);
      host().set_volume(static_cast<float>(next) / volume_notches);
    } else if (option == Choice::full_screen) {
      host().set_fullscreen(!host().fullscreen());
    } else if (option == Choice::reset_controls) {
      host().bindings().reset();
    } else {
      std::ignore = host().bindings().capture(field_of(option));  // A replay has nobody to ask.
    }
  }

  std::optional<kiln::Error> worst_trouble() {
    if (trouble && !is_under_way() && host().read_error()) return host().read_error();
    return trouble ? trouble : host().store_error();
  }

  std::optional<Change> change_;
  Sprites sprites_;
  kiln::rooms::Watcher watcher_{pack};
};

}  // namespace
}  // namespace emberkeep

int main(int argc, char** argv) {
  const kiln::sdl::Settings settings{
      .title = "Emberkeep",
      .width = static_cast<int>(emberkeep::view_size.x),
      .height = static_cast<int>(emberkeep::view_size.y),
      .art = emberkeep::art,
      .help =
          "Win back the keep's ember. Walk with the arrows or WASD. Space or Z swings the sword,\n"
          "M shows the map, and Enter or Escape pauses. A gamepad works too. F1 to F6 show\n"
          "sprite boxes, hitmaps, vision, leader links, system times and allocations.",
      .sounds = emberkeep::sounds,
      .data_name = "emberkeep",
      .fractional_scale = true,
      .version = "1.1",
      .pause_when_minimized = true,
      .keep_preferences = true};
  emberkeep::Emberkeep game;
  const kiln::Inspector inspector{game, game.world};
  return kiln::sdl::run(game, settings, argc, argv);
}
