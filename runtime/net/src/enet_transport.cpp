#include "enet_transport.hpp"

#include <kiln/detail/io/text.hpp>
#include <kiln/detail/net/limits.hpp>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <enet/enet.h>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace kiln::detail::net {
namespace {

using kiln::net::Options;
using kiln::net::Transport;

/// ENet's own parser takes more on some systems than on others, and a name would have to wait.
Result<ENetAddress> read_address(const Options& options) {
  std::string_view rest = options.address;
  if (rest == "localhost") rest = "127.0.0.1";
  std::array<std::uint8_t, 4> parts{};
  for (std::uint8_t& part : parts) {
    const std::size_t end = &part == &parts.back() ? rest.size() : rest.find('.');
    const std::optional number = io::read_number<std::uint8_t>(rest.substr(0, end));
    if (!number || end == std::string_view::npos) {
      return Error{"the address must be IPv4 in numbers, such as 192.168.1.20, and not '",
                   options.address, "'"};
    }
    part = *number;
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  return ENetAddress{.host = std::bit_cast<enet_uint32>(parts), .port = options.port};
}

class EnetTransport final : public Transport {
 public:
  explicit EnetTransport(Time timeout) : timeout_{timeout}, has_enet_{enet_initialize() == 0} {}

  // It does not disconnect, because ENet would then drop a goodbye that the peer has yet to read.
  ~EnetTransport() override {
    enet_packet_destroy(received_);
    if (host_ != nullptr) enet_host_destroy(host_);
    if (has_enet_) enet_deinitialize();
  }

  /// With no address, the system picks one when the first packet is sent.
  bool open(const ENetAddress* address, std::size_t connections) {
    if (has_enet_) host_ = enet_host_create(address, connections, 1, 0, 0);
    if (host_ == nullptr) return false;
    host_->duplicatePeers = max_connections / 2;
    // ENet discards what is larger than this in silence. The session says why it drops the rest.
    host_->maximumPacketSize = 4 * max_packet_size;
    host_->maximumWaitingData = 256 * max_packet_size;
    return true;
  }

  [[nodiscard]] std::uint16_t port() const {
    ENetAddress address{};
    enet_socket_get_address(host_->socket, &address);
    return address.port;
  }

  bool connect(const ENetAddress& address) {
    ENetPeer* const peer = enet_host_connect(host_, &address, 1, 0);
    if (peer != nullptr) set_up(*peer);
    return peer != nullptr;
  }

  std::optional<Event> receive() override {
    // Servicing fails for any stranger's oversized datagram, which must not hide what follows it.
    for (std::size_t attempt = 0; attempt < max_connections; ++attempt) {
      enet_packet_destroy(std::exchange(received_, nullptr));
      ENetEvent event{};
      const int outcome = enet_host_service(host_, &event, 0);
      if (outcome == 0) break;
      if (outcome < 0) continue;
      received_ = event.packet;
      if (std::optional<Event> known = translate(event)) return known;
    }
    return std::nullopt;
  }

  void send(Peer peer, std::span<const std::byte> packet, Delivery delivery) override {
    ENetPeer* const to = find(peer);
    if (to == nullptr) return;
    ENetPacket* const made = enet_packet_create(
        packet.data(), packet.size(),
        delivery == Delivery::reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (made != nullptr && enet_peer_send(to, 0, made) != 0) enet_packet_destroy(made);
  }

  void disconnect(Peer peer) override {
    ENetPeer* const from = find(peer);
    if (from == nullptr) return;
    name_of(*from) = 0;
    enet_peer_disconnect_later(from, 0);
  }

  void flush() override { enet_host_flush(host_); }

 private:
  Peer& name_of(const ENetPeer& peer) { return names_[peer.incomingPeerID]; }

  ENetPeer* find(Peer peer) {
    const auto index = static_cast<std::size_t>(std::ranges::find(names_, peer) - names_.begin());
    return index < host_->peerCount ? &host_->peers[index] : nullptr;
  }

  /// The session keeps its own time, so ENet must not give up first.
  void set_up(ENetPeer& peer) {
    name_of(peer) = ++last_name_;
    const auto patience = static_cast<enet_uint32>(2 * timeout_.count());
    enet_peer_timeout(&peer, 0, patience, patience);
  }

  std::optional<Event> translate(const ENetEvent& event) {
    ENetPeer& peer = *event.peer;
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
      set_up(peer);
      // By default ENet drops unreliable packets on purpose whenever the round trip varies.
      enet_peer_throttle_configure(&peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                   ENET_PEER_PACKET_THROTTLE_SCALE, 0);
      return Event{
          .kind = Event::Kind::connected, .peer = name_of(peer), .origin = peer.address.host};
    }
    if (name_of(peer) == 0) return std::nullopt;
    if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
      return Event{.kind = Event::Kind::disconnected, .peer = std::exchange(name_of(peer), 0)};
    }
    return Event{.peer = name_of(peer),
                 .packet = std::as_bytes(std::span{received_->data, received_->dataLength})};
  }

  Time timeout_;
  bool has_enet_;
  ENetHost* host_ = nullptr;
  ENetPacket* received_ = nullptr;
  std::array<Peer, max_connections> names_{};  // for each of ENet's peers; zero if it is closed
  Peer last_name_ = 0;
};

}  // namespace

Result<std::unique_ptr<Transport>> listen_with_enet(Options& options) {
  const Result<ENetAddress> address = read_address(options);
  if (!address) return address.error();
  auto transport = std::make_unique<EnetTransport>(options.timeout);
  if (!transport->open(&*address, max_connections)) {
    return Error{"cannot listen on ", options.address, ':', options.port,
                 ": the port is in use or not allowed, or the address is not this machine's"};
  }
  options.port = transport->port();
  return transport;
}

Result<std::unique_ptr<Transport>> connect_with_enet(const Options& options) {
  const Result<ENetAddress> address = read_address(options);
  if (!address) return address.error();
  if (address->host == ENET_HOST_ANY || address->port == 0) {
    return Error{"a guest needs the host's own address and port, and not ", options.address, ':',
                 options.port};
  }
  // A guest of a host on the same machine opens no port to the network.
  const bool is_loopback = std::bit_cast<std::array<std::uint8_t, 4>>(address->host)[0] == 127;
  const ENetAddress own{.host = address->host, .port = 0};
  auto transport = std::make_unique<EnetTransport>(options.timeout);
  if (!transport->open(is_loopback ? &own : nullptr, 1) || !transport->connect(*address)) {
    return Error{"cannot open a socket"};
  }
  return transport;
}

}  // namespace kiln::detail::net
