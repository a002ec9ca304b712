// What peers say to each other. A packet holds one message, whose views point into the packet.
#pragma once

#include <kiln/detail/net/limits.hpp>
#include <kiln/function_ref.hpp>
#include <kiln/net/transport.hpp>
#include <kiln/result.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

namespace kiln::detail::net {

inline constexpr std::uint16_t protocol_version = 1;

// In the place of a player's number.
inline constexpr std::uint8_t any_seat = 254;
inline constexpr std::uint8_t spectator_seat = 255;

inline constexpr std::size_t max_table_prints_size = 768;

/// A guest's first message. Every version of it must begin as this one does, up to `protocol`.
struct Hello {
  std::uint16_t protocol = protocol_version;
  std::string_view code{};
  std::uint8_t seat = any_seat;
  std::string_view game{};
  std::string_view version{};
  std::uint64_t schema = 0;
  std::uint64_t capacities = 0;
  std::uint64_t tables = 0;
  ByteView table_prints{};  // only to name the one that differs
};

/// Either side's last message. It too must stay as it is, to refuse other versions.
struct Goodbye {
  std::string_view reason{};
};

/// Pieces follow it: the greeting, and then a save of the world at `tick`.
struct Welcome {
  std::uint8_t seat = spectator_seat;
  std::uint32_t ticks_per_second = 0;
  Tick tick = 0;
  std::uint64_t hash = 0;
  std::uint32_t greeting_size = 0;
  std::uint32_t save_size = 0;
};

struct Piece {
  ByteView bytes{};
};

/// Answers each piece, so that the sender does not run far ahead.
struct Receipt {};

/// The only message that is sent unreliably, many times a second.
struct Inputs {
  bool is_ready = false;  // the host has begun the match, or the guest has caught up
  std::uint16_t stamp = 0;
  std::optional<std::uint16_t> echo{};  // the last stamp heard, plus the time since
  Tick now = 0;
  std::int16_t advantage = 0;  // the sender's `now` less the receiver's, when last heard

  /// From the host, the first tick that takes the guest's input, or zero. From a guest, its
  /// confirmed tick.
  Tick milestone = 0;

  /// Up to which tick the sender has each player's input. The host gives only the guest's own.
  std::uint8_t seats = 0;
  std::array<Tick, max_players> known{};

  /// Any number of: a seat, a first tick, a count, and that many entries as changes.
  ByteView runs{};
};

/// A guest's hash of a confirmed tick. It sends the next only once this is answered.
struct Check {
  Tick tick = 0;
  std::uint64_t hash = 0;
};

/// The answer, unless the hashes differ.
struct Checked {
  bool was_compared = false;  // if not, the host no longer had that tick
};

/// The other answer, and then the guest's reply to it. Pieces follow: a save of the checked tick.
struct Mismatch {
  std::uint32_t save_size = 0;
};

using Message =
    std::variant<Hello, Goodbye, Welcome, Piece, Receipt, Inputs, Check, Checked, Mismatch>;
using Packet = std::array<std::byte, kiln::net::Transport::max_packet_size>;

/// What is left of a packet beside the largest heading of `Inputs`.
inline constexpr std::size_t max_runs_size = sizeof(Packet) - 64;

/// The message must be within the limits.
ByteView write_message(const Message& message, Packet& packet);

/// The packet cannot be trusted. The runs of `Inputs` are left for `read_runs`.
Result<Message> read_message(ByteView packet);

using TakeEntry = FunctionRef<Result<void>(int seat, Tick tick, ByteView entry)>;

/// Stops at the first error, be it `take`'s or its own.
Result<void> read_runs(ByteView runs, std::size_t entry_size, TakeEntry take);

/// Gathers entries for one packet.
class RunWriter {
 public:
  /// False if there is no room. The entry must stay where it is until the next is added.
  bool add(int seat, Tick tick, ByteView entry);

  [[nodiscard]] ByteView runs() const { return ByteView{bytes_}.first(size_); }
  void clear() { size_ = 0; }

 private:
  std::array<std::byte, max_runs_size> bytes_{};
  std::size_t size_ = 0;

  // Of the last run.
  int seat_ = 0;
  Tick next_ = 0;
  std::size_t count_at_ = 0;
  ByteView before_;
};

/// Whether text from a peer could not take over a terminal.
bool is_printable(std::string_view text);

}  // namespace kiln::detail::net
