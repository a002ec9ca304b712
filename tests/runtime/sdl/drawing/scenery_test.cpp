// What Tiled's rasterizer cannot show; test_pictures.py compares the rest with it.

#include <kiln/detail/drawing/scenery.hpp>
#include <kiln/detail/drawing/stamps.hpp>
#include <kiln/detail/host/allocations.hpp>
#include <kiln/testing/catch.hpp>

#include "picture.hpp"

#include <SDL_image.h>

#include <iostream>
#include <sstream>

using kiln::Vec2;
using kiln::detail::Owned;
using kiln::detail::Scenery;
using kiln::sdl::Canvas;
using namespace kiln::rooms;

namespace {

constexpr std::uint32_t white = 1;
constexpr std::uint32_t red = 2;
constexpr std::uint32_t green = 3;
constexpr std::uint32_t white_red = 4;  // two pixels wide
constexpr std::uint32_t blinking = 5;

Owned<SDL_Surface> surface_of(int width, int height) {
  return Owned<SDL_Surface>{
      SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888)};
}

std::string png_of(const std::vector<std::uint32_t>& colors) {
  const auto surface = surface_of(static_cast<int>(colors.size()), 1);
  std::ranges::copy(colors, static_cast<std::uint32_t*>(surface->pixels));
  return kiln::detail::encode_png(*surface).value();
}

/// A room of cells that are one pixel each, and a renderer to draw it with.
struct Stage {
  Stage() {
    for (std::int32_t id = 0; id < 5; ++id) {
      tileset.tiles.push_back(
          {static_cast<std::uint32_t>(id), "", &tileset, 0, {id % 3, 0, id == 3 ? 2 : 1, 1}, {}});
    }
    tileset.tiles.back().frames = {{tile(white), 100}, {tile(green), 50}};
    room.name = "hall";
    room.bounds.size = {6, 1};
    room.cell_width = room.cell_height = 1;
    room.tilesets = {{1, &tileset}};
    room.images = images;
  }

  [[nodiscard]] const Tile* tile(std::uint32_t gid) const { return tileset.find(gid - 1); }

  Layer& add(LayerKind kind) {
    room.layers.emplace_back().kind = kind;
    return room.layers.back();
  }

  Layer& add(const std::vector<std::uint32_t>& gids) {
    Layer& layer = add(LayerKind::tiles);
    layer.area = {0, 0, static_cast<std::int32_t>(gids.size()), 1};
    for (const std::uint32_t gid : gids) layer.cells.push_back({gid});
    return layer;
  }

  /// As a game shows it.
  std::string shown(Vec2 view = {}, std::int64_t ticks = 0) {
    return picture({.width = 6, .height = 1, .scale = 1}, [&](Canvas& canvas) {
      canvas.set_view(view);
      canvas.room_under(room, {}, ticks);
      canvas.room_over(room, {}, ticks);
    })[0];
  }

  /// As a tool shows it, with textures that last.
  std::string drawn() {
    SDL_RenderFlush(renderer.get());
    SDL_FillRect(surface.get(), nullptr, 0);
    for (const Layer& layer : room.layers) {
      const auto done = scenery.draw(room, layer, {{{}, {6, 1}}});
      if (!done) return std::string{done.error().message()};
    }
    SDL_RenderFlush(renderer.get());
    return rows_of(*surface)[0];
  }

  Owned<SDL_Surface> exported() {
    const std::string png = kiln::detail::room_png(room).value();
    const Owned<SDL_Surface> loaded{
        IMG_Load_RW(SDL_RWFromConstMem(png.data(), static_cast<int>(png.size())), 1)};
    return Owned<SDL_Surface>{SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGB888, 0)};
  }

  void reload(std::string bytes) {
    images[0].bytes = std::move(bytes);
    ++room.pack_checksum;
  }

  std::vector<Image> images{{"tiles.png", png_of({0xffffff, 0xff0000, 0x00ff00}), {}}};
  Tileset tileset;
  Room room;
  Owned<SDL_Surface> surface = surface_of(6, 1);
  Owned<SDL_Renderer> renderer{SDL_CreateSoftwareRenderer(surface.get())};
  Scenery scenery{*renderer};
};

struct CapturedErrors {
  ~CapturedErrors() { std::cerr.rdbuf(before); }

  std::ostringstream text;
  std::streambuf* before = std::cerr.rdbuf(text.rdbuf());
};

}  // namespace

