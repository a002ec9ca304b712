#pragma once

#include <kiln/detail/net/messages.hpp>

#include <cstdint>
#include <optional>

namespace kiln::detail::net {

/// Measures the round trip to a peer, and how far this one's ticks are ahead of that one's.
///
/// Each side sees the other late by the same journey. Half the difference between what the two see
/// is therefore the true lead, and needs no common clock.
class Pace {
 public:
  void hear(const Inputs& inputs, Tick now, Time time);
  void describe(Inputs& inputs, Tick now, Time time) const;

  [[nodiscard]] bool has_heard() const { return heard_.has_value(); }
  [[nodiscard]] Tick their_now() const { return their_now_; }
  [[nodiscard]] Time ping() const { return Time{static_cast<Time::rep>(ping_.value_or(0))}; }
  [[nodiscard]] Tick ping_in_ticks(std::uint32_t ticks_per_second) const;
  [[nodiscard]] float lead() const { return lead_; }

 private:
  std::optional<Time> heard_;
  std::uint16_t their_stamp_ = 0;
  Tick their_now_ = 0;
  std::int16_t advantage_ = 0;
  std::optional<float> ping_;
  float lead_ = 0;
};

/// Slows the peer that is ahead, by leaving out single ticks that are spread too thinly to be seen.
class Brake {
 public:
  bool skips_tick(float lead, std::uint32_t ticks_per_second);

 private:
  float owed_ = 0;
};

/// Inputs go out at most 60 times a second, however many ticks that is.
constexpr Tick ticks_a_packet(std::uint32_t ticks_per_second) {
  return (ticks_per_second + 59) / 60;
}

}  // namespace kiln::detail::net
