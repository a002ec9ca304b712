// draw_room PACK PNG [X Y WIDTH HEIGHT TICKS]
// Saves a pack's first room as the editor's screenshot does; or, given a view, as a game shows it.

#include <kiln/detail/drawing/bitmap.hpp>
#include <kiln/detail/drawing/scenery.hpp>
#include <kiln/detail/host/screenshot.hpp>
#include <kiln/rooms/pack.hpp>

#include "../scripted_game.hpp"

#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {

kiln::Result<std::string> draw(const kiln::rooms::Room& room,
                               const std::vector<std::string>& args) {
  if (args.size() < 8) return kiln::detail::room_png(room);
  ScriptedGame game;
  game.on_draw = [&](kiln::sdl::Canvas& canvas) {
    canvas.set_view({std::stof(args[3]), std::stof(args[4])});
    canvas.room_under(room, {}, std::stoi(args[7]));
    canvas.room_over(room, {}, std::stoi(args[7]));
  };
  const kiln::sdl::Settings settings{.width = std::stoi(args[5]),
                                     .height = std::stoi(args[6]),
                                     .scale = 1,
                                     .ticks_per_second = 1000};
  return kiln::detail::take_screenshot(game, settings).and_then([](const auto& surface) {
    return kiln::detail::encode_png(*surface);
  });
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> args{argv, argv + argc};
  const auto png = kiln::rooms::Pack::open(args.at(1)).and_then([&](const auto& pack) {
    return draw(pack.rooms().front(), args);
  });
  if (!png) {
    std::cerr << png.error() << '\n';
    return 1;
  }
  std::ofstream{args.at(2), std::ios::binary} << *png;
}
