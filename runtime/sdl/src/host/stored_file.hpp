#pragma once

#include <kiln/sdl/host.hpp>

#include <cstddef>
#include <filesystem>

namespace kiln::detail {

inline constexpr std::size_t max_stored_size = std::size_t{64} << 20U;

/// The file behind `Host::stored`, in the host's data folder. With no folder it does nothing, and
/// online too: that world is not the player's own, and every peer must start with the same.
class StoredFile {
 public:
  /// Reads the file into the host, if there is one.
  explicit StoredFile(HostState& host);

  /// Writes what the game has stored since the last call. A failure goes to `Host::store_error`.
  void flush();

 private:
  Result<void> write(std::span<const std::byte> bytes);

  HostState* host_;
  std::filesystem::path path_;
  bool as_found_ = false;  // the file on the disk is one that this run did not write
};

}  // namespace kiln::detail
