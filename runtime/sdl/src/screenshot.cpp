#include "screenshot.hpp"

#include "painter.hpp"

#include <SDL_image.h>

namespace kiln::detail {

Result<Owned<SDL_Surface>> take_screenshot(sdl::Game& game, const sdl::Settings& settings) {
  const SDL_Rect place{0, 0, settings.width * settings.scale, settings.height * settings.scale};
  Owned<SDL_Surface> surface{
      SDL_CreateRGBSurfaceWithFormat(0, place.w, place.h, 32, SDL_PIXELFORMAT_RGB888)};
  if (!surface) return sdl_error("take a screenshot");
  const Owned<SDL_Renderer> renderer{SDL_CreateSoftwareRenderer(surface.get())};
  if (!renderer) return sdl_error("take a screenshot");

  auto painter = Painter::create(*renderer, settings);
  if (!painter) return painter.error();
  if (const auto done = painter->paint(game, place); !done) return done.error();
  SDL_RenderFlush(renderer.get());
  return surface;
}

Result<std::string> encode_png(SDL_Surface& surface) {
  std::string bytes;
  SDL_RWops stream{};
  stream.hidden.unknown.data1 = &bytes;
  stream.seek = [](SDL_RWops*, Sint64, int) { return Sint64{-1}; };
  stream.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
    auto& written = *static_cast<std::string*>(self->hidden.unknown.data1);
    written.append(static_cast<const char*>(data), size * count);
    return count;
  };
  if (IMG_SavePNG_RW(&surface, &stream, 0) != 0) return sdl_error("encode the screenshot");
  return bytes;
}

}  // namespace kiln::detail
