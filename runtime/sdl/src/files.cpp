#include "files.hpp"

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

std::error_code write_bytes(const std::string& path, const char* mode, std::string_view bytes) {
  std::FILE* file = std::fopen(path.c_str(), mode);
  if (file == nullptr) return {errno, std::generic_category()};
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  const int write_error = errno;
  if (std::fclose(file) != 0) return {errno, std::generic_category()};
  return {written ? 0 : write_error, std::generic_category()};
}

bool is_replaceable(const fs::file_status& status) {
  return !fs::exists(status) || fs::is_regular_file(status);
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
    if (const std::error_code error = write_bytes(path, "ab", "")) return outcome(path, error);
  }
  if (!is_replaceable(fs::symlink_status(path, ignored))) return {};
  const std::string draft = draft_beside(path);
  const std::error_code error = write_bytes(draft, "wb", "");
  fs::remove(draft, ignored);
  return outcome(path, error);
}

Result<void> write_file(const std::string& path, std::string_view bytes) {
  std::error_code ignored;
  if (!is_replaceable(fs::symlink_status(path, ignored))) {
    return outcome(path, write_bytes(path, "wb", bytes));
  }
  const std::string draft = draft_beside(path);
  std::error_code error = write_bytes(draft, "wb", bytes);
  if (!error) fs::rename(draft, path, error);
  if (error) fs::remove(draft, ignored);
  return outcome(path, error);
}

Result<void> write_file(const std::string& path, std::span<const std::byte> bytes) {
  return write_file(path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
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
