// A recording that is accepted must play and survive being written again. One that is refused must
// leave the world as it was.
#include <kiln/detail/io/byte_reader.hpp>

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "hunt.hpp"

namespace {

namespace io = kiln::detail::io;
namespace tl = kiln::detail::timeline;

constexpr int most_ticks_played = 20;

void require(bool condition) {
  if (!condition) std::abort();
}

/// Repairs each block's checks, which would otherwise turn nearly every input away.
io::Bytes repaired(std::span<const std::byte> bytes) {
  io::ByteReader in{bytes};
  const std::span<const std::byte> header = in.take(tl::file_header_size);
  io::Bytes file{header.begin(), header.end()};
  while (in.left() >= tl::block_overhead) {
    const auto size = in.get<std::uint32_t>();
    in.take(4);
    tl::append_block(file, file.size(), in.take(std::min<std::size_t>(size, in.left() - 4)));
    in.take(4);
  }
  file.insert(file.end(), in.rest().begin(), in.rest().end());
  return file;
}

void exercise(const tl::Recording& recording) {
  require(*tl::decode(encode(recording), "copy") == recording);

  hunt::Game game;
  game.play(2);
  const std::uint64_t before = game.world.hash();
  if (!game.driver().play(recording, tl::Compare::no)) {
    require(game.world.hash() == before && game.timeline.now() == 2);
    return;
  }
  for (int tick = 0; tick < most_ticks_played && game.timeline.playing(); ++tick) {
    require(game.timeline.tick().has_value());
  }
  require(game.world.validate().has_value());
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto bytes = std::as_bytes(std::span{data, size});
  std::ignore = tl::decode(bytes, "input");
  if (const auto recording = tl::decode(repaired(bytes), "input")) exercise(*recording);
  return 0;
}
