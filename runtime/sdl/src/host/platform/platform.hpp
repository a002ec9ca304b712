// What differs between a desktop and a browser. The build takes desktop.cpp or browser.cpp.
#pragma once

#include <kiln/result.hpp>

#include <chrono>
#include <string>

namespace kiln::detail {

#ifdef __EMSCRIPTEN__
inline constexpr bool in_browser = true;
#else
inline constexpr bool in_browser = false;
#endif

/// Makes ready the folder where this user's files of a game are kept, and gives its path.
Result<std::string> open_data_folder(const std::string& name);

/// Whether a window can use every pixel of a dense display.
bool can_draw_densely();

/// Returns when the next frame is due: at `earliest`, or in a browser when the browser asks for it.
void await_frame(std::chrono::steady_clock::time_point earliest);

}  // namespace kiln::detail