TEST_CASE_METHOD(Stage, "sprites go between a room's layers, and its background under them") {
  room.background = {0, 0, 255, 255};
  add({0, white, white, white});
  add({0, 0, 0, green}).front = true;
  const auto draw = [&](Canvas& canvas) {
    canvas.room_under(room);
    canvas.rectangle({2, 0}, {2, 1}, {0xff0000});
    canvas.room_over(room);
  };
  CHECK(picture({.width = 7, .height = 1, .scale = 1}, draw) == Rows{"bwrgbb."});
}

TEST_CASE_METHOD(Stage, "changed cells are drawn, even where their layer had none") {
  add({red, red, red});
  add({0, 0, 0, 0, white}).front = true;
  const auto changed = [](const Layer& layer, std::int32_t column, std::int32_t row) {
    if (layer.front) return column == 2 ? Cell{white} : Cell{};
    if (column == 0) return Cell{};
    return column == 5 ? Cell{green} : layer.cell(column, row);
  };
  const auto draw = [&](Canvas& canvas) {
    canvas.room_under(room, {}, 0, changed);
    canvas.rectangle({2, 0}, {2, 1}, {0x0000ff});
    canvas.room_over(room, {}, 0, changed);
  };
  CHECK(shown() == "rrr.w.");
  CHECK(picture({.width = 6, .height = 1, .scale = 1}, draw) == Rows{".rwb.g"});
}

TEST_CASE_METHOD(Stage, "rooms side by side each keep to their own bounds") {
  room.bounds.size = {3, 1};
  Room other = room;
  add(LayerKind::image).repeats_x = true;
  other.layers.swap(room.layers);
  add({red, 0, white_red});
  const auto draw = [&](Canvas& canvas) {
    canvas.set_view({99, 50});
    canvas.room_under(other, {103, 50});
    canvas.room_under(room, {100, 50});
    canvas.rectangle({107, 50}, {1, 1}, {0x0000ff});
  };
  CHECK(picture({.width = 9, .height = 1, .scale = 1}, draw) == Rows{".r.wwrg.b"});
}

TEST_CASE_METHOD(Stage,
                 "a layer with parallax is in its place when the view is centred on the origin") {
  room.bounds = {{-50, 0}, {100, 1}};
  room.parallax_origin = {3, 0};
  add({0, 0, 0, 0, white}).parallax = {0.5F, 1};
  add({red}).parallax = {0, 1};
  add({0, 0, 0, 0, 0, green}).parallax = {2, 1};
  CHECK(shown() == "r...wg");
  CHECK(shown({2, 0}) == "rg.w..");
  CHECK(shown({-2, 0}) == "r....w");
  CHECK(rows_of(*exported())[0].substr(50, 6) == "r...wg");
}

TEST_CASE_METHOD(Stage,
                 "cells, objects and decorations are animated, and a game draws what spawns") {
  add({blinking});
  Object object;
  object.tile = tile(blinking);
  object.box = {{1, 0}, {1, 1}};
  Object spawner = object;
  spawner.box = {{2, 0}, {2, 1}};
  spawner.spawns = true;
  add(LayerKind::objects).objects = {object, spawner};
  add(LayerKind::decorations).decorations = {{tile(white_red), {.horizontal = true}, {4, 0}},
                                             {tile(blinking), {}, {5, 0}}};
  CHECK(shown({}, 5) == "ww..rw");
  CHECK(shown({}, 6) == "gg..rg");
  CHECK(shown({}, 9) == "ww..rw");
  CHECK(rows_of(*exported()) == Rows{"wwwwrw"});
}

TEST_CASE_METHOD(Stage, "a tile may be scaled to its cell, with or without its shape") {
  room.cell_width = 6;
  tileset.fits_grid = true;
  add({white_red});
  CHECK(shown() == "wwwrrr");
  CHECK(rows_of(*exported()) == Rows{"wwwrrr"});
  tileset.keeps_aspect = true;
  CHECK(shown() == "..wr..");
}

TEST_CASE_METHOD(Stage, "only what is in view is drawn, and nothing is allocated for it") {
  Layer& layer = add(LayerKind::tiles);
  layer.area = {-500, -500, 1000, 1000};
  layer.cells.assign(1'000'000, {white});
  kiln::detail::Gallery gallery;
  REQUIRE(gallery.load(room));
  const auto stamps_in = [&](Rect area) {
    int count = 0;
    each_stamp(gallery, room, layer, {area}, [&](const kiln::detail::Stamp&) { ++count; });
    return count;
  };
  CHECK(stamps_in({{-10, 7}, {20, 5}}) == 100);
  REQUIRE(kiln::detail::start_counting_allocations());
  const auto before = kiln::detail::allocations_so_far();
  const int at_the_edge = stamps_in({{498, -503}, {20, 5}});
  const auto after = kiln::detail::allocations_so_far();
  CHECK(at_the_edge == 4);
  CHECK(after == before);
  CHECK(stamps_in({{1e30F, -1e30F}, {20, 5}}) == 0);
}

