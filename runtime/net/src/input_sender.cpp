#include "input_sender.hpp"

#include <algorithm>

#include "pace.hpp"

namespace kiln::detail::net {
namespace {

constexpr Time longest_pause{40};
constexpr std::size_t rounds_to_a_full_one = 8;
constexpr int packets_a_round = 8;

}  // namespace

InputSender::InputSender(Tick start, std::uint32_t ticks_per_second)
    : ticks_a_packet_{ticks_a_packet(ticks_per_second)} {
  streams_.fill({.acknowledged = start});
}

void InputSender::acknowledge(int seat, Tick tick) {
  Tick& acknowledged = streams_[static_cast<std::size_t>(seat)].acknowledged;
  acknowledged = std::max(acknowledged, tick);
}

bool InputSender::is_due(Tick now, Time time) const {
  return is_hurried_ || now >= last_tick_ + ticks_a_packet_ || time >= last_time_ + longest_pause;
}

void InputSender::send(Link& link, Inputs heading, const InputLog& log, const Offer& offer,
                       Transport::Delivery delivery) {
  // A peer that is not ticking may be waiting for the answer to something that was lost.
  const bool is_full = ++rounds_ % rounds_to_a_full_one == 0 || heading.now == last_tick_ ||
                       delivery == Transport::Delivery::reliable;
  last_tick_ = heading.now;
  last_time_ = link.time();
  is_hurried_ = false;

  RunWriter writer;
  int packets_left = packets_a_round;
  const auto flush = [&] {
    heading.runs = writer.runs();
    link.send(heading, delivery);
    writer.clear();
    --packets_left;
  };
  for (int seat = 0; seat < log.seats(); ++seat) {
    const auto index = static_cast<std::size_t>(seat);
    Stream& stream = streams_[index];
    Tick& sent = stream.sent[rounds_ % copies];
    sent = is_full ? stream.acknowledged : std::max(stream.acknowledged, sent);
    while (sent < offer[index] && packets_left > 0) {
      if (writer.add(seat, sent + 1, log.entry(seat, sent + 1))) {
        ++sent;
      } else {
        flush();
      }
    }
  }
  if (packets_left > 0) flush();
}

}  // namespace kiln::detail::net
