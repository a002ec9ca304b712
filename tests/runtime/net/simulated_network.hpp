#pragma once

#include <kiln/net/transport.hpp>
#include <kiln/random.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <vector>

namespace simulated {

using namespace std::chrono_literals;
using kiln::net::Transport;
using Time = std::chrono::milliseconds;

struct Weather {
  Time round_trip{};
  Time jitter{};  // either way, on each journey, so that packets overtake each other
  int loss_percent = 0;
  int duplicate_percent = 0;
};

inline constexpr Weather stormy{150ms, 25ms, 10, 5};

/// One host and its guests, with a clock of their own. It must outlive its transports.
class Network {
 public:
  /// Machines are numbered as their transports are made, and the host's is 0.
  using Machine = std::size_t;

  explicit Network(Weather weather = {}, std::uint64_t seed = 1);

  std::unique_ptr<Transport> listen();
  std::unique_ptr<Transport> connect(std::uint64_t origin);
  [[nodiscard]] Machine newest() const { return machines_.size() - 1; }

  void pass(std::chrono::microseconds time) { time_ += time; }
  [[nodiscard]] Time now() const { return std::chrono::duration_cast<Time>(time_); }

  /// From now on nothing gets through in either direction, and nobody is told.
  void cut(Machine guest) { machines_[guest].is_cut = true; }

  /// Sends a packet in a machine's name, reliably.
  void forge(Machine from, Machine to, std::span<const std::byte> packet);

  /// Counting the 40 bytes that IPv4, UDP and ENet add to each packet.
  [[nodiscard]] std::uint64_t bytes_sent(Machine from) const { return machines_[from].bytes_sent; }

  /// So that this many packets can be on their way to each machine without allocating.
  void reserve(std::size_t packets);

 private:
  class Socket;

  struct Parcel {
    Time due;
    std::uint64_t number;
    Transport::Event::Kind kind;
    Machine from;
    std::vector<std::byte> bytes;

    bool operator>(const Parcel& other) const {
      return due != other.due ? due > other.due : number > other.number;
    }
  };

  struct Station {
    std::uint64_t origin = 0;
    std::vector<Parcel> inbox{};  // a heap
    std::vector<std::byte> in_hand{};
    Time last_reliable_to_host{};
    Time last_reliable_from_host{};
    bool is_cut = false;
    std::uint64_t bytes_sent = 0;
  };

  bool happens(int percent) { return random_.below(100) < percent; }
  Time journey();
  void post(Machine from, Machine to, Transport::Event::Kind kind,
            std::span<const std::byte> packet, Transport::Delivery delivery);
  std::optional<Transport::Event> collect(Machine machine);

  Weather weather_;
  kiln::Random random_;
  std::chrono::microseconds time_{};
  std::uint64_t parcels_ = 0;
  std::deque<Station> machines_;
  std::vector<std::vector<std::byte>> spare_;
};

}  // namespace simulated
