#include "menu.hpp"

#include <kiln/detail/input/feeder.hpp>

#include "platform/platform.hpp"

#include <string>

namespace kiln::detail {

Menu::Menu(const sdl::Settings& settings, const Feeder* feeder, const Options& options)
    : settings_{&settings},
      feeder_{feeder},
      is_online_{options.is_online()},
      page_{settings.menus && options.is_open_ended() && !is_online_ ? Page::title : Page::none} {}

bool Menu::handle(const SDL_Event& event) {
  if (!settings_->menus) return false;
  if (event.type == SDL_CONTROLLERBUTTONDOWN) {
    has_pad_in_hand_ = true;
    const auto button = static_cast<SDL_GameControllerButton>(event.cbutton.button);
    return grant(wish_of(button), Control::pad_a + button);
  }
  if (event.type != SDL_KEYDOWN || event.key.repeat != 0) return false;
  has_pad_in_hand_ = false;
  return grant(wish_of(event.key.keysym), key_control(event.key.keysym.scancode));
}

Menu::Wish Menu::wish_of(const SDL_Keysym& key) {
  switch (key.sym) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
    case SDLK_SPACE: return Wish::play;
    case SDLK_ESCAPE: return Wish::pause;
    case SDLK_q: return Wish::quit;
    // A layout with no Latin letters has only the place of Q.
    default: return key.sym > 127 && key.scancode == SDL_SCANCODE_Q ? Wish::quit : Wish::none;
  }
}

Menu::Wish Menu::wish_of(SDL_GameControllerButton button) {
  switch (button) {
    case SDL_CONTROLLER_BUTTON_A: return Wish::play;
    case SDL_CONTROLLER_BUTTON_START: return Wish::play_or_pause;
    case SDL_CONTROLLER_BUTTON_BACK: return Wish::quit;
    default: return Wish::none;
  }
}

bool Menu::grant(Wish wish, Control control) {
  if (wish == Wish::none || has_quit()) return false;
  if (!is_open()) {
    const bool is_the_games = feeder_ != nullptr && feeder_->claims(control);
    if (is_the_games || wish == Wish::play || wish == Wish::quit) return false;
    page_ = Page::pause;
  } else if (wish == Wish::quit) {
    if (!in_browser) page_ = Page::quit;  // There, a game ends when its tab is closed.
  } else if (wish != Wish::pause || page_ == Page::pause) {
    page_ = Page::none;
  }
  return true;
}

void Menu::pause() {
  if (settings_->menus && page_ == Page::none) page_ = Page::pause;
}

std::optional<NoticeText> Menu::notice() const {
  if (!is_open()) return std::nullopt;
  std::string keys = has_pad_in_hand_ ? "Start" : "Enter";
  keys += page_ == Page::title ? " to play" : " to go on";
  if (!in_browser) keys += has_pad_in_hand_ ? ", Back to quit" : ", Q to quit";
  if (is_online_) return NoticeText{"Leave?", "An online match does not pause.\n" + keys};
  if (page_ == Page::pause) return NoticeText{"Paused", keys};
  const std::string help{settings_->help};
  return NoticeText{std::string{settings_->title}, help.empty() ? keys : help + "\n\n" + keys};
}

}  // namespace kiln::detail
