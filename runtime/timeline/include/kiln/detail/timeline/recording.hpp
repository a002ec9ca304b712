// A recording and its file, which docs/recording-format.md specifies.
#pragma once

#include <kiln/detail/io/bytes.hpp>
#include <kiln/detail/timeline/frame.hpp>
#include <kiln/result.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::detail::timeline {

inline constexpr std::uint32_t format_version = 2;
inline constexpr std::size_t max_file_size = std::size_t{256} << 20U;
inline constexpr std::size_t max_frame_size = std::size_t{32} << 10U;
inline constexpr std::size_t max_sections = 64;
inline constexpr std::size_t file_header_size = 16;
inline constexpr std::size_t block_overhead = 12;

/// Bytes that a layer above keeps in a recording.
struct Section {
  std::string name;
  io::Bytes bytes;

  bool operator==(const Section&) const = default;
};

struct Recording {
  std::string game;          // the schema's namespace
  std::uint64_t tables = 0;  // a fingerprint of read-only data; zero for a schema that has none
  std::string layout;        // of a frame
  std::size_t frame_size = 0;
  std::uint64_t first_tick = 0;
  std::uint64_t first_hash = 0;
  std::vector<Section> sections;
  io::Bytes save;

  /// For each tick, how its frame differs from the last, and then the world's hash. The last hash
  /// is missing if that tick had not ended.
  io::Bytes log;
  std::uint64_t ticks = 0;

  /// Null if there is none.
  [[nodiscard]] const io::Bytes* section(std::string_view name) const;

  bool operator==(const Recording&) const = default;
};

/// A place in a recording's log, between two ticks.
struct Cursor {
  explicit Cursor(const Recording& recording);

  /// Steps over the next tick. It fails if the log is malformed there.
  bool advance(const Recording& recording);

  /// The tick must be within the recording.
  void seek(const Recording& recording, std::uint64_t to);

  std::uint64_t tick;
  std::size_t offset = 0;
  io::Bytes frame;                    // of the tick before this place
  std::optional<std::uint64_t> hash;  // of the world at this place
};

/// The two halves of a tick in a log. `before` becomes `frame`.
void log_frame(io::Bytes& log, std::span<std::byte> before, Frame frame);
void log_hash(io::Bytes& log, std::uint64_t hash);

/// Adds to `out` a block that will stand at `offset` in its file.
void append_block(io::Bytes& out, std::size_t offset, std::span<const std::byte> contents);

/// More blocks of the log may follow in an open file, and its last one may be cut short.
enum class Ending : std::uint8_t { closed, open };

io::Bytes encode(const Recording& recording, Ending ending = Ending::closed);

/// Zero for what is no recording. Version 1 is the SDL layer's.
std::uint32_t version_of(std::span<const std::byte> file);

/// Checks all but the save. `name` begins each message.
Result<Recording> decode(std::span<const std::byte> file, std::string_view name);

}  // namespace kiln::detail::timeline
