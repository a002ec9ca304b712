#include <fixtures/assets.hpp>
#include <kiln/detail/host/allocations.hpp>
#include <kiln/detail/host/pacer.hpp>
#include <kiln/testing/catch.hpp>

#include "../terminal.hpp"
#include "picture.hpp"

#include <algorithm>
#include <cstdlib>
#include <numbers>
#include <string>

using kiln::Vec2;
using kiln::sdl::Canvas;
using kiln::sdl::Sprite;
using kiln::sdl::TextStyle;

namespace {

using Draw = std::function<void(Canvas&)>;

constexpr float quarter = std::numbers::pi_v<float> / 2;
constexpr std::string_view art =
    "color w ffffff\ncolor r ff0000\nsprite arrow 1 1\n...\n.wr\n...\nsprite cells\nr\n";

Rows drawn(int width, int height, Draw draw) {
  return picture(
      {.width = width, .height = height, .scale = 1, .art = art, .assets = fixtures::assets},
      std::move(draw));
}

Rows drawn(int width, int height, const Sprite& sprite) {
  return drawn(width, height, [&](Canvas& canvas) { canvas.sprite(sprite); });
}

Vec2 measured(std::string_view text, const TextStyle& style) {
  Vec2 size;
  drawn(1, 1, [&](Canvas& canvas) { size = canvas.measure(text, style); });
  return size;
}

enum class Driver : std::uint8_t { software, opengl };

/// A painter that lasts for several frames, as in a window.
struct Easel {
  Easel(SDL_Point size, SDL_Point output, Driver driver = Driver::software)
      : surface{SDL_CreateRGBSurfaceWithFormat(0, output.x, output.y, 32, SDL_PIXELFORMAT_RGB888)},
        renderer{driver == Driver::opengl ? open_opengl()
                                          : SDL_CreateSoftwareRenderer(surface.get())},
        painter{kiln::detail::Painter::create(*renderer, {size, art, fixtures::assets}, warnings)
                    .value()} {}

  SDL_Renderer* open_opengl() {
    REQUIRE(SDL_VideoInit("offscreen") == 0);
    window.reset(SDL_CreateWindow("", 0, 0, surface->w, surface->h, 0));
    SDL_Renderer* opened = SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_ACCELERATED);
    REQUIRE(opened != nullptr);
    return opened;
  }

  Rows paint(const Draw& draw, float fraction = 1) {
    REQUIRE(painter.paint(draw, {0, 0, surface->w, surface->h}, fraction));
    if (window) {
      SDL_RenderReadPixels(renderer.get(), nullptr, SDL_PIXELFORMAT_RGB888, surface->pixels,
                           surface->pitch);
    }
    SDL_RenderFlush(renderer.get());
    return rows_of(*surface);
  }

  kiln::detail::Owned<SDL_Surface> surface;
  kiln::detail::Owned<SDL_Window> window;
  kiln::detail::Owned<SDL_Renderer> renderer;
  kiln::detail::Warnings warnings;
  kiln::detail::Painter painter;
};

void* noted(void* memory) {
  kiln::detail::note_allocation();
  return memory;
}

/// What a run prints as it draws its screenshot.
std::string warnings_of(Draw draw) {
  Terminal terminal;
  terminal.settings.assets = fixtures::assets;
  ScriptedGame game;
  game.on_draw = std::move(draw);
  CHECK(terminal.launch(game, {"--headless", "--screenshot", "shot.png"}) == 0);
  return terminal.errors;
}

using Paint = std::function<Rows(const Draw&)>;

/// Each pixel of a sprite lands where the turn takes it.
void check_turn(const Paint& paint, float angle, bool flip) {
  const Rows rows = paint([&](Canvas& canvas) {
    canvas.sprite({.name = "packed", .at = {60, 60}, .flip_x = flip, .scale = 8, .angle = angle});
  });
  const Vec2 across = Vec2{std::cos(angle), std::sin(angle)} * 8;
  const Vec2 down{-across.y, across.x};
  const Vec2 pivot{60, 64};  // An odd height turns about the middle of the anchor's pixel.
  Rows found;
  for (const float y : {0.0F, 1.0F, 2.0F}) {
    std::string& row = found.emplace_back();
    for (const float x : {0.5F, 1.5F, 2.5F, 3.5F, 4.5F, 5.5F}) {
      const Vec2 at = pivot + across * (flip ? -x : x) + down * y;
      row += rows[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)];
    }
  }
  CAPTURE(angle, flip);
  CHECK(found == Rows{"wrg.bw", "b....r", ".....g"});
}

