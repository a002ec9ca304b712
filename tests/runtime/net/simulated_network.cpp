#include "simulated_network.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace simulated {

using Kind = Transport::Event::Kind;

class Network::Socket final : public Transport {
 public:
  Socket(Network& network, Machine machine) : network_{network}, machine_{machine} {}

  std::optional<Event> receive() override { return network_.collect(machine_); }
  void send(Peer peer, std::span<const std::byte> packet, Delivery delivery) override {
    network_.post(machine_, static_cast<Machine>(peer), Kind::received, packet, delivery);
  }
  void disconnect(Peer peer) override {
    network_.post(machine_, static_cast<Machine>(peer), Kind::disconnected, {}, Delivery::reliable);
  }
  [[nodiscard]] Time now() const override { return network_.now(); }

 private:
  Network& network_;
  Machine machine_;
};

Network::Network(Weather weather, std::uint64_t seed)
    : weather_{weather}, random_{seed}, machines_(1) {}

std::unique_ptr<Transport> Network::listen() { return std::make_unique<Socket>(*this, 0); }

std::unique_ptr<Transport> Network::connect(std::uint64_t origin) {
  machines_.push_back({.origin = origin});
  post(newest(), 0, Kind::connected, {}, Transport::Delivery::reliable);
  post(0, newest(), Kind::connected, {}, Transport::Delivery::reliable);
  return std::make_unique<Socket>(*this, newest());
}

void Network::forge(Machine from, Machine to, std::span<const std::byte> packet) {
  post(from, to, Kind::received, packet, Transport::Delivery::reliable);
}

void Network::reserve(std::size_t packets) {
  for (Station& station : machines_) station.inbox.reserve(packets);
  spare_.resize(machines_.size() * packets);
  spare_.reserve(2 * spare_.size());
  for (std::vector<std::byte>& bytes : spare_) bytes.reserve(Transport::max_packet_size);
}

Time Network::journey() {
  const Time::rep jitter = weather_.jitter.count();
  return weather_.round_trip / 2 + Time{random_.between(-jitter, jitter)};
}

void Network::post(Machine from, Machine to, Kind kind, std::span<const std::byte> packet,
                   Transport::Delivery delivery) {
  machines_[from].bytes_sent += packet.size() + 40;
  Station& guest = machines_[std::max(from, to)];
  if (guest.is_cut) return;
  const auto deliver = [&](Time due) {
    if (spare_.empty()) spare_.emplace_back().reserve(Transport::max_packet_size);
    std::vector<Parcel>& inbox = machines_[to].inbox;
    inbox.push_back({due, ++parcels_, kind, from, std::move(spare_.back())});
    spare_.pop_back();
    inbox.back().bytes.assign(packet.begin(), packet.end());
    std::ranges::push_heap(inbox, std::greater{});
  };
  if (delivery == Transport::Delivery::unreliable) {
    if (!happens(weather_.loss_percent)) deliver(now() + journey());
    if (happens(weather_.duplicate_percent)) deliver(now() + journey());
    return;
  }
  Time due = now() + journey();
  while (happens(weather_.loss_percent)) due += weather_.round_trip * 3 / 2;
  Time& last = to == 0 ? guest.last_reliable_to_host : guest.last_reliable_from_host;
  last = std::max(last, due);
  deliver(last);
}

std::optional<Transport::Event> Network::collect(Machine machine) {
  Station& station = machines_[machine];
  if (station.inbox.empty() || station.inbox.front().due > now()) return std::nullopt;
  std::ranges::pop_heap(station.inbox, std::greater{});
  Parcel parcel = std::move(station.inbox.back());
  station.inbox.pop_back();
  std::swap(station.in_hand, parcel.bytes);
  if (parcel.bytes.capacity() != 0) spare_.push_back(std::move(parcel.bytes));
  return Transport::Event{parcel.kind, parcel.from, station.in_hand, machines_[parcel.from].origin};
}

}  // namespace simulated
