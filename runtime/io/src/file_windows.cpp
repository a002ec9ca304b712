#include <kiln/detail/io/file.hpp>

#include <algorithm>

#include "file_names.hpp"
#include "windows_api.hpp"

namespace kiln::detail::io {
namespace {

constexpr std::size_t longest_path = 4096;
constexpr std::size_t longest_message = 160;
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

Error failed(std::string_view step) {
  const DWORD code = GetLastError();
  wchar_t text[longest_message];
  const DWORD flags =
      FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
  const DWORD length = FormatMessageW(flags, nullptr, code, 0, text, longest_message, nullptr);
  return Error{step, ": ", ShortText{{text, length}}.view(), "(error ", code, ")"};
}

class OpenFile {
 public:
  OpenFile(const wchar_t* name, DWORD access, DWORD sharing, DWORD creation)
      : handle_{CreateFileW(name, access, sharing, nullptr, creation, FILE_ATTRIBUTE_NORMAL,
                            nullptr)} {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() {
    if (*this) CloseHandle(handle_);
  }

  explicit operator bool() const { return handle_ != INVALID_HANDLE_VALUE; }
  [[nodiscard]] HANDLE handle() const { return handle_; }

 private:
  HANDLE handle_;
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
    }
    if (length == 0 || std::find(text, text + length, L'\0') != text + length) {
      return Error{"that is no file name"};
    }
    *std::copy(suffix.begin(), suffix.end(), text + length) = L'\0';
    return {};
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

}  // namespace

Result<void> replace_file(const Path& path, FunctionRef<void(Write)> produce) {
  FileName target;
  FileName other;
  if (Result<void> named = target.assign(path); !named) return named;
  if (Result<void> named = other.assign(path, draft_suffix); !named) return named;

  Result<void> result;
  {
    // While it is open, nobody else can write or rename it.
    const OpenFile draft{other.text, GENERIC_WRITE, 0, CREATE_ALWAYS};
    if (!draft) return failed("creating it failed");
    result = write_draft(draft, produce);
  }
  if (result &&
      !MoveFileExW(other.text, target.text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
    result = failed("replacing it failed");
  }
  if (!result) DeleteFileW(other.text);
  return result;
}

Result<void> read_file(const Path& path, FunctionRef<Result<void>(std::uint64_t, Read)> consume) {
  FileName name;
  if (Result<void> named = name.assign(path); !named) return named;
  const OpenFile file{name.text, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, OPEN_EXISTING};
  LARGE_INTEGER size;
  if (!file || !GetFileSizeEx(file.handle(), &size)) return failed("opening it failed");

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
