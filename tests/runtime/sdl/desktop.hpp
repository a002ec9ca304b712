#pragma once

#include <kiln/detail/io/bytes.hpp>
#include <kiln/detail/sdl_handles.hpp>

#include "terminal.hpp"
#include "toy.hpp"

using kiln::detail::io::bytes_of;

inline void put_file(const std::filesystem::path& path, std::string_view text) {
  std::filesystem::create_directories(std::filesystem::absolute(path).parent_path());
  std::ofstream{path, std::ios::binary} << text;
}

inline void tap(SDL_Scancode place, SDL_Keycode key, Uint16 modifiers = KMOD_NONE) {
  for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
    SDL_Event event{};
    event.key.type = type;
    event.key.keysym = {place, key, modifiers, 0};
    SDL_PushEvent(&event);
  }
}

/// A window that shows nothing, and a user whose data is in the test's folder.
struct Desktop : Terminal {
  Desktop() {
    SDL_setenv("XDG_DATA_HOME", (folder / "home").string().c_str(), 1);
    settings.ticks_per_second = 600;
  }

  int in_window(Toy& game, const std::vector<const char*>& arguments) {
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
    return launch(game, arguments);
  }

  Toy toy;
  Toy again;
};
