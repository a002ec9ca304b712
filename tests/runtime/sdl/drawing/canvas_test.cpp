#include <kiln/detail/drawing/pixels.hpp>
#include <kiln/detail/host/allocations.hpp>
#include <kiln/testing/catch.hpp>

#include "picture.hpp"

#include <algorithm>
#include <limits>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

using kiln::Vec2;
using kiln::sdl::Align;
using kiln::sdl::Canvas;
using kiln::sdl::Color;
using kiln::sdl::Sprite;

namespace {

constexpr Color white{0xffffff};
constexpr std::string_view art =
    "color w ffffff\ncolor r ff0000\nsprite mark 1 0\nw. .w\n\nrr rw\n"
    "sprite flag 1 1\nwr.\nw..\nw..\n"
    "sprite lamp\nw r .\n"
    "animation blink lamp loop 0:100 1-2:50\nanimation fade lamp once 2-0:100\n";

Rows picture(int width, int height, std::function<void(Canvas&)> draw, int scale = 1) {
  return ::picture({.width = width, .height = height, .scale = scale, .art = art}, std::move(draw));
}

Rows picture(int width, int height, const Sprite& sprite) {
  return picture(width, height, [&](Canvas& canvas) { canvas.sprite(sprite); });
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

TEST_CASE("lines have both ends, and outlines cover no pixel twice") {
  const auto lines = [](Canvas& canvas) {
    canvas.line({0, 0}, {5, 2}, white);
    canvas.line({7, 90}, {7, 1}, {0xff0000});
    canvas.line({0, 2}, {0, 2}, {0xff0000});
  };
  CHECK(picture(8, 3, lines) == Rows{"ww......", "..ww...r", "r...ww.r"});

  const Vec2 square[] = {{0, 0}, {3, 0}, {3, 3}, {0, 3}};
  const auto shades = [](const std::function<void(Canvas&)>& draw) {
    ScriptedGame game;
    game.on_draw = draw;
    const auto shot = kiln::detail::take_screenshot(game, {.width = 4, .height = 4, .scale = 1});
    const auto* pixels = static_cast<const std::uint32_t*>(shot.value()->pixels);
    std::string letters;
    for (int index = 0; index < 16; ++index) letters += pixels[index] == pixels[1] ? 'o' : '.';
    return letters;
  };
  constexpr Color faint{0xffffff, 100};
  CHECK(shades([&](Canvas& canvas) { canvas.outline({}, square, faint); }) == "ooooo..oo..ooooo");
  CHECK(shades([&](Canvas& canvas) { canvas.outline({}, Vec2{4, 4}, faint); }) ==
        "ooooo..oo..ooooo");
}

TEST_CASE("a polygon may be concave") {
  const Vec2 cup[] = {{0, 0}, {1, 0}, {1, 2}, {3, 2}, {3, 0}, {7, 0}, {4, 3}, {0, 3}};
  CHECK(picture(8, 3, [&](Canvas& canvas) { canvas.polygon({1, 0}, cup, white); }) ==
        Rows{".w..wwww", ".w..www.", ".wwwww.."});
}

TEST_CASE("the view moves all that is drawn after it is set") {
  const auto draw = [](Canvas& canvas) {
    canvas.set_view({5'000'000, -20.4F});
    canvas.rectangle({5'000'000, -20}, {1, 1}, white);
    canvas.sprite("lamp", {5'000'001, -19.6F}, 1);
    canvas.line({5'000'002, -20}, {5'000'002, -19}, white);
    canvas.set_view({});
    canvas.rectangle({3, 1}, {1, 1}, {0xff0000});
  };
  CHECK(picture(4, 2, draw) == Rows{"wrw.", "..wr"});
}

TEST_CASE("a sprite is flipped and scaled about its anchor") {
  CHECK(picture(3, 3, {.name = "flag", .at = {1, 1}}) == Rows{"wr.", "w..", "w.."});
  CHECK(picture(3, 3, {.name = "flag", .at = {1, 1}, .flip_x = true}) == Rows{".rw", "..w", "..w"});
  CHECK(picture(3, 3, {.name = "flag", .at = {1, 1}, .flip_y = true}) == Rows{"w..", "w..", "wr."});
  CHECK(picture(2, 1, {.name = "mark", .at = {1, 0}, .flip_x = true}) == Rows{".w"});
  CHECK(picture(3, 3, {.name = "flag", .at = {1, 3}, .lift = 1}) == Rows{"...", "wr.", "w.."});
  CHECK(picture(5, 3, {.name = "flag", .at = {2, 2}, .scale = 2}) ==
        Rows{"wwrr.", "wwrr.", "ww..."});
  CHECK(picture(1, 1, {.name = "lamp", .scale = 0}) == Rows{"."});
}

TEST_CASE("a tint or a flash colors one showing of a sprite, and no other") {
  const auto draw = [](Canvas& canvas) {
    canvas.sprite({.name = "flag", .at = {1, 1}, .tint = {0x00ff00}});
    canvas.sprite({.name = "flag", .at = {4, 1}, .flash = {0x0000ff}});
    canvas.sprite({.name = "flag", .at = {7, 1}, .tint = {.alpha = 128}});
    canvas.sprite({.name = "flag", .at = {10, 1}, .flash = {0xff0000, 128}});
    canvas.sprite("flag", {13, 1});
  };
  const std::string top = picture(15, 1, draw)[0];
  CHECK(top.substr(0, 10) == "g..bb.?\?.?");
  CHECK(top.substr(11) == ".wr.");
}

TEST_CASE("an animation's column comes from its age") {
  const auto film = [](std::string_view name) {
    std::string frames;
    for (const int age : {-1, 0, 5, 6, 8, 9, 11, 12, 600}) {
      frames += picture(1, 1, {.name = name, .age = age})[0];
    }
    return frames;
  };
  CHECK(film("blink") == ".wwrr..ww");
  CHECK(film("fade") == "...rrrrww");
}

TEST_CASE("a sprite's box is where it is drawn, whatever the view") {
  kiln::rooms::Rect box;
  picture(1, 1, [&](Canvas& canvas) {
    canvas.set_view({7, 7});
    box = canvas.box_of({.name = "flag", .at = {10, 20}, .lift = 3, .scale = 2});
  });
  CHECK(box == kiln::rooms::Rect{{8, 15}, {6, 6}});
}

TEST_CASE("a wrong drawing call is an error that names it") {
  CHECK(picture(1, 1, [](Canvas& canvas) { canvas.text("a", {}, {.size = 513}); }) ==
        Rows{"text size 513 is not from 1 to 512"});
  CHECK(picture(1, 1, [](Canvas& canvas) { canvas.text("a", {}, {.scale = 0}); }) ==
        Rows{"text scale 0 is not from 1 to 256"});
  CHECK(picture(1, 1, {.name = "lamp", .scale = 257}) ==
        Rows{"the sprite \"lamp\" has a scale above 256"});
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
  CHECK(text("\xe2\x82\xacT", {0, 0}, Align::left) == text("?T", {0, 0}, Align::left));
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
    canvas.sprite({.name = "blink", .age = INT64_MIN, .lift = wild});
    canvas.sprite({.name = "blink", .at = {wild, 0}, .angle = 1});
    canvas.sprite({.name = "blink", .at = {9, 9}, .angle = wild});
    canvas.sprite({.name = "lamp", .scale = 256, .angle = 1, .anchor = Vec2{wild, wild}});
    canvas.line({wild, 5}, {0, 5}, white);
    canvas.outline({wild, wild}, {3, 3}, white);
    const Vec2 points[] = {{wild, 5}, {0, 5}, {0, 9}};
    canvas.polygon({}, points, white);
    canvas.set_view({wild, wild});
    canvas.sprite("mark", {});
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

TEST_CASE("at a fractional scale the picture fills the window one way") {
  const SDL_Rect place = kiln::detail::fit_picture({320, 180}, {1000, 450}, /*fractional=*/true);
  CHECK(std::vector{place.x, place.y, place.w, place.h} == std::vector{100, 0, 800, 450});
}

TEST_CASE("a camera follows with slack, and stays in its room") {
  kiln::sdl::Camera camera{{100, 50}};
  CHECK(camera.point_at({200, 200}).corner == Vec2{150, 175});
  CHECK(camera.follow({208, 192}, {10, 10}).center() == Vec2{200, 200});
  CHECK(camera.follow({230, 180}, {10, 10}).center() == Vec2{220, 190});
  CHECK(camera.follow({260, 190}, {}, 0.25F).center() == Vec2{230, 190});

  CHECK(camera.point_at({0, 900}).clamp({20, 30}, {300, 200}).corner == Vec2{20, 180});
  CHECK(camera.point_at({900, 0}).clamp({20, 30}, {300, 200}).corner == Vec2{220, 30});
  CHECK(camera.point_at({99, 99}).clamp({20, 30}, {300, 200}).center() == Vec2{99, 99});
  CHECK(camera.clamp({20, 30}, {60, 200}).center() == Vec2{50, 99});
}

TEST_CASE("a sprite list sorts by level and y, and keeps the order of equals") {
  kiln::sdl::SpriteList<200> list;
  std::vector<Sprite> expected;
  for (int index = 0; index < 200; ++index) {
    expected.push_back({.at = {0, static_cast<float>(index * 7 % 5)},
                        .column = index,
                        .level = index * 5 % 3 - 1,
                        .lift = static_cast<float>(index)});
    CHECK(list.add(expected.back()));
  }
  CHECK_FALSE(list.add({}));
  std::ranges::sort(expected, {},
                    [](const Sprite& s) { return std::tuple{s.level, s.at.y, s.column}; });

  REQUIRE(kiln::detail::start_counting_allocations());
  const auto before = kiln::detail::allocations_so_far();
  std::size_t matches = 0;
  list.each([&](const Sprite& sprite) {
    matches += sprite.column == expected[matches].column ? 1U : 0U;
  });
  const auto after = kiln::detail::allocations_so_far();
  CHECK(matches == 200);
  CHECK(after == before);

  list.clear();
  list.add({.name = "lamp", .column = 1, .level = 1});
  list.add({.name = "lamp"});
  CHECK(picture(1, 1, [&](Canvas& canvas) { list.draw(canvas); }) == Rows{"r"});
}
