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
  // Room for a picture that does not compress at all.
  const auto row_size = static_cast<std::size_t>(surface.w) * 5 + 1;
  std::string bytes(row_size * static_cast<std::size_t>(surface.h) + 1024, '\0');
  SDL_RWops* stream = SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size()));
  if (stream == nullptr) return sdl_error("encode the screenshot");
  const bool encoded = IMG_SavePNG_RW(&surface, stream, 0) == 0;
  bytes.resize(static_cast<std::size_t>(SDL_RWtell(stream)));
  SDL_RWclose(stream);
  if (!encoded) return sdl_error("encode the screenshot");
  return bytes;
}

}  // namespace kiln::detail
