#pragma once

#include <array>

#include "input_log.hpp"
#include "link.hpp"

namespace kiln::detail::net {

/// Sends a log's entries to one peer, over a link that loses some. Each entry goes in a few packets
/// in a row, and now and then a packet has all that the peer has not acknowledged.
class InputSender {
 public:
  /// For each seat, the last tick to send.
  using Offer = std::array<Tick, max_players>;

  /// The peer needs nothing up to `start`.
  InputSender(Tick start, std::uint32_t ticks_per_second);

  void acknowledge(int seat, Tick tick);
  [[nodiscard]] Tick acknowledged(int seat) const {
    return streams_[static_cast<std::size_t>(seat)].acknowledged;
  }

  /// Makes the next packet due at once.
  void hurry() { is_hurried_ = true; }
  [[nodiscard]] bool is_due(Tick now, Time time) const;

  void send(Link& link, Inputs heading, const InputLog& log, const Offer& offer,
            Transport::Delivery delivery);

 private:
  static constexpr std::size_t copies = 3;

  struct Stream {
    Tick acknowledged = 0;
    std::array<Tick, copies> sent{};  // how far each of the last rounds went
  };

  std::array<Stream, max_players> streams_;
  Tick ticks_a_packet_;
  std::size_t rounds_ = 0;
  Tick last_tick_ = 0;
  Time last_time_{};
  bool is_hurried_ = true;
};

}  // namespace kiln::detail::net
