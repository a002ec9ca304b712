#include "pace.hpp"

#include <algorithm>

namespace kiln::detail::net {
namespace {

constexpr float smoothing = 1.0F / 8;

std::uint16_t stamp_of(Time time) { return static_cast<std::uint16_t>(time.count()); }

}  // namespace

void Pace::hear(const Inputs& inputs, Tick now, Time time) {
  if (inputs.now < their_now_) return;  // It was overtaken.
  heard_ = time;
  their_stamp_ = inputs.stamp;
  their_now_ = inputs.now;
  constexpr auto most = static_cast<std::int64_t>(max_input_lead);
  advantage_ = static_cast<std::int16_t>(
      std::clamp(static_cast<std::int64_t>(now - inputs.now), -most, most));
  if (!inputs.echo) return;  // They have not heard this side, so their advantage means nothing.

  const auto trip = static_cast<float>(static_cast<std::uint16_t>(stamp_of(time) - *inputs.echo));
  ping_ = ping_ ? *ping_ + (trip - *ping_) * smoothing : trip;
  lead_ += (static_cast<float>(advantage_ - inputs.advantage) / 2 - lead_) * smoothing;
}

void Pace::describe(Inputs& inputs, Tick now, Time time) const {
  inputs.stamp = stamp_of(time);
  if (heard_) inputs.echo = static_cast<std::uint16_t>(their_stamp_ + stamp_of(time - *heard_));
  inputs.now = now;
  inputs.advantage = advantage_;
}

Tick Pace::ping_in_ticks(std::uint32_t ticks_per_second) const {
  return std::min<Tick>(static_cast<Tick>(ping().count()) * ticks_per_second / 1000, max_window);
}

// At this rate a lead is mostly gone in a second, which is slow enough not to overshoot.
bool Brake::skips_tick(float lead, std::uint32_t ticks_per_second) {
  if (lead <= static_cast<float>(ticks_a_packet(ticks_per_second))) return false;
  owed_ += std::min(lead / static_cast<float>(ticks_per_second), 0.5F);
  if (owed_ < 1) return false;
  owed_ -= 1;
  return true;
}

}  // namespace kiln::detail::net