void check_turns(const Paint& paint) {
  for (const float angle : {0.02F, 0.5F, quarter, 2.0F, -2.6F, 1000.0F}) {
    for (const bool flip : {false, true}) check_turn(paint, angle, flip);
  }

  // More than a batch of turned sprites stay under whatever is drawn next.
  const Sprite turned{.name = "lights", .at = {-1, -2}, .scale = 6, .angle = 0.3F};
  const auto under = [&](const Draw& next) {
    return paint([&](Canvas& canvas) {
      for (int copy = 0; copy < 2100; ++copy) canvas.sprite(turned);
      next(canvas);
    })[0][0];
  };
  CHECK(under([](Canvas&) {}) == 'r');
  CHECK(under([](Canvas& canvas) { canvas.clear({0x00ff00}); }) == 'g');
  CHECK(under([](Canvas& canvas) { canvas.sprite("lights", {}, 2); }) == 'b');
  CHECK(under([](Canvas& canvas) { canvas.text("T", {}); }) == 'w');
  CHECK(under([&](Canvas& canvas) {
          SDL_Renderer* renderer = canvas.renderer();
          canvas.sprite(turned);
          SDL_SetRenderDrawColor(renderer, 0, 0, 255, 255);
          SDL_RenderDrawPoint(renderer, 0, 0);
        }) == 'b');
}

}  // namespace

TEST_CASE("an image is one sprite, and a grid has columns and rows") {
  CHECK(drawn(6, 3, {.name = "packed"}) == Rows{"wrg.bw", "b....r", ".....g"});
  CHECK(drawn(2, 1, {.name = "cells"}) == Rows{"ww"});
  CHECK(drawn(2, 1, {.name = "cells", .column = 3}) == Rows{"rr"});
  CHECK(drawn(2, 1, {.name = "cells", .column = 1, .row = -1}) == Rows{"b."});
}

TEST_CASE("a sheet plays whole, by its tags, or a frame at a time") {
  const auto film = [](std::string_view name, int column = 0) {
    std::string frames;
    for (int age = 0; age < 48; age += 6)
      frames += drawn(1, 1, {.name = name, .column = column, .age = age})[0];
    return frames;
  };
  CHECK(film("lights") == "rggbwrgg");
  CHECK(film("lights/sway") == "rggbggrg");
  CHECK(film("lights/end", 1) == "wbbbbbbb");
  CHECK(film("lights/lights 2") == "bbbbbbbb");
  CHECK(drawn(1, 1, {.name = "lights", .column = 2}) == Rows{"b"});
}

TEST_CASE("a trimmed frame keeps its place, and a rotated one stands up again") {
  const std::string name = GENERATE("flags/upright", "flags/lying");
  CHECK(drawn(6, 4, {.name = name, .at = {3, 2}}) == Rows{"......", ".wrg..", ".b....", "......"});
  CHECK(drawn(6, 4, {.name = name, .at = {3, 2}, .flip_x = true}) ==
        Rows{"......", "..grw.", "....b.", "......"});
  CHECK(drawn(4, 6, {.name = name, .at = {2, 3}, .angle = quarter}) ==
        Rows{"....", ".bw.", "..r.", "..g.", "....", "...."});
  CHECK(drawn(7, 3, {.name = name, .at = {4, 2}, .scale = 2}) ==
        Rows{"wwrrgg.", "wwrrgg.", "bb....."});

  kiln::rooms::Rect box;
  drawn(1, 1, [&](Canvas& canvas) { box = canvas.box_of({.name = name, .at = {3, 2}}); });
  CHECK(box == kiln::rooms::Rect{{0, 0}, {6, 4}});
}

TEST_CASE("a sprite turns clockwise about its anchor, after its flip") {
  const auto arrow = [](float angle, bool flip = false) {
    return drawn(3, 3, {.name = "arrow", .at = {1, 1}, .flip_x = flip, .angle = angle});
  };
  CHECK(arrow(quarter) == Rows{"...", ".w.", ".r."});
  CHECK(arrow(2 * quarter) == Rows{"...", "rw.", "..."});
  CHECK(arrow(-quarter) == Rows{".r.", ".w.", "..."});
  CHECK(arrow(4 * quarter) == arrow(0));
  CHECK(arrow(quarter, true) == arrow(-quarter));
  CHECK(drawn(3, 3, {.name = "packed", .at = {3, 1}, .anchor = Vec2{0.5F, 0.5F}}) ==
        Rows{"wrg", "b..", "..."});
}

