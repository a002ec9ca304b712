#include <kiln/detail/io/file.hpp>

#include <kiln/detail/io/whole_file.hpp>

#include <algorithm>

#include "file_names.hpp"
#include "windows_api.hpp"

namespace kiln::detail::io {
namespace {

constexpr std::size_t longest_path = 4096;
constexpr std::size_t longest_message = 160;
constexpr ULONGLONG patience_ms = 2000;
constexpr std::size_t longest_transfer = std::size_t{1} << 24;

/// The end of some UTF-16, as much as an Error has room for, in UTF-8.
class ShortText {
 public:
  explicit ShortText(std::wstring_view text) {
    text.remove_prefix(text.size() - std::min(text.size(), longest_message));
    size_ = WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), bytes_,
                                sizeof bytes_, nullptr, nullptr);
  }

  [[nodiscard]] std::string_view view() const { return {bytes_, static_cast<std::size_t>(size_)}; }

 private:
  char bytes_[3 * longest_message];
  int size_;
};

/// Why the last call failed. A missing file is told in the same words as on other systems.
Error last_error() {
  const DWORD code = GetLastError();
  if (code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND)
    return Error{"No such file or directory"};
  wchar_t text[longest_message];
  const DWORD flags =
      FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
  const DWORD length = FormatMessageW(flags, nullptr, code, 0, text, longest_message, nullptr);
  return Error{ShortText{{text, length}}.view(), "(error ", code, ")"};
}

Error failed(std::string_view step) { return Error{step, ": ", last_error().message()}; }

/// Repeats a call for a while if another program has the file open, as a virus scanner does just
/// after each save.
bool patiently(FunctionRef<bool()> attempt, DWORD busy) {
  for (const ULONGLONG start = GetTickCount64(); !attempt(); Sleep(1)) {
    const DWORD code = GetLastError();
    const bool is_busy = code == ERROR_SHARING_VIOLATION || code == busy;
    if (!is_busy || GetTickCount64() - start > patience_ms) return false;
  }
  return true;
}

class OpenFile {
 public:
  OpenFile(const wchar_t* name, DWORD access, DWORD sharing, DWORD creation) {
    const auto open = [&] {
      handle_ =
          CreateFileW(name, access, sharing, nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
      return handle_ != INVALID_HANDLE_VALUE;
    };
    patiently(open, ERROR_DELETE_PENDING);
  }
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() {
    if (*this) CloseHandle(handle_);
  }

  explicit operator bool() const { return handle_ != INVALID_HANDLE_VALUE; }
  [[nodiscard]] HANDLE handle() const { return handle_; }

 private:
  HANDLE handle_ = INVALID_HANDLE_VALUE;
};

/// A path in UTF-16 that ends in a zero.
struct FileName {
  Result<void> assign(const Path& path, std::string_view suffix = {}) {
    if (path.narrow.size() + path.wide.size() + suffix.size() >= longest_path) {
      return Error{"the path is too long"};
    }
    std::size_t length = path.wide.copy(text, path.wide.size());
    if (!path.narrow.empty()) {
      length = static_cast<std::size_t>(
          MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path.narrow.data(),
                              static_cast<int>(path.narrow.size()), text, int{longest_path}));
      if (length == 0) return Error{"its name is not UTF-8"};
    }
    if (length == 0 || std::find(text, text + length, L'\0') != text + length) {
      return Error{"that is no file name"};
    }
    *std::copy(suffix.begin(), suffix.end(), text + length) = L'\0';
    return {};
  }

