#include <kiln/detail/host/files.hpp>

#include <kiln/detail/save/file.hpp>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>
#include <system_error>

namespace kiln::detail {
namespace {

namespace fs = std::filesystem;

Result<void> outcome(std::string_view path, const std::error_code& error) {
  if (!error) return {};
  return Error{"cannot write ", shorten_path(path), ": ", error.message()};
}

std::error_code write_bytes(const std::string& path, const char* mode,
                            std::span<const std::byte> bytes) {
  std::FILE* file = std::fopen(path.c_str(), mode);
  if (file == nullptr) return {errno, std::generic_category()};
  const bool written =
      bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  const int write_error = errno;
  if (std::fclose(file) != 0) return {errno, std::generic_category()};
  return {written ? 0 : write_error, std::generic_category()};
}

/// A link to a file is followed, but /dev/stdout and its like stand for a stream that is open.
bool is_replaceable(const std::string& path) {
  std::error_code ignored;
  const fs::file_status named = fs::symlink_status(path, ignored);
  if (!fs::is_symlink(named)) return !fs::exists(named) || fs::is_regular_file(named);
  return fs::is_regular_file(path, ignored) && !path.starts_with("/dev/") &&
         !path.starts_with("/proc/");
}

std::string draft_beside(const std::string& path) {
  const std::string name = ".kiln-" + std::to_string(std::random_device{}()) + ".tmp";
  return fs::path{path}.replace_filename(name).string();
}

}  // namespace

std::string shorten_path(std::string_view path) {
  constexpr std::size_t shown = 140;
  if (path.size() <= shown) return std::string{path};
  return std::string{"..."}.append(path.substr(path.size() - shown));
}

Result<void> check_writable(const std::string& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) {
    return outcome(path, std::make_error_code(std::errc::is_a_directory));
  }
  if (fs::is_regular_file(path, ignored)) {
    if (const std::error_code error = write_bytes(path, "ab", {})) return outcome(path, error);
  }
  if (!is_replaceable(path) || fs::is_symlink(path, ignored)) return {};
  const std::string draft = draft_beside(path);
  const std::error_code error = write_bytes(draft, "wb", {});
  fs::remove(draft, ignored);
  return outcome(path, error);
}

Result<void> write_file(const std::string& path, std::string_view bytes) {
  return write_file(path, std::as_bytes(std::span{bytes}));
}

Result<void> write_file(const std::string& path, std::span<const std::byte> bytes) {
  if (!is_replaceable(path)) return outcome(path, write_bytes(path, "wb", bytes));
  const Result<void> replaced = save::replace_file(path, [&](save::Write write) { write(bytes); });
  if (replaced) return {};
  return Error{"cannot write ", shorten_path(path), ": ", replaced.error().message()};
}

Result<std::vector<std::byte>> read_bytes(const std::string& path, std::size_t limit) {
  const std::string failure = "cannot read " + shorten_path(path) + ": ";
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) return Error{failure, error.message()};
  if (size > limit) return Error{failure, "it has more than ", limit, " bytes"};
  std::vector<std::byte> bytes(size);
  std::ifstream file{path, std::ios::binary};
  if (file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
    return bytes;
  }
  return Error{failure, std::generic_category().message(errno)};
}

}  // namespace kiln::detail
