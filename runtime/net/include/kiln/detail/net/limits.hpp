// The limits that docs/online.md states.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>

namespace kiln::detail::net {

using Tick = std::uint64_t;
using Time = std::chrono::milliseconds;
using ByteView = std::span<const std::byte>;

inline constexpr int max_players = 8;
inline constexpr int max_spectators = 16;
inline constexpr std::size_t max_connections = 64;
inline constexpr std::size_t max_callers_from_one_origin = 24;
inline constexpr Time wrong_code_delay{1000};

inline constexpr std::uint32_t max_input_delay = 32;
inline constexpr std::uint32_t max_window = 128;  // of prediction
inline constexpr std::uint32_t max_ticks_per_second = 1000;
inline constexpr Tick max_first_tick = Tick{1} << 32U;

/// How far past the host's present tick a guest's input may be. Delay and prediction stay below it.
inline constexpr Tick max_input_lead = 512;

/// How long inputs are kept for a guest that is loading the world or has fallen behind.
inline constexpr std::uint32_t backlog_seconds = 60;

inline constexpr std::size_t max_input_size = 256;  // of one player, as in a frame
inline constexpr std::size_t max_word_size = 64;    // of a code or a version
inline constexpr std::size_t max_transfer_size = std::size_t{64} << 20U;  // a save and a greeting

// A peer's allowance of packets. It also grows with each tick, for matches that outrun the clock.
inline constexpr std::int64_t packets_at_once = 2048;
inline constexpr std::int64_t packets_a_second = 1000;
inline constexpr std::int64_t packets_a_tick = 8;

inline constexpr int max_desync_recordings = 4;

}  // namespace kiln::detail::net
