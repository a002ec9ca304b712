// Takes the place of kiln::inspect in a game, and plays it in its window: it presses keys at
// random, and meddles with the world between ticks. The game's --seed is also the bot's.
#include <kiln/detail/host/overlay.hpp>
#include <kiln/inspector.hpp>

#include <SDL.h>

#include "meddler.hpp"

#include <array>
#include <cstdlib>
#include <iostream>
#include <optional>

namespace kiln {

class detail::InspectorOverlay final : public Overlay {
 public:
  explicit InspectorOverlay(sdl::Host& host) : host_{host} { attach(host, this); }

  Result<void> open(SDL_Window& /*window*/, SDL_Renderer& /*renderer*/,
                    const sdl::Settings& /*settings*/, bool /*asked*/) override {
    dice_ = Random{host_.seed()};
    meddler_.emplace(*state_of(host_).timeline, host_.seed());
    return {};
  }

  /// A run in which the bot did next to nothing proves nothing.
  void close() override {
    std::cout << ticks_ << " ticks, " << meddler_->edits() << " edits\n";
    if (meddler_->edits() * 100 < ticks_) std::abort();
    meddler_.reset();
  }

  bool handle(const SDL_Event& /*event*/) override { return false; }
  void reserve(SDL_Rect& /*area*/) override {}

  int ticks_to_run(int /*due*/) override {
    for (int count = 0; count < 4; ++count) press_or_release();
    ticks_left_ = dice_.between(1, 60);
    return ticks_left_;
  }

  void after_tick(std::uint64_t /*allocations*/) override {
    ++ticks_;
    state_of(host_).quit = false;  // The bot may have chosen that from a menu.
    // The panel edits between frames, so the game must also draw an edit that no tick has seen.
    if (--ticks_left_ == 0 || dice_.below(20) == 0) meddler_->meddle();
  }

  void draw() override {}

 private:
  void press_or_release() {
    static constexpr std::array keys{SDLK_UP,    SDLK_DOWN,  SDLK_LEFT,   SDLK_RIGHT,
                                     SDLK_w,     SDLK_a,     SDLK_d,      SDLK_m,
                                     SDLK_SPACE, SDLK_SPACE, SDLK_PERIOD, SDLK_RETURN};
    const SDL_Keycode key = keys.at(dice_.below(keys.size()));
    const bool down = dice_.below(2) == 0;
    SDL_Event event{};
    event.key.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.state = down ? SDL_PRESSED : SDL_RELEASED;
    event.key.keysym.sym = key;
    event.key.keysym.scancode = SDL_GetScancodeFromKey(key);
    SDL_PushEvent(&event);
  }

  sdl::Host& host_;
  Random dice_;
  std::optional<meddling::Meddler> meddler_;
  std::uint64_t ticks_ = 0;
  int ticks_left_ = 0;  // in this frame
};

void Inspector::attach(sdl::Host& host, detail::Core*& /*core*/, const Rewind& /*rewind*/) {
  overlay_ = new detail::InspectorOverlay{host};
}

Inspector::~Inspector() { delete overlay_; }

}  // namespace kiln
