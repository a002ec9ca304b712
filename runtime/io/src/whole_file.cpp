#include <kiln/detail/io/whole_file.hpp>

#include <kiln/detail/io/file.hpp>

#include "file_names.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <random>

namespace kiln::detail::io {
namespace {

namespace fs = std::filesystem;

Result<void> naming(std::string_view action, std::string_view path, const Result<void>& outcome) {
  if (outcome) return {};
  return Error{"cannot ", action, " ", shorten_path(path), ": ", outcome.error().message()};
}

Result<void> refuse_folder(std::string_view path) {
  std::error_code ignored;
  if (fs::is_directory(path_of(path), ignored)) return Error{std::strerror(EISDIR)};
  return {};
}

Result<void> write_through(const fs::path& path, std::ios::openmode mode, std::string_view bytes) {
  std::ofstream file{path, mode | std::ios::binary};
  file << bytes;
  if (file) file.close();
  if (!file) return Error{std::strerror(errno)};
  return {};
}

/// A link to a file is followed, but /dev/stdout and its like stand for a stream that is open.
bool is_replaceable(std::string_view path) {
  std::error_code ignored;
  const fs::file_status named = fs::symlink_status(path_of(path), ignored);
  if (!fs::is_symlink(named)) return !fs::exists(named) || fs::is_regular_file(named);
  return fs::is_regular_file(path_of(path), ignored) && !path.starts_with("/dev/") &&
         !path.starts_with("/proc/");
}

Result<void> try_writing(std::string_view path) {
  fs::path file = path_of(path);
  std::error_code ignored;
  if (fs::is_regular_file(file, ignored)) {
    if (const Result<void> opened = write_through(file, std::ios::app, ""); !opened) return opened;
  }
  if (!is_replaceable(path) || fs::is_symlink(file, ignored)) return {};
  file.replace_filename(".kiln-" + std::to_string(std::random_device{}()) + ".tmp");
  const Result<void> created = write_through(file, std::ios::trunc, "");
  fs::remove(file, ignored);
  return created;
}

}  // namespace

std::string shorten_path(std::string_view path) {
  const std::string_view shown = end_of(path, 140);
  return std::string{shown == path ? "" : "..."}.append(shown);
}

Result<Bytes> read_whole(std::string_view path, std::size_t limit) {
  Bytes bytes;
  const auto keep = [&](std::uint64_t size, Read read) -> Result<void> {
    if (size > limit) return Error{"it has more than ", limit, " bytes"};
    bytes.resize(static_cast<std::size_t>(size));
    return read(bytes);
  };
  const Result<void> done = refuse_folder(path).and_then([&] { return read_file(path, keep); });
  return naming("read", path, done).transform([&] { return std::move(bytes); });
}

Result<void> write_whole(std::string_view path, std::span<const std::byte> bytes) {
  const Result<void> done = is_replaceable(path)
                                ? replace_file(path, [&](Write write) { write(bytes); })
                                : write_through(path_of(path), std::ios::trunc, text_of(bytes));
  return naming("write", path, done);
}

Result<void> check_writable(std::string_view path) {
  return naming("write", path, refuse_folder(path).and_then([&] { return try_writing(path); }));
}

}  // namespace kiln::detail::io
