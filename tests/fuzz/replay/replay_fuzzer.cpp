#include <kiln/detail/host/deck.hpp>
#include <kiln/detail/io/byte_writer.hpp>

#include <cstdlib>
#include <tuple>

namespace {

namespace io = kiln::detail::io;
using kiln::detail::Tape, kiln::detail::TapeReader;

constexpr std::uint64_t most_ticks_played = 500;

struct IdleGame final : kiln::sdl::Game {
  void tick(const kiln::sdl::Input& /*input*/) override {}
  void draw(kiln::sdl::Canvas& /*canvas*/) override {}
  [[nodiscard]] std::uint64_t hash() const override { return 0; }
};

void require(bool condition) {
  if (!condition) std::abort();
}

/// Repairs the size and the checksum, which would otherwise turn nearly every input away.
std::vector<std::byte> repaired(std::span<const std::byte> bytes) {
  const auto body = bytes.subspan(Tape::header_size);
  std::vector<std::byte> file{bytes.begin(), bytes.begin() + Tape::header_size - 8};
  io::append(file, [&](io::ByteWriter& out) {
    out.put_count(body.size());
    out.put(io::crc32(body));
    out.put_bytes(body);
  });
  return file;
}

/// What is accepted must play, and must survive being written again, whole and tick by tick.
void exercise(const Tape& tape) {
  require(*kiln::detail::decode_tape(*encode_tape(tape), "copy") == tape);

  IdleGame game;
  kiln::detail::TapeWriter writer{tape.title, tape.origin, tape.hash_interval, 0};
  for (TapeReader reader{tape}; !reader.over() && reader.ticks() < most_ticks_played;) {
    require(writer.add(reader.next_input(), 0).has_value());
    std::ignore = reader.compare(game);
  }
  const Tape copy = *kiln::detail::decode_tape(*writer.bytes(), "copy");
  for (TapeReader first{tape}, second{copy}; !second.over();) {
    require(first.next_input() == second.next_input() && second.compare(game));
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto bytes = std::as_bytes(std::span{data, size});
  std::ignore = kiln::detail::decode_tape(bytes, "input");
  if (size < Tape::header_size) return 0;
  if (const auto tape = kiln::detail::decode_tape(repaired(bytes), "input")) exercise(*tape);
  return 0;
}
