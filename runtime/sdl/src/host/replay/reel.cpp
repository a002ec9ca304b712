#include "reel.hpp"

#include <kiln/detail/io/byte_writer.hpp>
#include <kiln/detail/io/whole_file.hpp>

#include <utility>

namespace kiln::detail {
namespace {

constexpr const char* title_section = "sdl.title";
constexpr const char* seed_section = "sdl.seed";
constexpr const char* stored_section = "sdl.stored";

/// A timeline that recorded outside this layer left no sections, and so has the default origin.
Result<Reel> reel_of(timeline::Recording recording, std::string_view name) {
  std::string title;
  sdl::Origin origin;
  if (const io::Bytes* text = recording.section(title_section)) title = io::text_of(*text);
  if (const io::Bytes* stored = recording.section(stored_section)) origin.stored = *stored;
  if (const io::Bytes* seed = recording.section(seed_section)) {
    if (seed->size() != sizeof origin.seed)
      return Error{name, " is damaged: its seed is not a u64"};
    origin.seed = io::ByteReader{*seed}.get<std::uint64_t>();
  }
  const std::uint64_t ticks = recording.ticks;
  return Reel{std::string{name}, std::move(title), std::move(origin), ticks, std::move(recording)};
}

}  // namespace

Result<Reel> decode_reel(std::span<const std::byte> bytes, std::string_view name) {
  if (timeline::version_of(bytes) > Tape::version) {
    auto recording = timeline::decode(bytes, name);
    if (!recording) return recording.error();
    return reel_of(std::move(*recording), name);
  }
  return decode_tape(bytes, name).transform([&](const Tape& tape) {
    return Reel{std::string{name}, tape.title, tape.origin, tape.ticks, tape};
  });
}

Result<Reel> open_reel(const std::string& path) {
  return io::read_whole(path, Tape::max_size).and_then([&](const io::Bytes& bytes) {
    return decode_reel(bytes, io::shorten_path(path));
  });
}

std::vector<timeline::Section> sections_for(std::string_view title, const sdl::Origin& origin) {
  const std::span<const std::byte> text = io::bytes_of(title);
  io::Bytes seed;
  io::append(seed, [&](io::ByteWriter& out) { out.put(origin.seed); });
  std::vector<timeline::Section> sections{{title_section, {text.begin(), text.end()}},
                                          {seed_section, seed}};
  if (origin.stored) sections.push_back({stored_section, *origin.stored});
  return sections;
}

}  // namespace kiln::detail
