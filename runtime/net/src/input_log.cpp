#include "input_log.hpp"

#include <algorithm>
#include <bit>

namespace kiln::detail::net {

InputLog::InputLog(InputCodec& codec, int seats, Tick start, std::uint32_t ticks_per_second)
    : codec_{codec},
      entry_size_{codec.entry_size()},
      reach_{std::max<Tick>(backlog_seconds * ticks_per_second, 4 * max_input_lead)},
      mask_{std::bit_ceil(2 * reach_) - 1} {
  const std::size_t size = place_of(mask_) + 1;
  streams_.assign(static_cast<std::size_t>(seats),
                  {.known = start,
                   .entries = io::Bytes(size * entry_size_),
                   .ticks = std::vector(size, static_cast<std::uint32_t>(start)),
                   .prediction = {codec.absent().begin(), codec.absent().end()}});
}

Tick InputLog::complete() const {
  return std::ranges::min_element(streams_, {}, &Stream::known)->known;
}

void InputLog::set_accepted(Tick tick) {
  if (std::exchange(accepted_, tick) != tick) ++edition_;
}

bool InputLog::has(int seat, Tick tick) const {
  return stream(seat).ticks[place_of(tick)] == static_cast<std::uint32_t>(tick);
}

ByteView InputLog::entry(int seat, Tick tick) const {
  const Stream& from = stream(seat);
  if (tick > from.known) return from.prediction;
  return ByteView{from.entries}.subspan(place_of(tick) * entry_size_, entry_size_);
}

void InputLog::frame(Tick tick, std::span<std::byte> out) const {
  auto to = out.begin();
  for (int seat = 0; seat < seats(); ++seat) {
    to = std::ranges::copy(entry(seat, tick).subspan(1), to).out;
  }
}

void InputLog::put(int seat, Tick tick, ByteView entry) {
  Stream& to = stream(seat);
  std::ranges::copy(entry, &to.entries[place_of(tick) * entry_size_]);
  to.ticks[place_of(tick)] = static_cast<std::uint32_t>(tick);
  if (tick != to.known + 1) return;
  while (has(seat, to.known + 1)) ++to.known;
  codec_.predict(this->entry(seat, to.known), to.prediction);
  ++edition_;
}

void InputLog::fill(int seat, Tick last, ByteView entry) {
  while (known(seat) < last) put(seat, known(seat) + 1, entry);
}

void InputLog::cut(int seat) {
  Stream& from = stream(seat);
  for (Tick tick = from.known + 1; tick <= from.known + 2 * max_input_lead; ++tick) {
    if (has(seat, tick)) from.ticks[place_of(tick)] = static_cast<std::uint32_t>(from.known);
  }
}

}  // namespace kiln::detail::net
