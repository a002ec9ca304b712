// An input is one byte that picks a sender, and then packets, each after a 16-bit length. A packet
// that is read must survive being written again. Whatever a match is sent, its worlds stay sound,
// and only a desync may end it for a host.
#include <kiln/detail/io/byte_reader.hpp>
#include <kiln/detail/net/messages.hpp>

#include <algorithm>
#include <cstdlib>

#include "brawl.hpp"

namespace {

namespace io = kiln::detail::io;
namespace wire = kiln::detail::net;

constexpr int most_packets = 32;

enum class Route : std::uint8_t { from_guest, from_host, from_stranger, to_newcomer };

void require(bool condition) {
  if (!condition) std::abort();
}

void write_again(wire::ByteView packet) {
  const kiln::Result<wire::Message> message = wire::read_message(packet);
  if (!message) return;
  wire::Packet first;
  wire::Packet second;
  const wire::ByteView written = wire::write_message(*message, first);
  require(std::ranges::equal(written,
                             wire::write_message(wire::read_message(written).value(), second)));
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  io::ByteReader in{std::as_bytes(std::span{data, size})};
  const auto route = static_cast<Route>(in.get<std::uint8_t>() % 4);

  // A low rate makes a match quick to set up, and checks it often.
  const brawl::Options options{.max_prediction = 2, .ticks_per_second = 12};
  brawl::Party party{options};
  const brawl::Peer& guest = party.join(options);
  party.host.is_frozen = route == Route::to_newcomer;
  party.step(8);
  if (route == Route::from_stranger) party.network.connect(1);
  const bool is_to_host = route == Route::from_guest || route == Route::from_stranger;
  const simulated::Network::Machine other = party.network.newest();

  for (int count = 0; count < most_packets && in.left() > 0; ++count) {
    const std::size_t length = in.get<std::uint16_t>();
    const wire::ByteView packet = in.take(std::min(length, in.left()));
    write_again(packet);
    party.network.forge(is_to_host ? other : 0, is_to_host ? 0 : other, packet);
    party.step();
  }
  party.step(8);

  require(party.host.world.validate() && guest.world.validate());
  require(party.host.error.empty() || party.host.error.starts_with("desync"));
  require(route != Route::from_stranger || guest.is_running());
  return 0;
}
