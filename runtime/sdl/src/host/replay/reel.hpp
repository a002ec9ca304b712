#pragma once

#include <kiln/detail/host/tape.hpp>
#include <kiln/detail/timeline/recording.hpp>

#include <string>
#include <variant>
#include <vector>

namespace kiln::detail {

/// A recording of either version: a Tape from a game that takes an `Input`, or a timeline's own.
struct Reel {
  std::string name;  // for errors
  std::string title;
  sdl::Origin origin;
  std::uint64_t ticks;
  std::variant<Tape, timeline::Recording> contents;
};

Result<Reel> decode_reel(std::span<const std::byte> bytes, std::string_view name);
Result<Reel> open_reel(const std::string& path);

/// What the layer adds to a timeline's recording.
std::vector<timeline::Section> sections_for(std::string_view title, const sdl::Origin& origin);

}  // namespace kiln::detail
