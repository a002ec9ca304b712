#include <kiln/detail/watch/process.hpp>

#include <kiln/detail/io/whole_file.hpp>

#include <system_error>

#include "stamp.hpp"

#define WIN32_LEAN_AND_MEAN
#if !defined(NOMINMAX)
#define NOMINMAX
#endif
#include <windows.h>

namespace kiln::detail::watch {
namespace {

HANDLE handle_of(std::intptr_t child) { return reinterpret_cast<HANDLE>(child); }

/// A Windows program splits its own command line, where backslashes matter only before a quote.
void append_quoted(std::string& line, std::string_view argument) {
  line += line.empty() ? "\"" : " \"";
  std::size_t backslashes = 0;
  for (const char letter : argument) {
    if (letter == '"') line.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    line += letter;
  }
  line.append(backslashes, '\\').push_back('"');
}

std::uint64_t joined(DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; }

FileTime ticks_of(FILETIME time) {
  return static_cast<FileTime>(joined(time.dwHighDateTime, time.dwLowDateTime));
}

}  // namespace

Result<void> Process::start(std::vector<std::string> arguments) {
  std::string line;
  for (const std::string& argument : arguments) append_quoted(line, argument);
  std::wstring wide_line = io::path_of(line).native();

  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
  startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  // A game that has no console must not flash one at each save.
  const DWORD flags = GetConsoleCP() == 0 ? CREATE_NO_WINDOW : 0;
  PROCESS_INFORMATION started{};
  if (!CreateProcessW(nullptr, wide_line.data(), nullptr, nullptr, TRUE, flags, nullptr, nullptr,
                      &startup, &started)) {
    const auto failure = static_cast<int>(GetLastError());
    return Error{"cannot run ", arguments[0], ": ", std::system_category().message(failure)};
  }
  CloseHandle(started.hThread);
  child_ = reinterpret_cast<std::intptr_t>(started.hProcess);
  return {};
}

void Process::stop() {
  if (!is_running()) return;
  const HANDLE child = handle_of(std::exchange(child_, 0));
  if (TerminateProcess(child, 1)) WaitForSingleObject(child, INFINITE);
  CloseHandle(child);
}

bool Process::is_running() {
  if (child_ != 0 && WaitForSingleObject(handle_of(child_), 0) != WAIT_TIMEOUT) {
    CloseHandle(handle_of(std::exchange(child_, 0)));
  }
  return child_ != 0;
}

int Process::own_id() { return static_cast<int>(GetCurrentProcessId()); }

FileTime file_time_now() {
  FILETIME now;
  GetSystemTimeAsFileTime(&now);
  return ticks_of(now);
}

// MinGW's std::filesystem gives whole seconds, which would miss the second of two quick saves.
Stamp Stamp::of(const std::filesystem::path& path) {
  WIN32_FILE_ATTRIBUTE_DATA file;
  if (!GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &file)) return {.time = -1};
  return {ticks_of(file.ftLastWriteTime), joined(file.nFileSizeHigh, file.nFileSizeLow)};
}

}  // namespace kiln::detail::watch
