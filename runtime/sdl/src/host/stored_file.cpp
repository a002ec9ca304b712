#include "stored_file.hpp"

#include <kiln/detail/io/whole_file.hpp>

#include <iostream>
#include <string>
#include <utility>

namespace kiln::detail {
namespace {

namespace fs = std::filesystem;

bool is_taken(const fs::path& path) {
  std::error_code unknown;
  return fs::exists(fs::symlink_status(path, unknown));
}

/// Renames `save` to the first free name of `save.bad-1`, `save.bad-2` and so on.
Result<void> set_aside(const fs::path& path) {
  fs::path aside = path;
  for (int number = 1; is_taken(aside); ++number) {
    aside.replace_extension("bad-" + std::to_string(number));
  }
  std::error_code error;
  if (aside != path) fs::rename(path, aside, error);
  if (error) return Error{"cannot set aside ", io::utf8_of(path), ": ", error.message()};
  return {};
}

}  // namespace

StoredFile::StoredFile(HostState& host) : host_{&host} {
  if (host.data_folder.empty() || host.connection) return;
  path_ = io::path_of(host.data_folder) / "save";
  as_found_ = is_taken(path_);
  if (!as_found_) return;
  if (auto bytes = io::read_whole(io::utf8_of(path_), max_stored_size)) {
    host.origin.stored = std::move(*bytes);
  } else {
    std::cerr << "warning: " << bytes.error() << '\n';
    host.read_error = bytes.error();
    host.origin.stored.emplace();
    host.rejected = true;
  }
}

void StoredFile::flush() {
  const auto& stored = host_->origin.stored;
  if (!std::exchange(host_->unwritten, false) || !stored || path_.empty()) return;
  if (host_->spares_stored_file) {
    std::cerr << "warning: the inspector has changed the game, so this run saves nothing more\n";
    path_.clear();
    return;
  }
  const Result<void> written = write(*stored);
  if (written) {
    host_->store_error.reset();
    return;
  }
  if (host_->store_error != written.error()) std::cerr << "warning: " << written.error() << '\n';
  host_->store_error = written.error();
}

Result<void> StoredFile::write(std::span<const std::byte> bytes) {
  if (bytes.size() > max_stored_size) {
    return Error{"a stored file is at most ", max_stored_size, " bytes, not ", bytes.size()};
  }
  if (as_found_ && host_->rejected) {
    if (const auto moved = set_aside(path_); !moved) return moved;
  }
  std::error_code ignored;  // Writing gives the reason.
  fs::create_directories(path_.parent_path(), ignored);
  const Result<void> written = io::write_whole(io::utf8_of(path_), bytes);
  if (written) as_found_ = false;
  return written;
}

}  // namespace kiln::detail
