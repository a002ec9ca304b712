// A frame is every player's input for one tick, as bytes that are the same on every platform.
#pragma once

#include <kiln/detail/io/byte_reader.hpp>
#include <kiln/detail/io/byte_writer.hpp>
#include <kiln/detail/stores/core.hpp>

#include <cstddef>
#include <span>
#include <string>

namespace kiln::detail::timeline {

using Frame = std::span<const std::byte>;

/// Zero for a schema without an input.
std::size_t frame_size(const SchemaInfo& schema);

/// What a frame holds, as text: "2*{fire:{held:bool,pressed:bool},slot:u8}".
std::string frame_layout(const SchemaInfo& schema);

void pack_frame(const Core& core, std::span<std::byte> frame);

/// Any bytes of the right size give sound values.
void unpack_frame(Core& core, Frame frame);

void clear_presses(Core& core);

// The same for one player's input, whose bytes are one part of a frame.
void pack_input(const Type& type, const std::byte* value, std::span<std::byte> part);
void unpack_input(const Type& type, std::byte* value, Frame part);
void clear_presses_in(const Type& type, std::byte* value);

/// Presses each button of `to` that is pressed in `from`.
void carry_presses(const Type& type, std::byte* to, const std::byte* from);

/// The most that `write_changes` writes: changing every other byte takes three for each two.
constexpr std::size_t largest_changes(std::size_t frame_size) { return 2 * frame_size + 8; }

/// Writes how a frame differs from the one before it, as docs/recording-format.md specifies.
void write_changes(io::ByteWriter& out, Frame before, Frame frame);

/// Applies them. If they are malformed, `in` says so.
void read_changes(io::ByteReader& in, std::span<std::byte> frame);

}  // namespace kiln::detail::timeline
