#include <kiln/testing/catch.hpp>

#include "screenshot.hpp"
#include "scripted_game.hpp"
#include "window.hpp"

#include <limits>
#include <string>
#include <utility>
#include <vector>

using kiln::sdl::Align;
using kiln::sdl::Canvas;
using kiln::sdl::Color;

namespace {

using Rows = std::vector<std::string>;

constexpr Color white{0xffffff};
constexpr std::string_view art =
    "color w ffffff\ncolor r ff0000\nsprite mark 1 0\nw. .w\n\nrr rw\n";

/// What `draw` leaves, a letter a pixel: black '.', white 'w', red 'r', anything else '?'.
Rows picture(int width, int height, std::function<void(Canvas&)> draw, int scale = 1) {
  ScriptedGame game;
  game.on_draw = std::move(draw);
  const auto shot = kiln::detail::take_screenshot(
      game, {.width = width, .height = height, .scale = scale, .art = art});
  if (!shot) return {std::string{shot.error().message()}};

  const SDL_Surface& surface = **shot;
  Rows rows;
  for (std::ptrdiff_t y = 0; y < surface.h; ++y) {
    const auto* pixels = static_cast<const std::uint32_t*>(surface.pixels) + y * surface.pitch / 4;
    std::string& row = rows.emplace_back();
    for (int x = 0; x < surface.w; ++x) {
      switch (pixels[x] & 0xffffffU) {
        case 0x000000: row += '.'; break;
        case 0xffffff: row += 'w'; break;
        case 0xff0000: row += 'r'; break;
        default: row += '?';
      }
    }
  }
  return rows;
}

}  // namespace

TEST_CASE("rectangles are rounded, clipped and blended") {
  const auto draw = [](Canvas& canvas) {
    canvas.rectangle({-1, 0.6F}, {3, 9}, white);
    canvas.rectangle({3, 0}, {1, 1}, {0xffffff, 128});
  };
  CHECK(picture(4, 3, draw) == Rows{"...?", "ww..", "ww.."});
}

TEST_CASE("discs and rings are round") {
  const auto draw = [](Canvas& canvas) {
    canvas.disc({3, 3}, 3, white);
    canvas.ring({10, 3}, 3, 1, {0xff0000});
  };
  CHECK(picture(13, 6, draw) == Rows{".wwww...rrrr.", "wwwwww.rr..rr", "wwwwww.r....r",
                                     "wwwwww.r....r", "wwwwww.rr..rr", ".wwww...rrrr."});
}

TEST_CASE("a sprite is placed by its anchor, and its frames wrap around") {
  const auto draw = [](Canvas& canvas) {
    canvas.sprite("mark", {1, 0});
    canvas.sprite("mark", {3, 0}, 3);
    canvas.sprite("mark", {1, 1}, 0, 1);
    canvas.sprite("mark", {3, 1}, -1, -1);
  };
  CHECK(picture(4, 2, draw) == Rows{"w..w", "rrrw"});
  CHECK(picture(4, 2, draw, 2) == Rows{"ww....ww", "ww....ww", "rrrrrrww", "rrrrrrww"});
}

TEST_CASE("a wrong drawing call is an error that names it") {
  CHECK(picture(1, 1, [](Canvas& canvas) { canvas.sprite("marc", {}); }) ==
        Rows{"the art has no sprite named \"marc\""});
  CHECK(picture(1, 1, [](Canvas& canvas) { canvas.text("a", {}, {.scale = 0}); }) ==
        Rows{"text scale 0 is not from 1 to 256"});
}

TEST_CASE("text is colored, aligned and broken into lines") {
  const auto text = [](std::string_view words, kiln::Vec2 at, Align align) {
    return picture(11, 11, [=](Canvas& canvas) { canvas.text(words, at, {{0xff0000}, align}); });
  };
  const Rows left = text("TL\nLT", {0, 0}, Align::left);
  CHECK(left[0] == "rrrrr.r....");
  CHECK(left[6] == "..r...rrrrr");
  CHECK(left[10] == "r.....rrrrr");
  CHECK(text("TL\nLT", {5, 0}, Align::center) == left);
  CHECK(text("TL\r\nLT", {11, 0}, Align::right) == left);
  CHECK(text("\xc3\xa9T", {0, 0}, Align::left) == text("?T", {0, 0}, Align::left));
}

TEST_CASE("wild coordinates are harmless") {
  const float wild = GENERATE(std::numeric_limits<float>::quiet_NaN(),
                              std::numeric_limits<float>::infinity(), -1e30F, 1e30F);
  const auto draw = [=](Canvas& canvas) {
    canvas.rectangle({wild, wild}, {1, 1}, white);
    canvas.disc({wild, 0}, 5, white);
    canvas.ring({0, 0}, wild, 0, white);
    canvas.sprite("mark", {wild, wild});
    canvas.text("far", {wild, wild});
  };
  CHECK(picture(2, 1, draw) == Rows{".."});
}

TEST_CASE("a window shows the picture centred, at a whole scale") {
  const auto fit = [](int width, int height) {
    const SDL_Rect place = kiln::detail::fit_picture({320, 180}, {width, height});
    return std::vector{place.x, place.y, place.w, place.h};
  };
  CHECK(fit(960, 540) == std::vector{0, 0, 960, 540});
  CHECK(fit(1000, 539) == std::vector{180, 89, 640, 360});
  CHECK(fit(300, 180) == std::vector{-10, 0, 320, 180});
}