TEST_CASE_METHOD(Stage, "a tool can zoom, draw one tile and borrow its texture") {
  SDL_RenderSetScale(renderer.get(), 2, 1);
  add({white_red, 0, white});
  add({0, 0, green}).blend = Blend::multiply;
  CHECK(drawn() == "wwrrgg");
  REQUIRE(scenery.draw(room, Decoration{tile(green), {}, {11, 0}}, {{{10, 0}, {3, 1}}}));
  SDL_RenderFlush(renderer.get());
  CHECK(rows_of(*surface) == Rows{"wwgggg"});

  int width = 0;
  SDL_QueryTexture(scenery.texture(room, *tile(red)).value(), nullptr, nullptr, &width, nullptr);
  CHECK(width == 3);
}

TEST_CASE_METHOD(Stage, "layers have every blend mode, in a window and in a picture") {
  // Worked out from the W3C's formulas, for 0x40c080 under 0xcc3399.
  const auto [blend, expected] =
      GENERATE(table<Blend, std::uint32_t>({{Blend::normal, 0xcc3399},
                                            {Blend::add, 0xfff3ff},
                                            {Blend::multiply, 0x33264d},
                                            {Blend::screen, 0xd9cdcc},
                                            {Blend::overlay, 0x669a99},
                                            {Blend::darken, 0x403380},
                                            {Blend::lighten, 0xccc099},
                                            {Blend::color_dodge, 0xfff0ff},
                                            {Blend::color_burn, 0x10002b},
                                            {Blend::hard_light, 0xb34d99},
                                            {Blend::soft_light, 0x66a48b},
                                            {Blend::difference, 0x8c8d19},
                                            {Blend::exclusion, 0xa6a67f}}));
  reload(png_of({0x40c080, 0xcc3399, 0}));
  add({1, 1});
  add({2}).blend = blend;
  drawn();
  const auto picture = exported();
  for (const SDL_Surface* result : {surface.get(), picture.get()}) {
    const auto* pixels = static_cast<const std::uint32_t*>(result->pixels);
    CHECK((pixels[0] & 0xffffffU) == expected);
    CHECK((pixels[1] & 0xffffffU) == 0x40c080);
  }
}

TEST_CASE_METHOD(Stage, "an image that cannot be decoded is an error at first, even if unused") {
  reload(GENERATE(as<std::string>{}, "", "not an image", png_of({1, 2, 3}).substr(0, 45)));
  CHECK(shown().starts_with("cannot decode tiles.png: "));
  CHECK(kiln::detail::room_png(room).error().message().starts_with("cannot decode tiles.png: "));
}

TEST_CASE_METHOD(Stage, "textures follow a reload, and outlast a bad one with a message") {
  const CapturedErrors errors;
  add({white, red, green});
  CHECK(drawn() == "wrg...");
  reload(png_of({0x0000ff, 0xffffff, 0xff0000}));
  CHECK(drawn() == "bwr...");
  CHECK(errors.text.str().empty());

  reload("half saved");
  add({0, 0, 0, white});
  CHECK(drawn() == "bwrb..");
  const std::string message = errors.text.str();
  CHECK(message.starts_with("warning: cannot decode tiles.png: "));
  CHECK(message.ends_with("; keeping the old image\n"));
  CHECK(drawn() == "bwrb..");
  CHECK(errors.text.str() == message);

  reload(png_of({0x00ff00}));  // too small for two of its tiles
  CHECK(drawn() == "g..g..");
  images[0].name = "new.png";
  reload("half saved");
  CHECK(drawn() == "......");
  CHECK(errors.text.str().ends_with("; leaving it out\n"));
}

TEST_CASE_METHOD(Stage, "a room too large for a picture is refused") {
  room.bounds.size = {65535, 1};
  CHECK(exported()->w == 65535);
  room.bounds.size = {65536, 1};
  if (const auto png = kiln::detail::room_png(room)) {
    CHECK(exported()->w == 65536);
  } else {  // This SDL2_image has no libpng.
    CHECK(png.error().message().ends_with("65535 pixels on a side"));
  }
  room.bounds.size = GENERATE(Vec2{65537, 1}, Vec2{16384, 16385});
  CHECK(kiln::detail::room_png(room).error().message().ends_with(
      " pixels, but a picture has at most 65536 on a side and 268435456 in all"));
}
