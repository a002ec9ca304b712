#include <kiln/detail/io/console.hpp>

#include <algorithm>
#include <memory>

#include "windows_api.hpp"

namespace kiln::detail::io {
namespace {

/// A console outlives the program, and so gets its own code page back.
class Utf8Console {
 public:
  Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
  Utf8Console(const Utf8Console&) = delete;
  Utf8Console& operator=(const Utf8Console&) = delete;
  ~Utf8Console() { SetConsoleOutputCP(before_); }

 private:
  UINT before_ = GetConsoleOutputCP();
};

}  // namespace

std::vector<std::string> utf8_arguments(std::span<const char* const> argv) {
  static const Utf8Console console;
  int count = 0;
  const std::unique_ptr<wchar_t*, decltype(&LocalFree)> line{
      CommandLineToArgvW(GetCommandLineW(), &count), &LocalFree};
  std::span<wchar_t* const> unread{line.get(), static_cast<std::size_t>(count)};

  // The caller may have dropped some arguments, or added its own, which are UTF-8 already.
  std::vector<std::string> arguments{argv.begin(), argv.end()};
  for (std::string& argument : arguments) {
    const auto original = std::ranges::find_if(
        unread, [&](const wchar_t* word) { return narrowed(word, CP_ACP) == argument; });
    if (original == unread.end()) continue;
    argument = narrowed(*original, CP_UTF8);
    unread = {original + 1, unread.end()};
  }
  return arguments;
}

void alert_if_unseen(std::string_view title, std::string_view message) {
  if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN) return;
  MessageBoxW(nullptr, widened(message).c_str(), widened(title).c_str(), MB_OK | MB_ICONERROR);
}

}  // namespace kiln::detail::io
