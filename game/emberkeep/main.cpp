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
#include "picture/debug_layers.hpp"
#include "picture/scene.hpp"
#include "picture/screens.hpp"
#include "simulation/exits.hpp"

namespace emberkeep {
namespace {

/// By Sound.
constexpr std::array<std::string_view, 22> effects{
    "swing",  "clink", "hit",  "hurt",   "defeat", "cut",     "heart", "key",
    "unlock", "lever", "gate", "door",   "stairs", "fall",    "land",  "jump",
    "alert",  "shoot", "roar", "select", "pause",  "treasure"};
static_assert(effects.size() == static_cast<std::size_t>(Sound::treasure) + 1);

/// The fields that the player can rebind, in the order that they are asked for.
constexpr std::array<std::string_view, 2> own_controls{"move", "attack"};

std::string_view music_of(const Adventure& game) {
  const World& world = game.world;
  switch (world.resource<Story>().screen) {
    case Screen::title: return "title";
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
    if (std::exchange(must_rebind_, false)) rebind(own_controls);
    if (!rebinding_.empty() && !host().bindings().awaited()) rebind(rebinding_.subspan(1));
  }

  void draw(kiln::sdl::Canvas& canvas) override {
    const Screen screen = world.resource<Story>().screen;
    if (screen != Screen::title && !is_playable()) return;
    if (screen != Screen::title && screen != Screen::won) {
      draw_scene(canvas, world, creator->atlas, view_corner(world, creator->atlas), sprites_);
      draw_debug_shapes(canvas, host(), world, sprites_);
      canvas.set_view({});
    }
    draw_screen(canvas, {world, creator->atlas, menu(), host().bindings(),
                         trouble ? trouble : host().store_error()});
    draw_debug_figures(canvas, host(), world.timings(), world.usage());
  }

  void sound(kiln::sdl::Speaker& speaker) override {
    const std::uint32_t begun = world.resource<Sounds>().begun;
    for (std::size_t index = 0; index < effects.size(); ++index) {
      if (collide::has(begun, static_cast<Sound>(index))) speaker.play(effects[index]);
    }
    speaker.music(music_of(*this), world.resource<Story>().screen == Screen::paused ? 0.35F : 1);
  }

 private:
  void change_controls() override { must_rebind_ = true; }

  /// Asks for the first of these fields. In a replay there is nobody to ask.
  void rebind(std::span<const std::string_view> fields) {
    rebinding_ = fields;
    if (!fields.empty() && !host().bindings().capture(fields[0])) rebinding_ = {};
  }

  bool must_rebind_ = false;
  std::span<const std::string_view> rebinding_;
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
          "Win back the keep's ember. Walk with the arrows, WASD or a gamepad; Space, Z or\n"
          "button A swings the sword; Enter or Escape pauses. F1 to F6 show sprite boxes,\n"
          "hitmaps, vision, leader links, system times and allocations.",
      .sounds = emberkeep::sounds,
      .data_name = "emberkeep"};
  emberkeep::Emberkeep game;
  const kiln::Inspector inspector{game, game.world};
  return kiln::sdl::run(game, settings, argc, argv);
}