TEST_CASE("sprites turn to any angle") {
  Easel easel{{120, 120}, {120, 120}};
  check_turns([&](const Draw& draw) { return easel.paint(draw); });
}

// The tests of OpenGL are hidden, because its drivers leak, which the sanitizers would report.
// test_opengl.py runs them.

TEST_CASE("sprites turn to any angle in batches", "[.opengl]") {
  Easel easel{{120, 120}, {120, 120}, Driver::opengl};
  check_turns([&](const Draw& draw) { return easel.paint(draw); });
}

TEST_CASE("an unknown name shows a placeholder, and warns once") {
  const Rows rows = drawn(16, 16, {.name = "ghost", .at = {8, 8}});
  CHECK(rows[0] == "????....????....");
  CHECK(rows[15] == "....????....????");
  CHECK(drawn(9, 9, [](Canvas& canvas) { canvas.text("a", {}, {.font = "bold"}); }) ==
        drawn(9, 9, [](Canvas& canvas) { canvas.text("a", {}); }));

  const Draw twice = [](Canvas& canvas) {
    for (int again = 0; again < 2; ++again) {
      canvas.sprite("lights/swat", {});
      canvas.text("Größe: 5 €", {}, {.font = "bold"});
    }
  };
  CHECK(warnings_of(twice) ==
        "warning: there is no sprite named \"lights/swat\"\n"
        "warning: there is no font named \"bold\"\n"
        "warning: the built-in font has no letter \"U+20ac\"; add a TrueType font with "
        "kiln_add_assets\n");

  const std::string flood = warnings_of([](Canvas& canvas) {
    for (int number = 0; number < 500; ++number) canvas.sprite(std::to_string(number), {});
  });
  CHECK(std::ranges::count(flood, '\n') == 101);
}

TEST_CASE("the built-in font has the letters of Latin-1") {
  CHECK(drawn(11, 7, [](Canvas& canvas) { canvas.text("öß", {}); }) ==
        Rows{".w.w...ww..", "......w..w.", ".www..w..w.", "w...w.w.w..", "w...w.w..w.",
             "w...w.w...w", ".www..w.ww."});
}

TEST_CASE("text is wrapped between words, or inside one that cannot fit") {
  const auto cells = [](std::string_view text, float width) {
    const Vec2 size = measured(text, {.width = width * 6});
    return std::pair{static_cast<int>(size.x + 1) / 6, static_cast<int>(size.y) / 10};
  };
  CHECK(cells("one two three", 0) == std::pair{13, 1});
  CHECK(cells("one two three", 7) == std::pair{7, 2});
  CHECK(cells("one   two three", 6) == std::pair{5, 3});
  CHECK(cells("a Größenwahn", 4) == std::pair{4, 4});
  CHECK(cells("one   \r\ntwo\n\nsix", 3) == std::pair{3, 4});
  CHECK(cells("ab", 0.1F) == std::pair{1, 2});
  CHECK(cells("\xff\xc3 \xe2\x82", 0) == std::pair{4, 1});
  CHECK(measured("", {}) == Vec2{});
  CHECK(measured("ab", {.scale = 2}) == Vec2{22, 20});
  CHECK(drawn(20, 20, [](Canvas& canvas) {
          canvas.text("ab c", {20, 0}, {.align = kiln::sdl::Align::right, .width = 15});
        }) == drawn(20, 20, [](Canvas& canvas) { canvas.text("ab\n c", {9, 0}); }));
}

