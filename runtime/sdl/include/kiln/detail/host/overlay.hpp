#pragma once

#include <kiln/result.hpp>
#include <kiln/sdl/game.hpp>
#include <kiln/vec2.hpp>

#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming): these are SDL's names
struct SDL_Rect;
struct SDL_Renderer;
struct SDL_Window;
union SDL_Event;
// NOLINTEND(readability-identifier-naming)

namespace kiln::detail {

/// A tool that shares the game's window. A run with no window never calls it.
class Overlay {
 public:
  /// Called just before `Game::start`, if the overlay is attached by then.
  virtual void prepare() {}

  /// `asked` is whether the command line had `--inspect`. If this succeeds, `close` follows.
  virtual Result<void> open(SDL_Window& window, SDL_Renderer& renderer,
                            const sdl::Settings& settings, bool asked) = 0;
  virtual void close() = 0;

  /// Sees each event first. True keeps it from the game.
  virtual bool handle(const SDL_Event& event) = 0;

  /// How many ticks this frame runs, when the clock says `due`. Presses that it skips are dropped.
  virtual int ticks_to_run(int due) = 0;

  /// Follows each tick and its `Game::after_tick`, with the allocations made inside the tick.
  virtual void after_tick(std::uint64_t allocations) = 0;

  /// Narrows `area`, which starts as the renderer's whole output, to the part left for the game.
  virtual void reserve(SDL_Rect& area) = 0;

  /// Says where on the renderer's output the picture has just been put, and the view that it began
  /// with.
  virtual void note_picture(const SDL_Rect& /*place*/, Vec2 /*view*/) {}

  /// Draws over the window, after the game.
  virtual void draw() = 0;

 protected:
  ~Overlay() = default;
};

/// Call it before `run`, or from `Game::start`.
inline void attach(sdl::Host& host, Overlay* overlay) { state_of(host).overlay = overlay; }

}  // namespace kiln::detail
