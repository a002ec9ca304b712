#pragma once

// Version 1 of the recording's file, as docs/replays.md describes it.

#include <kiln/detail/io/byte_reader.hpp>
#include <kiln/result.hpp>
#include <kiln/sdl/host.hpp>
#include <kiln/sdl/input.hpp>

#include <string>

namespace kiln::detail {

struct Tape {
  static constexpr std::uint32_t version = 1;
  static constexpr std::size_t header_size = 20;
  static constexpr std::size_t max_size = std::size_t{256} << 20U;
  static constexpr std::uint64_t max_ticks = 1'000'000'000;

  std::string title{};
  sdl::Origin origin{};
  std::uint64_t hash_interval = 1;
  std::uint64_t ticks = 0;
  io::Bytes inputs{};                   // runs, as they are in the file
  std::vector<std::uint64_t> hashes{};  // at the start, at each interval, and at the end

  friend bool operator==(const Tape&, const Tape&) = default;
};

/// Ticks in a row that have the same input.
struct InputRun {
  sdl::Input input{};
  std::uint64_t ticks = 0;

  /// Appends what differs from the run before.
  void write(io::Bytes& bytes, const sdl::Input& before) const;

  /// Becomes the next run.
  void read_next(io::ByteReader& in);
};

Result<io::Bytes> encode_tape(const Tape& tape);

/// Checks all of it, so that playing cannot fail on it later. Errors call it `name`.
Result<Tape> decode_tape(std::span<const std::byte> bytes, std::string_view name);

}  // namespace kiln::detail
