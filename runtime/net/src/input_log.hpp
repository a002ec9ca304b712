#pragma once

#include <kiln/detail/io/bytes.hpp>
#include <kiln/detail/net/limits.hpp>

#include <cstdint>
#include <span>
#include <vector>

#include "input_codec.hpp"

namespace kiln::detail::net {

/// Each player's entries for the recent ticks. Every seat has one for every tick, so that a
/// player's coming and going is only more input. The host writes those of the empty seats.
class InputLog {
 public:
  /// The first entries will be for the tick after `start`.
  InputLog(InputCodec& codec, int seats, Tick start, std::uint32_t ticks_per_second);

  [[nodiscard]] int seats() const { return static_cast<int>(streams_.size()); }
  [[nodiscard]] std::size_t frame_size() const { return streams_.size() * (entry_size_ - 1); }

  /// How far from the present tick, either way, entries can be kept.
  [[nodiscard]] Tick reach() const { return reach_; }

  /// The tick up to which a seat has no gap.
  [[nodiscard]] Tick known(int seat) const { return stream(seat).known; }

  /// The least of those.
  [[nodiscard]] Tick complete() const;

  /// The same, but for the entries that the host might yet replace, should it lose this peer.
  [[nodiscard]] Tick agreed() const { return complete() < accepted_ ? complete() : accepted_; }
  [[nodiscard]] Tick accepted() const { return accepted_; }
  void set_accepted(Tick tick);

  /// It changes whenever `frame` or `agreed` might.
  [[nodiscard]] std::uint64_t edition() const { return edition_; }

  [[nodiscard]] bool has(int seat, Tick tick) const;

  /// Past `known` it is a prediction.
  [[nodiscard]] ByteView entry(int seat, Tick tick) const;
  void frame(Tick tick, std::span<std::byte> out) const;

  /// In any order. The tick must be within reach.
  void put(int seat, Tick tick, ByteView entry);

  /// Gives the entry to each tick after the known ones, up to `last`.
  void fill(int seat, Tick last, ByteView entry);

  /// Forgets what came after a gap.
  void cut(int seat);

 private:
  struct Stream {
    Tick known = 0;
    io::Bytes entries;                 // a ring
    std::vector<std::uint32_t> ticks;  // the low bits of each entry's
    io::Bytes prediction;
  };

  [[nodiscard]] const Stream& stream(int seat) const {
    return streams_[static_cast<std::size_t>(seat)];
  }
  [[nodiscard]] Stream& stream(int seat) { return streams_[static_cast<std::size_t>(seat)]; }
  [[nodiscard]] std::size_t place_of(Tick tick) const {
    return static_cast<std::size_t>(tick & mask_);
  }

  InputCodec& codec_;
  std::size_t entry_size_;
  Tick reach_;
  Tick mask_;
  Tick accepted_ = UINT64_MAX;
  std::uint64_t edition_ = 0;
  std::vector<Stream> streams_;
};

}  // namespace kiln::detail::net