#if KILN_HAS_TTF
TEST_CASE("a TrueType font is drawn from UTF-8, at its size and with its kerning") {
  const TextStyle style{.color = {0xff0000}, .font = "boxes", .size = 10};
  CHECK(drawn(18, 12, [&](Canvas& canvas) { canvas.text("jöÅwi😀", {1, 2}, style); }) ==
        Rows{"......rr..........", "......rr..........", "......rr..........", "..rrr.rr..........",
             "..rrr.rr..........", "r.rrr.rr.rrr.r....", "r.rrr.rr.rrr.r.rrr", "r.rrr.rr.rrr.r.rrr",
             "r.rrr.rr.rrr.r.rrr", "r.rrr.rr.rrr.r.rrr", "r.................",
             "r................."});
  CHECK(measured("iw", style) == Vec2{6, 10});
  // FreeType weakens kerning at small sizes.
  CHECK(measured("wi", {.font = "boxes", .size = 30}) == Vec2{15, 30});
  CHECK(measured("ww ww", {.font = "boxes", .size = 20, .width = 30}) == Vec2{16, 40});
  CHECK(warnings_of([&](Canvas& canvas) { canvas.text("xwx", {}, style); }) ==
        "warning: the font boxes has no letter \"U+0078\"\n");
}

TEST_CASE("text is still right after its cache has been emptied") {
  Easel easel{{8, 10}, {8, 10}};
  const Draw small = [](Canvas& canvas) { canvas.text("wi", {}, {.font = "boxes", .size = 10}); };
  const Rows before = easel.paint(small);
  easel.paint([](Canvas& canvas) {
    for (int size = 470; size <= 512; ++size)
      canvas.text("wöÅ😀", {}, {.font = "boxes", .size = size});
  });
  CHECK(easel.paint(small) == before);
}
#else
TEST_CASE("without SDL2_ttf the built-in font stands in, and says so") {
  CHECK(measured("wi", {.font = "boxes"}) == measured("wi", {}));
  CHECK(warnings_of([](Canvas& canvas) { canvas.text("w", {}, {.font = "boxes"}); }) ==
        "warning: the built-in font stands in for \"boxes\": Kiln was built without SDL2_ttf\n");
}
#endif

TEST_CASE("a warm frame allocates nothing, in Kiln or in SDL", "[.opengl]") {
  Easel easel{{40, 20}, {40, 20}, Driver::opengl};
  SDL_SetMemoryFunctions(
      [](std::size_t size) { return noted(std::malloc(size)); },
      [](std::size_t count, std::size_t size) { return noted(std::calloc(count, size)); },
      [](void* old, std::size_t size) { return noted(std::realloc(old, size)); }, std::free);
  REQUIRE(kiln::detail::start_counting_allocations());
  std::uint64_t allocations = 0;
  const Draw draw = [&](Canvas& canvas) {
    const auto before = kiln::detail::allocations_so_far();
    canvas.text("wi öÅ wi", {}, {.font = "boxes", .size = 10, .width = 12});
    canvas.text("Größe", {}, {.font = "a font with a long name, which is not there"});
    canvas.sprite({.name = "lights/sway", .flash = {0xffffff, 9}, .angle = 1});
    canvas.sprite("a sprite with a long name, which is not there", {});
    allocations = kiln::detail::allocations_so_far() - before;
  };
  easel.paint(draw);
  CHECK(allocations > 0);
  easel.paint(draw);  // SDL's queue grows to hold a whole frame.
  easel.paint(draw);
  CHECK(allocations == 0);
}

TEST_CASE("a frame knows how far the next tick is, and whether its renderer is new") {
  kiln::detail::Pacer pacer{100};
  CHECK(pacer.ticks_due(std::chrono::microseconds{17'500}) == 2);
  Easel easel{{1, 1}, {1, 1}};
  std::vector<std::pair<float, bool>> seen;
  const Draw draw = [&](Canvas& canvas) {
    seen.emplace_back(canvas.tick_fraction(), canvas.renderer_is_new());
  };
  easel.paint(draw, pacer.fraction());
  easel.paint(draw);
  CHECK(seen == decltype(seen){{0.25F, true}, {1.0F, false}});
}

TEST_CASE("at a fractional scale, only the seams between pixels are blended") {
  Easel easel{{2, 2}, {9, 9}};
  CHECK(easel.paint([](Canvas& canvas) { canvas.sprite("packed", {-1, 0}); })[0] == "rrrr?gggg");
}

TEST_CASE("a pack that is damaged, or is no pack, is refused") {
  const auto with = [](std::string_view assets) {
    return picture({.assets = assets}, [](Canvas&) {})[0];
  };
  CHECK(with(art).starts_with("Settings::assets is not a pack"));
  CHECK(with(fixtures::assets.substr(0, 99)) == "Settings::assets is damaged: it ends too soon");
}
