// What a program is told by whoever starts it, and how it answers.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::detail::io {

/// `main`'s arguments as UTF-8. Windows gives them in a code page that lacks most letters, so there
/// they are read again from the command line, and the console is asked to show UTF-8.
[[nodiscard]] std::vector<std::string> utf8_arguments(std::span<const char* const> argv);

/// Shows a message in a box if nobody could read it on standard error, as in a Windows program that
/// has no console.
void alert_if_unseen(std::string_view title, std::string_view message);

}  // namespace kiln::detail::io