  [[nodiscard]] bool has(DWORD attribute) const {
    const DWORD attributes = GetFileAttributesW(text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
  }

  wchar_t text[longest_path];
};

DWORD next_transfer(std::size_t left) {
  return static_cast<DWORD>(std::min(left, longest_transfer));
}

Result<void> write_draft(const OpenFile& draft, FunctionRef<void(Write)> produce) {
  Result<void> result;
  produce([&](std::span<const std::byte> bytes) {
    while (result && !bytes.empty()) {
      DWORD written = 0;
      if (WriteFile(draft.handle(), bytes.data(), next_transfer(bytes.size()), &written, nullptr) &&
          written != 0) {
        bytes = bytes.subspan(written);
      } else {
        result = failed("writing failed");
      }
    }
  });
  if (result && !FlushFileBuffers(draft.handle())) return failed("writing it to the disk failed");
  return result;
}

/// Renames the draft while it is still open, so that nobody can write it in between.
Result<void> rename_draft(const OpenFile& draft, const FileName& target) {
  struct {
    FILE_RENAME_INFO info;
    wchar_t rest_of_name[longest_path];
  } request{};
  const DWORD length = GetFullPathNameW(target.text, longest_path, request.info.FileName, nullptr);
  if (length == 0 || length >= longest_path) return Error{"the path is too long"};
  request.info.ReplaceIfExists = TRUE;
  request.info.FileNameLength = length * DWORD{sizeof(wchar_t)};
  const auto rename = [&] {
    return SetFileInformationByHandle(draft.handle(), FileRenameInfo, &request, sizeof request) !=
           0;
  };
  if (!patiently(rename, ERROR_ACCESS_DENIED)) return failed("replacing it failed");
  return {};
}

}  // namespace

std::filesystem::path path_of(std::string_view utf8) { return widened(utf8); }

std::string utf8_of(const std::filesystem::path& path) { return narrowed(path.native(), CP_UTF8); }

Result<void> replace_file(const Path& path, FunctionRef<void(Write)> produce) {
  FileName target;
  FileName other;
  if (Result<void> named = target.assign(path); !named) return named;
  if (Result<void> named = other.assign(path, draft_suffix); !named) return named;
  if (target.has(FILE_ATTRIBUTE_DIRECTORY)) return Error{"that is not a file"};
  if (target.has(FILE_ATTRIBUTE_READONLY)) return Error{"the file is read-only"};

  // All who save to one path share one draft, and take turns, because only one can open it.
  const OpenFile draft{other.text, GENERIC_WRITE | DELETE, FILE_SHARE_READ, CREATE_ALWAYS};
  if (!draft) return failed("creating it failed");
  const Result<void> result =
      write_draft(draft, produce).and_then([&] { return rename_draft(draft, target); });
  if (!result) {
    FILE_DISPOSITION_INFO discard{TRUE};
    SetFileInformationByHandle(draft.handle(), FileDispositionInfo, &discard, sizeof discard);
    return result;
  }
  if (FlushFileBuffers(draft.handle())) return {};
  return failed("it is in place, but may not outlast a power cut");
}

Result<void> read_file(const Path& path, FunctionRef<Result<void>(std::uint64_t, Read)> consume) {
  FileName name;
  if (Result<void> named = name.assign(path); !named) return named;
  if (name.has(FILE_ATTRIBUTE_DIRECTORY)) return Error{"that is not a file"};
  const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  const OpenFile file{name.text, GENERIC_READ, sharing, OPEN_EXISTING};
  LARGE_INTEGER size;
  if (!file || !GetFileSizeEx(file.handle(), &size)) return last_error();

  const auto read = [&](std::span<std::byte> bytes) -> Result<void> {
    while (!bytes.empty()) {
      DWORD count = 0;
      if (!ReadFile(file.handle(), bytes.data(), next_transfer(bytes.size()), &count, nullptr)) {
        return failed("reading failed");
      }
      if (count == 0) return Error{"the file was truncated while it was read"};
      bytes = bytes.subspan(count);
    }
    return {};
  };
  return consume(static_cast<std::uint64_t>(size.QuadPart), read);
}

Error about(std::string_view action, const Path& path, const Error& cause) {
  if (path.wide.empty()) return about_name(action, path.narrow, cause);
  return about_name(action, ShortText{path.wide}.view(), cause);
}

}  // namespace kiln::detail::io
