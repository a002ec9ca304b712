#include <kiln/detail/host/screenshot.hpp>

namespace kiln::detail {

Result<Owned<SDL_Surface>> take_screenshot(sdl::Game& game, const sdl::Settings& settings) {
  const SDL_Rect place{0, 0, settings.width * settings.scale, settings.height * settings.scale};
  Owned<SDL_Surface> surface{
      SDL_CreateRGBSurfaceWithFormat(0, place.w, place.h, 32, SDL_PIXELFORMAT_RGB888)};
  if (!surface) return sdl_error("take a screenshot");
  const Owned<SDL_Renderer> renderer{SDL_CreateSoftwareRenderer(surface.get())};
  if (!renderer) return sdl_error("take a screenshot");

  auto painter = painter_for(game, settings, *renderer);
  if (!painter) return painter.error();
  const auto draw = [&](sdl::Canvas& canvas) { game.draw(canvas); };
  if (const auto done = painter->paint(draw, place); !done) return done.error();
  SDL_RenderFlush(renderer.get());
  return surface;
}

}  // namespace kiln::detail
