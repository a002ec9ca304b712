#include "platform.hpp"

#include <SDL.h>

#include <memory>
#include <thread>

namespace kiln::detail {

Result<std::string> open_data_folder(const std::string& name) {
  const std::unique_ptr<char, void (*)(void*)> path{SDL_GetPrefPath("", name.c_str()), SDL_free};
  if (!path) return Error{SDL_GetError()};
  return std::string{path.get()};
}

bool can_draw_densely() { return true; }

void await_frame(std::chrono::steady_clock::time_point earliest) {
  std::this_thread::sleep_until(earliest);
}

}  // namespace kiln::detail
