#include <kiln/detail/io/file.hpp>

#include <kiln/detail/io/whole_file.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "file_names.hpp"

namespace kiln::detail::io {
namespace {

using FileStatus = struct stat;

Error failed(std::string_view step) { return Error{step, ": ", std::strerror(errno)}; }

template <class Call>
auto uninterrupted(Call call) {
  auto result = call();
  while (result < 0 && errno == EINTR) result = call();
  return result;
}

class Descriptor {
 public:
  Descriptor() = default;
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(); }

  bool open(const char* path, int flags) {
    close();
    number_ = uninterrupted([&] { return ::open(path, flags | O_CLOEXEC | O_NONBLOCK, 0666); });
    return number_ >= 0;
  }

  [[nodiscard]] int number() const { return number_; }

  /// Waits until the disk has it.
  [[nodiscard]] bool sync() const {
#if defined(F_FULLFSYNC)
    if (::fcntl(number_, F_FULLFSYNC) == 0) return true;
#endif
    return uninterrupted([&] { return ::fsync(number_); }) == 0;
  }

 private:
  void close() {
    if (number_ >= 0) ::close(std::exchange(number_, -1));
  }

  int number_ = -1;
};

/// A path that ends in a zero.
struct FileName {
  Result<void> assign(std::string_view path, std::string_view suffix = {}) {
    if (path.empty() || path.find('\0') != std::string_view::npos) {
      return Error{"that is no file name"};
    }
    if (path.size() + suffix.size() >= sizeof text) return Error{"the path is too long"};
    path.copy(text, path.size());
    text[path.size() + suffix.copy(text + path.size(), suffix.size())] = '\0';
    return {};
  }

  char text[PATH_MAX];
};

/// All who save to one path share one draft, so that crashes leave no more than that behind. They
/// take turns through a lock, and whoever waited finds that the draft has since been renamed.
Result<void> open_draft(Descriptor& draft, const char* name) {
  for (;;) {
    if (!draft.open(name, O_WRONLY | O_CREAT | O_NOFOLLOW)) return failed("creating it failed");
    if (uninterrupted([&] { return ::flock(draft.number(), LOCK_EX); }) != 0) return {};
    FileStatus held{};
    FileStatus named{};
    if (::fstat(draft.number(), &held) != 0) return failed("creating it failed");
    if (::lstat(name, &named) != 0) {
      if (errno != ENOENT) return failed("creating it failed");
    } else if (held.st_dev == named.st_dev && held.st_ino == named.st_ino) {
      return {};
    }
  }
}

Result<void> write_draft(const Descriptor& draft, FunctionRef<void(Write)> produce) {
  if (uninterrupted([&] { return ::ftruncate(draft.number(), 0); }) != 0) {
    return failed("writing failed");
  }
  Result<void> result;
  produce([&](std::span<const std::byte> bytes) {
    while (result && !bytes.empty()) {
      const ssize_t written =
          uninterrupted([&] { return ::write(draft.number(), bytes.data(), bytes.size()); });
      if (written > 0) {
        bytes = bytes.subspan(static_cast<std::size_t>(written));
      } else {
        result = written < 0 ? failed("writing failed") : Error{"the disk takes no more"};
      }
    }
  });
  if (result && !draft.sync()) return failed("writing it to the disk failed");
  return result;
}

/// A rename lasts only once its folder is on the disk. Not every folder lets itself be synced.
Result<void> sync_folder_of(FileName& file) {
  char* const slash = std::strrchr(file.text, '/');
  if (slash != nullptr) slash[1] = '\0';
  Descriptor folder;
  if (folder.open(slash != nullptr ? file.text : ".", O_RDONLY) && folder.sync()) return {};
  if (errno == EINVAL || errno == EACCES) return {};
  return failed("it is in place, but may not outlast a power cut");
}

}  // namespace

std::filesystem::path path_of(std::string_view utf8) { return utf8; }

std::string utf8_of(const std::filesystem::path& path) { return path.native(); }

Result<void> replace_file(const Path& path, FunctionRef<void(Write)> produce) {
  FileName target;
  FileName other;
  if (Result<void> named = target.assign(path.narrow); !named) return named;

  FileStatus old{};
  const bool exists = ::stat(target.text, &old) == 0;
  if (exists) {
    if (!S_ISREG(old.st_mode)) return Error{"that is not a file"};
    if (::access(target.text, W_OK) != 0) return Error{std::strerror(errno)};
    if (::realpath(target.text, other.text) != nullptr) target = other;  // a link stays a link
  }

  if (Result<void> named = other.assign(target.text, draft_suffix); !named) return named;
  Descriptor draft;
  if (Result<void> opened = open_draft(draft, other.text); !opened) return opened;
  if (exists) ::fchmod(draft.number(), (old.st_mode & 0777) | S_IWUSR);

  Result<void> result = write_draft(draft, produce);
  if (result && ::rename(other.text, target.text) != 0) result = failed("replacing it failed");
  if (result) return sync_folder_of(target);
  ::unlink(other.text);
  return result;
}

Result<void> read_file(const Path& path, FunctionRef<Result<void>(std::uint64_t, Read)> consume) {
  FileName name;
  if (Result<void> named = name.assign(path.narrow); !named) return named;
  Descriptor file;
  FileStatus status{};
  if (!file.open(name.text, O_RDONLY) || ::fstat(file.number(), &status) != 0) {
    return Error{std::strerror(errno)};
  }
  if (!S_ISREG(status.st_mode)) return Error{"that is not a file"};

  const auto read = [&](std::span<std::byte> bytes) -> Result<void> {
    while (!bytes.empty()) {
      const ssize_t count =
          uninterrupted([&] { return ::read(file.number(), bytes.data(), bytes.size()); });
      if (count < 0) return failed("reading failed");
      if (count == 0) return Error{"the file was truncated while it was read"};
      bytes = bytes.subspan(static_cast<std::size_t>(count));
    }
    return {};
  };
  return consume(static_cast<std::uint64_t>(status.st_size), read);
}

Error about(std::string_view action, const Path& path, const Error& cause) {
  return about_name(action, path.narrow, cause);
}

}  // namespace kiln::detail::io
